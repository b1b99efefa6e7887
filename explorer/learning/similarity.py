"""More like this, by the cosine of tf-idf vectors."""

import numpy as np

from explorer.arrays import Floats, Ints, Sparse
from explorer.learning.vocabulary import Vocabulary, summed, tf_idf
from explorer.text.corpus import Corpus


def run_vectors(corpus: Corpus, firsts: Ints, stops: Ints, units: Ints) -> Sparse:
    """A vector of length one for each run of sentences. `units` are the sentence bounds that idf is counted over."""
    stems = corpus.lexicon.stems
    vocabulary = Vocabulary.fit(corpus, stems, units, pairs=False, fewest=1)
    return tf_idf(summed(vocabulary.counts(corpus, stems), firsts, stops), vocabulary.idf)


def cosines(corpus: Corpus, firsts: Ints, stops: Ints, units: Ints) -> Floats:
    """Of each run of sentences with the first of them."""
    vectors = run_vectors(corpus, firsts, stops, units)
    return (vectors @ vectors[[0]].toarray()[0]).clip(0, 1)  # type: ignore[no-any-return]


def like_document(corpus: Corpus) -> Floats:
    """Each other document's likeness to the first."""
    bounds = corpus.document_sentences
    return cosines(corpus, bounds[:-1], bounds[1:], bounds)[1:]


def like_passage(corpus: Corpus, most: int) -> list[tuple[int, int, int, float]]:
    """The first document is the passage. Gives document, start, end and cosine of the likest runs, none overlapping."""
    size, owners = int(corpus.document_sentences[1]), corpus.sentence_documents
    others = np.arange(size, corpus.sentence_count)
    # The same thing may be said in one sentence or in as many as the passage has.
    lengths = np.repeat(sorted({1, max(min(size, 8), 1)}), len(others))
    firsts = np.resize(others, len(lengths))
    stops = np.minimum(firsts + lengths, corpus.document_sentences[owners[firsts] + 1])
    scores = cosines(corpus, np.r_[0, firsts], np.r_[size, stops], np.arange(corpus.sentence_count + 1))[1:]
    taken, found = np.zeros(corpus.sentence_count, bool), list[tuple[int, int, int, float]]()
    for run in np.argsort(-scores, kind="stable")[: 20 * most].tolist():
        first, stop = firsts[run], stops[run]
        if scores[run] > 0 and len(found) < most and not taken[first:stop].any():
            taken[first:stop] = True
            found.append(
                (int(owners[first]), int(corpus.starts[first]), int(corpus.ends[stop - 1]), float(scores[run]))
            )
    return found
