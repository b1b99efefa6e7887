"""Finding decisions again in a text that has changed."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from difflib import SequenceMatcher
from functools import cached_property
from itertools import groupby, pairwise
from os.path import commonprefix

from explorer.store.journal import Entry

# A quote shorter than this could recur by chance, so it needs some of its old surroundings too.
DISTINCTIVE = 40
SOME_CONTEXT = 12  # characters, not counting white space
_TOKEN = re.compile(r"\w+|\S")
STRETCH = 64  # characters by which two words may disagree on where a quote begins, and still vote together
COMMON = 200  # occurrences from which a word says nothing of where a quote is
NEW_SENTENCE = 5  # words in a row that the old text did not have
LEAST_WORDS, UNRELATED = 8, 0.15  # two texts of some length that share fewer pairs of words are not drafts of one


def follow_all(entries: Iterable[Entry], text: str, old_text: str, same_bytes: bool) -> Iterator[Entry]:
    """The entries that have a span, in the new text. From the same bytes it is the same words, only read better."""
    rereading = _Rereading(text)
    for entry in entries:
        if entry.end:
            moved = follow(entry, text, old_text)
            yield rereading.align(entry) if same_bytes and entry.placed and not moved.placed else moved


def has_new_sentences(old_text: str, text: str) -> bool:
    known = set(pairwise(old_text.split()))
    runs = groupby(pairwise(text.split()), known.__contains__)
    return any(not is_known and len(list(run)) >= NEW_SENTENCE for is_known, run in runs)


def are_unrelated(old_text: str, text: str) -> bool:
    old, new = (set(pairwise(one.lower().split())) for one in (old_text, text))
    fewer = min(len(old), len(new))
    return fewer + 1 >= LEAST_WORDS and len(old & new) < UNRELATED * fewer


class _Rereading:
    """Finds a quote whose own spelling has changed, by lining it up with the text word by word."""

    def __init__(self, text: str) -> None:
        self._text = text

    @cached_property
    def _places(self) -> dict[str, list[int]]:
        places = defaultdict(list)
        for token in _TOKEN.finditer(self._text):
            places[token[0]].append(token.start())
        return places

    def align(self, entry: Entry) -> Entry:
        before, quote, after = (_TOKEN.findall(piece) for piece in (entry.lead, entry.quote, entry.trail))
        guess, margin = self._likeliest_start(entry), len(entry.lead) + len(entry.quote) // 2 + 2 * STRETCH
        near = list(_TOKEN.finditer(self._text, max(guess - margin, 0), guess + len(entry.quote) + margin))
        old, first, stop = before + quote + after, len(before), len(before) + len(quote)
        steps = SequenceMatcher(None, old, [token[0] for token in near], autojunk=False).get_opcodes()
        kept: list[int] = []  # the tokens that the quote has become
        for step, old_first, old_stop, new_first, new_stop in steps:
            inside = range(max(old_first, first), min(old_stop, stop))
            if step == "equal":
                kept += (new_first + place - old_first for place in inside)
            elif step == "replace" and inside:
                # At the edge of what was looked at, the other side is whatever text happened to be there.
                most = len(inside) + 1
                tokens = range(new_first, new_stop)
                kept += tokens[-most:] if not old_first else tokens[:most] if old_stop == len(old) else tokens
        alike = sum(old_stop - old_first for step, old_first, old_stop, _, _ in steps if step == "equal")
        if not kept or 2 * alike < len(old):
            return entry._replace(placed=False)
        return entry.at(self._text, near[kept[0]].start(), near[kept[-1]].end())

    def _likeliest_start(self, entry: Entry) -> int:
        """Each word around it votes for where the quote begins. Of equal places, the nearest to the old one wins."""
        votes: Counter[int] = Counter()
        for token in _TOKEN.finditer(entry.lead + entry.quote + entry.trail):
            if len(places := self._places.get(token[0], [])) <= COMMON:
                stretches = {(place - token.start() + len(entry.lead)) // STRETCH for place in places}
                votes.update(stretches | {stretch + 1 for stretch in stretches})
        best = max(votes, key=lambda stretch: (votes[stretch], -abs(stretch * STRETCH - entry.start)), default=0)
        return best * STRETCH


def follow(decision: Entry, text: str, old_text: str = "") -> Entry:
    """The decision at its quote's new place, or unplaced if the quote is gone or its place is in doubt.

    White space may differ, since lines wrap anew.
    """
    words = decision.quote.split()
    pattern = re.compile(r"\s+".join(map(re.escape, words)))
    found = [match.span() for match in pattern.finditer(text)] if words else []
    here = (decision.start, decision.end)
    if decision.at(text, *here) == decision._replace(placed=True):
        return decision._replace(placed=True)
    ranked = sorted(((_agreement(decision, text, *span), span) for span in found), reverse=True)
    if not ranked:
        return decision._replace(placed=False)
    best, span = ranked[0]
    # Where the old text held the quote twice, a lone survivor may be the other one.
    rivals = [
        _agreement(decision, old_text, *m.span()) for m in pattern.finditer(old_text) if not _overlap(m.span(), here)
    ]
    rivals += [agreement for agreement, _ in ranked[1:]]
    sure = best > max(rivals) if rivals else True
    whole = len(_squeezed(decision.lead + decision.trail))
    if sure and (best >= min(SOME_CONTEXT, whole) or (not rivals and len(decision.quote) >= DISTINCTIVE)):
        return decision.at(text, *span)
    return decision._replace(placed=False)


def _overlap(one: tuple[int, int], other: tuple[int, int]) -> bool:
    return one[0] < other[1] and other[0] < one[1]


def _squeezed(text: str) -> str:
    return "".join(text.split())


def _agreement(decision: Entry, text: str, start: int, end: int) -> int:
    """How many characters next to the span are as they were."""
    reach = 2 * max(len(decision.lead), len(decision.trail))
    before = commonprefix([_squeezed(decision.lead)[::-1], _squeezed(text[max(start - reach, 0) : start])[::-1]])
    return len(before) + len(commonprefix([_squeezed(decision.trail), _squeezed(text[end : end + reach])]))
