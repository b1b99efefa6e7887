"""A rare name that one text gives in full is a person's in the other texts too, where it may stand alone."""

from __future__ import annotations

from collections.abc import Iterator

from explorer.values.found import Found
from explorer.values.personal.inflection import is_czech, name_stem
from explorer.values.personal.persons.identity import valued
from explorer.values.personal.persons.page import ScannedText
from explorer.values.personal.persons.runs import CAPITALISED, NameWord, runs
from explorer.values.personal.persons.traits import traits

SHORTEST = 4  # letters; a shorter word is too often an abbreviation


def rare_words(name: str, language: str) -> Iterator[str]:
    """Only of a name with a given name or an initial, so that one wrong guess does not spread over a collection."""
    words = [word for run in runs(name, is_czech(name, language)) for word in run]
    if len(words) > 1 and any(word.initial or word.traits.given for word in words):
        for word in words:
            if len(word.text) >= SHORTEST and not (word.traits.common or word.traits.place or word.traits.given):
                yield word.text


def stems_of(word: str) -> set[str]:
    """In a Czech text and in any other."""
    return {name_stem(word, True), name_stem(word, False)}


def find_known(stems: frozenset[str], text: str, language: str) -> list[Found]:
    czech = is_czech(text, language)
    known = {word for word in set(CAPITALISED.findall(text)) if name_stem(word, czech) in stems}
    if not (known := {word for word in known if not (traits(word, czech).common or traits(word, czech).place)}):
        return []
    matches = (match for match in CAPITALISED.finditer(text) if match[0] in known)
    names = [[NameWord(*match.span(), match[0], traits(match[0], czech), False, False, False)] for match in matches]
    return list(valued(ScannedText(text, language, czech), names))
