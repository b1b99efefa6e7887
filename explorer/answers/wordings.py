"""Which passages say the same, and which stand apart."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from explorer.text.words import word_form

_CLAUSE_NUMBER = re.compile(r"^\W*(?:(?i:section|article|clause)\s+)?(?:\d+(?:\.\d+)*|[a-zа-я](?=\)))[.)]*\s+")
_WORD = re.compile(r"\w+|[%$€£₽§]")


@dataclass(frozen=True)
class Wording:
    members: tuple[int, ...]  # places in the list of passages
    usual: float  # from 0 to 1: how much of it the other passages share


def _words(passage: str) -> tuple[str, ...]:
    """Case, punctuation, line breaks and the clause's own number do not count. Every word and figure does, since a
    group is confirmed unread, and one "not" or one sum makes another clause."""
    return tuple(map(word_form, _WORD.findall(_CLAUSE_NUMBER.sub("", passage))))


def wordings(passages: Sequence[str]) -> list[Wording]:
    """Groups with the same words, the largest first."""
    groups: dict[tuple[str, ...], list[int]] = {}
    for place, passage in enumerate(passages):
        groups.setdefault(_words(passage), []).append(place)
    pairs = {words: set(pairwise(("", *words))) for words in groups}
    spread = Counter[tuple[str, str]]()
    for words, members in groups.items():
        spread.update(dict.fromkeys(pairs[words], len(members)))
    others = max(1, len(passages) - 1)
    found = [
        Wording(tuple(members), sum(spread[pair] - 1 for pair in pairs[words]) / others / max(1, len(pairs[words])))
        for words, members in groups.items()
    ]
    return sorted(found, key=lambda wording: (-len(wording.members), -wording.usual))


def likeness(standard: str, passages: Sequence[str]) -> list[float]:
    """For each passage, the share of word pairs that it and the standard have in common: 1 if they are the same."""
    wanted = set(pairwise(("", *_words(standard))))
    found = (set(pairwise(("", *_words(passage)))) for passage in passages)
    return [len(wanted & pairs) / max(1, len(wanted | pairs)) for pairs in found]
