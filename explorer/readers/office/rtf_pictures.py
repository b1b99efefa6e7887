"""The pictures in an RTF file's body."""

import re
from binascii import unhexlify
from collections.abc import Iterator
from functools import partial

from explorer.readers.office.pasted import POINTS, TWIPS, Pasted

ENDINGS = {b"pngblip": "png", b"jpegblip": "jpeg", b"emfblip": "emf", b"wmetafile": "wmf", b"macpict": "pict"}
# Groups with second copies for older programs, with the looks of objects, and with what every page repeats.
_LANDMARK = re.compile(
    rb"\\[\\{}]|[{}]|\\(pict|nonshppict|result|shprslt|listpicture|background|(?:header|footer)[lrf]?)(?![a-z])"
)
_WORD = re.compile(rb"\\([a-z]+)(-?\d{1,10})?")
NOT_HEX = bytes(set(range(256)) - set(b"0123456789abcdefABCDEF"))


def split(data: bytes) -> tuple[bytes, list[Pasted]]:
    """The file without its pictures, and those of them that the body shows."""
    kept, pictures, place = [], [], 0
    for start, end, own, shown in _groups(data) if b"\\pict" in data else ():
        kept.append(data[place:start])
        place = end
        if shown:
            pictures.append(_picture(own))
    return b"".join([*kept, data[place:]]), pictures


def _groups(data: bytes) -> Iterator[tuple[int, int, bytes, bool]]:
    """Each picture's start and end, its content less the groups inside it, and whether the body shows it."""
    depth = start = place = 0
    aside = picture = None  # the depths of such groups, while they are open
    own: list[bytes] = []
    for found in _LANDMARK.finditer(data):
        if found[0] in (b"{", b"}"):
            if depth == picture:
                own.append(data[place : found.start()])
            depth, place = depth + (1 if found[0] == b"{" else -1), found.end()
            if picture is not None and depth < picture:
                yield start, found.start(), b" ".join(own), aside is None
                picture, own = None, []
            if aside is not None and depth < aside:
                aside = None
        elif found[1] == b"pict" and picture is None:
            picture, start, place = depth, found.start(), found.start()
        elif found[1] and aside is None:
            aside = depth


def _picture(group: bytes) -> Pasted:
    words = {word: int(number or 0) for word, number in _WORD.findall(group)}
    digits = _WORD.sub(b"", group).translate(None, NOT_HEX)
    width, height = (
        words.get(b"pic%sgoal" % side) or words.get(b"pic" + side, 0) * POINTS["px"] * TWIPS or 1
        for side in (b"w", b"h")
    )
    left, top, right, bottom = (words.get(b"piccrop" + side, 0) for side in (b"l", b"t", b"r", b"b"))
    scale = words.get(b"picscalex", 100) * words.get(b"picscaley", 100) / 100**2
    return Pasted(
        digits,
        next((ending for word, ending in ENDINGS.items() if word in words), "bmp"),
        (width - left - right) * (height - top - bottom) * scale / TWIPS**2,
        partial(unhexlify, digits),
        len(digits) // 2,
        (left / width, top / height, right / width, bottom / height),
    )
