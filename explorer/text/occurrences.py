"""Every place where some words stand in a text, in any case, inflection and spacing."""

from __future__ import annotations

import re

from explorer.errors import InputError
from explorer.messages import Message
from explorer.text.inflections import bases, grammar_of
from explorer.text.words import split_words

WIDEST_GAP = 6  # characters between two of the words, white space aside: more is not the same phrase
UNSPACED = "\u2e80"  # from here on, scripts are written without spaces


class SoughtWords:
    def __init__(self, words: str) -> None:
        self._literal, self._words = words.strip(), split_words(words)[0]
        if not self._words:
            raise InputError(Message("There are no words to look for."))
        # Such as the plus of a telephone number, or the bracket that closes it.
        self._before, self._after = (re.search(edge, self._literal) for edge in (r"^\W+", r"\W+$"))

    def find(self, text: str, language: str) -> list[tuple[int, int]]:
        if max(self._literal) >= UNSPACED:
            return [match.span() for match in re.finditer(re.escape(self._literal), text)]
        words, starts, ends = split_words(text)
        distinct, found = set(words), list[tuple[int, int]]()
        akin = []
        for wanted in self._words:
            akin.append({word for word in distinct if _are_akin(wanted, word, language)})
            if not akin[-1]:
                return self._as_digits(text)
        for place in (n for n, word in enumerate(words[: len(words) - len(akin) + 1]) if word in akin[0]):
            rest = range(place + 1, place + len(akin))
            gaps = ("".join(text[ends[n - 1] : starts[n]].split()) for n in rest)
            if all(words[n] in akin[n - place] for n in rest) and all(len(gap) <= WIDEST_GAP for gap in gaps):
                found.append(self._with_edges(text, int(starts[place]), int(ends[place + len(akin) - 1])))
        more = [span for span in self._as_digits(text) if not any(a < span[1] and span[0] < b for a, b in found)]
        return sorted(found + more)

    def _with_edges(self, text: str, start: int, end: int) -> tuple[int, int]:
        if self._before and text.endswith(self._before[0], 0, start):
            start -= len(self._before[0])
        return start, end + (len(self._after[0]) if self._after and text.startswith(self._after[0], end) else 0)

    def _as_digits(self, text: str) -> list[tuple[int, int]]:
        """A long number, however its digits are grouped."""
        if not (digits := "".join(self._words)).isdecimal() or len(digits) <= WIDEST_GAP:
            return []
        return [match.span() for match in re.finditer(r"(?<!\d)" + r"[\s()./-]{0,2}".join(digits) + r"(?!\d)", text)]


def _are_akin(wanted: str, word: str, language: str) -> bool:
    """A name in lower case is still the name, as in an address; inflected too, it is another word."""
    if wanted.casefold() == word.casefold():
        return True
    if wanted[0].isupper() and word[0].islower() and len(word) != len(wanted):
        return False
    grammar = grammar_of(wanted, language)
    return not bases(wanted, grammar).isdisjoint(bases(word, grammar))
