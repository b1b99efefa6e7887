import subprocess
import sys
from dataclasses import replace

import pytest

from explorer.learning.documents import DocumentModels, fit
from explorer.learning.settings import CLASSIFIERS, Settings
from explorer.messages import Message
from explorer.text.corpus import tokenise
from tests.learning.subjects import CARGO, LEASE, WAGES, WORDS, english, filed, prose, said


def suggested(models, corpus):
    return [[r for r, chosen in zip(models.rubrics, row, strict=True) if chosen] for row in models.suggest(corpus)[1]]


def test_two_labels_a_rubric_among_unlabelled_documents_are_enough():
    texts, evidence = filed(each=8, others=0)
    for own in evidence:
        own.labels[[place for place in range(len(texts)) if place % 8 > 1]] = 0
    corpus = english(*texts)
    assert suggested(fit(corpus, evidence, Settings()), corpus) == [[rubric] for rubric in WORDS for _ in range(8)]


def test_a_rubric_with_too_little_says_so_and_stops_no_other():
    texts, evidence = filed()
    models = fit(english(*texts), [said(1, [1] + [0] * 17), *evidence, said(2, [1] * 18)], Settings())
    models = DocumentModels.from_parts(models.to_parts())
    assert models.rubrics == list(WORDS)
    assert models.lacks == {
        1: "Give this rubric to 1 more document.",
        2: "Add 2 more documents that do not have this rubric.",
    }
    assert isinstance(models.lacks[1], Message)
    assert (models.version(1), models.describe(1), models.explain(english("Rent."), 1, 0, 1)) == ("", [], [])


@pytest.mark.parametrize("texts", [[], [""] * 4, ["1.", "2.", "The.", "A."]])
@pytest.mark.parametrize("classifier", ["svm", "vote"])
def test_documents_without_words_teach_nothing(texts, classifier):
    models = fit(english(*texts), [said(1, [1, 1, -1, -1][: len(texts)])], Settings(classifier=classifier))
    models = DocumentModels.from_parts(models.to_parts())
    assert ("words to learn from" if texts else "2 more") in models.lacks[1]
    assert models.suggest(english("Rent."))[0].shape == (1, 0)


def test_each_language_is_learned_and_one_with_no_labels_gets_no_guess():
    texts, evidence = filed()
    russian = {
        LEASE: "Арендатор платит арендодателю.",
        WAGES: "Работник получает зарплату.",
        CARGO: "Судно везёт груз.",
    }
    subjects = [rubric for rubric in WORDS for _ in range(3)]
    texts += [russian[rubric] + " Подпись." * (place % 3) for place, rubric in enumerate(subjects)]
    evidence = [said(e.rubric, [*e.labels, *(1 if s == e.rubric else -1 for s in subjects)]) for e in evidence]
    models = fit(tokenise(texts, ["en"] * 18 + ["ru"] * 9), evidence, Settings())
    asked = tokenise(["Зарплата работника.", prose(CARGO), "Die Pension und der Bonus."], ["ru", "en", "de"])
    assert suggested(models, asked) == [[WAGES], [CARGO], []]


def test_a_suggested_child_implies_its_parent():
    texts, (lease, wages, cargo) = filed()
    parent = said(1, [1] * 12 + [-1] * 6)
    evidence = [parent, replace(lease, ancestors=(1,)), replace(wages, ancestors=(1,)), cargo]
    models = fit(english(*texts), evidence, Settings())
    assert suggested(models, english(prose(WAGES, seed=99), prose(CARGO, seed=99))) == [[1, WAGES], [CARGO]]


def test_one_changed_rubric_is_refitted_alone():
    texts, evidence = filed()
    corpus, steps = english(*texts), []
    before = fit(corpus, evidence, Settings())
    evidence[1].labels[6] = 0
    after = fit(corpus, evidence, Settings(), before, [WAGES], lambda *step: steps.append(step))
    old, new = before.to_parts(), after.to_parts()
    assert {name for name in new if new[name] != old[name]} == {f"rubric {WAGES}", "calibration", "held out"}
    assert after.version(WAGES) != before.version(WAGES)
    assert steps[-1] == (4, 4)
    assert after.suggest(corpus)[0] == pytest.approx(fit(corpus, evidence, Settings()).suggest(corpus)[0], abs=0.05)


def test_a_deleted_rubric_goes_though_nothing_else_changed():
    texts, evidence = filed()
    before = fit(english(*texts), evidence, Settings())
    after = fit(english(*texts), evidence[1:], Settings(), before, [])
    assert suggested(after, english(prose(CARGO, seed=99))) == [[CARGO]]
    assert after.rubrics == [WAGES, CARGO]


@pytest.mark.parametrize(("each", "settings"), [(9, Settings()), (6, Settings(word_pairs=True))])
def test_other_documents_or_settings_refit_everything(each, settings):
    texts, evidence = filed()
    before = fit(english(*texts), evidence, Settings())
    texts, evidence = filed(each)
    corpus = english(*texts)
    assert fit(corpus, evidence, settings, before, []).to_parts() == fit(corpus, evidence, settings).to_parts()


def test_stored_models_score_without_scikit_learn(tmp_path):
    texts, evidence = filed()
    for name in CLASSIFIERS:
        (tmp_path / name).mkdir()
        for part, data in fit(english(*texts), evidence, Settings(classifier=name)).to_parts().items():
            (tmp_path / name / part).write_bytes(data)
    script = """
import pathlib, sys
import explorer.learning.settings
assert "scipy" not in sys.modules
from explorer.learning.documents import DocumentModels
from explorer.text.corpus import tokenise
for folder in pathlib.Path(sys.argv[1]).iterdir():
    models = DocumentModels.from_parts({part.name: part.read_bytes() for part in folder.iterdir()})
    models.suggest(tokenise(["The tenant pays rent."], ["en"]))
assert "sklearn" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", script, tmp_path], check=True)
