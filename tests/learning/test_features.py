import numpy as np
import pytest

from explorer.learning.features import Features
from explorer.learning.settings import Settings
from explorer.text.corpus import tokenise
from tests.learning.subjects import english


def words(corpus, **changes):
    features = Features.fit(corpus, Settings(**{"fewest_documents": 1} | changes))
    return {features.word(feature) for feature in range(len(features))}


@pytest.mark.parametrize(
    ("word_forms", "terms"),
    [
        ("written", ["children", "generously", "tenant", "tenants"]),
        ("snowball", ["children", "generous", "tenant"]),
        ("porter", ["children", "gener", "tenant"]),
        ("lemmas", ["child", "generously", "tenant"]),
    ],
)
def test_word_forms(word_forms, terms):
    settings = Settings(word_forms=word_forms, fewest_documents=1)
    assert Features.fit(english("Tenants, tenant, children generously."), settings).vocabulary.terms == terms


@pytest.mark.parametrize("word_forms", ["porter", "lemmas"])
def test_other_languages_still_join_their_forms(word_forms):
    corpus = tokenise(["Договор, договора, договора.", "Zxqv."], ["ru", "und"])
    assert words(corpus, word_forms=word_forms) == {"договора", "zxqv"}


def test_stop_words_go_but_not_those_that_name_a_legal_subject():
    corpus = english("The interest on 300 goods.")
    assert words(corpus) == {"interest", "goods"}
    assert words(corpus, stop_words=False) == {"the", "interest", "on", "goods"}


def test_a_persons_stop_word_goes_in_every_form_however_it_was_typed():
    assert words(english("Tenants pay landlords rent."), own_stop_words="TENANT;\n Landlord,") == {"pay", "rent"}


def test_frequency_limits_and_pairs():
    corpus = english("Rent deposit vessel.", "Rent deposit.", "Rent salary.")
    assert words(corpus, fewest_documents=2, largest_share=0.7) == {"deposit"}
    assert words(corpus, fewest_documents=2, word_pairs=True) == {"rent", "deposit", "rent deposit"}


@pytest.mark.parametrize(
    ("weights", "ratio"), [("binary", 1), ("frequency", 3), ("tf-idf", (1 + np.log(3)) / (1 + np.log(3 / 2)))]
)
def test_weights(weights, ratio):
    corpus = english("Rent rent rent deposit.", "Rent.")
    features = Features.fit(corpus, Settings(weights=weights, fewest_documents=1, stress_opening=False))
    deposit, rent = features.document_vectors(corpus).toarray()[0]
    assert (rent / deposit, rent**2 + deposit**2) == pytest.approx((ratio, 1))


def test_the_opening_counts_extra():
    corpus = english("Deposit " + "vessel " * 50 + "rent.")
    deposit, rent, _ = Features.fit(corpus, Settings(fewest_documents=1)).document_vectors(corpus).toarray()[0]
    assert deposit > 2 * rent
