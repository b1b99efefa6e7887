"""The numbered clause around a place in a document: where its heading and its exceptions are."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from explorer.arrays import Ints
from explorer.text.sentences import CLAUSE_NUMBER, FURNITURE, HEADING, NUMBERED, PARAGRAPH

REACH = 150  # sentences to look back or ahead; no clause is longer
_ITEM = re.compile(r"\(|[^\W\d_]\)|[a-z]\.|[ivx]+\)|\d+\)")


@dataclass(frozen=True)
class Clause:
    number: str  # such as "14.3(a)"
    heading: str
    start: int
    end: int

    @property
    def title(self) -> str:
        return f"{self.number} {self.heading}".strip()


@dataclass(frozen=True)
class Outline:
    """A document's text with its sentences."""

    text: str
    starts: Ints
    ends: Ints
    kinds: Ints

    def sentence_at(self, offset: int) -> int:
        """The sentence that holds the offset, or else the next one, or else the last."""
        return min(int(np.searchsorted(self.ends, offset, "right")), len(self.ends) - 1)

    def sentences_around(self, start: int, end: int) -> tuple[int, int]:
        """A span widened to whole sentences. A heading takes the sentence under it along."""
        if not len(self.starts):
            return start, end
        first, last = self.sentence_at(start), self.sentence_at(max(end - 1, start))
        last += self._is_heading(last) and last + 1 < len(self.starts)
        return min(start, int(self.starts[first])), max(end, int(self.ends[last]))

    def clause_at(self, start: int, end: int) -> Clause:
        if not len(self.starts):
            return Clause("", "", start, end)
        here = self.sentence_at(start)
        first, item = self._opening(here)
        if first is None:
            return Clause(item, "", *self._span(self._paragraph(here), end, lambda s: bool(self.kinds[s] & PARAGRAPH)))
        number, depth = self._number(first), self._depth(first)

        def ends_it(s: int) -> bool:
            if own := self._number(s):
                return (bool(number) and not _ITEM.match(own) and self._depth(s) <= depth) or (
                    not number and self._is_heading(s)
                )
            return self._is_heading(s) and s > first + 1

        own = self._paragraph(here)
        heading = self._title(own) if item and self._is_heading(own) else self._heading(first)
        return Clause(number.rstrip(".:") + item, heading, *self._span(first, end, ends_it))

    def _opening(self, here: int) -> tuple[int | None, str]:
        """The sentence that opens the clause, and the marker of the list item that `here` is in."""
        item, same_paragraph = "", True
        for s in range(here, max(here - REACH, -1), -1):
            number = self._number(s)
            if number and _ITEM.match(number):
                item = item or (f"({number.strip('().')})" if same_paragraph else "")
            elif number or self._is_heading(s):
                titled_above = not number and s and self._is_heading(s - 1) and self._number(s - 1)
                return s - 1 if titled_above else s, item
            same_paragraph &= not self.kinds[s] & PARAGRAPH
        return None, item

    def _heading(self, first: int) -> str:
        """Its own, or else that of the clause that it is part of."""
        depth = self._depth(first)
        for s in range(first, max(first - REACH, -1), -1):
            number = self._number(s)
            if self._is_heading(s) and not _ITEM.match(number) and (s == first or not number or self._depth(s) < depth):
                return self._title(s)
        return ""

    def _title(self, s: int) -> str:
        title = self.text[self.starts[s] + len(self._number(s)) : self.ends[s]]
        if not title.strip() and s + 1 < len(self.kinds) and self._is_heading(s + 1):
            title = self.text[self.starts[s + 1] : self.ends[s + 1]]
        return " ".join(title.strip("#*_[].:-–— \t\r\n").split())

    def _span(self, first: int, end: int, ends_it: Callable[[int], bool]) -> tuple[int, int]:
        last = max(self.sentence_at(end - 1), first)
        for s in range(last + 1, min(last + REACH, len(self.kinds))):
            if not self.kinds[s] & FURNITURE:
                if ends_it(s):
                    break
                last = s
        return int(self.starts[first]), int(self.ends[last])

    def _paragraph(self, here: int) -> int:
        return next((s for s in range(here, max(here - REACH, -1), -1) if self.kinds[s] & PARAGRAPH), here)

    def _is_heading(self, s: int) -> bool:
        return bool(self.kinds[s] & HEADING)

    def _number(self, s: int) -> str:
        match = self.kinds[s] & NUMBERED and CLAUSE_NUMBER.match(self.text, self.starts[s], self.ends[s])
        return match.group() if match else ""

    def _depth(self, s: int) -> int:
        return len(re.findall(r"\d+", self._number(s)))
