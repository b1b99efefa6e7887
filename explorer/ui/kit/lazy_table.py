"""A table that says which part of it is on screen, so that only that part is read."""

from __future__ import annotations

from collections.abc import Callable

from PySide6.QtCore import QAbstractItemModel, QEvent, QModelIndex, QPersistentModelIndex, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QTableView

Index = QModelIndex | QPersistentModelIndex
ROOT = QModelIndex()
# In the palette's roles, which follow a change of theme.
_SHEET = """
QTableView { gridline-color: rgba(128, 128, 128, 60); }
QTableView[flat="true"] { border: none; }
QTableCornerButton::section { background: palette(window); border: none; }
QHeaderView::section:vertical { background: palette(base); color: palette(text); }
"""


class LazyTable(QTableView):
    looked = Signal()  # other rows or columns have come into view

    def __init__(self, model: QAbstractItemModel, name: str) -> None:
        super().__init__()
        self.setModel(model)
        model.setParent(self)
        self.make_headers()
        self.setAccessibleName(name)
        self.setTabKeyNavigation(False)
        self.setWordWrap(False)
        self.setCornerButtonEnabled(False)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setStyleSheet(_SHEET)
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 12)
        self.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        self.horizontalHeader().setHighlightSections(False)
        self.keys: dict[int, Callable[[], object]] = {}  # plain keys; they come before the window's shortcuts
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self.looked)
        for signal in (self.verticalScrollBar().valueChanged, self.horizontalScrollBar().valueChanged):
            signal.connect(self._look)
        self.horizontalHeader().sectionResized.connect(self._look)
        model.modelReset.connect(self._look)

    def make_headers(self) -> None:
        """For a table that draws its own."""

    def visible_rows(self, spare: int) -> range:
        return _visible(self.verticalHeader(), self.viewport().height(), spare)

    def visible_columns(self, spare: int) -> range:
        return _visible(self.horizontalHeader(), self.viewport().width(), spare)

    def _bound(self, event: QKeyEvent) -> Callable[[], object] | None:
        return None if event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier else self.keys.get(event.key())

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent) and self._bound(event):
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not (action := self._bound(event)):
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            action()

    def keyboardSearch(self, _: str) -> None:
        """Rows off the screen have no text to find, and looking through them all is slow."""

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._look()

    def _look(self) -> None:
        self._soon.start()


def _visible(header: QHeaderView, length: int, spare: int) -> range:
    first = max(header.logicalIndexAt(0), 0)
    last = header.logicalIndexAt(length - 1)
    if last < 0:  # the table ends on screen, or has not been laid out yet
        last = first + length // max(header.minimumSectionSize(), 1)
    return range(max(first - spare, 0), min(last + 1 + spare, header.count()))
