"""Phrases and proximities as FTS5 expressions over the index's terms."""

from dataclasses import dataclass
from itertools import product
from math import prod

from explorer.query.tree import Near, Or, Phrase, Query, Word
from explorer.text.terms import family_of

# FTS5 has no OR inside a phrase or NEAR, so alternatives are multiplied out. Each costs a pass over its words' lists.
MOST_SPELLINGS = 32


@dataclass(frozen=True)
class Lookup:
    """An expression that selects every matching document, and if `exact` no other. "" selects none."""

    expression: str
    exact: bool


def phrase_lookup(phrase: Phrase) -> Lookup:
    """Of a phrase that has words."""
    exact = not phrase.expression
    if len(phrase.words) == 1:
        word = phrase.words[0]
        # A beginning makes the index merge its terms' positions, which a word on its own does not need.
        few = len(word.terms) <= MOST_SPELLINGS
        return Lookup(" OR ".join(map(_quoted, sorted(word.terms)) if few else _choices(word, False)), exact)
    for widened in (False, True):
        if _count([phrase], widened) <= MOST_SPELLINGS:
            return Lookup(" OR ".join(_spellings([phrase], widened)), exact and not widened)
    choices = [_choices(word, False) for word in phrase.words]
    return Lookup(" AND ".join(f"({' OR '.join(own)})" for own in choices) if all(choices) else "", False)


def near_lookup(near: Near) -> Lookup | None:
    """None where the index can say no more than that both sides are there."""
    left, right = _phrases(near.left), _phrases(near.right)
    # NEAR lets one word of the document serve both sides, and we do not.
    if not (left and right and isinstance(near.reach, int)) or _terms(left) & _terms(right):
        return None
    exact = not near.ordered and not any(phrase.expression for phrase in left + right)
    for widened in (False, True):
        if _count(left, widened) * _count(right, widened) <= MOST_SPELLINGS:
            pairs = product(_spellings(left, widened), _spellings(right, widened))
            return Lookup(" OR ".join(f"NEAR({a} {b}, {near.reach - 1})" for a, b in pairs), exact and not widened)
    return None


def _phrases(side: Query) -> list[Phrase]:
    """Empty unless the side is made of phrases with words."""
    if isinstance(side, Or):
        options = list(map(_phrases, side.options))
        return [phrase for option in options for phrase in option] if all(options) else []
    return [side] if isinstance(side, Phrase) and side.words else []


def _terms(phrases: list[Phrase]) -> set[str]:
    return set().union(*(word.terms for phrase in phrases for word in phrase.words))


def _count(phrases: list[Phrase], widened: bool) -> int:
    """An upper bound on the spellings, never 0: a side with none must not hide the size of the other."""
    return sum(prod(max(1, len(_choices(word, widened))) for word in phrase.words) for phrase in phrases)


def _spellings(phrases: list[Phrase], widened: bool) -> list[str]:
    return [" + ".join(one) for phrase in phrases for one in product(*(_choices(w, widened) for w in phrase.words))]


def _choices(word: Word, widened: bool) -> list[str]:
    """Widened, several forms of one stem give way to its whole family."""
    beginnings = tuple(sorted(word.beginnings))
    terms = sorted(term for term in word.terms if not term.startswith(beginnings))
    if widened and len(terms) > 1:
        beginnings, terms = (*beginnings, *sorted(set(map(family_of, terms)))), []
    return [f"{_quoted(start)}*" for start in beginnings] + list(map(_quoted, terms))


def _quoted(term: str) -> str:
    return '"' + term.replace('"', '""') + '"'
