"""The part of a passage that is worth showing where there is room for only a few lines."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass

from explorer.text.words import split_words, stem, word_form

LONGEST_READ = 6000  # characters of a passage that are looked through
LEAD_SHARE = 0.2  # of the room goes to what comes before the first word that matters
_PAUSE = re.compile(r"[.,;:)] ")
SHORTEST_STRESSED = 4  # letters; "the" in the term "the state" is not worth stressing


@dataclass(frozen=True)
class Gist:
    text: str  # on one line; it may run on past the room, for the reader to cut off
    stressed: tuple[tuple[int, int], ...] = ()  # spans of `text`


def of_passage(passage: str, terms: Sequence[str], language: str, room: int) -> Gist:
    """Begins where `room` characters hold most of the rubric's terms, which come strongest first."""
    text = " ".join(passage[:LONGEST_READ].split())
    found = _occurrences(text, terms, language)

    def worth(begin: int) -> float:
        ranks = {rank for start, end, rank in found if begin <= start and end <= begin + room}
        return sum(1 / (rank + 3) for rank in ranks)

    lead = int(room * LEAD_SHARE)
    # The passage's own opening wins a tie, and otherwise the earliest place does.
    begin = max([0, *(start - lead for start, _, _ in found if start > lead)], key=worth)
    begin = max(min(begin, len(text) - room + lead), 0)
    # From a pause if one is near: “in no event shall it be liable” must not lose its first words.
    earliest = max(begin - lead, 0)
    pauses = [pause.end() for pause in _PAUSE.finditer(text, earliest, begin + 2)]
    begin = pauses[-1] if pauses else begin if earliest else 0
    return _from(text, begin, room, [(start, end) for start, end, _ in found])


def around_hit(before: str, hit: str, after: str, room: int) -> Gist:
    """A search hit in its sentence."""
    before, hit, after = (" ".join(f"|{part}|".split())[1:-1] for part in (before.lstrip(), hit, after))
    span = len(before), len(before) + len(hit)
    return _from(before + hit + after, max(len(before) - room // 3, 0), room, [span])


def _from(text: str, begin: int, room: int, stressed: list[tuple[int, int]]) -> Gist:
    if begin:
        begin = text.rfind(" ", max(begin - 20, 0), begin + 1) + 1 or begin
    dots, stop = "…" * bool(begin), begin + 2 * room
    shift = len(dots) - begin
    spans = tuple((start + shift, min(end, stop) + shift) for start, end in stressed if begin <= start < stop)
    return Gist(dots + text[begin:stop] + "…" * (stop < len(text)), spans)


def _occurrences(text: str, terms: Sequence[str], language: str) -> list[tuple[int, int, int]]:
    """Start, end and the term's rank, of each word of the text that is a form of a term's word."""
    ranks: dict[str, int] = {}
    for rank, term in enumerate(terms):
        words = split_words(term)[0]
        telling = [word for word in words if len(word) >= SHORTEST_STRESSED or len(words) == 1]
        for root in stem(list(map(word_form, telling)), language):
            ranks.setdefault(root, rank)
    words, starts, ends = split_words(text)
    roots = stem(list(map(word_form, words)), language)
    return [(int(starts[n]), int(ends[n]), ranks[root]) for n, root in enumerate(roots) if root in ranks]
