"""Small things that all finders do with what they find."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from explorer.values.found import Found


def without_overlaps(found: Iterable[Found]) -> list[Found]:
    """In reading order. Those that overlap become one, with the value of the first, so that no letter is lost."""
    kept: list[Found] = []
    for one in sorted(found, key=lambda one: (one.start, -one.end)):
        if not kept or one.start >= kept[-1].end:
            kept.append(one)
        elif one.end > kept[-1].end:
            kept[-1] = replace(kept[-1], end=one.end)
    return kept


def bare(words: str) -> str:
    """Letters and digits only, so that `19-2000145399/0800` and `19 2000145399 / 0800` are one value."""
    return "".join(filter(str.isalnum, words.casefold()))
