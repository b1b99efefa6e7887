"""What people's answers teach: which candidate is meant, and which wording goes with which option.

One linear model serves both. It adds to the rules' scores, and is fitted by passive-aggressive steps (Crammer and
others, 2006): each answer moves the weights just far enough for the chosen candidate to lead.
"""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from itertools import pairwise

from explorer.answers.candidates import Candidate, ranked

STEM = 6  # letters of a word that count, which does for a stemmer in all three languages
ROUNDS = 5
MARGIN = 1.0
LARGEST_STEP = 1.0  # so that one odd document cannot overturn the rules everywhere
UNPROVEN = -0.12  # the score of an option before any wording speaks for it
_WORD = re.compile(r"[^\W\d_]+")
_NOTHING = Candidate("", 0, 0, 0)
Example = tuple[Sequence[Candidate], Collection[str]]  # a document's candidates, and the values that a person gave


def _stems(text: str) -> list[str]:
    return [word[:STEM] for word in _WORD.findall(text.lower())]


def words_around(before: str, after: str) -> tuple[str, ...]:
    left, right = _stems(before)[-5:], _stems(after)[:4]
    return (f"{' '.join(left[-2:])}|", f"|{' '.join(right[:2])}", *(f"{w}<" for w in left), *(f">{w}" for w in right))


def words_of(passage: str) -> tuple[str, ...]:
    """Pairs too, since "without consent" is not "with consent"."""
    stems = [stem for stem in _stems(passage[:1200]) if stem not in ("the", "of", "a", "and", "or", "to", "this")]
    return tuple(dict.fromkeys([*stems, *map(" ".join, pairwise(stems))]))


def with_options(candidates: Sequence[Candidate], options: Iterable[str]) -> list[Candidate]:
    """A choice's candidates: one for every option, each with the passage's wording."""
    if not candidates:
        return []
    *by_rule, wording = candidates
    known = {one.value: one for one in by_rule}
    return [
        replace(
            known.get(option) or replace(wording, value=option, score=UNPROVEN),
            words=tuple(f"{option}:{word}" for word in wording.words),
        )
        for option in dict.fromkeys([*known, *options])
    ]


class AnswerLesson:
    def __init__(self, examples: Sequence[Example] = ()) -> None:
        self._weights: dict[str, float] = defaultdict(float)
        for _ in range(ROUNDS):
            for candidates, values in examples:
                self._learn(candidates, values)

    def applied(self, candidates: Sequence[Candidate]) -> list[Candidate]:
        """With their new scores, best first."""
        return (
            ranked(replace(one, score=self._score(one)) for one in candidates) if self._weights else ranked(candidates)
        )

    def _score(self, candidate: Candidate) -> float:
        learned = sum(self._weights.get(word, 0) for word in candidate.words)
        return float(candidate.score + learned / max(1, len(candidate.words)) ** 0.5)

    def _learn(self, candidates: Sequence[Candidate], values: Collection[str]) -> None:
        """An answer that was typed, and is none of the candidates, says nothing about them."""
        chosen = [one for one in candidates if one.value in values] if values else [_NOTHING]
        others = [one for one in candidates if one.value not in values] + [_NOTHING] * bool(values)
        for right in chosen if others else ():
            wrong = max(others, key=self._score)
            shortfall = MARGIN - (self._score(right) - self._score(wrong))
            if shortfall > 0:
                step = min(LARGEST_STEP, shortfall / (bool(right.words) + bool(wrong.words) or 1))
                for candidate, sign in ((right, 1), (wrong, -1)):
                    for word in candidate.words:
                        self._weights[word] += sign * step / len(candidate.words) ** 0.5
