import json

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut

from explorer import Collection
from explorer.operations.deciding import rubric_edits
from explorer.store import documents, passages
from explorer.store.browsing import Filter
from explorer.store.cells import State
from explorer.ui.state.focus import Focus
from explorer.ui.table.overview_panel import OverviewPanel

LEFT = Qt.MouseButton.LeftButton


@pytest.fixture
def show(qtbot, settle):
    def show_panel(session):
        qtbot.addWidget(panel := OverviewPanel(session, focus := Focus(session)))
        panel.resize(800, 600)
        panel.show()

        def wait():
            for _ in range(3):  # the rows, then what is on screen, then its cells
                qtbot.wait(1)
                settle(session)

        panel.wait, panel.seen = wait, focus
        wait()
        return panel

    return show_panel


def place(panel, rubric, state):
    column = [own.name for own in panel.model.rubrics].index(rubric)
    cells = (panel.model.index(row, column) for row in range(panel.model.rowCount()))
    return next(index for index in cells if panel.model.cell(index).state == state)


def click_heading(qtbot, panel, column):
    header = panel.table.horizontalHeader()
    middle = header.rect().center()
    middle.setX(header.sectionViewportPosition(column) + 30)
    qtbot.mouseClick(header.viewport(), LEFT, pos=middle)
    panel.wait()


def test_a_click_on_a_found_cell_opens_its_best_passage(show, session, qtbot, qtmodeltester):
    panel = show(session)
    qtmodeltester.check(panel.model)
    index = place(panel, "Leases", State.FOUND)
    with qtbot.waitSignal(panel.opened):
        qtbot.mouseClick(panel.table.viewport(), LEFT, pos=panel.table.visualRect(index).center())
    leases = session.tree.find("Leases").id
    own = passages.of_documents(session.database, [panel.model.keys[index.row()]], [leases])
    assert (panel.seen.rubric, panel.seen.passage) == (leases, max(own, key=lambda p: p.score))


def test_not_found_offers_the_best_passage_under_the_cut_off(show, session, qtbot):
    panel, leases = show(session), session.tree.find("Leases").id
    weakest = passages.best_first(session.database, [leases])[-1]
    with session.database.transaction():
        session.database.run("UPDATE standing SET cutoff = 1.01 WHERE rubric = ?", leases)
        session.database.run("DELETE FROM labels")
    panel.table.setCurrentIndex(panel.model.index(panel.model.keys.index(weakest.document), 1))
    panel.wait()
    best = passages.best_candidate(session.database, weakest.document, [leases])
    assert "does not prove" in panel.meaning.text()
    assert " ".join(session.opened(best.document).text[best.start : best.end].split()[:8]) in panel.quote.text()
    with qtbot.waitSignal(panel.opened):
        qtbot.keyClick(panel.table, Qt.Key.Key_Return)
    assert panel.seen.passage == best


def test_a_key_confirms_absence_and_takes_it_back_without_moving_the_row(show, session, qtbot):
    panel, stolen = show(session), []
    QShortcut(QKeySequence("A"), panel, lambda: stolen.append(True))
    click_heading(qtbot, panel, 1)
    index, order = place(panel, "Leases", State.NOT_FOUND), list(panel.model.keys)
    panel.table.setCurrentIndex(index)
    panel.table.setFocus()
    panel.wait()
    for state, count in ((State.ABSENT, 1), (State.NOT_FOUND, 0)):
        qtbot.keyClick(panel.table, Qt.Key.Key_A)
        panel.wait()
        assert (panel.model.cell(index).state, panel.legend.counts[State.ABSENT]) == (state, count)
    assert panel.model.keys == order and not stolen


def test_a_heading_sorts_one_way_then_the_other_then_by_name(show, session, qtbot):
    panel = show(session)
    by_name = list(panel.model.keys)
    click_heading(qtbot, panel, 1)
    cells = [panel.model.cell(panel.model.index(row, 1)) for row in range(20)]
    assert cells == sorted(cells, reverse=True) and cells[0].state == State.FOUND
    click_heading(qtbot, panel, 1)
    assert panel.model.cell(panel.model.index(0, 1)).state == State.NOT_FOUND
    click_heading(qtbot, panel, 1)
    assert panel.model.keys == by_name


def test_it_follows_the_filter_and_the_rubrics_only_while_visible(show, session):
    panel = show(session)
    panel.hide()
    panel.seen.set_filter(Filter(kind="md"))
    session.edit(rubric_edits.delete, session.tree.find("Leases").id)
    panel.wait()
    assert len(panel.model.keys) == documents.count(session.database)
    panel.show()
    panel.wait()
    assert {d.kind for d in documents.by_ids(session.database, panel.model.keys).values()} == {"md"}
    assert panel.model.rubrics == list(session.tree)
    panel.seen.set_filter(Filter(kind="pdf"))
    panel.wait()
    assert panel.empty.isVisible() and "filter" in panel.empty.text()


def test_what_was_not_read_or_not_searched_is_never_called_not_found(show, open_session, tmp_path):
    (tmp_path / "broken.pdf").write_bytes(b"%PDF-1.4 and no more")
    (tmp_path / "texts.jsonl").write_text("\n".join(json.dumps({"text": f"Rent is due, {n}."}) for n in range(300)))
    with Collection(tmp_path / "own.rubrics") as collection:
        collection.add(tmp_path / "broken.pdf", tmp_path / "texts.jsonl")
        collection.add_rubric("Notice", query="notice")
        collection.mark()
        collection.add_rubric("Rent", query="rent")
    panel = show(open_session(tmp_path / "own.rubrics"))
    assert panel.legend.counts == {State.NOT_FOUND: 300, State.NOT_FULLY_READ: 1}
    panel.table.setCurrentIndex(panel.model.index(0, 1))
    panel.wait()
    assert panel.legend.counts == {State.NOT_SEARCHED: 300, State.NOT_FULLY_READ: 1}
    assert panel.model.cell(last := panel.model.index(300, 0)) is None  # far off the screen
    panel.table.scrollToBottom()
    panel.wait()
    assert panel.model.cell(last)
