"""What a cell's value does not tell: the format of its number, and which of its words are struck or raised."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from explorer.readers.raised import raised

Format = int | str  # the number of one of Excel's own formats, or a code such as 0.0%
GENERAL = 0


class CellLook(NamedTuple):
    format: Format = GENERAL
    text: str | None = None  # what is read in place of the value


class Font(NamedTuple):
    struck: bool = False
    raised: bool = False


class CellStyle(NamedTuple):
    format: Format = GENERAL
    font: Font = Font()


PLAIN = CellLook()
Run = tuple[str, Font | None]  # a stretch of a cell's text, and its font unless that is the cell's
Looks = Mapping[int, Mapping[int, CellLook]]  # by row and then by column, from 0; without the plain ones


def style_of(number: int, codes: Mapping[int, str], font: Font) -> CellStyle:
    """`codes` are the formats that the workbook defines, by their numbers."""
    code = codes.get(number, number)
    return CellStyle(GENERAL if str(code).lower() == "general" else code, font)


def look_of(style: CellStyle, runs: Iterable[Run] = ()) -> CellLook:
    if not runs:
        return CellLook(style.format, "" if style.font.struck else None)
    text = ""
    for words, stated in runs:
        font = stated or style.font
        text += " " if font.struck else raised(words, text) if font.raised else words
    return CellLook(text=text)


def cut_into_runs(text: str, changes: list[tuple[int, Font]]) -> list[Run]:
    """The binary formats say at which of the text's UTF-16 units each font starts."""
    units = text.encode("utf-16-le", "surrogatepass")
    starts = [0, *(2 * start for start, _ in changes)]
    stretches = zip(starts, [*starts[1:], len(units)], [None, *(font for _, font in changes)], strict=True)
    return [(units[start:end].decode("utf-16-le", "replace"), font) for start, end, font in stretches if start < end]
