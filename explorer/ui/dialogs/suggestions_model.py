"""Rubrics suggested for whole documents, with a tick for each."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QAbstractTableModel, Qt, Signal
from PySide6.QtGui import QColor

from explorer.operations.viewing.lookups import Lookups, Tree
from explorer.store.records import Document
from explorer.ui.kit.lazy_table import ROOT, Index
from explorer.ui.kit.theme import colours
from explorer.ui.kit.translation import tr
from explorer.ui.kit.widgets import swatch, tip

DOCUMENT, RUBRIC, BEGINNING = range(3)
BEGINNING_LENGTH, CELL_LENGTH = 2000, 200  # characters in the preview, and in a row
Role = Qt.ItemDataRole


@dataclass(frozen=True)
class Beginning:
    document: Document
    text: str


def beginnings(look: Lookups, keys: Iterable[int]) -> dict[int, Beginning]:
    return {
        key: Beginning(document, look.text(key)[:BEGINNING_LENGTH].strip())
        for key, document in look.documents(keys).items()
    }


def suggested(look: Lookups, tree: Tree, rubrics: Iterable[int]) -> list[tuple[int, int, float]]:
    """Without the ancestors that a document's more specific suggestions imply."""
    rows, above = look.suggested_labels(rubrics), {rubric.id: rubric.ancestors for rubric in tree}
    implied = {(document, ancestor) for document, rubric, _ in rows for ancestor in above[rubric]}
    return [row for row in rows if row[:2] not in implied]


class SuggestionsModel(QAbstractTableModel):
    ticks_changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.rows: Sequence[tuple[int, int, float]] = ()  # document, rubric and score
        self.ticked: set[int] = set()
        self.beginnings: Mapping[int, Beginning] = {}  # of the rows near the screen
        self._tree = Tree()

    def set_rows(self, rows: Sequence[tuple[int, int, float]], tree: Tree) -> None:
        self.beginResetModel()
        self.rows, self._tree, self.ticked = rows, tree, set()
        self.endResetModel()
        self.ticks_changed.emit()

    def set_beginnings(self, own: Mapping[int, Beginning]) -> None:
        self.beginnings = own
        self._repaint()

    def set_ticked(self, rows: Iterable[int]) -> None:
        self.ticked = set(rows)
        self._repaint()
        self.ticks_changed.emit()

    def toggle(self, row: int) -> None:
        self.set_ticked(self.ticked ^ {row})

    def _repaint(self) -> None:
        if self.rows:
            self.dataChanged.emit(self.index(0, 0), self.index(len(self.rows) - 1, BEGINNING))

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else BEGINNING + 1

    def flags(self, index: Index) -> Qt.ItemFlag:
        own = super().flags(index)
        return own | Qt.ItemFlag.ItemIsUserCheckable if index.column() == DOCUMENT else own

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        if orientation == Qt.Orientation.Horizontal and role == Role.DisplayRole and 0 <= section <= BEGINNING:
            return (tr("Document"), tr("Suggested rubric"), tr("How it begins"))[section]
        return None

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if not index.isValid():
            return None
        (key, rubric, _), place = self.rows[index.row()], index.column()
        if place == RUBRIC:
            own = self._tree[rubric]
            if role == Role.DecorationRole:
                return swatch(own.colour)
            return own.name if role == Role.DisplayRole else tip(own.path) if role == Role.ToolTipRole else None
        if place == DOCUMENT and role == Role.CheckStateRole:
            return (Qt.CheckState.Checked if index.row() in self.ticked else Qt.CheckState.Unchecked).value
        if not (known := self.beginnings.get(key)):
            return None
        if role == Role.DisplayRole:
            return known.document.file_name if place == DOCUMENT else " ".join(known.text[:CELL_LENGTH].split())
        if place == DOCUMENT:
            return tip(known.document.name) if role == Role.ToolTipRole else None
        return QColor(colours().quiet) if role == Role.ForegroundRole else None

    def setData(self, index: Index, value: Any, role: int = Role.EditRole) -> bool:
        if role != Role.CheckStateRole or index.column() != DOCUMENT:
            return False
        if (Qt.CheckState(value) == Qt.CheckState.Checked) != (index.row() in self.ticked):
            self.toggle(index.row())
        return True
