import numpy as np
import pytest

from explorer.learning.auto import learn
from explorer.markup.auto import mark, sentence_scores
from explorer.text.corpus import tokenise
from tests.learning.auto.samples import INSURANCE, LAW, NAMES, SUBJECTS, contracts, news

KNOWN, NEWS = contracts(), news()
CLAUSES = learn(KNOWN.corpus, [KNOWN.evidence(rubric, "reviewed") for rubric in NAMES])
TOPICS = learn(NEWS.corpus, [NEWS.evidence(subject, "labels") for subject in SUBJECTS])
LONG = learn(NEWS.corpus, [NEWS.evidence(subject, 8) for subject in SUBJECTS])
CASES = [(CLAUSES, contracts(6, seed=2)), (TOPICS, news(6, seed=2, stories=3)), (LONG, news(6, seed=2, stories=3))]
FILLER = "The carrier will deliver the goods by road.\n\n"


def rows(marks):
    return sorted(zip(marks.documents, marks.rubrics, marks.starts, marks.ends, marks.scores, strict=True))


def accepted(text, rubric):
    marks = rows(mark(CLAUSES, tokenise([text], ["en"]), [rubric]))
    return [text[start:end] for _, _, start, end, score in marks if score >= CLAUSES.summaries[rubric].cutoff]


@pytest.mark.parametrize(("models", "collection"), CASES)
def test_a_result_depends_on_neither_the_batch_nor_the_other_rubrics(models, collection):
    together = rows(mark(models, collection.corpus))
    apart = [
        (document, *row[1:])
        for document, text in enumerate(collection.texts)
        for rubric in models.summaries
        for row in rows(mark(models, tokenise([text], ["en"]), [rubric]))
    ]
    assert together
    assert together == apart


@pytest.mark.parametrize(("models", "collection"), CASES)
def test_the_chart_is_over_the_cutoff_exactly_in_the_accepted_passages(models, collection):
    for rubric, summary in models.summaries.items():
        covered = np.zeros(collection.corpus.sentence_count, int)
        spans = np.array(collection.found(models, rubric)).reshape(-1, 3)
        for first, stop in zip(*collection.corpus.covering(*spans.T), strict=True):
            covered[first:stop] += 1
        assert np.array_equal(covered, sentence_scores(models, collection.corpus, rubric) >= summary.cutoff)


def test_a_page_break_does_not_part_a_clause():
    clause = "This agreement is governed by\n\n- 7 -\n\nthe laws of Ohio."
    assert accepted(f"{FILLER * 5}{clause}\n\n- 8 -\n\n{FILLER * 5}", LAW) == [clause]


def test_a_sentence_most_of_whose_items_belong_is_marked_whole():
    item = "maintain liability insurance and an insurance policy with a reputable insurer for each occurrence"
    clause = f"The supplier shall {item}; (b) {item}; (c) {item}; and (d) pack the goods."
    assert accepted(f"{FILLER * 5}{clause}\n\n{FILLER * 5}", INSURANCE) == [clause]


@pytest.mark.parametrize("models", [CLAUSES, TOPICS])
@pytest.mark.parametrize("texts", [[], [""], ["", "- 7 -", ""]])
def test_documents_with_no_text_have_no_passages(models, texts):
    assert not rows(mark(models, tokenise(texts, ["en"] * len(texts))))
