"""Judging a recall check's documents one by one. Nothing here shows which sample a document came from."""

from __future__ import annotations

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QProgressBar

from explorer.errors import ExplorerError
from explorer.operations.deciding import recall_checks
from explorer.operations.viewing.lookups import Check
from explorer.ui.dialogs.judging import Judging
from explorer.ui.kit.translation import tr
from explorer.ui.state.session import Session


class CheckJudging(Judging):
    completed = Signal()  # every document has an answer

    def __init__(self, session: Session, rubric: int) -> None:
        progress = QProgressBar(textVisible=False)
        progress.setAccessibleName(tr("Documents judged"))
        super().__init__(session, session.tree[rubric], progress)
        self.progress, self._check, self._place = progress, "", 0
        self.answers: dict[int, bool | None] = {}  # by document, in the order of asking
        self._keys: list[int] = []

    @property
    def judged(self) -> int:
        return sum(said is not None for said in self.answers.values())

    def resume(self, check: Check) -> None:
        self._check, self.answers = check.id, {answer.document: answer.present for answer in check.answers}
        self._keys = list(self.answers)
        waiting = (place for place, key in enumerate(self._keys) if self.answers[key] is None)
        self._go(next(waiting, len(self._keys) - 1))

    def _go(self, place: int) -> None:
        self._place, self._shown = place, False
        self.count.setText(tr("Document {place} of {total}", place=place + 1, total=len(self._keys)))
        self.progress.setRange(0, len(self._keys))
        self.progress.setValue(self.judged)
        self.back.setEnabled(place > 0)
        self._say_earlier(self.answers[self._keys[place]])
        read = partial(self._session.opened, self._keys[place])
        self._session.ask(self, "text", read, self._show, failed=self.failed.emit)

    def _go_back(self) -> None:
        self._go(self._place - 1)

    def _save(self, present: bool) -> None:
        place = self._place

        def saved(_: None) -> None:
            self.answers[self._keys[place]] = present
            self._go(min(place + 1, len(self._keys) - 1))
            if place + 1 == self.judged == len(self._keys):
                self.completed.emit()

        def refused(error: ExplorerError) -> None:
            self._go(place)
            self.failed.emit(error)

        self._session.edit(
            recall_checks.answer, self._check, self._keys[place], present, then=saved, failed=refused, owner=self
        )
