"""A parsed query. Resolving it against a collection fills in the fields that have defaults."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from typing import Literal, TypeAlias

import numpy as np

from explorer.arrays import Ints
from explorer.text.terms import form_of

Unit: TypeAlias = Literal["sentence", "paragraph", "document"]
WHOLE = 2**31 - 1  # the end of a span that stands for a whole document


@dataclass(frozen=True)
class Word:
    form: str  # in lower case, with `*` and `?` if it is a pattern
    terms: frozenset[str] = frozenset()  # all that it matches in the index; see `text.terms`
    beginnings: frozenset[str] = frozenset()  # a short way to name most of them: every term that begins so is one

    @property
    def is_pattern(self) -> bool:
        return "*" in self.form or "?" in self.form


@dataclass(frozen=True)
class Phrase:
    """Words in a row. A single word is a phrase too, and so are signs with no word, such as [***]."""

    written: str
    words: tuple[Word, ...]
    signs: tuple[str, ...]  # those that must stand before each word, and after the last
    manner: Literal["bare", "quoted", "literal"] = "bare"
    expression: str = ""  # a regular expression, where the words alone cannot decide and the text must


@dataclass(frozen=True)
class Near:
    """Both sides, with fewer than `reach` words between them, or in one sentence or paragraph."""

    left: Query  # each side is a Phrase, a Near, or an Or of those
    right: Query
    reach: int | Unit
    ordered: bool = False


@dataclass(frozen=True)
class Field:
    """A condition on a document as a whole, such as from:chen."""

    name: str
    value: str
    position: int = field(default=0, compare=False)
    documents: Ints = field(default_factory=lambda: np.empty(0, np.int64), compare=False)


@dataclass(frozen=True)
class Within:
    """A query that only sees a rubric's passages. With none, the passages themselves are found."""

    rubrics: tuple[str, ...]
    query: Query | None
    position: int = field(default=0, compare=False)
    # Rows of (document, start, end), in order.
    spans: Ints = field(default_factory=lambda: np.empty((0, 3), np.int64), compare=False)


@dataclass(frozen=True)
class And:
    required: tuple[Query, ...]
    excluded: tuple[Query, ...] = ()


@dataclass(frozen=True)
class Or:
    options: tuple[Query, ...]


Query: TypeAlias = Phrase | Near | Field | Within | And | Or


def walk(query: Query) -> Iterator[Query]:
    """The query and all of its parts, as they were written."""
    yield query
    match query:
        case Near(left, right):
            parts: tuple[Query, ...] = (left, right)
        case Within(_, inner) if inner:
            parts = (inner,)
        case And(required, excluded):
            parts = required + excluded
        case Or(options):
            parts = options
        case _:
            parts = ()
    for part in parts:
        yield from walk(part)


def rebuilt(query: Query, change: Callable[[Query], Query]) -> Query:
    """With each part, innermost first, passed through `change`."""

    def each(parts: tuple[Query, ...]) -> tuple[Query, ...]:
        return tuple(rebuilt(part, change) for part in parts)

    match query:
        case Near(left, right):
            query = replace(query, left=rebuilt(left, change), right=rebuilt(right, change))
        case Within(_, inner) if inner:
            query = replace(query, query=rebuilt(inner, change))
        case And(required, excluded):
            query = And(each(required), each(excluded))
        case Or(options):
            query = Or(each(options))
    return change(query)


def forms_in(query: Query) -> set[str]:
    """All that the words of a resolved query stand for."""
    words = (word for part in walk(query) if isinstance(part, Phrase) for word in part.words)
    return {form_of(term) for word in words for term in word.terms}


def needs_text(query: Query) -> bool:
    """Whether the words alone cannot decide a resolved query."""
    return any(isinstance(part, Phrase) and part.expression for part in walk(query))
