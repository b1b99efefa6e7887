"""A user's own words and phrases, in any inflection and case, with or without diacritics."""

from __future__ import annotations

from collections import defaultdict
from functools import lru_cache

from explorer.text.words import split_words, stem, word_form
from explorer.values.found import Found, plain
from explorer.values.personal.inflection import is_cyrillic, is_czech, name_stem
from explorer.values.personal.spans import bare, without_overlaps

WIDEST_GAP = 5  # characters between two words of a phrase

Keys = frozenset[str]


def find_listed(lines: str, text: str, language: str) -> list[Found]:
    """Each line is a word or a phrase, and is the value of what it finds."""
    czech = is_czech(text, language)
    phrases, (words, starts, ends) = _by_first_word(lines, czech), split_words(text)
    openers = {word: [p for key in _keys(word, czech) for p in phrases.get(key, ())] for word in set(words)}
    found = []
    for first, word in enumerate(words):
        for value, phrase in openers[word]:
            stop = first + len(phrase)
            if stop <= len(words) and all(
                keys & _keys(words[place], czech) and starts[place] - ends[place - 1] <= WIDEST_GAP
                for place, keys in enumerate(phrase[1:], first + 1)
            ):
                found.append(Found(int(starts[first]), int(ends[stop - 1]), value))
    return without_overlaps(found)


@lru_cache(maxsize=32)
def _by_first_word(lines: str, czech: bool) -> dict[str, list[tuple[str, list[Keys]]]]:
    phrases = defaultdict(list)
    for line in lines.splitlines():
        if phrase := [_keys(word, czech) for word in split_words(line)[0]]:
            for key in phrase[0]:
                phrases[key].append((bare(line), phrase))
    return phrases


@lru_cache(maxsize=200_000)
def _keys(word: str, czech: bool) -> Keys:
    """Its stems as a name and as a common word: two words match if they share either."""
    language = "ru" if is_cyrillic(word) else "cs" if czech else ""
    common = plain(stem([word_form(word)], language)[0]) if language else plain(word)
    return frozenset({name_stem(word, czech), common})
