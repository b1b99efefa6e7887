"""macOS passes a double-clicked file to the application as an event, never as an argument."""

import sys
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtGui import QFileOpenEvent


def arguments_for_qt() -> list[str]:
    """Cocoa also delivers the words of the command line as files to open, and Qt drops only those that it was given.

    They include the interpreter's own, such as a script's path. Elsewhere Qt would only take some for its options.
    """
    return [sys.argv[0], *sys.orig_argv[1:], *sys.argv[1:]] if sys.platform == "darwin" else sys.argv[:1]


class FileOpening(QObject):
    """A filter on the application sees every event of every object, so other systems go without it."""

    requested = Signal(Path)

    def __init__(self, application: QObject) -> None:
        super().__init__(application)
        application.installEventFilter(self)

    def eventFilter(self, _: QObject, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent) and event.file():
            self.requested.emit(Path(event.file()))
            return True
        return False
