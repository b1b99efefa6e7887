"""What holds for every classifier."""

from functools import cache

import numpy as np
import pytest

from explorer.learning.documents import DocumentModels, fit
from explorer.learning.settings import CLASSIFIERS, Settings
from explorer.markup.methods import CUTOFF, sentence_scores
from tests.learning.subjects import CARGO, LEASE, WORDS, english, filed, prose, said

pytestmark = pytest.mark.parametrize("name", CLASSIFIERS)


def train(name, **changes):
    texts, evidence = filed(each=8)
    names = [f"{rubric}-{place}.txt" for rubric in WORDS for place in range(8)]
    return fit(english(*texts), evidence, Settings(classifier=name, **changes), names=names)


@cache
def stored(name):
    return DocumentModels.from_parts(train(name).to_parts())


def unseen():
    return english(*(prose(rubric, seed=99) for rubric in WORDS), "", "Zebra.")


@pytest.mark.parametrize("changes", [{}, {"weights": "binary", "word_pairs": True}, {"weights": "frequency"}])
def test_it_files_new_documents_and_leaves_wordless_ones(name, changes):
    probabilities, chosen = train(name, **changes).suggest(unseen())
    assert (chosen == np.eye(5, 3)).all()
    assert ((probabilities >= 0) & (probabilities <= 1)).all()


def test_training_again_or_storing_changes_nothing(name):
    again = train(name)
    assert again.to_parts() == stored(name).to_parts()
    assert again.version(LEASE) == stored(name).version(LEASE) != ""
    assert (again.suggest(unseen())[0] == stored(name).suggest(unseen())[0]).all()


def test_an_empty_batch_has_no_suggestions(name):
    assert stored(name).suggest(english())[0].shape == (0, 3)


@pytest.mark.parametrize("texts", [["Rent due."] * 4, ["Rent due.", "Rent due.", "Cargo due.", "Cargo due."]])
def test_copies_do_not_break_training(name, texts):
    models = fit(english(*texts), [said(1, [1, 1, -1, -1])], Settings(classifier=name))
    first, *_, last = models.suggest(english(*texts))[0][:, 0]
    assert first > last if texts[0] != texts[-1] else first == last
    assert all(isinstance(line, str) for line in models.describe(1))


def test_progress_reaches_its_total(name):
    texts, evidence = filed()
    steps = []
    fit(english(*texts), evidence, Settings(classifier=name), progress=lambda *step: steps.append(step))
    assert steps == [(done + 1, len(steps)) for done in range(len(steps))]


def test_it_explains_itself_in_the_documents_own_words(name):
    corpus = english(prose(LEASE, seed=99) + " " + prose(CARGO, seed=99))
    signs = [*WORDS[CARGO].split(), f"{CARGO}-"]
    for reasons in stored(name).explain(corpus, CARGO, 6, 12), stored(name).describe(CARGO):
        assert any(sign in reasons[0] for sign in signs)


@pytest.mark.parametrize("method", ["none", "hier", "hmm", "tile", "div"])
def test_it_works_with_every_method(name, method):
    corpus = english(prose(CARGO, 8, seed=99))
    marked = sentence_scores(method, stored(name), corpus, Settings()) >= CUTOFF
    assert marked[:, 2].mean() > 0.7
    assert not marked[:, :2].any()
