"""Paragraphs as lines of the stored text. A table's row is one, with tabs between its cells."""

import re
from collections.abc import Iterable, Sequence

from explorer.readers.content import visible
from explorer.readers.symbols import BOXES

CELL, PARAGRAPH = "\t", "\n\n"
SHORT_CELL = 300  # characters; a longer cell of several paragraphs is running text, which the table only lays out
_DIVIDED = re.compile(r"\xad[ \r]*\n\s*")  # a soft hyphen at the end of a line
_PRIVATE = re.compile("[\uf000-\uf0ff]")
_BETWEEN_SPACED = re.compile(r"(?<=[ \xa0]\w)[ \xa0]{2,}(?=\w[ \xa0])")


def gaps(cells: Sequence[Sequence[str]]) -> list[str]:
    """What stands before each paragraph of a row. A cell is its paragraphs; none may be empty."""
    # Without a cell of one line, the row sets blocks side by side, such as two addresses.
    tabular = len(cells) > 1 and any(len(cell) == 1 for cell in cells)
    found: list[str] = []
    after_line = False
    for cell in cells:
        short = sum(map(len, cell)) <= SHORT_CELL and not any(CELL in text for text in cell)
        one_line = len(cell) == 1 or (tabular and short)
        found.append(CELL if found and (one_line or after_line) else PARAGRAPH)
        found += [" " if one_line else PARAGRAPH] * (len(cell) - 1)
        after_line = one_line
    return found


def row(cells: Sequence[Sequence[str]]) -> list[str]:
    """The row's paragraphs, from those of its cells."""
    filled = [texts for cell in cells if (texts := [text.strip() for text in cell if text.strip()])]
    in_order = (text for cell in filled for text in cell)
    return "".join(gap + text for gap, text in zip(gaps(filled), in_order, strict=True)).split(PARAGRAPH)[1:]


def one_line(text: str) -> str:
    """A paragraph with single spaces, but for a double one between two words that are typed s p a c e d."""
    if "\xad" in text:
        text = _DIVIDED.sub("", text)
    if not text.isascii() and _PRIVATE.search(text):
        text = text.translate(BOXES)
    stretches = _BETWEEN_SPACED.split(text) if "  " in text or "\xa0" in text else (text,)
    return "  ".join(" ".join(visible(stretch).split()) for stretch in stretches)


def text_of(lines: Iterable[str]) -> str:
    """From what `one_line` and `row` give."""
    return PARAGRAPH.join(filter(None, lines))
