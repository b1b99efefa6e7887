"""Filtering by one column: its values with their counts, to tick."""

from __future__ import annotations

import re
from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QCheckBox, QHeaderView, QLineEdit, QTreeWidget, QTreeWidgetItem, QWidget

from explorer.answers.showing import shown
from explorer.errors import InputError
from explorer.operations.table.column import Column
from explorer.operations.table.selection import Condition
from explorer.operations.table.table import Facet
from explorer.ui.kit.translation import number, said, tr
from explorer.ui.kit.widgets import Dialog, Part, button, having, label, row, tip
from explorer.ui.state.focus import Focus
from explorer.ui.state.session import Session
from explorer.values.dates import read_date

MOST_VALUES = 200
_PART_OF_A_DATE = re.compile(r"\d{4}(-(0[1-9]|1[0-2]))?")
CHECKED, UNCHECKED = Qt.CheckState.Checked, Qt.CheckState.Unchecked


def facet_name(column: Column, facet: str) -> str:
    return " ".join(said(column.facet_name(facet)).split()) or tr("(empty)")


def end_of_range(column: Column, end: str) -> str:
    return said(shown(column.answer, end)) if column.within and end else end


class FilterPopup(Dialog):
    def __init__(self, parent: QWidget, session: Session, focus: Focus, column: Column) -> None:
        super().__init__(parent, tr("Filter by “{column}”", column=column.title))
        self._session, self._focus, self._column = session, focus, column
        old = next((c for c in focus.narrowing.conditions if c.column == column.key), Condition(column.key))
        self._ticked = dict.fromkeys(old.facets)
        self.search, self.since, self.until = (
            having(QLineEdit(text), placeholderText=name, accessibleName=name)
            for text, name in (
                (old.contains, tr("Contains…")),
                (end_of_range(column, old.since), tr("from")),
                (end_of_range(column, old.until), tr("to")),
            )
        )
        self.values = having(QTreeWidget(), columnCount=2, headerHidden=True, rootIsDecorated=False)
        self.values.setAccessibleName(tr("Values"))
        self.values.header().setStretchLastSection(False)
        self.values.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.values.header().setSectionResizeMode(1, QHeaderView.ResizeMode.ResizeToContents)
        self.exclude = having(QCheckBox(tr("All but the ticked")), checked=old.exclude)
        self._more = label(tr("These are the commonest values. Type to find others."), "quiet", wrap=True)
        self._more.hide()
        top: Part = row(self.since, self.until) if column.kind == "date" or column.within else self.search
        clear = button(tr("Clear"), self._clear, flat=True)
        self.arrange(top, self.values, self._more, row(self.exclude, None, clear), ok=tr("Apply"))
        self.resize(380, 420)
        self.search.textChanged.connect(self._read)
        self.values.itemChanged.connect(self._take_tick)
        self.values.itemPressed.connect(self._note_press)
        self.values.itemClicked.connect(self._tick_row)
        self._read()

    def show_at(self, corner: QPoint) -> None:
        room = self.screen().availableGeometry()
        self.move(min(corner.x(), room.right() - self.width()), min(corner.y(), room.bottom() - self.height() - 30))
        self.open()

    def _read(self) -> None:
        key, others = self._column.key, self._focus.narrowing.without(self._column.key)
        read = partial(self._session.table.facets, key, others, MOST_VALUES, self.search.text().strip())
        self._session.ask(self, "values", read, self._show_values)

    def _show_values(self, facets: list[Facet]) -> None:
        self.values.clear()
        counts = dict.fromkeys(() if self.search.text() else self._ticked, 0) | {f.value: f.count for f in facets}
        for value, count in counts.items():
            item = QTreeWidgetItem([name := facet_name(self._column, value), number(count)])
            item.setData(0, Qt.ItemDataRole.UserRole, value)
            item.setToolTip(0, tip(name))
            item.setCheckState(0, CHECKED if value in self._ticked else UNCHECKED)
            item.setTextAlignment(1, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
            self.values.addTopLevelItem(item)
        self._more.setVisible(len(facets) >= MOST_VALUES)

    def _take_tick(self, item: QTreeWidgetItem) -> None:
        value = item.data(0, Qt.ItemDataRole.UserRole)
        self._ticked.pop(value, None)
        if item.checkState(0) == CHECKED:
            self._ticked[value] = None

    def _note_press(self, item: QTreeWidgetItem) -> None:
        self._was = item.checkState(0)

    def _tick_row(self, item: QTreeWidgetItem) -> None:
        """A click anywhere on the row counts, and not only on its small box."""
        item.setCheckState(0, UNCHECKED if self._was == CHECKED else CHECKED)

    def _clear(self) -> None:
        self._focus.narrow(self._focus.narrowing.without(self._column.key))
        self.accept()

    def _end(self, typed: str) -> str | None:
        if not (self._column.within and typed):
            return _as_iso(typed)
        from explorer.answers.kinds import understood

        return understood(self._column.answer, typed)[0]

    def submit(self) -> None:
        try:
            since, until = (self._end(field.text().strip()) for field in (self.since, self.until))
        except InputError as error:
            self.complain(said(error.message))
            return
        if since is None or until is None:
            self.complain(tr("Write a date like 2021, 2021-03 or 2021-03-15."))
            return
        contains = "" if self._ticked else self.search.text().strip()
        if self._ticked or contains or since or until:
            exclude = self.exclude.isChecked() and bool(self._ticked)
            self._focus.set_condition(Condition(self._column.key, tuple(self._ticked), exclude, contains, since, until))
            self.accept()
        else:
            self._clear()


def _as_iso(typed: str) -> str | None:
    """None if it is no date, or could be either of two."""
    if not typed or _PART_OF_A_DATE.fullmatch(typed):
        return typed
    return found.value or None if (found := read_date(typed, "")) else None
