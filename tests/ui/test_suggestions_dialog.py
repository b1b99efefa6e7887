from PySide6.QtCore import Qt

from explorer.store import labels
from explorer.ui.dialogs.suggestions_dialog import SuggestionsDialog
from tests.ui.dialogs import open_dialog, press


def said(session, rows):
    entries = labels.entries(session.database, [document for document, _, _ in rows])
    return [(rubric in entries[key].labels) - (rubric in entries[key].absent) for key, rubric, _ in rows]


def test_ticked_suggestions_are_accepted_as_one_step_of_undo(qtbot, session, settle, qtmodeltester):
    dialog = open_dialog(qtbot, SuggestionsDialog, session, None)
    qtbot.waitUntil(lambda: bool(dialog.preview.toPlainText()))
    qtmodeltester.check(dialog.model)
    rows = list(dialog.model.rows)
    assert [score for _, _, score in rows] == sorted((score for _, _, score in rows), reverse=True)
    assert not any((key, above) == row[:2] for key, r, _ in rows for above in session.tree[r].ancestors for row in rows)
    assert session.opened(rows[0][0]).text[:40] in dialog.preview.toPlainText()
    assert not dialog.accept_button.isEnabled()
    for key in (Qt.Key.Key_Space, Qt.Key.Key_Down, Qt.Key.Key_Down, Qt.Key.Key_Space):
        qtbot.keyClick(dialog.table, key)
    press(qtbot, dialog.accept_button)
    settle(session)
    assert said(session, rows[:4]) == [1, 0, 1, 0]
    assert dialog.model.rows[0] == rows[1] and dialog.status.text() == "Accepted: 2"
    session.edit(lambda workspace: workspace.history.undo())
    settle(session)
    assert said(session, rows[:4]) == [0, 0, 0, 0]


def test_refusing_all_of_a_rubric_leaves_advice(qtbot, session, settle):
    leases = session.tree.find("Leases").id
    dialog = open_dialog(qtbot, SuggestionsDialog, session, leases)
    settle(session)
    rows = list(dialog.model.rows)
    assert {rubric for _, rubric, _ in rows} == {leases}
    press(qtbot, dialog.tick_all)
    press(qtbot, dialog.refuse_button)
    settle(session)
    assert set(said(session, rows)) == {-1} and dialog.empty.isVisible()
