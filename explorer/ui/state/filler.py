"""Reads the collection for its meaning in the background, once somebody has asked a question of it."""

from __future__ import annotations

from PySide6.QtCore import QObject, QTimer, Signal

from explorer.errors import Cancelled, ExplorerError
from explorer.operations.meaning import asking
from explorer.operations.running.jobs import Superseded
from explorer.ui.state.session import Session
from explorer.ui.state.worker import Rank

PAUSE = 5000  # milliseconds before it goes on after giving way: more decisions are likely to follow


class Filler(QObject):
    filled = Signal()  # more documents can now be found

    def __init__(self, parent: QObject, session: Session) -> None:
        super().__init__(parent)
        self._session, self._question, self._running = session, "", ""
        self._timer = QTimer(self, singleShot=True, interval=PAUSE)
        self._timer.timeout.connect(self._start)

    def fill_for(self, question: str) -> None:
        self._question = question
        self._start()

    def _start(self) -> None:
        if self._session.database.writable and not self._running:
            self._running = self._question
            self._session.start(
                asking.fill_for, self._question, rank=Rank.MEANING, then=self._ended, failed=self._ended, owner=self
            )

    def _ended(self, outcome: object) -> None:
        """The outcome is how many documents it encoded, or an error."""
        was_for, self._running = self._running, ""
        if isinstance(outcome, Superseded):
            self._timer.start()
        elif isinstance(outcome, ExplorerError):
            if not isinstance(outcome, Cancelled):
                self._session.failed.emit(outcome)
        else:
            if outcome:
                self.filled.emit()
            if was_for != self._question:
                self._start()
