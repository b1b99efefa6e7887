"""A resolved query as an FTS5 expression over index keys."""

from collections.abc import Iterable
from itertools import product
from math import prod

from explorer.query.tree import And, Near, Or, Phrase, Query, Word

# FTS5 has no OR inside a phrase or NEAR, so alternatives are multiplied out. Each costs a pass over its words' lists.
MOST_SPELLINGS = 64


def to_fts(query: Query) -> str | None:
    """Selects every matching document, and if `exact` no other. None when nothing can match."""
    match query:
        case Phrase(words):
            return _any(_spellings(query)) if exact(query) else _all(_any(_terms(word)) for word in words)
        case Near(left, right, distance):
            if _count(left) * _count(right) > MOST_SPELLINGS:
                return _all(_any(map(to_fts, side)) for side in (left, right))
            return _any(f"NEAR({a} {b}, {distance - 1})" for a in _spellings(*left) for b in _spellings(*right))
        case And(required, excluded):
            # To take away a superset would lose documents; those parts are left to `find`.
            wanted, unwanted = _all(map(to_fts, required)), _any(to_fts(part) for part in excluded if exact(part))
            return f"({wanted} NOT {unwanted})" if wanted and unwanted else wanted
        case Or(options):
            return _any(map(to_fts, options))


def exact(query: Query) -> bool:
    match query:
        case Phrase(words):
            return len(words) == 1 or _count([query]) <= MOST_SPELLINGS
        case Near(left, right):
            if not all(map(exact, left + right)):
                return False
            # NEAR lets one word of the document serve both sides, and we do not.
            first, second = ([word for phrase in side for word in phrase.words] for side in (left, right))
            return _count(left) * _count(right) <= MOST_SPELLINGS and not any(
                _covers(a, b) or _covers(b, a) for a, b in product(first, second)
            )
        case And(required, excluded):
            return all(map(exact, required + excluded))
        case Or(options):
            return all(map(exact, options))


def _covers(word: Word, other: Word) -> bool:
    keys = [*other.keys, other.prefix or ""]
    return any(key in word.keys or (word.prefix and key.startswith(word.prefix)) for key in keys)


def _count(phrases: Iterable[Phrase]) -> int:
    """An upper bound on the spellings, never 0: a side with none must not hide the size of the other."""
    return sum(prod(max(1, len(word.keys) + bool(word.prefix)) for word in phrase.words) for phrase in phrases)


def _spellings(*phrases: Phrase) -> list[str]:
    return [" + ".join(terms) for phrase in phrases for terms in product(*map(_terms, phrase.words))]


def _terms(word: Word) -> list[str]:
    return [_quoted(key) for key in sorted(word.keys)] + ([_quoted(word.prefix) + "*"] if word.prefix else [])


def _quoted(key: str) -> str:
    return '"' + key.replace('"', '""') + '"'


def _any(parts: Iterable[str | None]) -> str | None:
    return _joined(" OR ", [part for part in parts if part])


def _all(parts: Iterable[str | None]) -> str | None:
    listed = [part or "" for part in parts]
    return _joined(" AND ", listed) if all(listed) else None


def _joined(operator: str, parts: list[str]) -> str | None:
    return f"({operator.join(parts)})" if len(parts) > 1 else next(iter(parts), None)
