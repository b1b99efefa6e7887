import sys

from PySide6.QtCore import QEvent, QObject, QUrl
from PySide6.QtGui import QFileOpenEvent

from explorer.ui.file_opening import FileOpening, arguments_for_qt


def test_a_file_that_the_system_hands_over_is_asked_for(qapp, tmp_path):
    application, asked, path = QObject(), [], tmp_path / "Дело č. 1.rubrics"
    FileOpening(application).requested.connect(asked.append)
    for event in (QEvent(QEvent.Type.User), QFileOpenEvent(QUrl("other:thing")), QFileOpenEvent(str(path))):
        qapp.sendEvent(application, event)
    assert asked == [path]


def test_qt_knows_the_words_that_cocoa_would_deliver_as_files(monkeypatch):
    monkeypatch.setattr(sys, "orig_argv", ["python", "bin/rubric-explorer", "open", "Deal"])
    monkeypatch.setattr(sys, "argv", ["bin/rubric-explorer", "open", "Deal"])
    monkeypatch.setattr(sys, "platform", "darwin")
    assert {"bin/rubric-explorer", "open", "Deal"} <= set(arguments_for_qt())
    monkeypatch.setattr(sys, "platform", "linux")
    assert arguments_for_qt() == ["bin/rubric-explorer"]
