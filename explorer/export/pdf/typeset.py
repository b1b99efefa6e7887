"""A stored text set on A4 pages, with the place of every line, so that highlights need no search."""

from __future__ import annotations

import re
import unicodedata
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from io import BytesIO
from itertools import groupby

from font_roboto import font_files
from reportlab.lib.pagesizes import A4
from reportlab.pdfbase.pdfmetrics import getFont, registerFont, stringWidth
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from explorer.export.pdf.highlights import Placed
from explorer.export.records import LEGEND, Exhibit, Mark, Rendered
from explorer.export.spans import paragraphs, printable
from explorer.messages import Message

REGULAR, BOLD = "Roboto", "RobotoMedium"
SIGNS = ("ZapfDingbats", "Symbol")  # fonts that every PDF viewer has, with arrows, bullets, ticks and some mathematics
MARGIN = 64.0  # points, as are all lengths
WIDTH = A4[0] - 2 * MARGIN
SIZE, TITLE, SMALL = 10.5, 15.0, 8.5
LEADING, GAP = 1.42, 7.0  # a line's height in sizes, and the space between paragraphs
ABOVE, BELOW = 0.95, 0.3  # how far a highlight reaches from the baseline, in sizes
QUIET = 0.38  # the grey of what is not the document's own text
MISSING = "\ufffd"
_WORD = re.compile(r"[^ \t\r\n]+[ \t\r\n]*|[ \t\r\n]+")
_BREAK = re.compile(r"[\r\n]\s*")


@dataclass(frozen=True, slots=True)
class _SetLine:
    start: int
    end: int
    page: int
    y: float
    font: str


def typeset(exhibit: Exhibit) -> tuple[Rendered, list[Placed]]:
    """The file, and the lines of each of the exhibit's marks."""
    setter, text, lines = _Setter(exhibit.title), exhibit.text, []
    setter.paragraph(exhibit.title, BOLD, TITLE)
    if exhibit.name != exhibit.title:
        setter.paragraph(exhibit.name, REGULAR, SMALL, QUIET)
    if exhibit.gaps:
        setter.paragraph(exhibit.warning, REGULAR, SMALL, QUIET)
    setter.legend(exhibit)
    for paragraph in paragraphs(text):
        font = BOLD if exhibit.is_heading(paragraph[0][0], paragraph[-1][1]) else REGULAR
        setter.make_room(3 * SIZE * LEADING if font == BOLD else 0)
        for start, end in (span for line in paragraph for span in _wrap(text, *line, font, SIZE)):
            setter.line(text[start:end], font, SIZE)
            lines.append(_SetLine(start, end, setter.page, setter.y, font))
        setter.y -= GAP
    data, remarks = setter.finish(), []
    if n := setter.missing:
        remarks.append(
            Message(
                "{n} character is not in the PDF's font and shows as {sign}. Word files and web pages show it.",
                "{n} characters are not in the PDF's font and show as {sign}. Word files and web pages show them.",
                n=n,
                sign=MISSING,
            )
        )
    return Rendered(data, tuple(remarks)), [_place(text, lines, mark) for mark in exhibit.marks]


def _place(text: str, lines: list[_SetLine], mark: Mark) -> Placed:
    found: Placed = []
    first, stop = (
        bisect_right(lines, mark.start, key=lambda n: n.end),
        bisect_left(lines, mark.end, key=lambda n: n.start),
    )
    for line in lines[first:stop]:
        start, end = max(line.start, mark.start), min(line.end, mark.end)
        words = text[start:end]
        if words.strip():
            sides = end - len(words.lstrip()), start + len(words.rstrip())
            left, right = (MARGIN + SIZE * _width(text[line.start : side], line.font) for side in sides)
            top, bottom = line.y + ABOVE * SIZE, line.y - BELOW * SIZE
            found.append((line.page, (left, top, right, top, left, bottom, right, bottom)))
    return found


@cache
def _font(name: str) -> TTFont:
    registerFont(font := TTFont(name, font_files[name]))
    return font


@cache
def _known() -> frozenset[str]:
    return frozenset(map(chr, _font(REGULAR).face.charToGlyph.keys() & _font(BOLD).face.charToGlyph.keys()))


@cache
def _signs() -> dict[str, str]:
    """The font for each further character that can be shown."""
    found = {c: name for name in SIGNS for c in bytes(range(33, 256)).decode(getFont(name).encName, "ignore")}
    return {c: name for c, name in found.items() if c not in _known()}


