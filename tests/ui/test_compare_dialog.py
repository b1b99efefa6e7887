from PySide6.QtCore import Qt

from explorer.ui.dialogs.compare_dialog import CompareDialog
from tests.ui.dialogs import open_dialog, press


def test_methods_are_compared_and_the_best_is_adopted(qtbot, session, settle):
    dialog = open_dialog(qtbot, CompareDialog, session)
    for method in ("auto", "hier", "tile", "div"):
        press(qtbot, dialog.methods[method])
    press(qtbot, dialog.classifiers["bayes"])
    press(qtbot, dialog.compare_button)
    settle(session)
    shown = dialog.results
    assert shown.table.topLevelItemCount() == len(shown.plot.bars()) == 4
    best, worst = shown.results[0], shown.results[3]
    qtbot.mouseClick(shown.plot, Qt.MouseButton.LeftButton, pos=shown.plot.bars()[3].center().toPoint())
    assert shown.table.currentItem().text(3) == str(round(100 * worst.macro.f))
    leases = session.tree.find("Leases")
    (line,) = shown.by_rubric.findItems(leases.path, Qt.MatchFlag.MatchExactly)
    assert line.text(3) == str(round(100 * worst.rubrics[leases.id].f))
    assert not dialog.grab().isNull()
    qtbot.keyClick(shown.experiment, Qt.Key.Key_End)
    assert shown.lack.isVisible() and "Too few reviewed" in shown.lack.text()
    press(qtbot, dialog.adopt_button)
    settle(session)
    assert (session.settings.classifier, session.settings.method) == (best.classifier, best.method)
    assert dialog.adopt_button.text() == "In use"


def test_cancel_leaves_the_dialog_ready_to_try_again(qtbot, session, settle):
    dialog = open_dialog(qtbot, CompareDialog, session)
    press(qtbot, dialog.compare_button)
    press(qtbot, dialog.progress.cancel_button)
    settle(session)
    assert dialog.compare_button.isEnabled() and dialog.advice.isVisible() and not dialog.fault.isVisible()


def test_with_too_few_labels_it_gives_no_figure(qtbot, open_session, settle, tmp_path):
    dialog = open_dialog(qtbot, CompareDialog, session := open_session(tmp_path / "empty.rubrics"))
    press(qtbot, dialog.compare_button)
    settle(session)
    assert "Too few labels" in dialog.advice.text() and not dialog.results.isVisible()
