from PySide6.QtCore import QEvent, QObject, QUrl
from PySide6.QtGui import QFileOpenEvent

from explorer.ui.file_opening import FileOpening


def test_a_file_that_the_system_hands_over_is_asked_for(qapp, tmp_path):
    application, asked, path = QObject(), [], tmp_path / "Дело č. 1.rubrics"
    FileOpening(application).requested.connect(asked.append)
    for event in (QEvent(QEvent.Type.User), QFileOpenEvent(QUrl("other:thing")), QFileOpenEvent(str(path))):
        qapp.sendEvent(application, event)
    assert asked == [path]
