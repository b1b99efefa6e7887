"""A document's answer, with the buttons that confirm and change it."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QSizePolicy

from explorer.operations.answering.detail import AnswerDetail, answer_detail
from explorer.ui.answers.wording import standing, worded
from explorer.ui.kit.commands import Commands
from explorer.ui.kit.translation import tr
from explorer.ui.kit.widgets import column, label, row
from explorer.ui.state.focus import Focus
from explorer.ui.state.session import Session

LONGEST = 240  # characters shown of an answer


class AnswerBox(QFrame):
    """Above the rubric's card. It is there only while the rubric has an answer and a document is open."""

    changed = Signal()

    def __init__(self, session: Session, focus: Focus, subject: Callable[[], tuple[int, int] | None]) -> None:
        """`subject` gives the rubric and the document that its buttons act on."""
        super().__init__()
        self.setProperty("role", "bar")
        self._session, self._focus, self._subject = session, focus, subject
        self.detail: AnswerDetail | None = None
        self.value, self.state = label("", "title", wrap=True), label("", "quiet", wrap=True)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Maximum)
        self.hide()
        for signal in (
            focus.scope_changed,
            focus.document_changed,
            focus.passage_changed,
            session.changed,
            session.results_changed,
        ):
            signal.connect(self.read)

    def arrange(self, commands: Commands) -> None:
        self.confirm = commands.button("confirm answer", tr("Right"))
        buttons = row(self.confirm, commands.button("change answer", tr("Change…")), None)
        self.setLayout(column(self.value, self.state, buttons, margin=10, spacing=4))

    def read(self, *_: object) -> None:
        session = self._session
        if subject := self._subject():
            session.ask(self, "answer", partial(answer_detail, session.database, *subject), self._show)
        else:
            session.asker.forget(self, "answer")
            self._show(None)

    def _show(self, detail: AnswerDetail | None) -> None:
        self.detail = detail
        if detail:
            words = worded(detail.rubric.answer, detail.answer)
            words = words if len(words) <= LONGEST else words[:LONGEST] + "…"
            if detail.rubric.id != self._focus.rubric:  # the card below is about another
                self.value.setText(f"{detail.rubric.name}: {words or '–'}")
            else:
                self.value.setText(tr("Answer: {answer}", answer=words) if words else tr("No answer"))
            self.state.setText(standing(detail))
        self.setVisible(bool(detail))
        self.changed.emit()
