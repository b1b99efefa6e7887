"""The words that drove a score."""

from itertools import pairwise

import numpy as np

from explorer.learning.auto.clauses import Clauses
from explorer.learning.auto.models import Models
from explorer.learning.auto.scorer import damped
from explorer.learning.auto.wording import function_words
from explorer.text.corpus import Corpus

SHOWN = 10


def explain(models: Models, corpus: Corpus, rubric: int, first: int, stop: int) -> list[tuple[str, float]]:
    """The word forms and pairs that raised the score of these sentences, strongest first, each with its share.

    The heading that they stand under counts, as it does in the score. Function words alone are left out.
    """
    if not models.has(rubric):
        return []
    clauses, features = Clauses.of(corpus), models.model(rubric).scorer.features
    whole, lexicon = clauses.corpus, corpus.lexicon
    explained = np.setdiff1d(clauses.places[first:stop], [-1])
    mixing = clauses.mixing[explained]
    gains = (mixing @ damped(features.counts(whole, lexicon.stems))).sum(axis=0) * features.idf
    written: dict[tuple[str, ...], tuple[str, ...]] = {}
    for clause in np.unique(mixing.indices).tolist():
        words = whole.words[whole.sentence_words[clause] : whole.sentence_words[clause + 1]].tolist()
        for run in [*zip(words), *pairwise(words)]:
            written[tuple(lexicon.stems[word] for word in run)] = tuple(lexicon.forms[word] for word in run)
    common = function_words(corpus)
    raising = np.flatnonzero(gains > 0)
    total = gains[raising].sum()
    found = [(written[features.parts(f)], float(gains[f] / total)) for f in raising.tolist()]
    found.sort(key=lambda entry: -entry[1])
    telling = [entry for entry in found if not common.issuperset(entry[0])] or found
    return [(" ".join(forms), share) for forms, share in telling[:SHOWN]]
