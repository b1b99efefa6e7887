"""What a binary Word file shows where it holds no plain text: symbols, tick boxes and the choices of drop-downs."""

from collections.abc import Iterator

import numpy as np

from explorer.readers.office.doc_file import CHARACTER_PAGES, FORM_DATA, PICTURE, SYMBOL, WordFile, number
from explorer.readers.office.form_fields import shown_by_record
from explorer.readers.symbols import symbol

FONTS = 15  # among the file's tables
FONT_NAME = 40  # where it starts in a font's entry


def symbols(file: WordFile) -> dict[int, str]:
    """By place. A "(" stands in for each in the text."""
    found = file.values(CHARACTER_PAGES, SYMBOL)
    fonts = dict(enumerate(_fonts(file.table(FONTS)))) if found.any() else {}
    return {
        at: symbol(fonts.get(int(found[at]) & 0xFFFF, ""), int(found[at]) >> 16)
        for at in np.flatnonzero(found).tolist()
    }


def choices(file: WordFile, data: bytes) -> dict[int, str]:
    """By a place in the code of each field. `data` is the stream of that name."""
    anchors = np.flatnonzero(file.values(CHARACTER_PAGES, FORM_DATA)).tolist()
    places = file.values(CHARACTER_PAGES, PICTURE, -1)
    found = {}
    for at in anchors:
        place = int(places[at])
        record = data[place + number(data, place + 4) : place + number(data, place, 4)] if place >= 0 else b""
        if (shown := shown_by_record(record)) is not None:
            found[at] = shown
    return found


def _fonts(table: bytes) -> Iterator[str]:
    at = 4
    while at < len(table):
        end = at + 1 + table[at]
        yield table[at + FONT_NAME : end].decode("utf-16-le", "ignore").partition("\0")[0]
        at = end
