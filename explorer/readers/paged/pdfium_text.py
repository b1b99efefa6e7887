"""One page's text in PDFium. Only `pdfium.Pdf` makes one, while it holds the lock."""

import ctypes
import math
import re
from bisect import bisect_left
from functools import partial
from typing import Any

from pypdfium2 import raw

from explorer.readers.layout.columns import FEWEST_ROWS, GUTTER, has_gutter, numbered_lines, untangled
from explorer.readers.layout.geometry import Frame, Rect
from explorer.readers.layout.lines import Line, Sheet
from explorer.readers.paged.text_layer import is_garbled, restore_ligatures, tidy

# PDFium ends a line with CR LF, or, with no break at all, with U+FFFE for a hyphen.
_LINE = re.compile("[^\\s\ufffe](?:[^\r\n\ufffe]*[^\\s\ufffe])?\ufffe?")
_SPACE = re.compile(r"\s+")


class Layer:
    def __init__(self, page: Any) -> None:
        self._handle = raw.FPDFText_LoadPage(page)
        self._rect = raw.FS_RECTF()
        count = max(raw.FPDFText_CountChars(self._handle), 0)
        buffer = (ctypes.c_ushort * (2 * count + 1))()
        units = max(raw.FPDFText_GetText(self._handle, 0, count, buffer) - 1, 0)
        self.text = restore_ligatures(ctypes.string_at(buffer, 2 * units).decode("utf-16-le", "surrogatepass"))
        # PDFium's text leaves out some of its characters, and counts a character beyond U+FFFF twice.
        self._aligned = count == units == len(self.text)
        self._doubles = [] if units == len(self.text) else [n for n, c in enumerate(self.text) if c > "\uffff"]
        self.text = re.sub("\ufffe", self._hyphen_or_unknown, self.text)

    def _hyphen_or_unknown(self, match: re.Match[str]) -> str:
        """PDFium gives U+FFFE also for a character that its font does not name."""
        return match[0] if raw.FPDFText_IsHyphen(self._handle, self._index(match.start())) == 1 else "\ufffd"

    def close(self) -> None:
        raw.FPDFText_ClosePage(self._handle)

    def box(self, place: int) -> Rect:
        rect = self._rect
        if not raw.FPDFText_GetLooseCharBox(self._handle, place if self._aligned else self._index(place), rect):
            return 0.0, 0.0, 0.0, 0.0
        return rect.left, rect.bottom, rect.right, rect.top

    def turns(self, place: int) -> int:
        matrix = raw.FS_MATRIX()
        raw.FPDFText_GetMatrix(self._handle, self._index(place), matrix)
        return round(math.atan2(-matrix.b, matrix.a) / (math.pi / 2)) % 4

    def usual_turns(self, default: int) -> int:
        """How the page must be turned for most of its text to be upright."""
        samples = [_LINE.search(self.text, len(self.text) * sixth // 6) for sixth in (1, 3, 5)]
        found = [-self.turns(match.start()) % 4 for match in samples if match]
        return max([default, *found], key=found.count)

    def sheet(self, frame: Frame) -> Sheet:
        _, _, width, height = frame.shown_rect(frame.box)
        lines = [
            line
            for match in _LINE.finditer(self.text)
            # What is cropped away is not on this page: a spread cut into two pages holds its text twice.
            if (line := self._line(*match.span(), frame))
            and (line.right > 0 and line.left < width and -line.size < line.y < height + line.size)
        ]
        if numbered := numbered_lines(lines, height):
            lines = [rest for line in lines if (rest := self._rest(line, frame) if line in numbered else line)]
        samples = lines[len(lines) // 4 :: len(lines) // 4 + 1] if len(lines) >= FEWEST_ROWS else []
        if any(has_gutter(line, self._pieces(line, frame)) for line in samples):
            lines = untangled(lines, partial(self._halves, frame=frame))
        return Sheet(lines, height, is_garbled(self.text))

    def _line(self, start: int, end: int, frame: Frame) -> Line | None:
        """Measured by its first and last characters alone, which keeps reading near PDFium's own speed."""
        if not (text := tidy(self.text[start:end])):
            return None
        x0, y0, x1, y1 = frame.shown_rect(self.box(start))
        x2, y2, x3, y3 = frame.shown_rect(self.box(end - 1))
        sideways = abs(x2 - x0) < x1 - x0 and abs(y2 - y0) > 2 * max(x1 - x0, y1 - y0)
        # A bullet may be in a tall font, and a note mark in a small one.
        if not text[0].isalnum() or (y3 - y2 > y1 - y0 and text[-1].isalnum()):
            y0, y1 = y2, y3
        return Line(
            text, x0 if x0 < x2 else x2, x3 if x3 > x1 else x1, (y0 + y1) / 2, y1 - y0 or 1.0, start, end, sideways
        )

    def _rest(self, line: Line, frame: Frame) -> Line | None:
        """The line without its first word."""
        space = _SPACE.search(self.text, line.start, line.end)
        return self._line(space.end(), line.end, frame) if space else None

    def _pieces(self, line: Line, frame: Frame) -> list[Rect]:
        count = raw.FPDFText_CountRects(self._handle, self._index(line.start), line.end - line.start)
        sides = [ctypes.c_double() for _ in range(4)]
        pieces = []
        for number in range(count if count > 1 else 0):
            raw.FPDFText_GetRect(self._handle, number, *sides)
            left, top, right, bottom = (side.value for side in sides)
            pieces.append(frame.shown_rect((left, bottom, right, top)))
        return pieces

    def _halves(self, line: Line, frame: Frame) -> tuple[Line, Line] | None:
        """The line cut at its widest space."""
        spaces = [match.span() for match in _SPACE.finditer(self.text, line.start, line.end)]
        gaps = [frame.shown_rect(self.box(b))[0] - frame.shown_rect(self.box(a - 1))[2] for a, b in spaces]
        if not gaps or max(gaps) < GUTTER * line.size:
            return None
        end, start = spaces[gaps.index(max(gaps))]
        left, right = self._line(line.start, end, frame), self._line(start, line.end, frame)
        if left and left.text[-1] == "-":  # PDFium did not see it as the end of a line
            left.text = left.text[:-1] + "\ufffe"
        return (left, right) if left and right else None

    def _index(self, place: int) -> int:
        if self._aligned:
            return place
        return int(raw.FPDFText_GetCharIndexFromTextIndex(self._handle, place + bisect_left(self._doubles, place)))
