"""Doing something once for a whole burst of requests."""

from __future__ import annotations

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer


class Soon(QTimer):
    def __init__(self, parent: QObject, milliseconds: int, action: Callable[[], object]) -> None:
        super().__init__(parent, singleShot=True, interval=milliseconds)
        self.timeout.connect(action)

    def ask(self) -> None:
        """Asking again does not put it off, so it happens now and then during a long burst."""
        if not self.isActive():
            self.start()
