"""A word-by-word comparison of two texts. Letter case and punctuation count; white space and line breaks do not."""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher

ANCHOR = 4  # words in a row that, if each text has them just once, are taken to be the same place
LARGEST_GAP = 4_000_000  # pairs of words compared between two anchors; a larger gap is shown as rewritten
_TOKEN = re.compile(r"\d+(?:[.,]\d+)+|[^\W\u3040-\u9fff]+|\S")  # 1,500.00 is one word, and so is each Chinese sign

_Stretch = tuple[int, int, int, int]  # a range of words in the old text, and one in the new


@dataclass(frozen=True)
class Difference:
    """These characters of the old text became those of the new. One of the two spans may be empty."""

    old_start: int
    old_end: int
    new_start: int
    new_end: int


def differences(old: str, new: str) -> list[Difference]:
    old_tokens, new_tokens = list(_TOKEN.finditer(old)), list(_TOKEN.finditer(new))
    old_words, new_words = [token[0] for token in old_tokens], [token[0] for token in new_tokens]
    return [
        Difference(*_span(old_tokens, old_first, old_stop), *_span(new_tokens, new_first, new_stop))
        for gap in _between_anchors(old_words, new_words)
        for old_first, old_stop, new_first, new_stop in _changes(old_words, new_words, gap)
    ]


def _span(tokens: list[re.Match[str]], first: int, stop: int) -> tuple[int, int]:
    if first < stop:
        return tokens[first].start(), tokens[stop - 1].end()
    place = tokens[first - 1].end() if first else 0
    return place, place


def _between_anchors(old: list[str], new: list[str]) -> Iterator[_Stretch]:
    """Patience diff: difflib alone takes quadratic time on a long contract."""
    new_places = _unique_runs(new)
    shared = [(place, new_places[run]) for run, place in _unique_runs(old).items() if run in new_places]
    old_done = new_done = 0
    for old_place, new_place in [*_longest_rising(shared), (len(old), len(new))]:
        if old_place > old_done or new_place > new_done:
            yield old_done, old_place, new_done, new_place
        old_done, new_done = old_place + 1, new_place + 1


def _unique_runs(words: list[str]) -> dict[tuple[str, ...], int]:
    runs = list(zip(*(words[step:] for step in range(ANCHOR)), strict=False))
    times = Counter(runs)
    return {run: place for place, run in enumerate(runs) if times[run] == 1}


def _longest_rising(pairs: Sequence[tuple[int, int]]) -> list[tuple[int, int]]:
    """The most pairs that are in the same order in both texts."""
    ends: list[int] = []  # the lowest place in the new text at which a chain of each length ends
    lengths = []
    for _, place in pairs:
        lengths.append(length := bisect_left(ends, place))
        ends[length : length + 1] = [place]
    chain: list[tuple[int, int]] = []
    for pair, length in zip(reversed(pairs), reversed(lengths), strict=True):
        if length == len(ends) - 1 - len(chain):
            chain.append(pair)
    return chain[::-1]


def _changes(old: list[str], new: list[str], gap: _Stretch) -> Iterator[_Stretch]:
    old_first, old_stop, new_first, new_stop = gap
    while old_first < old_stop and new_first < new_stop and old[old_first] == new[new_first]:
        old_first, new_first = old_first + 1, new_first + 1
    while old_first < old_stop and new_first < new_stop and old[old_stop - 1] == new[new_stop - 1]:
        old_stop, new_stop = old_stop - 1, new_stop - 1
    if (old_stop - old_first) * (new_stop - new_first) > LARGEST_GAP:
        yield old_first, old_stop, new_first, new_stop
        return
    matcher = SequenceMatcher(None, old[old_first:old_stop], new[new_first:new_stop])
    for action, old_from, old_to, new_from, new_to in matcher.get_opcodes():
        if action != "equal":
            yield old_first + old_from, old_first + old_to, new_first + new_from, new_first + new_to
