"""A readable query that finds about the same documents as a subject holds."""

from collections.abc import Sequence

import numpy as np

from explorer.arrays import Bools

MOST_CHOICES = 20  # joined by OR
LEAST_GAIN = 0.003  # in F; less is a word that happens to be in one more document


def subject_query(words: Sequence[str], holders: Bools, members: Bools) -> str:
    """Such as `veterans OR (medal army)`. `holders` has a row for each word, and like `members` a column for each
    document. Words and pairs of words are added one by one, each time the one that raises F most.
    """
    table, found, best = holders.astype(np.float32), np.zeros(len(members), bool), 0.0
    choices = []
    for _ in range(MOST_CHOICES):
        # How many documents each pair would add, and how many of them rightly. A word alone is on the diagonal.
        added, right = ((table * counted) @ table.T for counted in (~found, ~found & members))
        scores = 2 * (right + np.sum(found & members)) / (added + found.sum() + members.sum())
        first, second = divmod(int((scores + 1e-6 * np.eye(len(words))).argmax()), len(words))
        if scores[first, second] < best + LEAST_GAIN:
            break
        best, found = scores[first, second], found | (holders[first] & holders[second])
        choices.append(words[first] if first == second else f"({words[first]} {words[second]})")
    return " OR ".join(choices)
