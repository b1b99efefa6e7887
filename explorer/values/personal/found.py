"""What a finder gives."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple


class Found(NamedTuple):
    start: int
    end: int
    value: str  # the same for all spellings and inflections of one person, number or address


def without_overlaps(found: Iterable[Found]) -> list[Found]:
    """In reading order. Those that overlap become one, with the value of the first, so that no letter is lost."""
    kept: list[Found] = []
    for one in sorted(found, key=lambda one: (one.start, -one.end)):
        if kept and one.start < kept[-1].end:
            kept[-1] = kept[-1]._replace(end=max(one.end, kept[-1].end))
        else:
            kept.append(one)
    return kept


def bare(words: str) -> str:
    """Letters and digits only, so that `19-2000145399/0800` and `19 2000145399 / 0800` are one value."""
    return "".join(filter(str.isalnum, words.casefold()))
