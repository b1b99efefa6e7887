"""What is going on, with a way to stop it."""

from __future__ import annotations

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QFrame, QProgressBar

from explorer.store.records import Change
from explorer.ui.kit.translation import said, tr
from explorer.ui.kit.widgets import ElidedLabel, button, having, label, row, set_progress
from explorer.ui.state.session import Session

NOTICE = 12_000  # milliseconds that a notice stays
FLICKER = 300  # a job shorter than this shows no bar


class StatusBar(QFrame):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.setProperty("role", "status")
        self.notice, self.doing = ElidedLabel(), label("", "quiet")
        self.progress = having(QProgressBar(), textVisible=False, accessibleName=tr("Progress"))
        self.progress.setFixedWidth(180)
        self.cancel = button(tr("Cancel"), session.worker.cancel, flat=True)
        self.setLayout(layout := row(self.notice, self.doing, self.progress, self.cancel, spacing=10))
        layout.setContentsMargins(10, 0, 6, 0)
        self.setFixedHeight(self.cancel.sizeHint().height() + 2)
        self._fade, self._reveal = (
            QTimer(self, singleShot=True, interval=NOTICE),
            QTimer(self, singleShot=True, interval=FLICKER),
        )
        self._fade.timeout.connect(self._rest)
        self._reveal.timeout.connect(self._show_job)
        session.notified.connect(self.notify)
        session.progressed.connect(self._advance)
        session.busy_changed.connect(self._follow)
        session.changed.connect(self._acknowledge)
        self._rest()
        self._show_job()

    def notify(self, text: str) -> None:
        self.notice.setText(text)
        self._fade.start()

    def _rest(self) -> None:
        self.notice.setText("" if self._session.database.writable else tr("This collection is read-only."))

    def _acknowledge(self, change: Change) -> None:
        """Whatever was done to many documents at once says how many."""
        count = len(change.documents)
        self.notify(
            tr("{n} document is changed.", "{n} documents are changed.", n=count) if count > 1 else tr("Saved.")
        )

    def _follow(self) -> None:
        if not self._session.busy:
            self._reveal.stop()
            self._advance("", 0, 0)
            self._show_job()
        elif not self._reveal.isActive():
            self._reveal.start()

    def _show_job(self) -> None:
        for widget in (self.doing, self.progress, self.cancel):
            widget.setVisible(self._session.busy)

    def _advance(self, doing: str, done: int, total: int) -> None:
        self.doing.setText(said(doing))
        set_progress(self.progress, done, total)
