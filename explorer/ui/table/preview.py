"""Under the table: the current row's document, and what its current cell says in words."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame

from explorer.operations.answering.detail import AnswerDetail, answer_detail
from explorer.operations.deciding import label as labelling
from explorer.operations.table.column import Column
from explorer.operations.viewing import rubric_overview
from explorer.operations.viewing.quoting import Opened
from explorer.operations.viewing.rubric_overview import Detail, State
from explorer.ui.answers.wording import standing, worded
from explorer.ui.kit.translation import said, tr
from explorer.ui.kit.widgets import ElidedLabel, button, column, frame, label, row, set_or_hide
from explorer.ui.state.focus import Focus
from explorer.ui.state.session import Session

LINES, OPENING = 5, 520  # lines of text, and the characters that about fill them


class RowPreview(QFrame):
    opened = Signal()

    def __init__(self, session: Session, focus: Focus) -> None:
        super().__init__()
        self.setProperty("role", "status")
        self._session, self._focus = session, focus
        self._cell: tuple[int, Column] | None = None
        self._detail: Detail | None = None
        self.heading, self.meaning, self.quote = ElidedLabel("title"), label(wrap=True), label("", "quiet", wrap=True)
        self.quote.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.absent_button, self.open_button = button("", self.toggle_absent), button(tr("Open (Enter)"), self.open)
        self.keys = label(tr("Y right · N none · I change"), "quiet")
        words = frame(column(self.meaning, self.quote, None, spacing=2))
        words.setFixedHeight(LINES * self.fontMetrics().lineSpacing() + 4)  # so that the table never moves
        self.setLayout(
            column(row(self.heading, self.keys, self.absent_button, self.open_button), words, margin=10, spacing=2)
        )
        self.show_cell(None)

    def show_cell(self, cell: tuple[int, Column] | None) -> None:
        self._cell, session = cell, self._session
        self.open_button.setEnabled(bool(cell))
        if not cell:
            session.asker.forget(self, "cell")
            hint = tr(
                "Click a row to preview it, a heading to sort, and its arrow to filter. "
                "Tick rubrics to choose their columns."
            )
            self._show("", "", hint)
        elif cell[1].rubric:
            session.ask(self, "cell", self._reader(*cell), lambda found: self._take_detail(*found))
        else:
            session.ask(self, "cell", partial(session.opened, cell[0]), self._take_opening, failed=lambda _: None)

    def _reader(self, document: int, rubric_column: Column) -> Callable[[], tuple[Detail | None, AnswerDetail | None]]:
        session, rubric = self._session, rubric_column.rubric or 0
        detail = partial(rubric_overview.detail, session.workspace, session.tree, session.learned, rubric, document)
        return lambda: (detail(), answer_detail(session.database, rubric, document))

    def _take_opening(self, opened: Opened) -> None:
        words = " ".join(opened.text[:OPENING].split()) + "…" * (len(opened.text) > OPENING)
        self._show(f"{opened.title}  ·  {opened.document.name}", said(opened.document.reason), words)

    def _take_detail(self, detail: Detail | None, answer: AnswerDetail | None) -> None:
        if not detail:
            return
        meaning, quote = explanation(detail), detail.quote and tr("“{quote}”", quote=detail.quote)
        if answer and (words := worded(answer.rubric.answer, answer.answer)):
            meaning = f"{words}  ·  {standing(answer)}"
            quote = next((f"{q.before}▶{q.words}◀{q.after}" for q in answer.given if q.words), quote)
        self._show(f"{detail.rubric.name}  ·  {detail.document.name}", meaning, quote, detail)
        self.keys.setVisible(bool(answer))

    def _show(self, heading: str, meaning: str, quote: str, detail: Detail | None = None) -> None:
        self._detail = detail
        self.keys.hide()
        self.heading.setText(heading)
        set_or_hide(self.meaning, meaning)
        self.quote.setText(quote)
        text = tr("Take back “absent”") if detail and detail.said_absent else tr("Confirm absent")
        self.absent_button.setText(f"{text} (A)")
        self.absent_button.setVisible(bool(detail and (detail.said_absent or detail.may_be_absent)))

    def toggle_absent(self) -> bool:
        """False if the current cell is no rubric's."""
        detail, cell = self._detail, self._cell
        # What is shown may still be about the cell before.
        if detail and cell and (detail.document.id, detail.rubric.id) == (cell[0], cell[1].rubric):
            if detail.said_absent:
                self._session.edit(labelling.unlabel, [detail.document.id], detail.rubric.id)
            elif detail.may_be_absent:
                self._session.edit(labelling.label, [(detail.document.id, detail.rubric.id)], present=False)
        return bool(cell and cell[1].rubric)

    def open(self) -> None:
        if self._cell and self._cell[1].rubric:
            self._session.ask(self, "open", self._reader(*self._cell), lambda found: self._go_to(*found))
        elif self._cell:
            self._focus.show_document(self._cell[0])
            self.opened.emit()

    def _go_to(self, detail: Detail | None, answer: AnswerDetail | None) -> None:
        if detail:
            self._focus.show_document(detail.document.id)
            self.opened.emit()
            self._focus.show_passage((answer and answer.source) or detail.passage)


def explanation(detail: Detail) -> str:
    cell = detail.cell
    match cell.state:
        case State.FOUND if cell.confirmed:
            return tr(
                "Found: {n} passage, {confirmed} confirmed",
                "Found: {n} passages, {confirmed} confirmed",
                n=cell.passages,
                confirmed=cell.confirmed,
            )
        case State.FOUND if cell.passages and cell.labelled:
            return tr(
                "Labelled with this rubric. {n} passage is suggested",
                "Labelled with this rubric. {n} passages are suggested",
                n=cell.passages,
            )
        case State.FOUND if cell.passages:
            return tr("Found: {n} passage, not confirmed", "Found: {n} passages, none confirmed", n=cell.passages)
        case State.FOUND:
            return tr("Labelled with this rubric, but no passage is marked")
        case State.ABSENT if detail.said_absent:
            return tr("A person has confirmed that this document does not have it.")
        case State.ABSENT:
            return tr("Confirmed absent: the document was reviewed, or a rubric above this one is confirmed absent.")
        case State.NOT_FULLY_READ:
            return tr("It may be in a part that was not read. {reason}", reason=said(detail.document.reason))
        case State.NOT_SEARCHED:
            return tr(
                "Not searched: the rubric has no examples in this language, or has not reached this document yet."
            )
    if detail.passage:
        return tr("Not found, which does not prove that it is absent. The nearest passage under the cut-off:")
    return tr("Not found, and nothing came close. Only reading the document can prove that it is absent.")
