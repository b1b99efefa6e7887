"""Finds the terms of one collection's index that each word of a query stands for."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from typing import Protocol

from explorer.errors import QueryError
from explorer.messages import Message
from explorer.query import inflections
from explorer.query.phrases import expression_of
from explorer.query.tree import Phrase, Query, Word, rebuilt
from explorer.text.old_russian import modern_spelling
from explorer.text.terms import family, family_of, form_of
from explorer.text.words import fold, stem

MOST_FORMS = 5000  # that a pattern may fit, unless it is a plain beginning: each is a look-up in the index


class Dictionary(Protocol):
    """The words of a collection."""

    @property
    def languages(self) -> Collection[str]: ...

    def spelled(self, pattern: str, /) -> set[str]:
        """The terms of the forms that fit a folded pattern, in which `*` and `?` are wildcards."""

    def beginning(self, start: str, /) -> set[str]:
        """The terms that begin so."""


def resolve(query: Query, dictionary: Dictionary) -> Query:
    def resolved(part: Query) -> Query:
        if not isinstance(part, Phrase):
            return part
        part = replace(part, words=tuple(_word(word, part.manner, dictionary) for word in part.words))
        return replace(part, expression=expression_of(part))

    return rebuilt(query, resolved)


def _word(word: Word, manner: str, dictionary: Dictionary) -> Word:
    form = word.form
    if "*" not in form[:-1] and "?" not in form and form.endswith("*"):
        start = fold(form[:-1])
        return Word(form, frozenset(_spelled(form, dictionary) | dictionary.beginning(start)), frozenset([start]))
    terms = _spelled(form, dictionary)
    if word.is_pattern:
        terms = _fitting(form, terms, manner, dictionary)
    elif manner == "literal":
        terms = {term for term in terms if form_of(term) == form}
    else:
        relatives = _members(_families(form, terms, dictionary), dictionary)
        inflected = _inflected(form, terms, dictionary)
        terms |= inflected | (relatives if manner == "bare" else _unlisted(relatives, dictionary))
    whole = {
        start for start in set(map(family_of, terms)) if len(own := dictionary.beginning(start)) > 1 and own <= terms
    }
    return Word(form, frozenset(terms), frozenset(whole))


def _spelled(form: str, dictionary: Dictionary) -> set[str]:
    return set().union(*(dictionary.spelled(fold(spelling)) for spelling in {form, *modern_spelling([form])}))


def _members(families: Iterable[str], dictionary: Dictionary) -> set[str]:
    return set().union(*map(dictionary.beginning, families))


def _fitting(pattern: str, terms: set[str], manner: str, dictionary: Dictionary) -> set[str]:
    if len(terms) > MOST_FORMS:
        message = Message("“{text}” fits more than {limit} words. Add a letter or two.", text=pattern, limit=MOST_FORMS)
        raise QueryError(message, 0)
    if pattern.endswith("?") and pattern[:-1].isalpha():  # it may be the end of a question
        terms |= _spelled(pattern[:-1], dictionary)
    if manner != "bare" or "*" in pattern:
        return terms
    # licen?e finds licenses, even where no document has license.
    fits = sorted({form_of(term)[: len(pattern)] for term in _spelled(pattern + "*", dictionary)})[:MOST_FORMS]
    families = {family(one) for language in dictionary.languages for one in stem(fits, language)}
    longer = {term for term in _spelled(pattern + "*", dictionary) if family_of(term) in families}
    return _members(set(map(family_of, terms | longer)), dictionary)


def _families(form: str, own_terms: set[str], dictionary: Dictionary) -> set[str]:
    """A query has no language, so which stems a word has is read from the collection."""
    folded, known = fold(form), set(map(family_of, own_terms))
    stems = {family(one) for language in dictionary.languages for one in stem([form, folded], language)}
    if not known or not form.isascii():
        return known | stems
    # Every stemmer for the Latin alphabet cuts a plain word: the Czech one makes `part` of `party`. A collection that
    # has the word shows which language it is in, unless it is stored whole, as it would be in a foreign document.
    if known != {family(folded)}:
        return known
    return known | {start for start in stems if start not in dictionary.beginning(start)}


def _inflected(form: str, own_terms: set[str], dictionary: Dictionary) -> set[str]:
    """The terms that the dictionaries give as forms of the same word."""
    languages = [language for language in dictionary.languages if language in inflections.LANGUAGES]
    # Only a form that is no word as it stands is taken to have lost its accents: byt is a flat, and not být.
    is_word = any(inflections.lemmas(form, language) for language in languages)
    forms = {form} if is_word else {*modern_spelling([form]), *map(form_of, own_terms)}
    found: set[str] = set()
    for language in languages:
        headwords = set().union(*(inflections.lemmas(one, language) for one in forms))
        for term in _forms_of(headwords | forms if headwords else set(), language, dictionary):
            # In Czech, ten has the form to; but that would find every English document.
            is_foreign_word = any(inflections.lemmas(form_of(term), other) for other in languages if other != language)
            if not is_foreign_word or _is_surely_a_form(form_of(term), form, language):
                found.add(term)
    return found


def _is_surely_a_form(other: str, typed: str, language: str) -> bool:
    """English has few forms, and all are wanted. A Czech one must share its stem with a word that is not English."""
    return language == "en" or (len(set(stem([other, typed], language))) == 1 and not inflections.lemmas(typed, "en"))


def _forms_of(headwords: set[str], language: str, dictionary: Dictionary) -> set[str]:
    nearby: set[str] = set()
    for headword in headwords:
        nearby |= dictionary.spelled(fold(inflections.regular_beginning(headword)) + "*")
        nearby.update(
            *(
                dictionary.spelled(fold(form))
                for form in inflections.irregular_forms(headword, language)
                if form.isalpha()
            )
        )
    return {
        term
        for term in nearby
        if (form := form_of(term)) in headwords or not headwords.isdisjoint(inflections.lemmas(form, language))
    }


def _unlisted(terms: set[str], dictionary: Dictionary) -> set[str]:
    """Names, rare forms and other languages are in no dictionary. For those the stem has to decide."""
    return {
        term
        for term in terms
        if not any(inflections.lemmas(form_of(term), language) for language in dictionary.languages)
    }
