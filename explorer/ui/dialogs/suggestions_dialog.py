"""Accepting or refusing, in bulk, the rubrics suggested for whole documents."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialogButtonBox, QPlainTextEdit, QWidget

from explorer.errors import ExplorerError
from explorer.operations.deciding import label as labelling
from explorer.ui.dialogs.suggestions_model import (
    BEGINNING_LENGTH,
    DOCUMENT,
    RUBRIC,
    Beginning,
    SuggestionsModel,
    beginnings,
    suggested,
)
from explorer.ui.kit.lazy_table import LazyTable
from explorer.ui.kit.translation import said, tr
from explorer.ui.kit.widgets import Dialog, ElidedLabel, button, column, frame, label, row
from explorer.ui.state.session import Session

SPARE_ROWS = 10  # read beyond the screen; each costs unpacking a text


class SuggestionsDialog(Dialog):
    """The list is read when it opens and after each answer, so learning never reorders it under the cursor."""

    def __init__(self, parent: QWidget, session: Session, rubric: int | None) -> None:
        super().__init__(parent, tr("Suggested labels"))
        self._session, self._rubric = session, rubric
        self._waiting, self._said = False, ""
        self.model = SuggestionsModel()
        self.table = self._make_table()
        self.title, self.status = label(tr("Looking for suggestions…"), "title", wrap=True), ElidedLabel("quiet")
        self.preview = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.preview.setAccessibleName(tr("The beginning of the document"))
        self.preview.setFixedHeight(8 * self.fontMetrics().lineSpacing())
        self.tick_all = button(tr("Tick a&ll"), lambda: self.model.set_ticked(range(len(self.model.rows))), flat=True)
        self.tick_down = button(tr("Tick &down to here"), self._tick_down, flat=True)
        self.tick_none = button(tr("Tick &none"), lambda: self.model.set_ticked(()), flat=True)
        self.accept_button = button(tr("&Accept ticked"), partial(self._answer, True), primary=True)
        self.refuse_button = button(tr("&Refuse ticked"), partial(self._answer, False))
        hint = tr(
            "The surest come first. Tick with a click or the space bar. Accepting labels the document; "
            "refusing says that it does not have the rubric. Undo takes either back."
        )
        ticking = row(self.tick_all, self.tick_down, self.tick_none, self.status)
        self._body = frame(column(label(hint, "quiet", wrap=True), ticking, self.table, self.preview))
        self.empty = label(
            tr("Label a few documents or confirm some passages, and rubrics will be suggested for similar documents."),
            "quiet",
            wrap=True,
        )
        self.empty.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.empty.hide()
        for own in (self.accept_button, self.refuse_button):
            self.buttons.addButton(own, QDialogButtonBox.ButtonRole.ActionRole)
        middle = column(self._body, self.empty)
        for part in (self._body, self.empty):
            middle.setStretchFactor(part, 1)
        self.arrange(self.title, middle)
        self.model.ticks_changed.connect(self._count)
        self.resize(980, 640)
        self._count()
        self._load()

    def _make_table(self) -> LazyTable:
        table = LazyTable(self.model, tr("Suggested labels"))
        table.verticalHeader().hide()
        table.setShowGrid(False)
        table.setSelectionBehavior(LazyTable.SelectionBehavior.SelectRows)
        table.horizontalHeader().setStretchLastSection(True)
        table.setColumnWidth(DOCUMENT, 280)
        table.setColumnWidth(RUBRIC, 200)
        table.looked.connect(self._read_window)
        table.selectionModel().currentRowChanged.connect(self._show_preview)
        table.keys = {Qt.Key.Key_Space: self._toggle}
        return table

    def _load(self) -> None:
        tree = self._session.tree
        keys = tree.family(self._rubric) if self._rubric else [own.id for own in tree]

        def take(rows: Sequence[tuple[int, int, float]]) -> None:
            self._waiting = False
            self.model.set_rows(rows, tree)
            self._body.setVisible(bool(rows))
            self.empty.setVisible(not rows)
            self.title.setText(
                tr("{n} label is suggested", "{n} labels are suggested", n=len(rows))
                if rows
                else tr("No labels are suggested now")
            )
            self.table.setCurrentIndex(self.model.index(0, DOCUMENT))
            self.table.setFocus()

        self._session.ask(self, "rows", partial(suggested, self._session.look, tree, keys), take)

    def _read_window(self) -> None:
        places = {*self.table.visible_rows(SPARE_ROWS), self.table.currentIndex().row()} - {-1}
        keys, known = {self.model.rows[place][0] for place in places}, self.model.beginnings
        kept, database = {key: known[key] for key in keys & known.keys()}, self._session.look
        self._session.ask(self, "window", lambda: kept | beginnings(database, keys - kept.keys()), self._take_window)

    def _take_window(self, found: dict[int, Beginning]) -> None:
        self.model.set_beginnings(found)
        self._show_preview()

    def _show_preview(self) -> None:
        place = self.table.currentIndex().row()
        known = self.model.beginnings.get(self.model.rows[place][0]) if place >= 0 else None
        text = f"{known.document.name}\n\n{self._evidence(*self.model.rows[place][:2])}{known.text}" if known else ""
        if text != self.preview.toPlainText():
            self.preview.setPlainText(text)

    def _evidence(self, document: int, rubric: int) -> str:
        session = self._session
        found = session.look.passages_in([document], session.tree.family(rubric))
        if not (best := max(found, key=lambda p: p.score, default=None)):
            return ""
        quote = session.opened(document).text[best.start : best.end][:BEGINNING_LENGTH]
        return tr("Its best passage:\n{quote}\n\nThe document begins:", quote=quote) + "\n"

    def _toggle(self) -> None:
        if (index := self.table.currentIndex()).isValid():
            self.model.toggle(index.row())

    def _tick_down(self) -> None:
        self.model.set_ticked(range(self.table.currentIndex().row() + 1))

    def _count(self) -> None:
        ticked = len(self.model.ticked)
        state = tr("Ticked: {count}", count=ticked) if ticked else self._said
        self.status.setText(tr("Saving…") if self._waiting else state)
        for own in (self.accept_button, self.refuse_button):
            own.setEnabled(bool(ticked) and not self._waiting)

    def _answer(self, present: bool) -> None:
        pairs = [self.model.rows[place][:2] for place in sorted(self.model.ticked)]
        self._waiting = True
        self.complain("")
        self._count()

        def done(_: None) -> None:
            count = len(pairs)
            self._said = tr("Accepted: {count}", count=count) if present else tr("Refused: {count}", count=count)
            self._load()

        self._session.edit(labelling.label, pairs, present, then=done, failed=self._refuse, owner=self)

    def _refuse(self, error: ExplorerError) -> None:
        self._waiting = False
        self.complain(said(error.message))
        self._count()
