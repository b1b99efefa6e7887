"""Where on a page the black goes: over the blacked-out characters, and over the same words outside the stored text."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from explorer.arrays import Bools, Floats
from explorer.export.blackout.removal import Removal, place_unknown
from explorer.export.blackout.secrets import Span
from explorer.readers.layout.geometry import Frame, Letters, Rect
from explorer.readers.layout.recognition import Recognition
from explorer.readers.paged.image import Picture
from explorer.readers.paged.pages import Pages
from explorer.readers.paged.pdfium import Pdf

ABOVE_AND_BELOW, BESIDE = 0.12, 0.04  # heights of a line, added round a bar: accents and italics overhang their boxes
AROUND_SCANNED = 0.25  # and round a word that OCR read, whose box hugs its ink
STRETCH, OVERLAP = 12, 3  # characters: a bar is laid in short pieces, which follow a crooked scan's lines
TOUCHED = 0.2  # the share of a scanned word under a bar from which all of it goes


@dataclass(frozen=True)
class PageReading:
    """All that one source says of a page, running headers included. Boxes are on the page as it is shown."""

    text: str
    boxes: Floats  # a row for each character; one of no size for white space
    turns: Sequence[int]
    scanned: bool  # OCR read it, so only whole words have certain places

    @staticmethod
    def of(letters: Letters, frame: Frame, scanned: bool) -> PageReading:
        boxes = np.array([frame.shown_rect(box) for box in letters.boxes], float).reshape(-1, 4)
        return PageReading(letters.text, boxes, [(turns + frame.turns) % 4 for turns in letters.turns], scanned)

    @staticmethod
    def of_picture(found: Recognition) -> PageReading:
        frame = Frame((0, 0, found.width, found.height), 0)
        return PageReading.of(found.letters(frame), frame, scanned=True)

    def words(self) -> Iterator[Span]:
        return (word.span() for word in re.finditer("[^\\s\ufffe]+\ufffe?", self.text))

    def box(self, start: int, end: int) -> Rect | None:
        boxes = self.boxes[start:end]
        boxes = boxes[(boxes[:, 2:] > boxes[:, :2]).all(axis=1)]
        if not len(boxes):
            return None
        (x0, y0), (x1, y1) = boxes[:, :2].min(axis=0).tolist(), boxes[:, 2:].max(axis=0).tolist()
        return x0, y0, x1, y1


def readings_of(document: Pdf | Picture, page: int, recognised: Mapping[int, bytes]) -> list[PageReading]:
    """The page's own text, and then what OCR made of it."""
    frame, found = document.frame(page), []
    if isinstance(document, Pdf) and not (letters := document.letters(page)).sheet.garbled:
        found.append(PageReading.of(letters, frame, scanned=False))
    if page in recognised:
        found.append(PageReading.of(Recognition.unpack(recognised[page]).letters(frame), frame, scanned=True))
    return found


