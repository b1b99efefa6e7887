import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest

from explorer.errors import InputError
from explorer.learning.auto import learn
from explorer.learning.auto.sets import load_set, save_set
from explorer.learning.evidence import Evidence
from explorer.markup.auto import mark
from explorer.packing import decompress, pack
from explorer.resources import ready_made
from explorer.text.corpus import tokenise
from tests.learning.auto.samples import AUDIT, LAW, SUBJECTS, contracts, news

KNOWN, OTHER = contracts(), contracts(seed=1)
TRAINED = learn(KNOWN.corpus, [KNOWN.evidence(LAW, "reviewed")])
SAVED = save_set("Ours", [(("Disputes",), "", 9), (("Disputes", "Law"), "Which law", LAW)], TRAINED)


def test_a_saved_rubric_finds_the_same_in_another_collection():
    heading, entry = load_set(SAVED).entries
    assert (heading.base, entry.path, entry.description) == (b"", ("Disputes", "Law"), "Which law")
    imported = learn(OTHER.corpus, [OTHER.evidence(LAW, "name", base=entry.base)])
    assert OTHER.found(imported, LAW, accepted=False) == OTHER.found(TRAINED, LAW, accepted=False)
    assert b"governed by the" not in decompress(entry.base)


def test_saved_topics_work_in_another_collection():
    known, mixed = news(), news(20, seed=1, stories=3)
    models = learn(known.corpus, [known.evidence(subject, "labels") for subject in SUBJECTS])
    entries = load_set(save_set("News", [((str(s),), "", s) for s in SUBJECTS], models)).entries
    imported = learn(mixed.corpus, [mixed.evidence(int(e.path[0]), "name", base=e.base) for e in entries])
    assert min(mixed.f(imported, subject) for subject in SUBJECTS) > 0.9


def test_corrections_add_to_what_a_rubric_knew():
    base, extra = load_set(SAVED).entries[1].base, OTHER.truth(AUDIT)
    labels = np.isin(np.arange(len(OTHER.texts)), extra[:8, 0]).astype(np.int8)
    models = learn(OTHER.corpus, [OTHER.evidence(LAW, "name", base=base, confirmed=extra[:8], labels=labels)])
    accepted = OTHER.found(models, LAW)

    def share(spans):
        return np.mean([any(d == own and a <= start < b for own, a, b in accepted) for d, start, _ in spans.tolist()])

    assert share(OTHER.truth(LAW)) > 0.9
    assert share(extra[8:]) > 0.5


def broken(**changes):
    models = TRAINED.updated([LAW], {LAW: replace(TRAINED.model(LAW), **changes)})
    return save_set("Ours", [(("Law",), "", LAW)], models)


@pytest.mark.parametrize(
    "data",
    [b"", b"Law\n  Audit\n", SAVED[:-20], pack(7), pack(["other", 1]), broken(layer=np.ones(3)), broken(gate=np.nan)],
    ids=["empty", "text", "cut short", "a number", "another kind", "short layer", "not finite"],
)
def test_other_files_are_refused(data):
    with pytest.raises(InputError, match="not a rubric set"):
        load_set(data)


def test_a_set_from_a_newer_version_says_so():
    with pytest.raises(InputError, match="newer version"):
        load_set(pack(["rubric set", 99]))


@pytest.mark.parametrize(
    ("name", "rubric", "clause"),
    [
        ("commercial-contracts", "Governing law", "This Agreement is governed by the laws of the State of Oregon."),
        (
            "commercial-contracts",
            "Indemnity",
            "Vendor shall indemnify, defend and hold Buyer harmless from all claims and losses.",
        ),
        (
            "non-disclosure",
            "No licence",
            "Nothing in this Agreement grants the Recipient any license or right under any patent.",
        ),
    ],
)
def test_ready_made_sets_work_without_training(name, rubric, clause):
    entries = load_set(ready_made()[name].read_bytes()).entries
    text = "The goods go by road.\n\n" * 9 + clause + "\n\nNotices are sent by post." * 9
    corpus, unknown = tokenise([text], ["en"]), np.zeros(1, np.int8)
    models = learn(
        corpus, [Evidence(n, "", unknown, unknown > 0, base=e.base) for n, e in enumerate(entries) if e.base]
    )
    marks = mark(models, corpus)
    best = marks.scores.argmax()
    summary = models.summaries[marks.rubrics[best]]
    assert (entries[marks.rubrics[best]].path[-1], text[marks.starts[best] : marks.ends[best]]) == (rubric, clause)
    assert marks.scores[best] >= summary.cutoff
    assert summary.unmeasured == (rubric == "Indemnity")


def test_importing_a_set_does_not_load_scikit_learn():
    script = """if True:
        import sys, numpy
        from explorer.learning.auto import learn, sets
        from explorer.learning.evidence import Evidence
        from explorer.text.corpus import tokenise
        base, unknown = sets.load_set(sys.stdin.buffer.read()).entries[1].base, numpy.zeros(1)
        models = learn(tokenise(["Text."], ["en"]), [Evidence(1, "Law", unknown, unknown > 0, base=base)])
        print(models.has(1), "sklearn" in sys.modules)
    """
    assert subprocess.check_output([sys.executable, "-c", script], input=SAVED).split() == [b"True", b"False"]
