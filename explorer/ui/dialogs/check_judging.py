"""Judging a recall check's documents one by one. Nothing here shows which sample a document came from."""

from __future__ import annotations

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QProgressBar, QWidget

from explorer.errors import ExplorerError
from explorer.operations.deciding import recall_checks
from explorer.operations.viewing.lookups import Check
from explorer.operations.viewing.quoting import Opened
from explorer.ui.kit.translation import tr
from explorer.ui.kit.widgets import ElidedLabel, button, column, label, row, set_or_hide
from explorer.ui.state.session import Session
from explorer.ui.viewer.find_bar import FindBar
from explorer.ui.viewer.text_view import TextView


class Judging(QWidget):
    completed = Signal()  # every document has an answer
    failed = Signal(object)

    def __init__(self, session: Session, rubric: int) -> None:
        super().__init__()
        self._session, self._check = session, ""
        self.answers: dict[int, bool | None] = {}  # by document, in the order of asking
        self._keys: list[int] = []
        self._place, self._shown = 0, False
        own = session.tree[rubric]
        question = label(tr("Does this document have “{rubric}”?", rubric=own.name), "title", wrap=True)
        description = ElidedLabel("quiet")
        self.count, self.name, self.earlier = label(role="quiet"), ElidedLabel(), ElidedLabel("quiet")
        self.progress = QProgressBar(textVisible=False)
        self.progress.setAccessibleName(tr("Documents judged"))
        self.view = TextView()
        self.view.setProperty("flat", False)
        self.finder = FindBar()
        self.finder.changed.connect(self._show_hits)
        self.finder.moved.connect(self.view.reveal)
        self.finder.closed.connect(self.view.setFocus)
        self.yes = button(tr("Yes, it does (Y)"), partial(self._answer, True))
        self.no = button(tr("No, it does not (N)"), partial(self._answer, False))
        self.back = button(tr("Back (B)"), lambda: self._go(self._place - 1), flat=True)
        for key, pressed in (("Y", self.yes), ("N", self.no), ("B", self.back)):
            QShortcut(QKeySequence(key), self, pressed.click, autoRepeat=False)
        standard = QKeySequence.StandardKey
        QShortcut(standard.Find, self, self._start_finding)
        QShortcut(standard.FindNext, self, partial(self.finder.step, 1))
        QShortcut(standard.FindPrevious, self, partial(self.finder.step, -1))
        QShortcut(standard.Cancel, self.finder.field, self.finder.dismiss, context=Qt.ShortcutContext.WidgetShortcut)
        heading = row(question, self.count)
        heading.setStretchFactor(question, 1)
        answers = row(self.yes, self.no, self.back, self.earlier)
        finding = row(self.name, button(tr("Find in the text"), self._start_finding, flat=True))
        self.setLayout(column(heading, description, self.progress, finding, self.finder, self.view, answers, spacing=8))
        set_or_hide(description, own.description)
        self.setFocusProxy(self.view)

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
        said = self.answers[self._keys[place]]
        self.earlier.setText("" if said is None else tr("You said yes.") if said else tr("You said no."))
        read = partial(self._session.opened, self._keys[place])
        self._session.ask(self, "text", read, self._show, failed=self.failed.emit)

    def _show(self, opened: Opened) -> None:
        self._shown = True
        self.name.setText(opened.document.name)
        self.view.show_text(opened.text)
        self.view.setFocus(Qt.FocusReason.OtherFocusReason)
        self.finder.show_text(opened.text)
        self._show_hits()

    def _answer(self, present: bool) -> None:
        if not self._shown:  # a second press must not answer for a document that nobody has seen
            return
        self._shown, place = False, self._place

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

    def _start_finding(self) -> None:
        self.finder.begin(self.view.visible_span()[0])

    def _show_hits(self) -> None:
        self.view.set_highlights(self.finder.highlights())
