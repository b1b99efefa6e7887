"""The numbered clause around a place in a document: where its heading and its exceptions are.

A wrong citation is worse than none. So a number counts only if it fits the numbers around it, a heading is inherited
only from a clause's own ancestors, and a short line that stands among numbered clauses is passed over.
"""

from __future__ import annotations

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

import numpy as np

from explorer.arrays import Ints
from explorer.messages import Message
from explorer.text.numbering import Label, is_annex, label_of, plain_heading, title_of
from explorer.text.sentences import CONTINUES, FURNITURE, HEADING, HEADING_LENGTH, ITEM, NUMBERED, PARAGRAPH, REPEATS
from explorer.text.sheet_rows import Runs, row_at

REACH = 150  # sentences to look back or ahead; no clause is longer
BLOCK = 1000  # sentences whose clauses are worked out at a time, so that a huge text costs no more than a contract
PROSE = 50  # characters; a short line over a shorter sentence is a cell of a table or a line of an address
PLAIN_REACH = 30  # sentences; further from a heading with no number, the next one has probably been missed
_WORD = re.compile(r"[^\W\d_]{2}(?![^\W\d_]*\))")  # letters, but not those of a list marker such as (iv)


@dataclass(frozen=True)
class Clause:
    number: str  # such as "14.3(a)"
    heading: str
    start: int
    end: int

    @property
    def title(self) -> str:
        return f"{self.number} {self.heading}".strip() if self.number else self.heading


@dataclass(frozen=True)
class _Opening:
    """Of a clause, of an item of a list, or of what stands under a heading with no number."""

    sentence: int
    label: Label | None
    title: str
    place: tuple[str, int] | None = None  # an item's style of list, and its place in it


Nest = tuple[_Opening, ...]  # what is open at a sentence, from the outermost in


