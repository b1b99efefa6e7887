"""What people have said about a rubric, as arrays over a training corpus."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal

import numpy as np

from explorer.arrays import Bools, Ints

Scope = Literal["auto", "clause", "topic"]


def no_spans() -> Ints:
    return np.empty((0, 3), np.int64)


@dataclass(frozen=True)
class Evidence:
    """The tree is already applied: a rubric has its descendants' positives, and its ancestors' negatives.

    Spans are rows of (document, start, end): a place in the corpus, and code points of that document's text.
    """

    rubric: int  # its id in the collection
    name: str  # its own name, without its ancestors'
    # For each document: 1 has the rubric (by a label or a confirmed passage), -1 is known not to, 0 is unknown.
    labels: Ints
    # For each document: every passage of this rubric is confirmed, so the rest of the document is negative.
    reviewed: Bools
    confirmed: Ints = field(default_factory=no_spans)
    rejected: Ints = field(default_factory=no_spans)
    matched: Ints = field(default_factory=no_spans)  # sentences that satisfy its query: seeds, not decisions
    description: str = ""
    ancestors: tuple[int, ...] = ()  # nearest first; never its rivals or negatives
    scope: Scope = "auto"  # the user's word on whether it is a short clause or a long topic
    base: bytes = b""  # the frozen model that it came with from a rubric set, if any
