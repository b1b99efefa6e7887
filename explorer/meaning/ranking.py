"""From how close passages are to a question, and how well their words match, to one sum that ranks them.

Closeness is counted in standard deviations from what is usual. The constants were chosen on training splits.
"""

from __future__ import annotations

import numpy as np

from explorer.arrays import Floats, Ints
from explorer.meaning.encoder import Vectors

WORDS_WEIGHT = 6.0  # what a passage gains if it has all of the question's words
# The closeness of unrelated passages, and for how many of them that counts beside the collection's own.
USUAL, SPREAD, PRIOR = 0.15, 0.12, 20
SAMPLE = 20_000  # passages that the collection's own are estimated from
# Words add about two fifths to a good answer's sum. One in another language has few to gain by, and gets as much.
FOREIGN = 1.4
NEIGHBOURS = 0.3  # the share of a passage's sum that comes from the passages on either side
FEEDBACK_FROM, FEEDBACK = 10, 0.5  # how many of the best passages add to the question, and with what weight
MIDDLE, SLOPE = 4.0, 2.0  # the sum that is shown as a score of one half, and how fast scores part from there


def usual_closeness(closeness: Floats, languages: Ints, count: int) -> tuple[Floats, float]:
    """Each language's median, since texts in the question's own language seem closer; and the spread around those."""
    step = len(closeness) // SAMPLE + 1
    closeness, languages = closeness[::step], languages[::step]
    overall = np.median(np.r_[closeness, np.full(PRIOR, USUAL)])
    usual = np.array([np.median(np.r_[closeness[languages == n], np.full(PRIOR, overall)]) for n in range(count)])
    # The median deviation of a normal distribution is 0.675 of its standard one. The few right answers do not move it.
    deviations = np.r_[np.abs(closeness - usual[languages]) / 0.675, np.full(PRIOR, SPREAD)]
    return usual, max(float(np.median(deviations)), SPREAD / 2)


def feedback(best_first: Vectors, centre: Vectors, spread: float) -> Floats:
    """What each passage gains by being like the best ones (Rocchio). `centre` is the mean of ordinary vectors."""
    lead = best_first[:FEEDBACK_FROM].mean(axis=0) - centre
    return FEEDBACK * ((best_first - centre) @ lead) / spread  # type: ignore[no-any-return]


def with_neighbours(spans: Ints, sums: Floats) -> Floats:
    """A clause runs over several passages, so each is judged with those beside it, where they stand in order."""
    follows = (spans[1:, 0] == spans[:-1, 0]) & (spans[1:, 1] >= spans[:-1, 2])
    before, after = sums.copy(), sums.copy()
    before[1:][follows], after[:-1][follows] = sums[:-1][follows], sums[1:][follows]
    return (1 - NEIGHBOURS) * sums + NEIGHBOURS * (before + after) / 2


def score(total: float) -> float:
    """Between 0 and 1, for showing."""
    return float(1 / (1 + np.exp((MIDDLE - total) / SLOPE)))
