"""PDFs and scans as they look on paper, and where on them each character of the stored text lies."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING, Self

import numpy as np
from pypdfium2 import PdfiumError

from explorer.arrays import Floats, Ints
from explorer.errors import ExplorerError, InputError
from explorer.readers.formats import IMAGES
from explorer.readers.layout.geometry import Frame, Letters, Rect
from explorer.readers.layout.recognition import Recognition
from explorer.readers.paged.alignment import align
from explorer.readers.paged.image import Picture
from explorer.readers.paged.mixed import both_letters, untyped
from explorer.readers.paged.pdfium import Pdf
from explorer.readers.reasons import damaged

if TYPE_CHECKING:
    from PIL.Image import Image

KINDS = frozenset({"pdf", *IMAGES})  # the kinds of document that have pages to show
KEPT_PAGES = 64  # whose boxes are remembered: more than a screen holds at the smallest zoom
WIDEST_GAP = 4  # heights of a letter; a highlight does not bridge more, which may be another column
LETTER = (612.0, 792.0)  # points: the size given to a page too damaged to have one
# x, y of four corners as the text is read: above its start, above its end, below its start, below its end.
Quad = tuple[float, float, float, float, float, float, float, float]


@dataclass(frozen=True)
class _Placed:
    offsets: Ints
    boxes: Floats
    turns: Ints  # each character's direction as shown, in quarter turns clockwise
    frame: Frame


def open_pages(kind: str, data: bytes, password: str = "") -> Pdf | Picture:
    try:
        return Pdf(data, password) if kind == "pdf" else Picture(data)
    except ExplorerError:
        raise
    except Exception as error:  # the file ends here, whichever decoder gave up on it
        raise InputError(damaged()) from error


class Pages:
    """Pages count from 0. Lengths are points on the page as shown, from its top left corner.

    Raises InputError if the file is damaged, and its subclass `content.Locked` if it needs another password.
    """

    def __init__(
        self,
        kind: str,
        data: bytes,
        text: str,
        page_starts: Sequence[int],
        recognised: Mapping[int, bytes],
        password: str = "",
    ) -> None:
        self._document = open_pages(kind, data, password)
        self._text, self._recognised = text, recognised
        self._starts = [int(start) for start in page_starts]
        self._placed = lru_cache(KEPT_PAGES)(self._place)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._document.close()

    def __len__(self) -> int:
        return self._document.count

    def size(self, page: int) -> tuple[float, float]:
        try:
            return self._document.size(page)
        except (PdfiumError, OSError):
            return LETTER

    def render(self, page: int, scale: float) -> Image:
        """An RGB picture with `scale` pixels a point."""
        try:
            return self._document.render(page, scale).convert("RGB")
        except (PdfiumError, OSError) as error:
            raise InputError(damaged()) from error

    def boxes(self, page: int) -> tuple[Ints, Floats]:
        """Ascending offsets into the stored text, and a row of x0, y0, x1, y1 for each. White space has none."""
        placed = self._placed(page)
        return placed.offsets, placed.boxes

    def rectangles(self, start: int, end: int) -> list[tuple[int, Rect]]:
        """A page and a rectangle for each line of the span."""
        return [(page, rect) for page, rect, _ in self._lines(start, end)]

    def struck(self, page: int) -> list[Rect]:
        """Where characters are struck through. They can be read on the page, but are not in the stored text."""
        if not isinstance(self._document, Pdf):
            return []
        letters, frame = self._document.letters(page), self._document.frame(page)
        places = (place for place in sorted(letters.struck) if not letters.text[place].isspace())
        return [frame.shown_rect(letters.boxes[place]) for place in places]

    def concealed(self, page: int) -> list[Rect] | None:
        """See `Pdf.concealed`."""
        return self._document.concealed(page) if isinstance(self._document, Pdf) else None

    def quads(self, start: int, end: int) -> list[tuple[int, Quad]]:
        """The same as QuadPoints. A picture counts as a PDF page of its `size`, with the origin at the bottom left."""
        found = []
        for page, (x0, y0, x1, y1), turns in self._lines(start, end):
            clockwise = [(x0, y0), (x1, y0), (x1, y1), (x0, y1)]
            a, b, c, d = (self._placed(page).frame.in_pdf(*clockwise[(n + turns) % 4]) for n in (0, 1, 3, 2))
            found.append((page, (*a, *b, *c, *d)))
        return found

    def offset_at(self, page: int, x: float, y: float) -> int | None:
        """The offset of the character nearest to the point, one on its own line for choice; None if there is none."""
        placed = self._placed(page)
        if not len(placed.offsets):
            return None
        outside = np.maximum(np.maximum(placed.boxes[:, :2] - (x, y), (x, y) - placed.boxes[:, 2:]), 0)
        along, across = np.where(placed.turns[:, None] % 2, outside[:, ::-1], outside).T
        return int(placed.offsets[np.argmin(along + 50 * across)])

    def _lines(self, start: int, end: int) -> Iterator[tuple[int, Rect, int]]:
        first, last = max(bisect_right(self._starts, start) - 1, 0), bisect_left(self._starts, end)
        for page in range(first, min(last, len(self))):
            placed = self._placed(page)
            span = slice(*np.searchsorted(placed.offsets, (start, end)))
            boxes, turns = placed.boxes[span], placed.turns[span]
            if len(boxes):
                firsts = _line_starts(boxes, turns)
                merged = np.hstack(
                    [np.minimum.reduceat(boxes[:, :2], firsts), np.maximum.reduceat(boxes[:, 2:], firsts)]
                )
                for (x0, y0, x1, y1), direction in zip(merged.tolist(), turns[firsts].tolist(), strict=True):
                    yield page, (x0, y0, x1, y1), direction

    def _place(self, page: int) -> _Placed:
        start, end = [*self._starts[page : page + 2], len(self._text), len(self._text)][:2]
        try:
            frame = self._document.frame(page)
            found = [(align(letters, self._text[start:end]), letters) for letters in self._letters(page, frame)]
        except (PdfiumError, OSError):
            frame, found = Frame((0, 0, *LETTER), 0), []
        if not found:
            return _Placed(np.empty(0, np.int64), np.empty((0, 4)), np.empty(0, np.int64), frame)
        (offsets, places, hyphens), letters = max(found, key=lambda pair: len(pair[0][0]))
        boxes = np.array(letters.boxes, float).reshape(-1, 4)
        for letter, hyphen in hyphens:  # the last letter stands for a hyphen that is not in the text
            boxes[letter] = *np.minimum(boxes[letter], boxes[hyphen])[:2], *np.maximum(boxes[letter], boxes[hyphen])[2:]
        boxes = boxes[places]
        corners = np.array([frame.shown(*boxes[:, :2].T), frame.shown(*boxes[:, 2:].T)])
        shown = np.vstack([corners.min(axis=0), corners.max(axis=0)]).T
        turns = (np.array(letters.turns, np.int64)[places] + frame.turns) % 4
        drawn = (shown[:, 2:] > shown[:, :2]).any(axis=1)
        return _Placed((np.array(offsets, np.int64) + start)[drawn], shown[drawn], turns[drawn], frame)

    def _letters(self, page: int, frame: Frame) -> Iterator[Letters]:
        """Whatever the stored text of the page may have come from."""
        typed = self._document.letters(page) if isinstance(self._document, Pdf) else None
        if typed:
            yield typed
        if page in self._recognised:
            found = Recognition.unpack(self._recognised[page])
            if typed and typed.sheet.lines:
                yield both_letters(typed, untyped(found, typed.sheet, frame).letters(frame))
            yield found.letters(frame)


def _line_starts(boxes: Floats, turns: Ints) -> Ints:
    """The characters that do not lie next to the one before them."""
    x0, y0, x1, y1 = np.where(turns[:, None] % 2, boxes[:, [1, 0, 3, 2]], boxes).T
    heights = y1 - y0
    shared = np.minimum(y1[1:], y1[:-1]) - np.maximum(y0[1:], y0[:-1])
    gap = np.maximum(x0[1:] - x1[:-1], x0[:-1] - x1[1:])
    apart = (shared < 0.4 * np.minimum(heights[1:], heights[:-1])) | (
        gap > WIDEST_GAP * np.maximum(heights[1:], heights[:-1])
    )
    return np.flatnonzero(np.concatenate([[True], apart | (turns[1:] != turns[:-1])]))
