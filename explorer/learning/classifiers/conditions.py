"""Classifiers made of clauses such as `governed AND laws AND NOT draft`: a tree's paths, or a set of rules."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TypeAlias

import numpy as np

from explorer.arrays import Bools, Floats, Ints, Sparse, offsets, owners
from explorer.learning.classifiers.base import SHOWN, Arrays, ExplanationNames, Separable, strongest
from explorer.messages import Message

Clause: TypeAlias = Sequence[tuple[int, bool]]  # each a term, and whether it must be present or absent

CANDIDATES = 200  # terms that a tree or a rule may test


def telling_terms(vectors: Sparse, positive: Bools) -> tuple[Ints, Bools]:
    """The terms most bound up with the class, by chi-squared, and which documents hold each."""
    share = np.bincount(vectors.indices, minlength=vectors.shape[1]) / len(positive)
    excess = np.bincount(vectors[positive].indices, minlength=vectors.shape[1]) / positive.sum() - share
    # Of two equally telling terms, a reader would rather see the one that is present.
    terms = strongest(np.where(excess > 0, 1, 0.99) * excess**2 / (share * (1 - share) + 1e-9) + 1e-12, CANDIDATES)
    return terms, vectors[:, terms].toarray() > 0


def clause_arrays(clauses: Sequence[Clause], terms: Ints, shares: Sequence[float]) -> Arrays:
    """The clauses name places in `terms`. `shares` says how likely the rubric is where each holds."""
    tests = np.array([test for clause in clauses for test in clause], np.int32).reshape(-1, 2)
    return {
        "terms": terms[tests[:, 0]].astype(np.int32),
        "present": tests[:, 1].astype(bool),
        "clauses": offsets([len(clause) for clause in clauses]),
        "shares": np.array(shares, np.float32),
    }


class ConditionClassifier(Separable):
    """The score is the share of the best clause that holds, or 0."""

    def _held(self, by_term: Sparse, column: int) -> Floats:
        """Vectors by clauses: the clause's share where it holds."""
        rubric = self.rubrics[column]
        terms, places = np.unique(rubric["terms"], return_inverse=True)
        clauses = owners(rubric["clauses"])
        signs = np.zeros((len(terms), len(rubric["shares"])), np.float32)
        signs[places, clauses] = np.where(rubric["present"], 1, -1)
        met = (by_term[:, terms] > 0) @ signs
        return np.where(met == signs.clip(0).sum(axis=0), rubric["shares"], np.float32(0))

    def scores(self, vectors: Sparse) -> Floats:
        by_term = vectors.tocsc()
        return np.column_stack([self._held(by_term, c).max(axis=1, initial=0) for c in range(len(self.rubrics))])

    def explain(self, vector: Sparse, column: int, wording: ExplanationNames) -> list[str]:
        return [self._worded(column, clause, wording) for clause in strongest(self._held(vector, column)[0], SHOWN)]

    def describe(self, column: int, wording: ExplanationNames) -> list[str]:
        shares = self.rubrics[column]["shares"]
        likely = np.where(shares >= shares.max(initial=0) / 2, shares, 0)
        return [self._worded(column, clause, wording) for clause in strongest(likely, SHOWN)]

    def _worded(self, column: int, clause: int, wording: ExplanationNames) -> str:
        rubric = self.rubrics[column]
        tests = slice(*rubric["clauses"][clause : clause + 2])
        said = ""
        for term, present in zip(rubric["terms"][tests].tolist(), rubric["present"][tests], strict=True):
            test = wording.word(term) if present else Message("NOT {word}", word=wording.word(term))
            said = Message("{first} AND {second}", first=said, second=test) if said else test
        return said or Message("No word sets this rubric apart.")
