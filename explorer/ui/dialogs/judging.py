"""One document at a time, with one key for "it has the rubric" and one for "it does not"."""

from __future__ import annotations

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from explorer.operations.viewing.lookups import Rubric
from explorer.operations.viewing.quoting import Opened
from explorer.ui.kit.translation import tr
from explorer.ui.kit.widgets import ElidedLabel, button, column, label, row, set_or_hide
from explorer.ui.state.session import Session
from explorer.ui.viewer.find_bar import FindBar
from explorer.ui.viewer.highlights import Highlight
from explorer.ui.viewer.text_view import TextView


class Judging(QWidget):
    """A subclass says which document comes next, and saves the answers."""

    failed = Signal(object)

    def __init__(self, session: Session, rubric: Rubric, gauge: QWidget) -> None:
        """`gauge` shows how far the work has come."""
        super().__init__()
        self._session, self._shown = session, False
        self._marked: list[Highlight] = []
        question = label(tr("Does this document have “{rubric}”?", rubric=rubric.name), "title", wrap=True)
        description = ElidedLabel("quiet")
        self.count, self.name, self.earlier = label(role="quiet"), ElidedLabel(), ElidedLabel("quiet")
        self.view = TextView()
        self.view.setProperty("flat", False)
        self.finder = FindBar()
        self.finder.changed.connect(self._show_hits)
        self.finder.moved.connect(self.view.reveal)
        self.finder.closed.connect(self.view.setFocus)
        self.yes = button(tr("Yes, it does (Y)"), partial(self._answer, True))
        self.no = button(tr("No, it does not (N)"), partial(self._answer, False))
        self.back = button(tr("Back (B)"), self._go_back, flat=True)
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
        self.setLayout(column(heading, description, gauge, finding, self.finder, self.view, answers, spacing=8))
        set_or_hide(description, rubric.description)
        self.setFocusProxy(self.view)

    def _save(self, present: bool) -> None:
        raise NotImplementedError

    def _go_back(self) -> None:
        raise NotImplementedError

    def _say_earlier(self, answer: bool | None) -> None:
        self.earlier.setText("" if answer is None else tr("You said yes.") if answer else tr("You said no."))

    def _show(self, opened: Opened) -> None:
        self._shown = True
        self.name.setText(opened.document.name)
        self.view.show_text(opened.text)
        self.view.setFocus(Qt.FocusReason.OtherFocusReason)
        self.finder.show_text(opened.text)
        self._show_hits()

    def _answer(self, present: bool) -> None:
        if self._shown:  # a second press must not answer for a document that nobody has seen
            self._shown = False
            self._save(present)

    def _start_finding(self) -> None:
        self.finder.begin(self.view.visible_span()[0])

    def _show_hits(self) -> None:
        self.view.set_highlights([*self._marked, *self.finder.highlights()])
