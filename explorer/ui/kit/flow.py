"""Widgets set like words: from left to right, and then on the next line."""

from __future__ import annotations

from collections.abc import Iterable

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget


class Flow(QWidget):
    """It is as high as its lines."""

    def __init__(self, gap: int = 4) -> None:
        super().__init__()
        self._gap = gap
        self.parts: list[QWidget] = []
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def fill(self, parts: Iterable[QWidget]) -> None:
        for old in self.parts:
            old.hide()
            old.deleteLater()
        self.parts = list(parts)
        for part in self.parts:
            part.setParent(self)
            part.show()
        self._arrange()

    def resizeEvent(self, _: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        x = top = bottom = 0
        for part in self.parts:
            size = part.sizeHint().expandedTo(part.minimumSize()).boundedTo(QSize(self.width(), part.maximumHeight()))
            if x and x + size.width() > self.width():
                x, top = 0, bottom + self._gap
            part.setGeometry(QRect(x, top, size.width(), size.height()))
            x, bottom = x + size.width() + self._gap, max(bottom, top + size.height())
        self.setFixedHeight(bottom)
