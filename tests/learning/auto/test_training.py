import pickle
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from explorer.learning.auto import Models, explain, learn
from explorer.learning.evidence import Evidence
from explorer.markup.auto import mark, sentence_scores
from explorer.messages import Message
from explorer.text.corpus import tokenise
from tests.learning.auto.samples import AUDIT, INSURANCE, LAW, NAMES, SUBJECTS, contracts, news

KNOWN, UNSEEN = contracts(), contracts(seed=1)


@pytest.mark.parametrize(("kind", "least"), [("reviewed", 0.95), ("labels", 0.6), (10, 0.8)])
def test_clauses_are_found_in_unseen_contracts(kind, least):
    models = learn(KNOWN.corpus, [KNOWN.evidence(rubric, kind, name="Untitled") for rubric in NAMES])
    assert min(UNSEEN.f(models, rubric) for rubric in NAMES) >= least
    assert {summary.scope for summary in models.summaries.values()} == {"clause"}
    assert {summary.calibrated for summary in models.summaries.values()} == {kind == "reviewed"}


@pytest.mark.parametrize(
    "evidence",
    [
        KNOWN.evidence(INSURANCE, "name"),
        KNOWN.evidence(INSURANCE, "name", name="7.2", description="A policy from an insurer"),
        KNOWN.evidence(INSURANCE, "name", name="7.2", matched=KNOWN.truth(INSURANCE)[:6]),
        KNOWN.evidence(INSURANCE, 1, name="7.2"),
    ],
    ids=["name", "description", "query", "one example"],
)
def test_next_to_nothing_gives_a_useful_list_that_floods_nobody(evidence):
    models, right = learn(KNOWN.corpus, [evidence]), set(map(tuple, UNSEEN.truth(INSURANCE).tolist()))
    assert right.issuperset(UNSEEN.found(models, INSURANCE, accepted=False)[:10])
    assert 0 < len(UNSEEN.found(models, INSURANCE)) <= len(right)


def test_a_rubric_with_nothing_says_so_and_stops_no_other():
    models = learn(KNOWN.corpus, [KNOWN.evidence(LAW, "name", name="Zymurgy"), KNOWN.evidence(AUDIT, 5)])
    empty = Models.from_parts(models.to_parts()).summaries[LAW]
    assert not empty.version
    assert isinstance(empty.lacks, Message)
    assert set(mark(models, UNSEEN.corpus).rubrics) == {AUDIT}


def test_rejections_take_look_alikes_out():
    mixed = KNOWN.evidence(AUDIT, "name", name="Insurance", description="Records and insurance")
    wrong = set(map(tuple, UNSEEN.truth(INSURANCE).tolist()))
    before = learn(KNOWN.corpus, [mixed])
    after = learn(KNOWN.corpus, [replace(mixed, rejected=KNOWN.truth(INSURANCE)[:8])])
    assert len(wrong & set(UNSEEN.found(after, AUDIT))) < len(wrong & set(UNSEEN.found(before, AUDIT)))


def test_labels_on_single_subject_documents_find_topics_in_mixed_ones():
    known, mixed = news(), news(20, seed=1, stories=3)
    models = learn(known.corpus, [known.evidence(subject, "labels") for subject in SUBJECTS])
    assert {summary.scope for summary in models.summaries.values()} == {"topic"}
    assert min(mixed.f(models, subject) for subject in SUBJECTS) > 0.9
    assert set(models.summaries[11].terms[:5]) < set(SUBJECTS[11].split())


def test_the_user_overrules_the_scope():
    known = news()
    assert learn(known.corpus, [known.evidence(11, "labels", scope="clause")]).summaries[11].scope == "clause"
    assert learn(KNOWN.corpus, [KNOWN.evidence(LAW, "labels", scope="topic")]).summaries[LAW].scope == "topic"


