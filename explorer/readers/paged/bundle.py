"""The pictures that were pasted into one file, as one document of many pages. It exists only in memory.

Pictures are kept as they are, with their crops beside them. So making it decodes nothing, and its digest depends on
no library's version.
"""

import struct
from collections.abc import Iterable
from dataclasses import dataclass

from explorer.readers.formats import BUNDLE_START

_HEAD = struct.Struct("<Q4d")


@dataclass(frozen=True)
class Leaf:
    data: bytes | memoryview  # a TIFF, PNG or JPEG file
    crop: tuple[float, ...] = (0, 0, 0, 0)  # cut off at the left, top, right and bottom, as shares of the picture


def bundled(leaves: Iterable[Leaf]) -> bytes:
    parts = (part for leaf in leaves for part in (_HEAD.pack(len(leaf.data), *leaf.crop), leaf.data))
    return b"".join([BUNDLE_START, *parts])


def leaves_of(data: bytes) -> list[Leaf]:
    """Empty if it is no bundle."""
    leaves, place = [], len(BUNDLE_START) if data.startswith(BUNDLE_START) else len(data)
    while place < len(data):
        size, *crop = _HEAD.unpack_from(data, place)
        place += _HEAD.size + size
        leaves.append(Leaf(memoryview(data)[place - size : place], tuple(crop)))
    return leaves
