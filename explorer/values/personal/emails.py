"""E-mail addresses."""

from __future__ import annotations

import re

from explorer.values.found import Found
from explorer.values.personal.spans import without_overlaps

LONGEST_BOX = 64  # characters before the @, by RFC 5321
_AT = re.compile(r"(?:@| @ |\[at\]|\(at\))[^\W_][\w-]{0,62}(?:\.[\w-]{1,63}){1,5}")
_BOX = re.compile(r"[\w.%+'-]*\w")  # read backwards


def find_emails(text: str, language: str) -> list[Found]:
    found = []
    for match in _AT.finditer(text):
        box = _BOX.match(text[max(match.start() - LONGEST_BOX, 0) : match.start()][::-1])
        if box and match[0][-1].isalpha():
            start = match.start() - box.end()
            found.append(Found(start, match.end(), "".join(text[start : match.end()].lower().split())))
    return without_overlaps(found)
