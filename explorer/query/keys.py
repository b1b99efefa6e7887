"""Finds the index keys, `fold(stem)`, that each word of a query stands for in one collection."""

from collections.abc import Collection
from dataclasses import replace
from typing import Protocol

from explorer.query.tree import And, Near, Or, Phrase, Query, Word
from explorer.text.words import fold, stem


class Dictionary(Protocol):
    """The word forms of a collection."""

    @property
    def languages(self) -> Collection[str]: ...

    def keys(self, folded_form: str, /) -> set[str]:
        """The index keys of the forms that fold to this."""

    def keys_with_prefix(self, folded_prefix: str, /) -> set[str]:
        """The index keys of the forms that, folded, begin with this."""


def resolve(query: Query, dictionary: Dictionary) -> Query:
    def phrases(*given: Phrase) -> tuple[Phrase, ...]:
        return tuple(Phrase(tuple(replace(w, keys=_keys(w, dictionary)) for w in phrase.words)) for phrase in given)

    def parts(given: tuple[Query, ...]) -> tuple[Query, ...]:
        return tuple(resolve(part, dictionary) for part in given)

    match query:
        case Phrase():
            return phrases(query)[0]
        case Near(left, right, distance):
            return Near(phrases(*left), phrases(*right), distance)
        case And(required, excluded):
            return And(parts(required), parts(excluded))
        case Or(options):
            return Or(parts(options))


def _keys(word: Word, dictionary: Dictionary) -> frozenset[str]:
    if word.prefix:
        # Only stems that the prefix itself misses: `terminat*` must reach the key `termin`.
        return frozenset(key for key in dictionary.keys_with_prefix(word.prefix) if not key.startswith(word.prefix))
    folded = fold(word.form)
    known = dictionary.keys(folded)
    stems = {fold(key) for language in dictionary.languages for key in stem([word.form, folded], language)}
    if not known or not word.form.isascii():
        return frozenset(known | stems)
    # Every stemmer for the Latin alphabet cuts a plain word: the Czech one makes `part` of `party`. A collection that
    # has the word shows which language it is in, unless it is stored whole, as it would be in a foreign document.
    if known != {folded}:
        return frozenset(known)
    return frozenset(known | {key for key in stems if key not in dictionary.keys(key)})
