"""Pages that hold both typed text and a scan: telling them from pages with illustrations, and reading both parts."""

from __future__ import annotations

from dataclasses import replace
from heapq import merge
from typing import TYPE_CHECKING

from explorer.readers.layout.geometry import Frame, Letters, Rect
from explorer.readers.layout.lines import Line, PageLines

if TYPE_CHECKING:
    from PIL.Image import Image

    from explorer.readers.layout.recognition import Recognition

SMALLEST_SCAN = 0.03  # of a page: three lines across it
WRITTEN_OVER = 0.12  # of a picture; under more text than this, it is a background
PAPER = 0.6  # of a picture of print is bare, at the least
INK = 48  # grey levels between print and its paper, at the least, once specks are averaged away
FEWEST_LINES = 2
CROSSINGS = 24  # strokes in a line of some four words; a logo or a seal has fewer


def bare(pictures: list[Rect], lines: list[Line], page_area: float) -> list[Rect]:
    """The pictures that little text lies over, if together they are large enough to be a scan."""
    found = [rect for rect in pictures if _written_over(rect, lines) < WRITTEN_OVER * area(rect)]
    return found if sum(map(area, found)) >= SMALLEST_SCAN * page_area else []


def area(rect: Rect) -> float:
    return (rect[2] - rect[0]) * (rect[3] - rect[1])


def _written_over(rect: Rect, lines: list[Line]) -> float:
    left, top, right, bottom = rect
    inside = [line for line in lines if top < line.y < bottom]
    return sum([max(0, min(right, line.right) - max(left, line.left)) * line.size for line in inside])


def shows_print(page: Image, pictures: list[Rect], lines: list[Line]) -> bool:
    """Whether the pictures hold lines of print besides the typed ones. The page is grey, at one pixel a point."""
    import numpy as np

    grey = np.asarray(page, np.int16)
    inside = np.zeros(grey.shape, bool)
    typed = [(line.left - 2, line.y - line.size, line.right + 2, line.y + line.size) for line in lines]
    for rects, counts in ((pictures, True), (typed, False)):
        for left, top, right, bottom in np.maximum(np.array(rects, int).reshape(-1, 4), 0):
            inside[top:bottom, left:right] = counts
    if not inside.any():
        return False
    rows = inside.any(axis=1)
    grey, inside = grey[rows], inside[rows]
    ink = inside & (np.abs(grey - np.bincount(grey[inside]).argmax()) > INK)
    if ink.sum() > (1 - PAPER) * inside.sum():
        return False
    for marks in (ink, ink.T):  # the scan may lie on its side
        # A row of pixels through print passes in and out of ink again and again, and one between lines does not.
        crossings = (marks[:, 1:] & ~marks[:, :-1]).sum(axis=1)
        busy = crossings > max(CROSSINGS, crossings.max() / 4)
        heights = np.diff(np.flatnonzero(np.diff(busy, prepend=False, append=False)))[::2]
        if ((heights > 2) & (heights < 20)).sum() >= FEWEST_LINES:
            return True
    return False


def untyped(found: Recognition, typed: PageLines, frame: Frame) -> Recognition:
    """Without the words that OCR read off the typed text, which the file itself gives more surely."""
    upright = Frame(frame.box, typed.turns)

    def is_new(word: str, box: Rect) -> bool:
        left, top, right, bottom = found.crooked(box)
        x, y = upright.shown(*frame.in_pdf((left + right) / 2, (top + bottom) / 2))
        return not any(
            line.left < x < line.right
            and abs(line.y - y) < line.size / 2
            and ("\t" not in line.text or word in line.text)
            for line in typed.lines
        )

    rows = []
    for row in found.lines:
        if kept := [(word, box) for word, box in zip(row.words, row.boxes, strict=True) if is_new(word, box)]:
            rows.append(replace(row, words=[word for word, _ in kept], boxes=[box for _, box in kept]))
    return replace(found, lines=rows)


def both_sheets(typed: PageLines, scanned: PageLines) -> PageLines:
    if typed.turns != scanned.turns:
        return replace(scanned, lines=scanned.lines + typed.lines)
    return replace(typed, lines=[*merge(typed.lines, scanned.lines, key=lambda line: line.y)])


def both_letters(typed: Letters, scanned: Letters) -> Letters:
    shift = len(typed.text)
    lines = [replace(line, start=line.start + shift, end=line.end + shift) for line in scanned.sheet.lines]
    sheet = both_sheets(typed.sheet, replace(scanned.sheet, lines=lines))
    return Letters(
        typed.text + scanned.text, sheet, typed.boxes + scanned.boxes, typed.turns + scanned.turns, typed.struck
    )
