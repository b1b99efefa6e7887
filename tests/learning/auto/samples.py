"""Small model-written collections whose truth is known."""

import random
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from explorer.learning.evidence import Evidence
from explorer.markup.auto import mark
from explorer.text.corpus import tokenise

LAW, INSURANCE, AUDIT = 1, 2, 3
NAMES = {LAW: "Governing law", INSURANCE: "Insurance", AUDIT: "Audit"}
# A sentence takes one choice from each part.
CLAUSES = {
    LAW: [
        ["This agreement is", "The contract shall be", "All disputes are"],
        ["governed by", "construed under", "governed and construed by"],
        ["the laws of", "the law of the state of"],
        ["Ohio", "Texas", "Ontario", "Bavaria"],
    ],
    INSURANCE: [
        ["The supplier shall", "Each party must", "The carrier will"],
        ["maintain", "carry", "obtain"],
        ["liability insurance", "an insurance policy", "insurance coverage"],
        ["with a reputable insurer", "for each occurrence", "against fire"],
    ],
    AUDIT: [
        ["The buyer may", "An accountant can", "Either party may"],
        ["audit", "inspect and audit", "examine"],
        ["the books and records", "all accounting records"],
        ["once a year", "during business hours", "on notice"],
    ],
}
FILLER = [
    ["The supplier shall", "The buyer may", "Each party must", "The carrier will", "Neither party can"],
    ["deliver", "pack", "label", "return", "store", "collect", "describe", "replace"],
    ["the goods", "all samples", "spare parts", "the manuals", "empty pallets", "the tools"],
    ["at the depot", "before noon", "without delay", "in good order", "by road", "each month"],
]
SUBJECTS = {
    11: "wheat harvest barley tractor soil farmer seed irrigation cattle orchard pasture silo",
    12: "striker goal referee stadium league coach penalty match keeper season trophy fans",
    13: "vaccine nurse clinic patient surgeon dose fever ward therapy virus doctor pharmacy",
}
COMMON = "the a of and in was said new last week people report local early many after"


@dataclass
class Collection:
    texts: list[str]
    spans: list[tuple[int, int, int, int]]  # rubric, document, start, end

    @cached_property
    def corpus(self):
        return tokenise(self.texts, ["en"] * len(self.texts))

    def truth(self, rubric):
        return np.array([span[1:] for span in self.spans if span[0] == rubric], np.int64).reshape(-1, 3)

    def evidence(self, rubric, kind, **more):
        """`kind` is "name", "labels", "reviewed", or a number of examples."""
        truth, count = self.truth(rubric), len(self.texts)
        confirmed = truth if kind == "reviewed" else truth[: kind if isinstance(kind, int) else 0]
        labels = np.full(count, -1 if kind in ("labels", "reviewed") else 0, np.int8)
        labels[(truth if kind == "labels" else confirmed)[:, 0]] = 1
        fields = {"name": NAMES.get(rubric, "Untitled"), "labels": labels, "confirmed": confirmed} | more
        return Evidence(rubric, reviewed=np.full(count, kind == "reviewed"), **fields)

    def found(self, models, rubric, accepted=True):
        """Spans, best first."""
        marks = mark(models, self.corpus, [rubric])
        order = np.argsort(-marks.scores, kind="stable")
        if accepted:
            order = order[marks.scores[order] >= models.summaries[rubric].cutoff]
        return [tuple(span) for span in np.column_stack([marks.documents, marks.starts, marks.ends])[order].tolist()]

    def f(self, models, rubric):
        said, right = (
            {(document, at) for document, start, end in spans for at in range(start, end)}
            for spans in (self.found(models, rubric), self.truth(rubric).tolist())
        )
        return 2 * len(said & right) / (len(said) + len(right))


def assemble(documents, gap):
    """Each document is a list of (rubric or None, text)."""
    texts, spans = [], []
    for number, parts in enumerate(documents):
        text = ""
        for rubric, part in parts:
            if rubric:
                spans.append((rubric, number, len(text), len(text) + len(part)))
            text += part + gap
        texts.append(text)
    return Collection(texts, spans)


def contracts(count=40, seed=0):
    chance, documents = random.Random(seed), []
    for _ in range(count):
        rubrics = [None] * 25 + [rubric for rubric in CLAUSES if chance.random() < 0.6]
        chance.shuffle(rubrics)
        documents.append([(r, " ".join(map(chance.choice, CLAUSES.get(r, FILLER))) + ".") for r in rubrics])
    return assemble(documents, "\n\n")


def news(count=45, seed=0, stories=1):
    chance = random.Random(seed)

    def story(subject):
        words = [*chance.sample(SUBJECTS[subject].split(), 8), *COMMON.split()]
        return " ".join(" ".join(chance.choices(words, k=16)).capitalize() + "." for _ in range(14))

    return assemble([[(s, story(s)) for s in chance.sample(list(SUBJECTS), stories)] for _ in range(count)], " ")
