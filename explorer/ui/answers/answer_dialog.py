"""Correcting an answer: picking another candidate, typing one, or saying that there is none."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit, QTreeWidget, QTreeWidgetItem, QWidget

from explorer.answers.showing import shown, shown_sum
from explorer.operations.answering import deciding
from explorer.operations.answering.detail import AnswerDetail, Quoted
from explorer.ui.kit.translation import language_in_use, said, tr
from explorer.ui.kit.widgets import Dialog, button, having, label, row, tip
from explorer.ui.state.session import Session

LEAD = 45  # characters shown before a candidate's words


def _example(kind: str) -> str:
    return {
        "date": tr("Such as 8 May 2014, or perpetual"),
        "period": tr("Such as 30 days"),
        "amount": tr("Such as 50,000 USD"),
        "names": tr("Other names, with semicolons between them"),
    }.get(kind, "")


class AnswerDialog(Dialog):
    def __init__(self, parent: QWidget, session: Session, detail: AnswerDetail, then: Callable[[], object]) -> None:
        super().__init__(parent, tr("Answer for “{rubric}”", rubric=detail.rubric.name))
        self._session, self._detail, self._then = session, detail, then
        self._offered, self._many = [*detail.given, *detail.others], detail.rubric.answer == "names"
        self.candidates = having(QTreeWidget(), rootIsDecorated=False, accessibleName=tr("Candidates"))
        self.candidates.setHeaderLabels([tr("Answer"), tr("Where it stands")])
        for place, quoted in enumerate(self._offered):
            self._offer(quoted, place < len(detail.given))
        self.candidates.resizeColumnToContents(0)
        self.candidates.setColumnWidth(0, min(max(self.candidates.columnWidth(0) + 24, 150), 340))
        self.candidates.setCurrentIndex(self.candidates.model().index(0, 0))
        self.candidates.setVisible(bool(self._offered))
        self.typed = having(
            QLineEdit(), placeholderText=_example(detail.rubric.answer), accessibleName=tr("Type the answer")
        )
        prompt = label(tr("Or type it:") if self._offered else tr("Type it:"))
        self.none = button(tr("There is none"), lambda: self._save(deciding.give, ()))
        self.arrange(self.candidates, row(prompt, self.typed, self.none), ok=tr("Save"))
        self.resize(760, 340 if self._offered else 0)
        (self.candidates if len(self._offered) > 1 else self.typed).setFocus()
        if not self._many:
            self.candidates.itemDoubleClicked.connect(self.submit)

    def _offer(self, quoted: Quoted, is_given: bool) -> None:
        one, kind = quoted.candidate, self._detail.rubric.answer
        value = said(shown(kind, one.value)) + (f"  ({said(shown_sum(one.sum_of))})" if one.sum_of else "")
        lead = quoted.before if len(quoted.before) <= LEAD else "…" + quoted.before[-LEAD:]
        item = QTreeWidgetItem(self.candidates, [value, lead + quoted.words + quoted.after])
        item.setToolTip(1, tip(quoted.before + quoted.words + quoted.after))
        if self._many:
            item.setCheckState(0, Qt.CheckState.Checked if is_given else Qt.CheckState.Unchecked)

    def submit(self) -> None:
        typed, values = self.typed.text().strip(), [quoted.candidate.value for quoted in self._offered]
        if self._many:
            items = map(self.candidates.topLevelItem, range(len(values)))
            ticked = [
                v for v, item in zip(values, items, strict=True) if item and item.checkState(0) == Qt.CheckState.Checked
            ]
            self._save(deciding.give, [*ticked, *filter(None, map(str.strip, typed.split(";")))])
        elif typed:
            self._save(deciding.type_in, typed, language_in_use())
        elif values:
            self._save(deciding.give, [values[self.candidates.currentIndex().row()]])
        else:
            self.complain(tr("Type the answer, or press “There is none”."))

    def _save(self, operation: Callable[..., None], *arguments: Any) -> None:
        answer = self._detail.answer
        self._session.edit(
            operation, answer.rubric, [answer.document], *arguments,
            then=self._saved, failed=lambda error: self.complain(said(error.message)), owner=self,
        )  # fmt: skip

    def _saved(self, _: object) -> None:
        self.accept()
        self._then()