@dataclass(frozen=True)
class Outline:
    """A document's text with its sentences."""

    text: str
    starts: Ints
    ends: Ints
    kinds: Ints
    rows: Runs = ()  # if it is a workbook, whose passages are cited by sheet and row
    _blocks: dict[int, list[tuple[int, Nest]]] = field(default_factory=dict, init=False, repr=False, compare=False)

    def sentence_at(self, offset: int) -> int:
        """The sentence that holds the offset, or else the next one, or else the last."""
        return min(int(np.searchsorted(self.ends, offset, "right")), len(self.ends) - 1)

    def sentences_around(self, start: int, end: int) -> tuple[int, int]:
        """A span widened to whole sentences. A heading takes the sentence under it along."""
        if not len(self.starts):
            return start, end
        first, last = self.sentence_at(start), self.sentence_at(max(end - 1, start))
        last += bool(self.kinds[last] & HEADING) and last + 1 < len(self.starts)
        return min(start, int(self.starts[first])), max(end, int(self.ends[last]))

    def quotation(self, start: int, end: int) -> str:
        """A span on one line, with an ellipsis wherever its sentence goes on: an exception may stand there."""
        words = " ".join(self.text[start:end].split())
        if not (words and len(self.starts)):
            return words
        first, last = self.sentence_at(start), self.sentence_at(len(self.text[start:end].rstrip()) + start - 1)
        following = next((kind for kind in self.kinds[last + 1 : last + REACH] if not kind & FURNITURE), 0)
        # A clause's number before the span, or a full stop after it, is no part of what it says.
        cut_before = self.kinds[first] & (ITEM | CONTINUES) or _WORD.search(self.text[self.starts[first] : start])
        cut_after = following & (ITEM | CONTINUES) or any(map(str.isalnum, self.text[end : self.ends[last]]))
        return "… " * bool(cut_before) + words + " …" * bool(cut_after)

    def clause_at(self, start: int, end: int) -> Clause:
        if not len(self.starts):
            return Clause("", "", start, end)
        if self.rows:
            return self._rows_at(start, end)
        here, last = self.sentence_at(start), self.sentence_at(max(end - 1, start))
        nests = self._nests(here // BLOCK)
        at = bisect_right(nests, here, key=lambda own: own[0]) - 1
        since, nest = nests[at]
        paragraph = next((s for s in range(here, max(here - REACH, -1), -1) if self.kinds[s] & PARAGRAPH), here)
        if nest and since < paragraph - bool(nest[-1].title and self._is_line(since)):  # the list may have ended
            nest = tuple(own for own in nest if not own.place)
        if nest and here - nest[-1].sentence > (REACH if nest[-1].label else PLAIN_REACH):
            nest = ()
        ahead = range(last + 1, min(last + REACH, len(self.kinds)))
        if whole := next((own for own in reversed(nest) if not own.place), None):
            first = whole.sentence
            stop = next((s for s, own in nests[at:] if s > last and whole not in own), ahead.stop)
        else:
            first, stop = paragraph, next((s for s in ahead if self.kinds[s] & PARAGRAPH), ahead.stop)
        last = max([last, *(s for s in ahead if s < stop and not self.kinds[s] & FURNITURE)])
        heading = next((own.title for own in reversed(nest) if own.title), "")
        return Clause(_number(nest), heading, int(self.starts[first]), int(self.ends[last]))

    def _rows_at(self, start: int, end: int) -> Clause:
        """The sheet and the rows stand in for a heading, and the whole rows for the clause."""
        (sheet, first), (last_sheet, last) = (row_at(self.text, self.rows, at) for at in (start, max(end - 1, start)))
        if not first:
            heading = sheet
        elif last > first and last_sheet == sheet:
            heading = Message("{sheet}, rows {first}-{last}", sheet=sheet, first=str(first), last=str(last))
        else:
            heading = Message("{sheet}, row {row}", sheet=sheet, row=str(first))
        row_end = self.text.find("\n", max(end - 1, start))
        span = self.text.rfind("\n", 0, start) + 1, len(self.text) if row_end < 0 else row_end
        return Clause("", heading, *span)

    def _nests(self, block: int) -> list[tuple[int, Nest]]:
        if block not in self._blocks:
            first, stop = max((block - 1) * BLOCK, 0), min((block + 1) * BLOCK + REACH, len(self.kinds))
            self._blocks[block] = [(first, ()), *_nest(list(self._openings(first, stop)))]
        return self._blocks[block]

    def _openings(self, first: int, stop: int) -> Iterator[_Opening]:
        """All that may be one. The items that a sentence runs through are not: it is cited whole."""
        kinds, taken = self.kinds[first:stop], -1
        may = (kinds & (PARAGRAPH | NUMBERED) > 0) & (kinds & CONTINUES == 0) & (kinds & (PARAGRAPH | ITEM) != ITEM)
        for s in (first + np.flatnonzero(may)).tolist():
            words, heading = self._words(s), bool(self.kinds[s] & HEADING)
            label = label_of(words)
            rest = words[label.end :].strip() if label else ""
            title = title_of(rest, heading and self._is_line(s) and bool(label and label.path))
            if label and (title or ((label.style or not label.path) and not self.kinds[s] & FURNITURE)):
                if label.style and not rest.strip(".:-–— ") and (title := self._title_under(s)):
                    taken = s + 1
                yield _Opening(s, label, title)
                if label.path and (inner := label_of(rest)) and not inner.path:  # "7. (a) The buyer"
                    yield _Opening(s, inner, "")
            elif heading and s != taken and self.kinds[s] & PARAGRAPH and (self._is_line(s) or words.isupper()):
                title = plain_heading(words)
                if is_annex(words) and title and (name := self._title_under(s)):
                    title, taken = f"{title} {name}", s + 1
                below = self._words(max(s, taken) + 1)
                yield _Opening(s, None, title if len(below) > PROSE or label_of(below) else "")

    def _title_under(self, s: int) -> str:
        """Of a number that stands alone."""
        below = self._words(s + 1)
        if not below or label_of(below) or not self.kinds[s + 1] & HEADING:
            return ""
        return plain_heading(below)

    def _words(self, s: int) -> str:
        """Enough of a sentence's start to hold a number and a heading."""
        if s >= len(self.starts):
            return ""
        return self.text[self.starts[s] : min(self.ends[s], self.starts[s] + 2 * HEADING_LENGTH)]

    def _is_line(self, s: int) -> bool:
        return s + 1 >= len(self.kinds) or bool(self.kinds[s + 1] & PARAGRAPH)


def _number(nest: Nest) -> str:
    number = ""
    for own in nest:
        if own.label and not own.place:
            number = own.label.text
        elif own.label and own.place:  # "(c)" alone leads nowhere, but "C." heads a part
            number += f"({own.label.text})" if number else own.label.text * (own.place[0] == "A.")
    return number


def _nest(openings: list[_Opening]) -> Iterator[tuple[int, Nest]]:
    """What is open from each of these sentences on."""
    coming: list[tuple[Label | None, Label | None]] = [(None, None)]
    for own in reversed(openings):
        label, number = coming[-1]
        coming.append((own.label or label, own.label if own.label and own.label.path else number))
    nest: Nest = ()
    repeats = Counter(own.title for own in openings if not own.label)
    for found, (label, number) in zip(openings, reversed(coming[:-1]), strict=True):
        own = found if found.label or repeats[found.title] < REPEATS else replace(found, title="")  # a running line
        if (changed := _step(nest, own, label, number)) is not nest:
            yield own.sentence, (nest := changed)


def _step(nest: Nest, own: _Opening, marker: Label | None, following: Label | None) -> Nest:
    """`marker` is the next label of any kind in the text, and `following` the next that can be a clause's number."""
    current = next((outer.label for outer in reversed(nest) if outer.label and not outer.place), None)
    goes_on = bool(current and following and following.follows(current))
    if not (label := own.label):
        in_list = marker and any(outer.place == (style, n - 1) for outer in nest for style, n in marker.places)
        return nest if goes_on or in_list else (own,) * bool(own.title)
    if not label.path:
        return _item(nest, own) or tuple(outer for outer in nest if not outer.place)
    in_order = bool(current and label.follows(current))
    leads = bool(following and following.is_under(label))
    if not leads and (item := _item(nest, own, strict=True)):
        root = next((outer for outer in nest if outer.label and not outer.place), None)
        begins = item[-1].place and item[-1].place[1] == 1
        anew = begins and (not root or (len(item) <= 2 and not root.title and _style(root) == label.style))
        if not anew and not (in_order and root and _look_alike(root, own)):
            return item
    if in_order or leads or (following and following.follows(label)) or (own.title and label.style and not goes_on):
        return (*(outer for outer in nest if outer.label and not outer.place and label.is_under(outer.label)), own)
    if goes_on:
        return nest
    return (own,) if label.style and not current else ()


def _style(opening: _Opening) -> str:
    return opening.label.style if opening.label else ""


def _look_alike(one: _Opening, other: _Opening) -> bool:
    """As the headings of one level do."""
    return _style(one) == _style(other) and bool(other.title) and one.title.isupper() == other.title.isupper()


def _item(nest: Nest, own: _Opening, strict: bool = False) -> Nest:
    """With the item in the list that it goes on with or begins; nothing if it fits none."""
    assert own.label
    lists = [(depth, outer.place) for depth, outer in enumerate(nest) if outer.place][::-1]
    for gap in (1,) if strict else (1, 2, 3):  # some items may have been run into a paragraph
        for place in own.label.places:
            for depth, (style, before) in lists:
                if place == (style, before + gap):
                    return (*nest[:depth], replace(own, place=place))
        for place in own.label.places:
            if place[1] == gap:
                depth = next((depth for depth, (style, _) in lists if style == place[0]), len(nest))
                return (*nest[:depth], replace(own, place=place))
    return ()
