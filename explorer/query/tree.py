"""A parsed query."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TypeAlias


@dataclass(frozen=True)
class Word:
    """Once resolved, it matches a word whose index key is in `keys` or begins with `prefix`."""

    form: str
    prefix: str | None = None  # folded
    keys: frozenset[str] = frozenset()


@dataclass(frozen=True)
class Phrase:
    """Words in a row. A single word is a phrase too."""

    words: tuple[Word, ...]


@dataclass(frozen=True)
class Near:
    """One of `left` and one of `right`, in either order, with fewer than `distance` words between them."""

    left: tuple[Phrase, ...]
    right: tuple[Phrase, ...]
    distance: int


@dataclass(frozen=True)
class And:
    required: tuple[Query, ...]  # never empty
    excluded: tuple[Query, ...] = ()


@dataclass(frozen=True)
class Or:
    options: tuple[Query, ...]


Query: TypeAlias = Phrase | Near | And | Or
