"""Sentence vectors for finding topic boundaries. They depend on no model, and on no other document."""

from dataclasses import replace

import numpy as np
from scipy import sparse

from explorer.arrays import Sparse, owners
from explorer.learning.features import term_names, without_furniture
from explorer.learning.settings import Settings
from explorer.learning.vocabulary import Vocabulary
from explorer.text.corpus import Corpus

LETTERS = 6  # of a term: related words that a stemmer keeps apart still show that a topic goes on


def topic_counts(corpus: Corpus, settings: Settings) -> Sparse:
    """Sentences by terms, where each document has columns of its own and a term found all through it counts little.

    Stop words always go: with them, every sentence resembles every other.
    """
    names = [name[:LETTERS] for name in term_names(corpus.lexicon, replace(settings, stop_words=True))]
    terms = Vocabulary.draft(corpus, names, pairs=False)
    counts = terms.counts(without_furniture(corpus), names)
    documents = corpus.sentence_documents[owners(counts.indptr)].astype(np.int64)
    _, columns, spread = np.unique(documents * len(terms) + counts.indices, return_inverse=True, return_counts=True)
    rarity = np.log((np.diff(corpus.document_sentences)[documents] + 1) / spread[columns])
    data = ((counts.data * rarity).astype(np.float32), columns.astype(np.int32), counts.indptr)
    return sparse.csr_array(data, shape=(corpus.sentence_count, len(spread)))
