"""PDFs and scans as they look on paper, with the highlights and the selection of the text view."""

from __future__ import annotations

import re

from PySide6.QtCore import QPointF, Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence, QMouseEvent
from PySide6.QtWidgets import QAbstractSlider, QApplication

from explorer.readers.formats import IMAGED, IMAGES
from explorer.store.records import Document
from explorer.ui.kit.translation import tr
from explorer.ui.state.session import Session
from explorer.ui.viewer.page_strip import PageStrip

DRAG_TICK = 30  # milliseconds between steps of scrolling while the pointer is held outside the view
LONGEST_WORD = 200  # characters looked at on either side of a place
_WORD, _NEXT_WORD = re.compile(r"\w*"), re.compile(r"\W*\w*")


def has_pages(document: Document) -> bool:
    return document.kind in ("pdf", IMAGED) or document.kind in IMAGES


class PagesView(PageStrip):
    """All offsets that go in or come out are the stored text's, as with `TextView`."""

    clicked = Signal(int)
    selection_changed = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.setAccessibleName(tr("Document pages"))
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.viewport().setCursor(Qt.CursorShape.IBeamCursor)
        self._anchor = self._caret = 0
        self._pressed: QPointF | None = None
        self._pointer = QPointF()
        self._dragging = QTimer(self, interval=DRAG_TICK)
        self._dragging.timeout.connect(self._follow_pointer)

    def close_document(self) -> None:
        self._dragging.stop()
        self._pressed = None
        self._select(0, 0)
        super().close_document()

    def selection(self) -> tuple[int, int] | None:
        start, end = sorted((self._anchor, self._caret))
        return (start, end) if start < end else None

    def clear_selection(self) -> None:
        self._select(self._caret, self._caret)

    def reveal(self, start: int, end: int) -> None:
        self._select(start, start)
        super().reveal(start, end)

    def _select(self, anchor: int, caret: int) -> None:
        before = self.selection()
        self._anchor, self._caret = anchor, caret
        if self.selection() != before:
            self.viewport().update()
            self.selection_changed.emit()

    def _hit(self, point: QPointF) -> tuple[int, bool] | None:
        if not (self.cache and len(self.strip)):
            return None
        point = point + self.area().topLeft()
        page = self.strip.page_at(point.y())
        return self.cache.hit(page, *self.strip.on_page(page, point.x(), point.y()))

    def _reach(self, pattern: re.Pattern[str], offset: int, forward: bool) -> int:
        text = self.cache.opened.text if self.cache else ""
        near = text[offset : offset + LONGEST_WORD] if forward else text[max(offset - LONGEST_WORD, 0) : offset][::-1]
        length = match.end() if (match := pattern.match(near)) else 0
        return offset + length if forward else offset - length

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton:
            return
        if hit := self._hit(event.position()):
            self._pressed = event.position()
            self._select(self._anchor if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else sum(hit), sum(hit))
        else:
            self.clear_selection()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._pressed is None:
            return
        self._pointer = event.position()
        moved = (self._pointer - self._pressed).manhattanLength() >= QApplication.startDragDistance()
        if moved and not self._dragging.isActive():
            self._dragging.start()
        if self._dragging.isActive():
            self._extend()

    def _follow_pointer(self) -> None:
        for bar, place, size in (
            (self.verticalScrollBar(), self._pointer.y(), self.viewport().height()),
            (self.horizontalScrollBar(), self._pointer.x(), self.viewport().width()),
        ):
            bar.setValue(bar.value() + int(place - min(max(place, 0), size)))
        self._extend()

    def _extend(self) -> None:
        if hit := self._hit(self._pointer):
            self._select(self._anchor, sum(hit))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and self._pressed is not None:
            self._pressed = None
            self._dragging.stop()
            if not self.selection() and (hit := self._hit(event.position())):
                self.clicked.emit(hit[0])

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and (hit := self._hit(event.position())):
            start, end = self._reach(_WORD, hit[0], False), self._reach(_WORD, hit[0], True)
            self._select(*((start, end) if end > hit[0] else (end, end + 1)))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, bar = event.key(), self.verticalScrollBar()
        if event.matches(QKeySequence.StandardKey.Copy) and self.cache and (span := self.selection()):
            QGuiApplication.clipboard().setText(self.cache.opened.text[slice(*span)])
        elif key in (Qt.Key.Key_Left, Qt.Key.Key_Right) and event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self._select(self._anchor, self._reach(_NEXT_WORD, self._caret, key == Qt.Key.Key_Right))
            super().reveal(max(self._caret - 1, 0), self._caret)
        elif key == Qt.Key.Key_Home:
            bar.triggerAction(QAbstractSlider.SliderAction.SliderToMinimum)
        elif key == Qt.Key.Key_End:
            bar.triggerAction(QAbstractSlider.SliderAction.SliderToMaximum)
        else:
            super().keyPressEvent(event)
