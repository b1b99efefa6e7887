"""Documents by rubrics, as a table that holds only the cells near the screen."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from PySide6.QtCore import QAbstractTableModel, Qt
from PySide6.QtGui import QColor

from explorer.store.cells import Cell, State
from explorer.store.records import Document
from explorer.store.rubrics import Rubric
from explorer.ui.kit.lazy_table import ROOT, Index
from explorer.ui.kit.theme import colours, tinted
from explorer.ui.kit.translation import number, tr
from explorer.ui.kit.widgets import tip

SYMBOLS = {
    State.FOUND: "●",
    State.NOT_FOUND: "○",
    State.ABSENT: "✕",
    State.NOT_FULLY_READ: "▲",
    State.NOT_SEARCHED: "?",
}
CONFIRMED = "✓"  # in place of the dot, when a person has confirmed a passage
Role = Qt.ItemDataRole


def state_name(state: State) -> str:
    return {
        State.FOUND: tr("Found"),
        State.NOT_FOUND: tr("Not found"),
        State.ABSENT: tr("Confirmed absent"),
        State.NOT_FULLY_READ: tr("Not fully read"),
        State.NOT_SEARCHED: tr("Not searched"),
    }[state]


def ink(state: State) -> str:
    c = colours()
    return {State.FOUND: c.good, State.ABSENT: c.bad, State.NOT_FULLY_READ: c.text}.get(state, c.quiet)


def ground(state: State) -> QColor | None:
    if state in (State.FOUND, State.ABSENT):
        return tinted(ink(state), 0.12)
    return QColor(colours().notice) if state == State.NOT_FULLY_READ else None


def in_words(cell: Cell) -> str:
    if cell.confirmed:
        return tr(
            "Found: {n} passage, {confirmed} confirmed",
            "Found: {n} passages, {confirmed} confirmed",
            n=cell.passages,
            confirmed=cell.confirmed,
        )
    if cell.passages:
        return tr("Found: {n} passage, not confirmed", "Found: {n} passages, none confirmed", n=cell.passages)
    return (
        tr("Labelled with this rubric, but no passage is marked")
        if cell.state == State.FOUND
        else state_name(cell.state)
    )


class OverviewModel(QAbstractTableModel):
    def __init__(self) -> None:
        super().__init__()
        self.keys: list[int] = []
        self.rubrics: list[Rubric] = []
        self._documents: Mapping[int, Document] = {}
        self._cells: Mapping[int, Mapping[int, Cell]] = {}

    def set_axes(self, keys: list[int], rubrics: list[Rubric]) -> None:
        self.beginResetModel()
        self.keys, self.rubrics = keys, rubrics
        self.endResetModel()

    def set_window(self, documents: Mapping[int, Document], cells: Mapping[int, Mapping[int, Cell]]) -> None:
        """`cells` are by rubric and then by document."""
        self._documents, self._cells = documents, cells
        if self.keys and self.rubrics:
            self.dataChanged.emit(self.index(0, 0), self.index(len(self.keys) - 1, len(self.rubrics) - 1))
            self.headerDataChanged.emit(Qt.Orientation.Vertical, 0, len(self.keys) - 1)

    def cell(self, index: Index) -> Cell | None:
        if not index.isValid():
            return None
        return self._cells.get(self.rubrics[index.column()].id, {}).get(self.keys[index.row()])

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.keys)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.rubrics)

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if not (cell := self.cell(index)):
            return None
        match role:
            case Role.DisplayRole:
                if 0 < cell.confirmed < cell.passages:
                    return f"{CONFIRMED} {number(cell.confirmed)}/{number(cell.passages)}"
                symbol = CONFIRMED if cell.confirmed else SYMBOLS[cell.state]
                return f"{symbol} {number(cell.passages)}" if cell.passages else symbol
            case Role.AccessibleTextRole:
                return in_words(cell)
            case Role.ToolTipRole:
                return tip(in_words(cell))
            case Role.ForegroundRole:
                return QColor(ink(cell.state))
            case Role.BackgroundRole:
                return ground(cell.state)
            case Role.TextAlignmentRole:
                return int(Qt.AlignmentFlag.AlignCenter)
        return None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        across = orientation == Qt.Orientation.Horizontal
        if role not in (Role.DisplayRole, Role.ToolTipRole) or not 0 <= section < len(
            self.rubrics if across else self.keys
        ):
            return None
        if across:
            short, whole = self.rubrics[section].name, self.rubrics[section].path
        else:
            document = self._documents.get(self.keys[section])
            short, whole = (document.title, document.name) if document else ("", "")
        return short if role == Role.DisplayRole else tip(whole)
