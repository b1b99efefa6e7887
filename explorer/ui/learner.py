"""Keeps the suggestions up with the decisions, so that there is no Train button to remember."""

from __future__ import annotations

from time import monotonic

from PySide6.QtCore import QObject, QTimer, Signal

from explorer.errors import Cancelled, ExplorerError
from explorer.operations.jobs import Superseded
from explorer.operations.keeping_up import keep_up, warm_up
from explorer.store.records import Change
from explorer.ui.focus import Focus
from explorer.ui.session import Session
from explorer.ui.translation import tr

PAUSE = 100  # milliseconds: a burst of edits is learned once
REFRESH_SECONDS = 2.0  # between showing what a long marking has found so far
_TEACHING = {"labels", "decisions", "coverage", "rosters", "bases", "documents"}


class Learner(QObject):
    _first_marked = Signal()

    def __init__(self, session: Session, focus: Focus) -> None:
        super().__init__(focus)
        self._session, self._focus = session, focus
        self._running = self._again = self._warm = False
        self._shown_at = 0.0
        self._meaning = self._meaning_of_rubrics()
        self._timer = QTimer(self, singleShot=True, interval=PAUSE)
        self._timer.timeout.connect(self._start)
        self._first_marked.connect(self._show)
        session.changed.connect(self._consider)
        session.settings_changed.connect(self.learn_now)
        session.progressed.connect(self._show_now_and_then)
        focus.passage_changed.connect(self._warm_up)

    @property
    def idle(self) -> bool:
        return not (self._running or self._timer.isActive())

    def learn_now(self) -> None:
        self._again = True
        self._start()

    def _meaning_of_rubrics(self) -> list[object]:
        return [(r.id, r.parent, r.name, r.description, r.query, r.scope) for r in self._session.tree]

    def _consider(self, change: Change) -> None:
        before, self._meaning = self._meaning, self._meaning_of_rubrics()
        if change.tables & _TEACHING or before != self._meaning:
            self._again = True
            self._timer.start()

    def _start(self) -> None:
        session = self._session
        if self._running or not (self._again and session.has_documents and session.database.writable):
            return
        self._running, self._again, self._shown_at = True, False, monotonic()
        session.start(
            keep_up, self._focus.document, self._focus.family, self._first_marked.emit, lambda: self._again,
            background=True, then=lambda _: self._finish(), failed=self._stopped, owner=self,
        )  # fmt: skip

    def _finish(self) -> None:
        self._running = False
        self._show()
        self._start()

    def _stopped(self, error: ExplorerError) -> None:
        if isinstance(error, Superseded):
            self._again = True
        elif isinstance(error, Cancelled):
            self._again = False
            self._session.notified.emit(tr("Stopped. Rubrics ▸ Learn and mark now goes on from here."))
        else:
            self._session.failed.emit(error)
        self._finish()

    def _show(self) -> None:
        self._shown_at = monotonic()
        if not self._session.closed:
            self._session.take_results()

    def _show_now_and_then(self) -> None:
        if self._running and monotonic() - self._shown_at > REFRESH_SECONDS:
            self._show()

    def _warm_up(self) -> None:
        if not self._warm and self._focus.passage:
            self._warm = True
            warm_up(self._session.workspace)
