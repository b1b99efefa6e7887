"""Drawing text with the one font that the program ships, whatever characters it has."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from io import BytesIO
from itertools import groupby

from font_roboto import font_files
from reportlab import rl_config
from reportlab.pdfbase.pdfmetrics import getFont, registerFont, stringWidth
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from explorer.export.blackout.secrets import BLOCK
from explorer.export.spans import printable

REGULAR, BOLD = "Roboto", "RobotoMedium"
SIGNS = ("ZapfDingbats", "Symbol")  # fonts that every PDF viewer has, with arrows, bullets, ticks and some mathematics
ABOVE, BELOW = 0.95, 0.3  # how far a line reaches from its baseline, in sizes
MISSING = "\ufffd"
STAND_INS = str.maketrans("☐☒☑", "❑✘✔")  # no font here has the tick boxes of forms
INVISIBLE = 3  # the mode of text that can be found and copied, but is not drawn
BAR = "o"  # a blacked-out character is as wide as this letter
rl_config.useA85 = 0  # streams as they are, not a quarter larger
_BREAK = re.compile(r"[\r\n]\s*")
_BARS = re.compile(f"({BLOCK}+(?: {BLOCK}+)* ?)")


def new_canvas(out: BytesIO, size: tuple[float, float]) -> Canvas:
    _known()
    return Canvas(out, size, initialFontName=REGULAR)


def draw(canvas: Canvas, x: float, y: float, text: str, font: str, size: float, mode: int | None = None) -> int:
    """`text` is as `shown` gives it. Returns how many of its characters the fonts lack."""
    missing = 0
    for piece in filter(None, _BARS.split(text)):
        if piece[0] == BLOCK:
            canvas.rect(x, y - BELOW * size, size * width(piece.rstrip(), font), (ABOVE + BELOW) * size, 0, 1)
            x += size * width(piece, font)
            continue
        for run, drawn, run_font in _runs(piece, font):
            canvas.setFont(run_font, size)
            if (drawn, run_font) == (run, font):
                canvas.drawString(x, y, run, mode)
            else:  # searching and copying still give the real characters
                missing += drawn.count(MISSING) * (drawn != run)
                canvas.addLiteral(f"/Span <</ActualText <FEFF{run.encode('utf-16-be').hex()}>>> BDC")
                canvas.drawString(x, y, drawn, mode)
                canvas.addLiteral("EMC")
            x += size * width(run, font) if run != text else 0
    return missing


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
    for own, group in groupby(text, lambda c: font if c in known else signs.get(c.translate(STAND_INS))):
        run = "".join(group)
        yield (run, run.translate(STAND_INS), own) if own else (run, MISSING * len(run), font)


def shown(text: str) -> str:
    """Accents joined to their letters, tabs as spaces, and no characters that only steer the layout."""
    if text.isascii() and text.isprintable():
        return text
    text = unicodedata.normalize("NFC", printable(_BREAK.sub(" ", text)).replace("\t", "    ").replace("\u2011", "-"))
    return "".join(" " if c.isspace() else c for c in text if unicodedata.category(c) != "Cf")


@lru_cache(maxsize=50_000)
def width(text: str, font: str) -> float:
    """In sizes."""
    _known()
    return sum(stringWidth(drawn, own, 1) for _, drawn, own in _runs(shown(text).replace(BLOCK, BAR), font))
