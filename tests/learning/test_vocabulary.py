from collections import Counter
from itertools import pairwise

from hypothesis import given
from hypothesis import strategies as st

from explorer.learning.vocabulary import Vocabulary
from explorer.text.corpus import tokenise

texts = st.lists(
    st.lists(st.sampled_from([f"w{n}" for n in range(12)]), min_size=1, max_size=30), min_size=1, max_size=8
)


def corpus_of(documents):
    return tokenise([" ".join(words) for words in documents], ["xx"] * len(documents))


@given(texts, texts, st.integers(1, 100))
def test_counts_equal_counting_by_hand_in_pieces_of_any_size(monkeypatch, known, new, piece):
    monkeypatch.setattr("explorer.learning.vocabulary.PIECE", piece)
    fitted, other = corpus_of(known), corpus_of(new)
    vocabulary = Vocabulary.fit(fitted, fitted.lexicon.stems, fitted.document_sentences, pairs=True, fewest=2)
    vocabulary = Vocabulary.from_bytes(vocabulary.to_bytes())
    spread = Counter(part for words in known for part in {*zip(words), *pairwise(words)})
    for words, row in zip(new, vocabulary.counts(other, other.lexicon.stems).toarray(), strict=True):
        expected = Counter(part for part in [*zip(words), *pairwise(words)] if spread[part] >= 2)
        assert {vocabulary.parts(f): row[f] for f in row.nonzero()[0]} == expected
