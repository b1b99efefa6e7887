"""Precision, recall and F."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from explorer.arrays import Bools, Ints


@dataclass(frozen=True)
class Figures:
    """Each from 0 to 1. Precision is 0 where nothing was marked."""

    precision: float
    recall: float
    f: float
    support: int  # the documents or sentences that truly have the rubric

    @classmethod
    def of(cls, counts: Ints) -> Figures:
        found, said, true = counts.tolist()
        return cls(found / max(said, 1), found / max(true, 1), 2 * found / max(said + true, 1), true)


def tally(said: Bools, true: Bools, judged: Bools) -> Ints:
    """From tables of units by rubrics: for each rubric, how many units were rightly said, said, and true."""
    return np.column_stack([(table & judged).sum(axis=0) for table in (said & true, said, true)])


def micro(counts: Ints) -> Figures:
    """Every unit counts alike, so large rubrics decide."""
    return Figures.of(counts.sum(axis=0))


def macro(counts: Ints) -> Figures:
    """Every rubric counts alike."""
    each = [Figures.of(row) for row in counts]
    precision, recall, f = np.mean([(one.precision, one.recall, one.f) for one in each], axis=0).tolist()
    return Figures(precision, recall, f, sum(one.support for one in each))
