from dataclasses import replace
from functools import cache
from itertools import pairwise

import numpy as np
import pytest

from explorer.errors import InputError
from explorer.learning.documents import fit
from explorer.learning.settings import Settings
from explorer.markup import hmm, methods
from explorer.markup.methods import CUTOFF, FLOOR, chart, mark, segments, sentence_scores
from explorer.text.sentences import FURNITURE
from tests.learning.subjects import CARGO, LEASE, WAGES, WORDS, english, filed, prose

FRAGMENTS = ["hier", "hmm", "tile", "div"]
ALL = ["none", *FRAGMENTS]
MIXED = " ".join(prose(rubric, 12, seed=99) for rubric in WORDS)
ODD = ["", "Rent.", MIXED, "...", prose(WAGES, 3), " ", "The a. Of the. " * 5, prose(CARGO, 9)]


@cache
def models():
    texts, evidence = filed()
    return fit(english(*texts), evidence, Settings())


def rows(marks):
    return sorted(zip(*(column.tolist() for column in vars(marks).values()), strict=True))


@pytest.mark.parametrize("method", FRAGMENTS)
def test_each_subject_is_marked_where_it_stands(method):
    corpus = english(MIXED)
    marked = sentence_scores(method, models(), corpus, Settings()) >= CUTOFF
    true = np.repeat(np.eye(3, dtype=bool), 12, axis=0)
    assert marked[true].all()
    assert marked[~true].mean() < 0.2


@pytest.mark.parametrize("method", ALL)
def test_passages_are_the_runs_of_the_scores(method):
    corpus = english(*ODD)
    scores, marks = sentence_scores(method, models(), corpus, Settings()), mark(method, models(), corpus, Settings())
    bands = np.zeros(scores.shape, int)
    for document, rubric, start, end, score in rows(marks):
        held = (corpus.sentence_documents == document) & (corpus.starts >= start) & (corpus.ends <= end)
        bands[held, models().rubrics.index(rubric)] += 1 + (score >= CUTOFF)
    body = corpus.kinds & FURNITURE == 0
    assert (bands == (scores >= FLOOR) * 1 + (scores >= CUTOFF))[body].all()


@pytest.mark.parametrize("method", ALL)
def test_a_document_is_marked_the_same_in_any_batch(method, monkeypatch):
    alone = [
        (place, *row[1:])
        for place, text in enumerate(ODD)
        for row in rows(mark(method, models(), english(text), Settings()))
    ]
    assert np.array(rows(mark(method, models(), english(*ODD), Settings()))) == pytest.approx(np.array(alone))
    monkeypatch.setattr(methods, "MOST_CELLS", 10)
    assert np.array(rows(mark(method, models(), english(*ODD), Settings()))) == pytest.approx(np.array(alone))
    assert rows(mark(method, models(), english(), Settings())) == []


@pytest.mark.parametrize("method", ALL)
def test_a_passage_runs_over_page_furniture_but_never_ends_on_it(method):
    corpus = english(prose(LEASE, 9))
    corpus = replace(corpus, kinds=np.where(np.arange(9) % 4 == 0, FURNITURE, 0).astype(np.uint8))
    shown = [row[1:4] for row in rows(mark(method, models(), corpus, Settings())) if row[4] >= CUTOFF]
    assert shown == [(LEASE, corpus.starts[1], corpus.ends[7])]


def test_short_passages_can_be_ignored_unless_they_are_the_whole_document():
    corpus = english(prose(LEASE, 12) + " " + prose(CARGO, 4), prose(WAGES, 2))
    found = {n: {r[:2] for r in rows(mark("div", models(), corpus, Settings(shortest_fragment=n)))} for n in (1, 5)}
    assert found[1] - found[5] == {(0, CARGO)}
    assert (1, WAGES) in found[5]


def test_the_maximum_marks_more_than_the_mean():
    mean, most = (
        sentence_scores("hier", models(), english(MIXED), Settings(hier_pooling=p)) for p in ("mean", "maximum")
    )
    assert (most >= mean - 1e-6).all()
    assert (most >= CUTOFF).sum() > (mean >= CUTOFF).sum()


@pytest.mark.parametrize("method", ["tile", "div"])
def test_segments_cover_each_text_and_part_its_subjects(method):
    corpus = english(*ODD)
    table = segments(method, corpus, Settings())
    for place, text in enumerate(ODD):
        own = table[table[:, 0] == place, 1:].tolist()
        assert "".join(text[start:end] for start, end in own).replace(" ", "") == text.replace(" ", "")
    assert set(english(MIXED).starts[[12, 24]]) <= set(table[table[:, 0] == 2, 1])
    assert segments(method, english(""), Settings()).shape == (0, 3)


def test_a_long_document_is_divided_in_stretches():
    corpus = english(" ".join(prose(rubric, 23, seed) for seed in range(7) for rubric in WORDS))
    assert set(corpus.starts[::23]) <= set(segments("div", corpus, Settings())[:, 1])


def test_the_chart():
    drawn = chart(models(), english(MIXED), WAGES, Settings())
    assert len(drawn.similarity) == 35
    assert {12, 24} <= set(drawn.boundaries)
    assert drawn.similarity[11] < drawn.similarity[[5, 17]].min()
    changes = [after for before, after in pairwise(drawn.states.tolist()) if before != after]
    assert changes == [hmm.BEGIN, hmm.INSIDE, hmm.END, hmm.OUTSIDE]
    assert chart(None, english(MIXED), WAGES, Settings()).states is None
    assert chart(models(), english(""), WAGES, Settings()).similarity.size == 0


def test_a_method_that_cannot_segment_is_refused():
    with pytest.raises(InputError, match="tile, div"):
        segments("hier", english(MIXED), Settings())
