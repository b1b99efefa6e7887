"""Which agreement an amendment amends: the one with the date that it names, between the same parties."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from explorer.values.companies import name_key, without_alias
from explorer.values.dates import find_dates

OPENING = 4000  # characters in which an amendment names its agreement
_AMENDS = re.compile(
    r"(?i)\b(?:amendment|addendum|amending|supplemental|variation|дополнительное\s+соглашение|dodatek)\b"
)
_RESTATES = re.compile(r"(?i)amended\s+and\s+restated")


@dataclass(frozen=True)
class Facts:
    """The answers that identify a contract."""

    title: str = ""
    parties: tuple[str, ...] = ()
    dates: tuple[str, ...] = ()  # of agreement first, then of effect


def is_amendment(title: str) -> bool:
    return bool(_AMENDS.search(title) or _RESTATES.search(title))


def amended(own: Facts, opening: str, language: str, agreements: Mapping[int, Facts]) -> int | None:
    """None unless exactly one agreement fits. Where several do, the title that the amendment names decides."""
    named = {one.value for one in find_dates(opening, language)} - set(own.dates[:1])
    words = name_key(opening)
    fitting = [
        key
        for key, other in agreements.items()
        if named.intersection(other.dates)
        and _is_called(other.title, opening)
        and _same_parties(own, other, words)
        and other.dates[:1] <= (own.dates[:1] or ("9",))
    ]
    if len(fitting) > 1:
        fitting = [key for key in fitting if agreements[key].title and name_key(agreements[key].title) in words]
    return fitting[0] if len(fitting) == 1 else None


def _same_parties(own: Facts, other: Facts, words: str) -> bool:
    """Two of them, or all that we know of. A party that has changed its name is usually named both ways."""
    known, theirs = ([name_key(without_alias(name)) for name in facts.parties] for facts in (own, other))
    shared = sum(key in known or key in words for key in theirs if key)
    return shared >= min(2, len(other.parties)) > 0


def _is_called(title: str, opening: str) -> bool:
    """By the beginnings of half its words, since Russian and Czech inflect them."""
    stems = [word[:5] for word in re.findall(r"[^\W\d]{4,}", title.lower())]
    return 2 * sum(stem in opening.lower() for stem in stems) >= len(stems)
