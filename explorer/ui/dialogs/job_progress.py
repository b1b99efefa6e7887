"""A dialog's own job: what it is doing, how far it has come, and Cancel."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QProgressBar, QWidget

from explorer.errors import Cancelled, ExplorerError
from explorer.operations.running.jobs import Job
from explorer.ui.kit.translation import said, tr
from explorer.ui.kit.widgets import ElidedLabel, button, column, row, set_progress
from explorer.ui.state.session import Session


class JobProgress(QWidget):
    """Hidden unless its job is running."""

    running_changed = Signal(bool)
    failed = Signal(object)  # never for Cancel

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._job: Job | None = None
        self.doing, self.bar = ElidedLabel("quiet"), QProgressBar(textVisible=False)
        self.bar.setAccessibleName(tr("Progress"))
        self.cancel_button = button(tr("Cancel"), self.cancel)
        self.setLayout(row(column(self.doing, self.bar, spacing=2), self.cancel_button, spacing=12))
        self.hide()
        session.progressed.connect(self._show)

    def start(self, operation: Callable[..., Any], *arguments: Any, then: Callable[[Any], object]) -> None:
        def succeed(result: Any) -> None:
            self._set_job(None)
            then(result)

        self._show(tr("Getting ready…"), 0, 0)
        self._set_job(self._session.start(operation, *arguments, then=succeed, failed=self._fail, owner=self))
        self.cancel_button.setFocus()

    def cancel(self) -> None:
        if self._job:
            self._job.cancel()

    def _set_job(self, job: Job | None) -> None:
        self._job = job
        self.setVisible(job is not None)
        self.running_changed.emit(job is not None)

    def _show(self, doing: str, done: int, total: int) -> None:
        self.doing.setText(said(doing))
        set_progress(self.bar, done, total)

    def _fail(self, error: ExplorerError) -> None:
        self._set_job(None)
        if not isinstance(error, Cancelled):
            self.failed.emit(error)
