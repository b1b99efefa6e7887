"""Checking answers. In the table a key decides a cell and moves down its column."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt

from explorer.operations.answering import deciding
from explorer.operations.answering.detail import AnswerDetail, answer_detail
from explorer.operations.table.answer_columns import parsed
from explorer.ui.answers.answer_box import AnswerBox
from explorer.ui.kit.commands import Command, Commands
from explorer.ui.kit.translation import tr
from explorer.ui.workbench.panels import Panels


class AnswerCommands:
    def __init__(self, panels: Panels, commands: Commands) -> None:
        self._panels, self._session, self._table = panels, panels.session, panels.table
        self.box = AnswerBox(panels.session, panels.focus, self._subject)
        commands.add(
            Command("confirm answer", tr("The answer is right"), self._confirm, "Shift+Y", self._suggested),
            Command("change answer", tr("Change the answer…"), self._change, "I", self._subject),
            Command(
                "no answer", tr("There is no answer"), partial(self._edit, deciding.give, ()), "Shift+N", self._subject
            ),
            Command(
                "withdraw answer",
                tr("Take the answer back"),
                partial(self._edit, deciding.take_back),
                "Shift+U",
                self._subject,
            ),
        )
        commands.add(Command("amends", tr("It amends…"), self._amends, when=panels.has_chosen_documents))
        commands.add(Command("differ", tr("Which ones differ?"), self._compare, "Q", lambda: panels.focus.rubric))
        self.box.arrange(commands)
        self.box.changed.connect(commands.refresh)
        self._table.grid.selectionModel().currentChanged.connect(self.box.read)
        self._table.grid.selectionModel().currentChanged.connect(commands.refresh)
        self._table.grid.keys |= {
            Qt.Key.Key_Y: self._confirm,
            Qt.Key.Key_N: commands["no answer"].trigger,
            Qt.Key.Key_U: commands["withdraw answer"].trigger,
        }

    def _subject(self) -> tuple[int, int] | None:
        """The rubric and the document: of the table's current cell, or of what is being read."""
        if self._table.isVisible():
            cell = self._table.grid.current()
            return (cell[1].rubric, cell[0]) if cell and cell[1].rubric and cell[1].answer else None
        document, rubric = self._panels.focus.document, self._session.tree.get(self._panels.focus.subject or 0)
        return (rubric.id, document) if document and rubric and rubric.answer else None

    def _suggested(self) -> list[str]:
        """The values that the person sees, if they wait to be checked."""
        if not self._subject():
            return []
        if not self._table.isVisible():
            seen = self.box.detail.answer if self.box.detail else None  # it may still be the one before
            is_current = seen and (seen.rubric, seen.document) == self._subject()
            return list(seen.values) if seen and is_current and seen.status == "suggested" else []
        index = self._table.grid.currentIndex()
        value = self._table.model.value(index.row(), self._table.model.columns[index.column()])
        return parsed(value).values if value and parsed(value).status == "suggested" else []

    def _confirm(self) -> None:
        if values := self._suggested():
            self._edit(deciding.give, values)
        elif self._subject():
            self._move_on()

    def _edit(self, operation: Callable[..., None], *arguments: object) -> None:
        if subject := self._subject():
            self._session.edit(operation, subject[0], [subject[1]], *arguments)
            self._move_on()

    def _move_on(self) -> None:
        index = self._table.grid.currentIndex()
        if self._table.isVisible() and (below := index.siblingAtRow(index.row() + 1)).isValid():
            self._table.grid.setCurrentIndex(below)

    def _change(self) -> None:
        from explorer.ui.answers.answer_dialog import AnswerDialog

        def show(detail: AnswerDetail | None) -> None:
            if detail:
                AnswerDialog(self._panels.host, self._session, detail, self._move_on).open()

        if subject := self._subject():
            self._session.ask(self.box, "change", partial(answer_detail, self._session.database, *subject), show)

    def _amends(self) -> None:
        from explorer.ui.answers.amends_dialog import AmendsDialog

        AmendsDialog(self._panels.host, self._session, self._panels.chosen_documents()).open()

    def _compare(self) -> None:
        from explorer.ui.answers.wordings_dialog import WordingsDialog

        WordingsDialog(self._panels.host, self._session, self._panels.focus).open()
