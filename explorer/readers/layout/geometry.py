"""Places on a page: in PDF space, where y goes up and annotations live, and as the page is shown."""

from dataclasses import dataclass
from typing import Any

from explorer.readers.layout.lines import PageLines

Rect = tuple[float, float, float, float]
Point = tuple[float, float]


@dataclass(frozen=True)
class Frame:
    """Where a page lies in PDF space, and by how many quarter turns clockwise it is shown."""

    box: Rect  # left, bottom, right, top
    turns: int

    def shown(self, x: Any, y: Any) -> tuple[Any, Any]:
        """From PDF space to the page as shown, with the origin at its top left. Numbers or arrays."""
        left, bottom, right, top = self.box
        if self.turns % 2:
            return (y - bottom, x - left) if self.turns == 1 else (top - y, right - x)
        return (right - x, y - bottom) if self.turns else (x - left, top - y)

    def shown_rect(self, rect: Rect) -> Rect:
        left, bottom, right, top = rect
        if self.turns:
            return spanned(self.shown(left, bottom), self.shown(right, top))
        x, _, _, y = self.box
        return left - x, y - top, right - x, y - bottom

    def in_pdf(self, x: float, y: float) -> tuple[float, float]:
        left, bottom, right, top = self.box
        return ((left + x, top - y), (left + y, bottom + x), (right - x, bottom + y), (right - y, top - x))[self.turns]


@dataclass(frozen=True)
class Letters:
    """A page's text with each character's box in PDF space, and its direction in quarter turns clockwise."""

    text: str
    sheet: PageLines
    boxes: list[Rect]
    turns: list[int]
    struck: frozenset[int] = frozenset()  # the places of characters that are struck through, and so are not read


def spanned(one: Point, other: Point) -> Rect:
    return min(one[0], other[0]), min(one[1], other[1]), max(one[0], other[0]), max(one[1], other[1])
