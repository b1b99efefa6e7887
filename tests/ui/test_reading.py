import numpy as np
import pytest
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from explorer.store.rubrics import COLOURS
from explorer.ui.chart.lanes import smoothed
from explorer.ui.kit.theme import DARK, LIGHT
from explorer.ui.viewer import highlights
from explorer.ui.viewer.highlights import STYLES, Highlight
from explorer.ui.viewer.text_view import TextView


def contrast(one, other):
    """As the Web Content Accessibility Guidelines define it."""

    def luminance(colour):
        parts = np.array(QColor(colour).getRgbF()[:3])
        return np.where(parts <= 0.04045, parts / 12.92, ((parts + 0.055) / 1.055) ** 2.4) @ [0.2126, 0.7152, 0.0722]

    dim, bright = sorted(map(luminance, (one, other)))
    return (bright + 0.05) / (dim + 0.05)


def test_a_small_laptop_shows_22_lines_and_7_passages_with_the_chart_open(reviewer):
    reviewer.click_rubric("Law")
    bench = reviewer.bench
    text, listed = bench.viewer.text, bench.passages.view
    assert reviewer.window.height() <= 768 and bench.chart.isVisible() and bench.right.tree.isVisible()
    assert text.viewport().height() >= 22 * text.fontMetrics().lineSpacing()
    assert listed.isVisible() and listed.viewport().height() >= 7 * listed.sizeHintForRow(0)
    reviewer.window.resize(1366, 600)
    reviewer.qtbot.waitUntil(lambda: 7 * listed.visualRect(listed.model().index(0)).height() <= listed.height() < 500)


@pytest.mark.parametrize("theme", [LIGHT, DARK])
def test_highlighted_text_is_easy_to_read_in_any_colour(theme):
    for colour in (*COLOURS, "#000000", "#ffffff", "#808080", "#0000ff", "#ffff00"):
        for look in ("confirmed", "disputed", "suggested", "matched"):
            assert contrast(theme.strongest, Highlight(0, 1, colour, look, True).ground(theme)) >= 7
            assert contrast(theme.prose, Highlight(0, 1, colour, look).ground(theme)) >= 5.5


def test_nothing_is_drawn_through_the_lines_and_no_two_statuses_look_alike(qapp):
    def lines(*_):
        return [QRectF(40, top, 100, 14) for top in (10, 28, 46)]

    pictures = set()
    for look in STYLES:
        picture, mark = QImage(160, 70, QImage.Format.Format_RGB32), [Highlight(0, 9, "#7f9299", look, True)]
        picture.fill(QColor("white"))
        with QPainter(picture) as painter:
            highlights.paint(painter, mark, lines, LIGHT)
            highlights.paint_margin(painter, mark, lines, 20, LIGHT)
        assert len({picture.pixel(x, y) for x in range(42, 138) for y in range(12, 58)}) == 1
        pictures.add(bytes(picture.bits()))
    assert len(pictures) == len(STYLES)


def test_a_passage_asked_for_before_the_view_has_its_size_is_in_sight(qtbot):
    qtbot.addWidget(view := TextView())
    text = "\n\n".join(f"Clause {n}. " + "The tenant shall pay the rent. " * 30 for n in range(50))
    start = text.index("Clause 30.") + 600
    view.resize(120, 60)
    view.show()
    view.show_text(text)
    view.reveal(start, start + 50)
    for size in ((900, 400), (300, 200)):
        view.resize(*size)
        assert view.visible_span()[0] <= start < view.visible_span()[1]


def test_the_window_fits_a_full_hd_screen_at_200_percent_in_every_language(reviewer):
    reviewer.click_rubric("Law")
    for language in ("ru", "cs", "en"):
        reviewer.window.prefer("language", language)
        least = reviewer.settle().window.minimumSizeHint()
        assert least.width() <= 960 and least.height() <= 500


def test_the_curve_is_as_calm_for_a_long_document_as_for_a_short_one():
    for sentences in (2, 50, 50_000):
        curve = smoothed(np.random.default_rng(0).random(sentences), 600)
        assert len(curve) == 600 and np.abs(np.diff(curve)).max() < 0.2


def test_the_chart_says_what_is_under_the_pointer_and_is_folded_enlarged_and_saved(reviewer, tmp_path):
    reviewer.click_rubric("Law")
    chart, outline = reviewer.bench.chart, reviewer.bench.viewer.opened.outline
    across = chart.plot.x(chart.plot_area(), outline.sentence_at(reviewer.current.start) + 0.5)
    said = chart.tip_at(QPointF(across, chart.height() / 2))
    assert reviewer.quote(reviewer.current)[:20] in said and "Law: suggested" in said and "out of 100" in said

    usual = chart.height()
    reviewer.click("Enlarge")
    assert chart.height() > 2 * usual
    reviewer.will_choose(tmp_path / "chart.png")
    reviewer.menu("save chart")
    assert QImage(str(tmp_path / "chart.png")).width() == 2400
    reviewer.click("▾ Chart")
    assert not chart.isVisible() and reviewer.bench.chart_panel.method.isVisible()
