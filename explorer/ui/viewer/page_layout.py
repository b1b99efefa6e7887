"""Where each page lies on the long strip that the pages view scrolls."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate
from statistics import median_low

from PySide6.QtCore import QRectF

GAP = 16  # pixels around each page


class PageLayout:
    """At a zoom of 1 the usual page fills the width, and wider ones are shrunk to it."""

    def __init__(self, sizes: Sequence[tuple[float, float]] = (), room: int = 0, zoom: float = 1.0) -> None:
        sizes = [(max(width, 1), max(height, 1)) for width, height in sizes]
        usual = median_low(width for width, _ in sizes) if sizes else 1
        across = max(round((room - 2 * GAP) * zoom), GAP)
        self.scales = [across / max(width, usual) for width, _ in sizes]  # pixels a point
        self._sizes = [(round(w * s), max(round(h * s), 1)) for (w, h), s in zip(sizes, self.scales, strict=True)]
        self._tops = list(accumulate((height + GAP for _, height in self._sizes), initial=GAP))
        self.width, self.height = max(across + 2 * GAP, room), self._tops[-1]

    def __len__(self) -> int:
        return len(self.scales)

    def page_at(self, y: float) -> int:
        return min(max(bisect_right(self._tops, y + GAP / 2) - 1, 0), len(self) - 1)

    def within(self, area: QRectF) -> range:
        return range(self.page_at(area.top()), self.page_at(area.bottom()) + 1) if len(self) else range(0)

    def frame(self, page: int) -> QRectF:
        width, height = self._sizes[page]
        return QRectF((self.width - width) // 2, self._tops[page], width, height)

    def on_strip(self, page: int, rect: tuple[float, float, float, float]) -> QRectF:
        x0, y0, x1, y1 = (side * self.scales[page] for side in rect)
        return QRectF(x0, y0, x1 - x0, y1 - y0).translated(self.frame(page).topLeft())

    def on_page(self, page: int, x: float, y: float) -> tuple[float, float]:
        frame, scale = self.frame(page), self.scales[page]
        return (x - frame.left()) / scale, (y - frame.top()) / scale
