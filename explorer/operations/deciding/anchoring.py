"""Finding decisions again in a text that has changed."""

from __future__ import annotations

import re
from dataclasses import replace
from os.path import commonprefix

from explorer.store.decisions import placed_at
from explorer.store.records import Decision

# A quote shorter than this could recur by chance, so it needs some of its old surroundings too.
DISTINCTIVE = 40
SOME_CONTEXT = 12  # characters, not counting white space


def follow(decision: Decision, text: str, old_text: str = "") -> Decision:
    """The decision at its quote's new place, or unplaced if the quote is gone or its place is in doubt.

    White space may differ, since lines wrap anew.
    """
    words = decision.quote.split()
    pattern = re.compile(r"\s+".join(map(re.escape, words)))
    found = [match.span() for match in pattern.finditer(text)] if words else []
    here = (decision.start, decision.end)
    if placed_at(decision, text, *here) == replace(decision, placed=True):
        return replace(decision, placed=True)
    ranked = sorted(((_agreement(decision, text, *span), span) for span in found), reverse=True)
    if not ranked:
        return replace(decision, placed=False)
    best, span = ranked[0]
    # Where the old text held the quote twice, a lone survivor may be the other one.
    rivals = [
        _agreement(decision, old_text, *m.span()) for m in pattern.finditer(old_text) if not _overlap(m.span(), here)
    ]
    rivals += [agreement for agreement, _ in ranked[1:]]
    sure = best > max(rivals) if rivals else True
    whole = len(_squeezed(decision.lead + decision.trail))
    if sure and (best >= min(SOME_CONTEXT, whole) or (not rivals and len(decision.quote) >= DISTINCTIVE)):
        return placed_at(decision, text, *span)
    return replace(decision, placed=False)


def _overlap(one: tuple[int, int], other: tuple[int, int]) -> bool:
    return one[0] < other[1] and other[0] < one[1]


def _squeezed(text: str) -> str:
    return "".join(text.split())


def _agreement(decision: Decision, text: str, start: int, end: int) -> int:
    """How many characters next to the span are as they were."""
    reach = 2 * max(len(decision.lead), len(decision.trail))
    before = commonprefix([_squeezed(decision.lead)[::-1], _squeezed(text[max(start - reach, 0) : start])[::-1]])
    return len(before) + len(commonprefix([_squeezed(decision.trail), _squeezed(text[end : end + reach])]))
