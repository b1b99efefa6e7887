"""The pictures in a binary Word file's body, which it keeps as Office drawings ([MS-ODRAW])."""

import struct
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from explorer.arrays import Bools
from explorer.readers.office.doc_file import CHARACTER_PAGES, FORM_DATA, PICTURE, SHAPES, WordFile, number
from explorer.readers.office.pasted import TWIPS, Pasted

DRAWINGS = 50  # among the file's tables
INLINE = 0x01  # the character that stands for a picture within a line
STORED, SHAPE, OPTIONS = 0xF007, 0xF00A, 0xF00B  # kinds of record
ENDINGS = {0xF01A: "emf", 0xF01B: "wmf", 0xF01C: "pict", 0xF01D: "jpeg", 0xF02A: "jpeg", 0xF01E: "png"}
ENDINGS |= {0xF01F: "bmp", 0xF029: "tiff"}
CONTAINER = 0xF  # the version of a record that holds others
CROPS, STORED_NUMBER = (0x102, 0x100, 0x103, 0x101), 0x104  # options of a shape


class _Record(NamedTuple):
    kind: int
    instance: int
    body: memoryview


def pictures(file: WordFile, data: bytes, unseen: Bools) -> list[Pasted]:
    """In the order of the text. `data` is the stream of that name."""
    found = [*_inline(file, data, unseen), *_floating(file, unseen)]
    return [picture for _, picture in sorted(found, key=lambda pair: pair[0])]


def _inline(file: WordFile, data: bytes, unseen: Bools) -> Iterator[tuple[int, Pasted]]:
    anchors = np.flatnonzero(((file.codes == INLINE) & ~unseen)[: file.stories[0].stop])
    if not len(anchors):
        return
    places, forms = file.values(CHARACTER_PAGES, PICTURE, -1), file.values(CHARACTER_PAGES, FORM_DATA)
    for place, at in {int(places[at]): int(at) for at in anchors if places[at] >= 0 and not forms[at]}.items():
        # PICF: sizes in twips, and scales in thousandths.
        width, height, across, down = (number(data, place + offset) for offset in (28, 30, 32, 34))
        start = place + number(data, place + 4)
        if number(data, place + 6) == 0x66:  # the name of a linked file comes first
            start += 1 + number(data, start, 1)
        records = [*_records(memoryview(data)[start : place + number(data, place, 4)])]
        options = next((_options(record) for record in records if record.kind == OPTIONS), {})
        left, top, right, bottom = crop = _crop(options)
        area = width * across * height * down * (1 - left - right) * (1 - top - bottom) / (1000 * TWIPS) ** 2
        for stored in [record for record in records if record.kind == STORED][:1]:
            yield from ((at, picture) for picture in _pasted(file, stored, area, crop))


def _floating(file: WordFile, unseen: Bools) -> Iterator[tuple[int, Pasted]]:
    table = memoryview(file.table(DRAWINGS))
    first = 8 + number(table, 4, 4)  # the store of pictures; then a byte, and the body's drawing
    store = [record for record in _records(table[:first]) if record.kind == STORED]
    options, shape = {}, b""
    for record in _records(table[first + 1 : first + 9 + number(table, first + 5, 4)]):
        if record.kind == SHAPE:
            shape = bytes(record.body[:4])
        elif record.kind == OPTIONS:
            options[shape] = _options(record)
    for at, _, anchor in file.records(SHAPES, 26):
        shape, left, top, right, bottom = struct.unpack_from("<4s4i", anchor)
        place = options.get(shape, {}).get(STORED_NUMBER, 0)
        if 0 < place <= len(store) and not unseen[at : at + 1].any():
            area = abs((right - left) * (bottom - top)) / TWIPS**2
            yield from ((at, picture) for picture in _pasted(file, store[place - 1], area, _crop(options[shape])))


def _pasted(file: WordFile, stored: _Record, area: float, crop: tuple[float, ...]) -> Iterator[Pasted]:
    """The picture follows its entry and the entry's name, or else lies in the main stream."""
    place = stored.body[36 + number(stored.body, 33, 1) :] or memoryview(file.main)[number(stored.body, 28, 4) :]
    if (blip := next(_records(place), None)) and blip.kind in ENDINGS:
        content = blip.body[17 + 16 * (blip.instance & 1) :]  # after one or two digests, and a tag
        yield Pasted(content, ENDINGS[blip.kind], area, content.tobytes, len(content), crop)


def _records(data: memoryview) -> Iterator[_Record]:
    """Those inside containers too."""
    at = 0
    while at + 8 <= len(data):
        head, kind, size = struct.unpack_from("<HHI", data, at)
        at += 8
        if head & 0xF != CONTAINER:
            yield _Record(kind, head >> 4, data[at : at + size])
            at += size


def _options(record: _Record) -> dict[int, int]:
    count = min(record.instance, len(record.body) // 6)
    return {key & 0x3FFF: value for key, value in struct.iter_unpack("<Hi", record.body[: 6 * count])}


def _crop(options: dict[int, int]) -> tuple[float, ...]:
    return tuple(options.get(side, 0) / 2**16 for side in CROPS)