class Covering:
    def __init__(self, pages: Pages, page_starts: Sequence[int], removal: Removal) -> None:
        """Raises Unsafe unless every blacked-out letter has its place."""
        self._pages, self._removal = pages, removal
        self._hidden = np.zeros(len(removal.text), bool)
        self._bars: dict[int, list[Rect]] = {}
        placed = np.zeros(len(removal.text), bool)
        for start, end in removal.spans:
            self._hidden[start:end] = True
            firsts = range(start, max(end - OVERLAP, start + 1), STRETCH)
            for page, bar in (r for n in firsts for r in pages.rectangles(n, min(n + STRETCH + OVERLAP, end))):
                placed[pages.boxes(page)[0]] = True
                self._bars.setdefault(page, []).append(grown(bar, BESIDE, ABOVE_AND_BELOW, self._lies_flat(page, bar)))
        for offset in np.flatnonzero(self._hidden & ~placed).tolist():
            if removal.text[offset].isalnum():
                raise place_unknown(max(bisect_right(page_starts, offset) - 1, 0))
        if beyond := [page for page, _ in removal.rectangles if page >= len(pages)]:
            raise place_unknown(beyond[0])

    def bars(self, page: int, sources: Sequence[PageReading]) -> list[Rect]:
        own = self._bars.get(page, [])
        found = [*own, *(rectangle for number, rectangle in self._removal.rectangles if number == page)]
        # Struck words are not in the stored text, so nobody has looked for anything in them.
        found += [grown(letter, BESIDE, ABOVE_AND_BELOW, True) for letter in self._pages.struck(page)]
        for source in sources:
            found += self._strays(page, source)
            if source.scanned and own:
                boxes = filter(None, (source.box(*word) for word in source.words()))
                found += [padded(box) for box in boxes if any(_share_under(box, bar) > TOUCHED for bar in own)]
        return found

    def _strays(self, page: int, source: PageReading) -> Iterator[Rect]:
        """Secret words that the stored text lacks: in a running header, a margin or a picture."""
        if not (spans := self._removal.secrets.find(source.text)):
            return
        _, boxes = self._pages.boxes(page)
        leaks = set(self._removal.leaks(source.text)) if source.scanned else set()
        for span in spans:
            box = source.box(*span)
            if box and (span in leaks or not centred_in(boxes, [box]).any()):
                flat = source.turns[span[0]] % 2 == 0
                yield padded(box) if source.scanned else grown(box, BESIDE, ABOVE_AND_BELOW, flat)

    def _lies_flat(self, page: int, bar: Rect) -> bool:
        """By how its letters follow one another. One letter alone is taken to stand upright."""
        boxes = self._pages.boxes(page)[1]
        across, down = np.ptp(boxes[centred_in(boxes, [bar])][:, :2], axis=0)
        return bool(across >= down)


def text_under(
    pages: Pages, text: str, page_starts: Sequence[int], areas: Sequence[tuple[int, Rect]], scanned: Collection[int]
) -> list[Span]:
    """On a scanned page, whole words."""
    hidden = np.zeros(len(text) + 1, bool)
    for page, area in areas:
        if page >= len(pages):
            raise place_unknown(page)
        offsets, boxes = pages.boxes(page)
        under = offsets[centred_in(boxes, [area])]
        hidden[under] = True
        start, end = [*page_starts[page : page + 2], len(text), len(text)][:2]
        if page in scanned:
            for word in re.compile(r"\S+").finditer(text, start, end):
                hidden[slice(*word.span())] = hidden[slice(*word.span())].any()
        # What has no place may lie under the area, so it goes from the text too.
        placed = set(offsets.tolist())
        hidden[[n for n in range(start, end) if n not in placed and text[n].isalnum()]] = True
    spans: list[Span] = []
    for start, end in np.flatnonzero(np.diff(hidden, prepend=False)).reshape(-1, 2).tolist():
        follows_on = spans and text[spans[-1][1] : start] == " "
        spans.append((spans.pop()[0] if follows_on else start, end))
    return spans


def centred_in(boxes: Floats, areas: Sequence[Rect]) -> Bools:
    """Which of the boxes have their middle in one of the areas."""
    x, y = (boxes[:, :2] + boxes[:, 2:]).T / 2
    found = np.zeros(len(boxes), bool)
    for x0, y0, x1, y1 in areas:
        found |= (x0 <= x) & (x <= x1) & (y0 <= y) & (y <= y1)
    return found


def grown(box: Rect, along: float, across: float, flat: bool) -> Rect:
    x0, y0, x1, y1 = box
    height = y1 - y0 if flat else x1 - x0
    dx, dy = (along * height, across * height) if flat else (across * height, along * height)
    return x0 - dx, y0 - dy, x1 + dx, y1 + dy


def padded(box: Rect) -> Rect:
    """The box of a word that OCR read, with a margin."""
    return grown(box, AROUND_SCANNED, AROUND_SCANNED, box[2] - box[0] >= box[3] - box[1])


def _share_under(box: Rect, bar: Rect) -> float:
    width, height = (max(min(box[n + 2], bar[n + 2]) - max(box[n], bar[n]), 0) for n in (0, 1))
    return width * height / ((box[2] - box[0]) * (box[3] - box[1]))
