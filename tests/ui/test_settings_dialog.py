from dataclasses import fields

from PySide6.QtCore import Qt

from explorer.learning.settings import Settings
from explorer.ui.dialogs.settings_dialog import SettingsDialog
from tests.ui.dialogs import open_dialog, press


def test_settings_are_changed_kept_and_restored(qtbot, session, settle):
    dialog = open_dialog(qtbot, SettingsDialog, session)
    assert all(dialog.controls[setting.name].widget.accessibleName() for setting in fields(Settings))
    qtbot.keyClicks(dialog.controls["classifier"].widget, "Naive")
    dialog.tabs.setCurrentIndex(1)
    press(qtbot, dialog.controls["word_pairs"].widget)
    qtbot.keyClicks(dialog.controls["own_stop_words"].widget, "hereby")
    qtbot.keyClick(dialog.controls["largest_share"].widget, Qt.Key.Key_Down)
    press(qtbot, dialog.ok)
    settle(session)
    wanted = Settings(classifier="bayes", word_pairs=True, own_stop_words="hereby", largest_share=0.95)
    assert session.settings == session.workspace.settings == wanted

    dialog = open_dialog(qtbot, SettingsDialog, session)
    press(qtbot, dialog.restore)
    assert session.workspace.settings == wanted
    press(qtbot, dialog.ok)
    settle(session)
    assert session.settings == Settings()


def test_a_value_that_nobody_touched_is_not_rounded(qtbot, session, settle):
    session.configure(largest_share=0.333)
    settle(session)
    press(qtbot, open_dialog(qtbot, SettingsDialog, session).ok)
    settle(session)
    assert session.settings.largest_share == 0.333
