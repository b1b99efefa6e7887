"""A page's content stream: what it names, and what it holds beside the orders that draw."""

import re
from io import BytesIO

from pypdf.generic import NameObject

_PLAIN = rb"[^()\\]++|\\."
_STRING = rb"\((?:%s|\((?:%s|\((?:%s)*+\))*+\))*+\)" % (_PLAIN, _PLAIN, _PLAIN)
_HEX = rb"<[0-9A-Fa-f\s]*+>"
_PROPERTIES = rb"<<(?:%s|%s|<<[^<>]*+>>|[^<>(])*+>>" % (_STRING, _HEX)
_INLINE_PICTURE = rb"\bBI\s*+/.*?\sEI(?=\s|$)"
_PIECE = re.compile(
    rb"%s|%s|(?P<comment>%%[^\r\n]*+)|(?P<properties>%s)\s*+(?=BDC|DP)" % (_STRING, _INLINE_PICTURE, _PROPERTIES),
    re.DOTALL,
)
_ACTUAL_TEXT = re.compile(rb"/ActualText\s*+(?:%s|%s)" % (_STRING, _HEX), re.DOTALL)
_NAME = re.compile(rb"/[^\s\0/<>\[\](){}%]+")


def only_orders(content: bytes) -> bytes:
    """Without comments, and without the descriptions that marked content carries. What stands for its text stays."""
    return _PIECE.sub(_kept, content) if b"%" in content or b"<<" in content else content


def _kept(piece: re.Match[bytes]) -> bytes:
    if piece["properties"]:
        return b"<<" + b"".join(_ACTUAL_TEXT.findall(piece["properties"])[:1]) + b">> "
    return b"" if piece["comment"] else piece[0]


def names_in(content: bytes) -> set[str]:
    return {NameObject.read_from_stream(BytesIO(name + b" "), None) for name in set(_NAME.findall(content))}