def test_a_leaf_leans_on_its_parent_and_a_bare_heading_has_no_model():
    parent, heading = KNOWN.evidence(INSURANCE, 10, ancestors=()), KNOWN.evidence(8, "name", name="Goods")
    leaf = KNOWN.evidence(7, "name", name="Zymurgy", ancestors=(INSURANCE,))
    models = learn(KNOWN.corpus, [leaf, parent, heading, KNOWN.evidence(LAW, "name", ancestors=(8,))])
    assert [rubric for rubric, summary in models.summaries.items() if summary.inherited] == [7]
    assert set(UNSEEN.found(models, 7)[:5]) <= set(map(tuple, UNSEEN.truth(INSURANCE).tolist()))
    assert UNSEEN.found(models, 7)
    assert (models.summaries[8].version, models.summaries[8].lacks) == ("", "")


def test_a_rubric_names_the_languages_of_its_evidence():
    corpus = tokenise([*KNOWN.texts, "Smlouva se řídí českým právem."], ["en"] * len(KNOWN.texts) + ["cs"])
    own = KNOWN.evidence(LAW, 10)
    evidence = replace(own, labels=np.append(own.labels, np.int8(0)), reviewed=np.append(own.reviewed, False))
    assert learn(corpus, [evidence]).summaries[LAW].languages == ("en",)


@pytest.mark.parametrize(("collection", "rubrics"), [(KNOWN, list(NAMES)), (news(), list(SUBJECTS))])
def test_training_is_deterministic_and_touches_only_what_changed(collection, rubrics):
    evidence = [collection.evidence(rubric, "labels") for rubric in rubrics]
    first = learn(collection.corpus, evidence)
    assert learn(collection.corpus, evidence).to_parts() == first.to_parts()
    moved, kept, dropped = rubrics
    evidence[0] = replace(evidence[0], rejected=collection.truth(kept)[:3])
    second = learn(collection.corpus, evidence[:2], Models.from_parts(first.to_parts()), [moved])
    assert second.summaries[moved].version != first.summaries[moved].version
    assert second.summaries[kept] == first.summaries[kept]
    assert dropped not in second.summaries
    sent = pickle.loads(pickle.dumps(second))  # as to a worker process
    assert np.array_equal(*(sentence_scores(models, collection.corpus, kept) for models in (first, sent)))


def test_a_suggestion_is_explained_in_its_own_words():
    models = learn(KNOWN.corpus, [KNOWN.evidence(LAW, "reviewed")])
    corpus = tokenise(["The goods go by road. Everything is Governed by the LAWS of Peru."], ["en"])
    words = [words for words, _ in explain(models, corpus, LAW, 1, 2)]
    assert {"governed", "laws"} <= set(words)
    assert not {"the", "road", "govern"} & set(words)


WORDS = st.sampled_from(["law", "Audit", "goods.", "the", "1.", "(a)", "\n\n", "7", ";", "—", "Право"])


@settings(max_examples=60, deadline=None, derandomize=True)
@given(st.lists(st.lists(WORDS, max_size=25).map(" ".join), max_size=6), st.data())
def test_any_mix_of_evidence_on_any_scraps_gives_valid_passages(texts, data):
    corpus = tokenise(texts, ["en"] * len(texts))
    sentences = np.column_stack([corpus.sentence_documents, corpus.starts, corpus.ends])

    def some(choices, count):
        return np.array([data.draw(st.sampled_from(choices)) for _ in range(count)], np.int8)

    evidence = []
    for rubric in range(2):
        labels, verdicts = some([-1, 0, 1], len(texts)), some([0, 0, 0, 0, 1, 2, 3], len(sentences))
        spans = [sentences[verdicts == verdict] for verdict in (1, 2, 3)]
        labels[spans[0][:, 0]] = 1
        name, scope = data.draw(WORDS), data.draw(st.sampled_from(["auto", "clause", "topic"]))
        above = (0,) * (rubric and data.draw(st.booleans()))
        evidence.append(Evidence(rubric, name, labels, some([0, 1], len(texts)) > 0, *spans, "", above, scope))
    models = learn(corpus, evidence)
    corrected = learn(corpus, [replace(own, base=models.packed(1 - own.rubric)) for own in evidence])
    for marks in (mark(models, corpus), mark(corrected, corpus)):
        for document, start, end, score in zip(marks.documents, marks.starts, marks.ends, marks.scores, strict=True):
            assert 0 <= start < end <= len(texts[document])
            assert 0 < score <= 1
