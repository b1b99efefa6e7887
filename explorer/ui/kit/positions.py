"""The one place that converts between offsets in the stored text and Qt's positions."""

from __future__ import annotations

import re
from bisect import bisect_left

LONGEST_PARAGRAPH = 5000  # characters; Qt lays out a paragraph whole
# Each of these is shown as exactly one other character, since Qt would drop or merge it.
_AWKWARD = re.compile("[\x00-\x08\x0b-\x1f\x85\u2028\u2029\ud800-\udfff\ufdd0\ufdd1\ufeff\ufffc\ufffe\uffff]")
_BREAKS = "\r\f\v\x85\u2028\u2029"
_WIDE = re.compile("[\U00010000-\U0010ffff]")
INVISIBLE = "\u200b"


class Positions:
    def __init__(self, text: str) -> None:
        shown = _AWKWARD.sub(_stand_in, text.replace("\r\n", INVISIBLE + "\n"))
        # The offsets of characters that take one position more: those outside the BMP, and those before an added break.
        extra = [] if shown.isascii() else [match.start() for match in _WIDE.finditer(shown)]
        pieces, taken, line = [], 0, 0
        while line + LONGEST_PARAGRAPH < len(shown):
            limit = line + LONGEST_PARAGRAPH
            if (cut := shown.rfind("\n", line, limit)) >= 0:
                line = cut + 1
                continue
            space = shown.rfind(" ", line + LONGEST_PARAGRAPH // 2, limit)
            pieces.append(shown[taken : space if space >= 0 else limit])
            extra += [limit - 1] * (space < 0)
            line = taken = space + 1 if space >= 0 else limit
        self.shown = "\n".join([*pieces, shown[taken:]])
        self._extra, self._length = sorted(extra), len(text)

    def to_qt(self, offset: int) -> int:
        return offset + bisect_left(self._extra, offset)

    def from_qt(self, position: int) -> int:
        nearby = range(max(position - len(self._extra), 0), min(position, self._length))
        return min(nearby.start + bisect_left(nearby, position, key=self.to_qt), self._length)


def _stand_in(match: re.Match[str]) -> str:
    return "\n" if match.group() in _BREAKS else INVISIBLE if match.group() == "\ufeff" else "\ufffd"
