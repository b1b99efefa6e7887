"""What every markup method returns."""

from __future__ import annotations

from dataclasses import dataclass

from explorer.arrays import Bools, Floats, Ints


@dataclass(frozen=True)
class Marks:
    """Candidate passages, one an entry, down to a floor below the cut-off.

    Their ends are fixed: the cut-off only filters them. One rubric's passages never overlap.
    """

    documents: Ints  # places in the corpus
    rubrics: Ints  # rubric ids
    starts: Ints  # code points of the document's text
    ends: Ints
    scores: Floats  # 0 to 1

    def only(self, kept: Bools) -> Marks:
        return Marks(*(column[kept] for column in vars(self).values()))