def _runs(text: str, font: str) -> Iterator[tuple[str, str, str]]:
    """The text in pieces, each with what is drawn for it and in which font."""
    known, signs = _known(), _signs()
    if known.issuperset(text):
        yield text, text, font
        return
    for own, group in groupby(text, lambda c: font if c in known else signs.get(c)):
        run = "".join(group)
        yield (run, run, own) if own else (run, MISSING * len(run), font)


def _shown(text: str) -> str:
    """Accents joined to their letters, tabs as spaces, and no characters that only steer the layout."""
    if text.isascii() and text.isprintable():
        return text
    text = unicodedata.normalize("NFC", printable(_BREAK.sub(" ", text)).replace("\t", "    ").replace("\u2011", "-"))
    return "".join(" " if c.isspace() else c for c in text if unicodedata.category(c) != "Cf")


@lru_cache(maxsize=50_000)
def _width(text: str, font: str) -> float:
    """In sizes."""
    return sum(stringWidth(drawn, own, 1) for _, drawn, own in _runs(_shown(text), font))


def _wrap(text: str, start: int, end: int, font: str, size: float) -> Iterator[tuple[int, int]]:
    room, used = WIDTH / size, 0.0
    for word in _WORD.finditer(text, start, end):
        fits = _width(word[0], font) <= room
        for place, piece in [(word.start(), word[0])] if fits else enumerate(word[0], word.start()):
            width = _width(piece, font)
            if used + width > room and place > start:
                yield start, place
                start, used = place, 0.0
            used += width
    yield start, end


class _Setter:
    def __init__(self, title: str) -> None:
        _known()
        self._out, self._title = BytesIO(), title
        self._canvas = Canvas(self._out, A4, initialFontName=REGULAR)
        self._canvas.setTitle(printable(title))
        self._canvas.setAuthor("")
        self._canvas.setSubject("")
        self.page, self.y, self.missing = 0, A4[1] - MARGIN, 0

    def paragraph(self, text: str, font: str, size: float, grey: float = 0, indent: float = 0) -> None:
        for start, end in _wrap(text, 0, len(text), font, size):
            self.line(text[start:end], font, size, grey, indent)

    def legend(self, exhibit: Exhibit) -> None:
        self.y -= GAP / 2
        for tag in exhibit.by_rubric():
            self.make_room(SMALL * LEADING)
            self._canvas.setFillColorRGB(*tag.rgb())
            self._canvas.circle(MARGIN + 3, self.y - SMALL * LEADING + 3, 3, stroke=0, fill=1)
            self.paragraph(tag.path, REGULAR, SMALL, indent=11)
        if not all(mark.confirmed for mark in exhibit.marks):
            self.paragraph(LEGEND.format("Pale, over a dashed line"), REGULAR, SMALL, QUIET)
        self._canvas.setStrokeGray(0.8)
        self._canvas.line(MARGIN, self.y - 10, MARGIN + WIDTH, self.y - 10)
        self.y -= 18

    def make_room(self, height: float) -> None:
        if self.y - height < MARGIN:
            self._end_page()
            self.page, self.y = self.page + 1, A4[1] - MARGIN

    def line(self, text: str, font: str, size: float, grey: float = 0, indent: float = 0) -> None:
        self.make_room(size * LEADING)
        self.y -= size * LEADING
        self._draw(MARGIN + indent, self.y, _shown(text), font, size, grey)

    def finish(self) -> bytes:
        self._end_page()
        self._canvas.save()
        return self._out.getvalue()

    def _end_page(self) -> None:
        self._draw(A4[0] / 2, MARGIN / 2, str(self.page + 1), REGULAR, SMALL, QUIET)
        self._canvas.showPage()

    def _draw(self, x: float, y: float, text: str, font: str, size: float, grey: float) -> None:
        canvas = self._canvas
        canvas.setFillGray(grey)
        for run, drawn, own in _runs(text, font):
            canvas.setFont(own, size)
            if (drawn, own) == (run, font):
                canvas.drawString(x, y, run)
            else:  # searching and copying still give the real characters
                self.missing += len(run) * (drawn != run)
                canvas.addLiteral(f"/Span <</ActualText <FEFF{run.encode('utf-16-be').hex()}>>> BDC")
                canvas.drawString(x, y, drawn)
                canvas.addLiteral("EMC")
            x += size * _width(run, font) if run != text else 0
