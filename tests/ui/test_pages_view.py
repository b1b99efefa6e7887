import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent, QWheelEvent

from explorer import Collection
from explorer.errors import InputError
from explorer.readers.paged.pages import Pages
from explorer.store import documents
from explorer.ui.viewer import page_cache
from explorer.ui.viewer.highlights import Highlight
from explorer.ui.viewer.pages_view import PagesView, has_pages
from tests.readers import builders

LEFT = Qt.MouseButton.LeftButton
PAGES = 12
LEASE = builders.drawn_pdf(
    *(
        [(72, 120, f"The {word} tenant pays the rent."), (72, 700, f"Notice goes to the {word} landlord.")]
        for word in (f"{letter}xample" for letter in "abcdefghijkl")
    )
)


@pytest.fixture
def show(qtbot, tmp_path, open_session, settle):
    def show_file(data=LEASE, before=lambda view, text: None):
        (source := tmp_path / "lease.pdf").write_bytes(data)
        with Collection(tmp_path / "pages.rubrics") as collection:
            collection.add(source, ocr=False)
        session = open_session(tmp_path / "pages.rubrics")
        qtbot.addWidget(view := PagesView(session))
        view.resize(600, 500)
        view.show()
        opened = session.opened(documents.by_name(session.database, "lease.pdf").id)
        assert has_pages(opened.document)
        view.show_document(opened)
        before(view, opened.text)
        view.wait = lambda: settle(session)
        view.session = session
        view.wait()
        return view, opened.text

    return show_file


def span(text, words):
    return text.index(words), text.index(words) + len(words)


def test_a_passage_asked_for_before_loading_is_shown_and_painted(show):
    def ask_early(view, text):
        view.set_highlights([Highlight(*span(text, "hxample landlord"), "#ff0000", "confirmed", True)])
        view.reveal(*span(text, "hxample landlord"))

    view, text = show(before=ask_early)
    start, end = span(text, "hxample landlord")
    first, last = view.visible_span()
    assert first <= start and end <= last < len(text)
    (line,) = view.rectangles(start, end)
    assert view.viewport().rect().contains(line.toRect())
    space = view.rectangles(start, start + len("hxample"))[0].right() + 1
    colour = view.viewport().grab().toImage().pixelColor(int(space), int(line.center().y()))
    assert colour.red() > colour.green() + 25
    assert view.cache.picture(0) is None  # it was never on screen


@pytest.mark.parametrize("turn", [0, 90, 180, 270])
def test_a_word_is_clicked_and_selected_however_the_page_is_turned(show, qtbot, turn):
    view, text = show(builders.altered(LEASE, rotate=turn))
    start, end = span(text, "tenant")
    view.reveal(start, end)
    view.wait()
    middle = view.rectangles(start, end)[0].center().toPoint()
    with qtbot.waitSignal(view.clicked) as click:
        qtbot.mouseClick(view.viewport(), LEFT, pos=middle)
    assert start <= click.args[0] < end
    qtbot.mouseDClick(view.viewport(), LEFT, pos=middle)
    assert view.selection() == (start, end)
    view.clear_selection()
    first, last = (view.rectangles(offset, offset + 1)[0].center() for offset in (start, end - 1))
    outwards = (last - first) * 0.07
    qtbot.mousePress(view.viewport(), LEFT, pos=(first - outwards).toPoint())
    qtbot.mouseMove(view.viewport(), (last + outwards).toPoint())
    qtbot.mouseRelease(view.viewport(), LEFT, pos=(last + outwards).toPoint())
    assert view.selection() == (start, end)


def test_dragging_selects_across_pages_and_copies_the_stored_text(show, qtbot):
    view, text = show()
    start, end = text.index("Notice"), span(text, "bxample tenant")[1]
    view.reveal(start, end)
    view.wait()
    lines = view.rectangles(start, end)
    qtbot.mousePress(view.viewport(), LEFT, pos=QPoint(int(lines[0].left()), int(lines[0].center().y())))
    qtbot.mouseMove(view.viewport(), stop := QPoint(int(lines[-1].right()), int(lines[-1].center().y())))
    qtbot.mouseRelease(view.viewport(), LEFT, pos=stop)
    assert view.selection() == (start, end)
    qtbot.keyClick(view, Qt.Key.Key_Right, Qt.KeyboardModifier.ShiftModifier)
    qtbot.keyClick(view, Qt.Key.Key_C, Qt.KeyboardModifier.ControlModifier)
    assert QGuiApplication.clipboard().text() == text[start:end] + " pays"


def test_zooming_keeps_the_place_and_draws_again_sharply(show):
    view, text = show(before=lambda view, text: view.reveal(*span(text, "fxample tenant")))
    narrow, control = view.cache.picture(5).width(), Qt.KeyboardModifier.ControlModifier
    assert view.horizontalScrollBar().maximum() == 0
    point, phase = QPointF(50, 50), Qt.ScrollPhase.NoScrollPhase
    view.wheelEvent(QWheelEvent(point, point, QPoint(), QPoint(0, 360), Qt.MouseButton.NoButton, control, phase, False))
    view.wait()
    assert view.cache.picture(5).width() == pytest.approx(narrow * 1.15**3, abs=2)
    assert view.visible_span()[0] <= text.index("fxample tenant") < view.visible_span()[1]


def test_only_a_few_pictures_are_kept_and_letters_are_left_to_the_window(show, qtbot, monkeypatch):
    monkeypatch.setattr(page_cache, "KEPT_BYTES", 6_000_000)
    view, text = show()
    while view.verticalScrollBar().value() < view.verticalScrollBar().maximum():
        qtbot.keyClick(view, Qt.Key.Key_PageDown)
        view.wait()
    assert view.visible_span()[1] == len(text.rstrip())
    assert 0 < sum(view.cache.picture(page) is not None for page in range(PAGES)) <= 4
    view.keyPressEvent(event := QKeyEvent(QKeyEvent.Type.KeyPress, Qt.Key.Key_Y, Qt.KeyboardModifier.NoModifier, "y"))
    assert not event.isAccepted()


def test_a_page_that_cannot_be_placed_costs_only_itself(show, monkeypatch):
    boxes = Pages.boxes

    def fail_first(pages, page):
        if not page:
            raise InputError("This page is damaged.")
        return boxes(pages, page)

    monkeypatch.setattr(Pages, "boxes", fail_first)
    view, text = show()
    view.reveal(*span(text, "hxample landlord"))
    view.wait()
    assert view.rectangles(*span(text, "hxample landlord"))


def test_a_missing_original_is_reported(show, qtbot, tmp_path):
    view, _ = show()
    opened = view.cache.opened
    view.close_document()
    (tmp_path / "lease.pdf").unlink()
    with qtbot.waitSignal(view.unavailable) as signal:
        view.show_document(opened)
    assert "missing" in signal.args[0].message
    assert view.visible_span() == (0, 0)


def test_a_locked_file_opens_once_its_password_is_known(show, qtbot):
    view, _ = show(builders.altered(LEASE, password="open sesame"))
    opened = view.cache.opened
    with qtbot.waitSignal(view.unavailable) as signal:
        view.show_document(opened)
    assert "password" in signal.args[0].message
    view.session.workspace.passwords[opened.document.file] = "open sesame"
    view.show_document(opened)
    view.wait()
    assert view.cache.picture(0) is not None
