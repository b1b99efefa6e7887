"""Marks beside the scroll bar that show where the other passages are."""

from __future__ import annotations

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from explorer.ui.kit.theme import colours
from explorer.ui.kit.translation import tr
from explorer.ui.kit.widgets import having
from explorer.ui.viewer.highlights import Highlight

WIDTH, INSET = 12, 4  # pixels; the inset lines the marks up with the scroll bar's groove


class ScrollMarks(QWidget):
    clicked = Signal(int)  # the start of the nearest passage

    def __init__(self) -> None:
        super().__init__()
        having(self, accessibleName=tr("Where the passages are"))
        self.setFixedWidth(WIDTH)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self._marks: list[Highlight] = []
        self._length = 1

    def show_marks(self, highlights: Sequence[Highlight], length: int) -> None:
        self._marks, self._length = [h for h in highlights if h.is_passage or h.look == "hit"], max(length, 1)
        self.update()

    def _y(self, offset: int) -> int:
        return INSET + offset * (self.height() - 2 * INSET) // self._length

    def paintEvent(self, _: QPaintEvent) -> None:
        boxes = {(h.current, self._y(h.start), self._y(h.end), h.colour, h.look == "confirmed") for h in self._marks}
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(colours().window))
            for current, top, bottom, colour, wide in sorted(boxes):
                box = QRectF(1 if wide else 3, top, WIDTH - (3 if wide else 7), max(bottom - top, 3))
                painter.fillRect(box, QColor(colour))
                if current:
                    painter.drawRect(box)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._marks:
            self.clicked.emit(
                min(self._marks, key=lambda h: abs(self._y((h.start + h.end) // 2) - event.position().y())).start
            )
