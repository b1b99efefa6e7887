"""How passages look, in the text and on the pages alike.

A confirmed passage has a stronger ground and a solid line; a suggested one a pale ground and a dashed line; a match a
dotted line. Where rubrics overlap, each keeps a line of its own.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from explorer.ui.kit.theme import tinted

# Beside the statuses of passages: a search hit, a word that drove a suggestion, and the enclosing clause.
Look = Literal["confirmed", "suggested", "matched", "rejected", "hit", "word", "clause"]
_GROUNDS = {"confirmed": 0.30, "suggested": 0.14, "matched": 0.14, "hit": 0.5, "word": 0.32, "clause": 0.2}
_LINES = {"confirmed": Qt.PenStyle.SolidLine, "suggested": Qt.PenStyle.DashLine, "matched": Qt.PenStyle.DotLine}
LINE_GAP = 2.0  # pixels between the lines of overlapping rubrics
MOST_LINES = 3


@dataclass(frozen=True, slots=True)
class Highlight:
    start: int
    end: int
    colour: str
    look: Look
    current: bool = False

    @property
    def is_passage(self) -> bool:
        return self.look in _LINES


def layered(highlights: Sequence[Highlight]) -> list[tuple[Highlight, int]]:
    """Each with how many passages before it overlap it, the current one counting first."""
    ends: list[int] = []
    found = []
    for h in sorted(highlights, key=lambda h: (h.start, not h.current)):
        level = 0
        if h.is_passage:
            level = next((n for n, end in enumerate(ends) if end <= h.start), len(ends))
            ends[level : level + 1] = [h.end]
        found.append((h, level))
    return found


def paint(
    painter: QPainter, highlights: Sequence[Highlight], rectangles: Callable[[int, int], Sequence[QRectF]]
) -> None:
    """`rectangles` gives the lines of a span, in the painter's coordinates."""
    painter.save()
    for h, level in layered(highlights):
        ground = _GROUNDS.get(h.look, 0) * (0.5 if level and not h.current else 1) + 0.1 * (h.current and h.is_passage)
        pen = QPen(QColor(h.colour), 1.5, _LINES.get(h.look, Qt.PenStyle.SolidLine), Qt.PenCapStyle.FlatCap)
        painter.setPen(pen)
        for box in rectangles(h.start, h.end):
            painter.fillRect(box, tinted(h.colour, ground))
            if h.is_passage:
                y = box.bottom() - 1 - LINE_GAP * (level % MOST_LINES)
                painter.drawLine(QLineF(box.left(), y, box.right(), y))
            elif h.look == "rejected":
                painter.drawLine(QLineF(box.left(), box.center().y(), box.right(), box.center().y()))
            elif h.look == "hit" and h.current:
                painter.drawRect(box)
    painter.restore()
