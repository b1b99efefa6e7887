"""Filters for the documents, which the passage list and the overview follow too."""

from __future__ import annotations

import re
from collections.abc import Iterable

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QLineEdit, QWidget

from explorer.store import documents
from explorer.store.browsing import Filter
from explorer.store.records import Change, Kind
from explorer.text.language import language_name
from explorer.ui.kit.translation import said, tr
from explorer.ui.kit.widgets import button, having, label, row, set_or_hide
from explorer.ui.state.focus import Focus
from explorer.ui.state.session import Session

_DATE = re.compile(r"\d{4}(-(0[1-9]|1[0-2])(-(0[1-9]|[12]\d|3[01]))?)?")


class FilterPanel(QWidget):
    def __init__(self, session: Session, focus: Focus) -> None:
        super().__init__()
        self._session, self._focus = session, focus
        self.label, self.reviewed, self.kind, self.language = self._boxes = [QComboBox() for _ in range(4)]
        self.since, self.until = (
            having(QLineEdit(), placeholderText=text, accessibleName=text) for text in (tr("from"), tr("to"))
        )
        self.duplicates, self._fault = QCheckBox(tr("Hide duplicates")), label("", "error", wrap=True)
        self._fault.hide()
        form = QFormLayout(self)
        form.setContentsMargins(10, 8, 10, 8)
        for text, box in zip((tr("Label"), tr("Review"), tr("File type"), tr("Language")), self._boxes, strict=True):
            box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
            box.setMinimumContentsLength(8)
            box.currentIndexChanged.connect(self._apply)
            form.addRow(text, box)
        form.addRow(tr("Date"), row(self.since, self.until))
        form.addRow(self._fault)
        form.addRow(row(self.duplicates, None, button(tr("Clear"), self.clear, flat=True)))
        self.since.editingFinished.connect(self._apply)
        self.until.editingFinished.connect(self._apply)
        self.duplicates.toggled.connect(self._apply)
        _offer(self.reviewed, [(tr("Reviewed"), "yes"), (tr("Not reviewed"), "no")])
        session.changed.connect(self._take_change)
        session.documents_changed.connect(self.refill)

    def _take_change(self, change: Change) -> None:
        if change.touches(Kind.RUBRIC):
            self.refill()

    def showEvent(self, _: object) -> None:
        self.refill()

    def refill(self) -> None:
        if not self.isVisible() and self._focus.filter == Filter():
            return
        database, states = self._session.database, [(tr("Labelled"), "labelled"), (tr("Not labelled"), "unlabelled")]
        _offer(self.label, [*states, *((r.path, str(r.id)) for r in self._session.tree)])
        self._apply()

        def take(found: list[list[str]]) -> None:
            _offer(self.kind, [(kind.upper(), kind) for kind in found[0]])
            _offer(self.language, [(said(language_name(code)), code) for code in found[1]])

        self._session.ask(self, "values", lambda: [documents.distinct(database, c) for c in ("kind", "language")], take)

    def clear(self) -> None:
        self.since.clear()
        self.until.clear()
        self.duplicates.setChecked(False)
        for box in self._boxes:
            box.setCurrentIndex(0)
        self._apply()

    def _apply(self) -> None:
        wanted, reviewed, kind, language = (box.currentData() or "" for box in self._boxes)
        since, until = (edit.text().strip() for edit in (self.since, self.until))
        wrong = any(text and not _DATE.fullmatch(text) for text in (since, until))
        set_or_hide(self._fault, tr("Write a date like 2021, 2021-03 or 2021-03-15.") if wrong else "")
        if not wrong:
            self._focus.set_filter(
                Filter(
                    label=tuple(self._session.tree.family(int(wanted))) if wanted.isdigit() else (),
                    label_state="labelled" if wanted == "labelled" else "unlabelled" if wanted == "unlabelled" else "",
                    reviewed=reviewed == "yes" if reviewed else None,
                    kind=kind,
                    language=language,
                    since=since,
                    until=until and until + "-12-31"[len(until) - 4 :],
                    hide_duplicates=self.duplicates.isChecked(),
                )
            )


def _offer(box: QComboBox, choices: Iterable[tuple[str, str]]) -> None:
    chosen = box.currentData()
    with QSignalBlocker(box):
        box.clear()
        for text, value in ((tr("Any"), ""), *choices):
            box.addItem(text, value)
        box.setCurrentIndex(max(box.findData(chosen), 0))
