"""Signed containers (CMS, RFC 5652), such as P7M and ZFO files: unwrapped, and not verified.

Signers cut the content into thousands of pieces, which asn1crypto joins in quadratic time. So it is found here.
"""

import base64
import re

from explorer.messages import Message
from explorer.readers.content import Content, Input, Member, Unreadable
from explorer.readers.formats import CMS, identify, read_as

SIGNED = CMS + b"\x02"
# Enveloped data, without and with authentication.
ENCRYPTED = (CMS + b"\x03", b"\x06\x0b\x2a\x86\x48\x86\xf7\x0d\x01\x09\x10\x01\x17")
START = 20  # bytes that hold the kind
HOLDS_OTHERS = 0x20  # a bit of a tag
CONTENT_TAG = 0xA0
# From the start of the file to that of the content, each element is entered or passed over:
# ContentInfo, its type, [0], SignedData, version, digestAlgorithms, encapContentInfo, its type.
ENTERED = (True, False, True, True, False, False, True, False)


def read(source: Input) -> Content:
    data = content_of(source.data)
    kind = identify("", data)
    if kind == "zfo":
        return read_as(kind, Input(data))
    # Not named after the file, which may be renamed without being read again.
    return Content(members=[Member(f"signed content.{kind}".rstrip("."), lambda: data)])


def encrypted() -> Unreadable:
    return Unreadable(Message("The content is encrypted for its recipient. Save a decrypted copy, and add the copy."))


def is_encrypted(data: bytes) -> bool:
    return any(kind in data[:START] for kind in ENCRYPTED)


def content_of(data: bytes) -> bytes:
    """Raises ValueError if the container is damaged."""
    if not data.startswith(b"\x30"):
        data = base64.b64decode(re.sub(rb"-----[^\n]*", b"", data))
    if is_encrypted(data):
        raise encrypted()
    if SIGNED not in data[:START]:
        raise ValueError("not signed")
    place = 0
    for entered in ENTERED:
        place = _element(data, place)[1] if entered else _end(data, place, [])
    if _element(data, place)[0] != CONTENT_TAG:
        raise Unreadable(Message("The file holds only a signature. The signed document is a separate file."))
    pieces: list[bytes] = []
    _end(data, place, pieces)
    return b"".join(pieces)


def _element(data: bytes, place: int) -> tuple[int, int, int | None]:
    """The tag of the element at a place, and where its value starts and ends. With no end, two zero bytes close it."""
    tag, length = data[place : place + 2]
    if length == 0x80:
        return tag, place + 2, None
    start = place + 2 + max(length - 0x80, 0)
    end = start + (length if length < 0x80 else int.from_bytes(data[place + 2 : start]))
    return tag, start, end


def _end(data: bytes, place: int, pieces: list[bytes]) -> int:
    """Where the element ends. The plain values inside it are added to `pieces`."""
    tag, place, end = _element(data, place)
    if end is not None and end > len(data):
        raise ValueError("cut short")
    if end is not None and not tag & HOLDS_OTHERS:
        pieces.append(data[place:end])
        return end
    while (data[place : place + 2] != b"\0\0") if end is None else place < end:
        place = _end(data, place, pieces)
    return place + 2 if end is None else end
