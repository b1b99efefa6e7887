"""One text, and what it shows of its own words."""

from __future__ import annotations

import re
from functools import cached_property

from explorer.values.personal.persons.runs import Side, Word, before
from explorer.values.personal.persons.traits import traits

Name = list[Word]

_DEFINED = re.compile(r"""["“]([A-Z][\w -]{1,40})["”] {0,2}(?:means|shall|has the|is defined)""")
_SHORT_NAME = re.compile(r"""\((?:[a-z ,]{0,40})["“]([A-Z][\w -]{1,40})["”]""")
_WITH_ARTICLE = re.compile(r"\b[Tt]he ([A-Z]\w+)\b(?! [A-Z])")


class Page:
    def __init__(self, text: str, language: str, czech: bool) -> None:
        self.text, self.language, self.czech = text, language, czech
        self.things: set[str] = set()  # stems in the names of companies, streets and laws

    @cached_property
    def _lower_case(self) -> frozenset[str]:
        return frozenset(word.strip(".,;:()") for word in set(self.text.split()))

    @cached_property
    def _terms(self) -> frozenset[str]:
        found = (term for pattern in (_DEFINED, _SHORT_NAME, _WITH_ARTICLE) for term in pattern.findall(self.text))
        return frozenset(" ".join(found).lower().split())

    def in_lower_case(self, word: Word) -> bool:
        return word.text.lower() in self._lower_case

    def is_thing(self, word: Word) -> bool:
        """Part of a company's name, a contract's defined term, or seen after "the"."""
        return word.traits.stem in self.things or word.text.lower() in self._terms

    def entry(self, side: Side) -> str:
        return traits(side.word, self.czech).entry if side.word else ""

    def after_place_cue(self, word: Word) -> bool:
        left = before(self.text, word.start)
        return left.gap == " " and left.word.lower() in word.traits.lists.place_cues
