"""Cutting a text into paragraphs, and into stretches that lie under the same passages."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise

from explorer.export.records import Mark

Stretch = tuple[int, int, tuple[int, ...]]  # start, end, and the places of its marks in their list
BREAKS = "\n\r\x0b\x0c\x85\u2028\u2029"
WRAPPED = 55  # characters; editors wrap at 65 or more, so a shorter line was ended by its writer
_LINE = re.compile(f"[^{BREAKS}]+")
_UNPRINTABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def printable(text: str) -> str:
    """Of the same length, with a space for each character that XML or UTF-8 cannot hold."""
    return _UNPRINTABLE.sub(" ", text)


def paragraphs(text: str) -> Iterator[list[tuple[int, int]]]:
    """The spans of each paragraph's lines. A blank line or a form feed ends a paragraph.

    Lines that were wrapped in mid-sentence are one line, with their breaks still inside it.
    """
    lines: list[tuple[int, int]] = []
    runs_on = False
    for match in _LINE.finditer(text):
        if match[0].isspace():
            continue
        if lines and text[lines[-1][1] : match.start()] not in ("\n", "\r\n", "\r", "\x0b", "\u2028"):
            yield lines
            lines = []
        joins = lines and runs_on and match[0].lstrip()[0].isalpha()
        lines.append((lines.pop()[0] if joins else match.start(), match.end()))
        runs_on = len(match[0]) >= WRAPPED and match[0].rstrip()[-1] not in ".:;!?"
    if lines:
        yield lines


def stretches(marks: Sequence[Mark], length: int, cuts: Sequence[int] = ()) -> list[Stretch]:
    """They cover the text. The mark whose colour shows comes first: a decision, and then the shortest."""
    turning = defaultdict(set)
    for place, mark in enumerate(marks):
        turning[mark.start].add(place)
        turning[mark.end].add(place)
    found, over = [], set[int]()
    for start, end in pairwise(sorted({0, length, *turning, *cuts})):
        over ^= turning.get(start, set())
        order = sorted(over, key=lambda n: (not marks[n].confirmed, marks[n].end - marks[n].start, n))
        found.append((start, end, tuple(order)))
    return found
