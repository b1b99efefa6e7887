"""Errors in the window: an expected one gets its message, and any other a dialog and a log."""

from __future__ import annotations

import traceback
from datetime import datetime
from pathlib import Path

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QMessageBox, QWidget

from explorer.errors import ExplorerError
from explorer.places import home
from explorer.ui.kit.translation import said, tr
from explorer.ui.kit.widgets import tell

MOST_LOG_BYTES = 1_000_000


def log_path() -> Path:
    return home() / "errors.log"


def _trace(error: BaseException) -> str:
    """Where it happened and of what kind it is, but not its message, which can quote a document."""
    frames = [*traceback.format_tb(error.__traceback__), *getattr(error, "worker_frames", [])]
    return f"{datetime.now().astimezone():%Y-%m-%d %H:%M:%S %z}\n{''.join(frames)}{type(error).__name__}\n\n"


class Failures(QObject):
    raised = Signal(object)  # from any thread

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._on_show: set[str] = set()
        # Queued, since a dialog must not open in the middle of the painting that failed.
        self.raised.connect(self.show, Qt.ConnectionType.QueuedConnection)

    def show(self, error: BaseException) -> None:
        if isinstance(error, ExplorerError):
            self._tell(said(error.message), "")
            return
        trace, log = _trace(error), log_path()
        try:
            with log.open(
                "w" if log.exists() and log.stat().st_size > MOST_LOG_BYTES else "a", encoding="utf-8"
            ) as file:
                file.write(trace)
            where = tr("The details are in {path}, which holds no text of your documents.", path=log)
        except OSError:
            where = ""
        self._tell(
            f"{tr('Something unexpected went wrong. What was saved before is safe.')} {where}",
            f"{trace.rstrip()}: {error}",
        )

    def _tell(self, text: str, details: str) -> None:
        """A fault that repeats, such as one in painting, gives one dialog at a time."""
        if text not in self._on_show:
            self._on_show.add(text)
            tell(self._window, text, details, QMessageBox.Icon.Warning).finished.connect(
                lambda: self._on_show.discard(text)
            )
