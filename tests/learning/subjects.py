"""Made-up documents on plainly different subjects."""

import random

import numpy as np

from explorer.learning.evidence import Evidence
from explorer.text.corpus import tokenise

LEASE, WAGES, CARGO = 11, 22, 33
WORDS = {
    LEASE: "tenant landlord rent premises lease deposit apartment repairs",
    WAGES: "employee salary overtime holiday pension dismissal employer bonus",
    CARGO: "vessel cargo freight harbour carrier container voyage customs",
}
SHARED = "party notice agreement month written clause"


def prose(rubric, sentences=6, seed=0):
    chance = random.Random(f"{rubric} {seed}")
    return " ".join(
        f"The {' '.join(chance.sample(WORDS[rubric].split(), 4))} and the {chance.choice(SHARED.split())}."
        for _ in range(sentences)
    )


def english(*texts):
    return tokenise(texts, ["en"] * len(texts))


def said(rubric, labels, **more):
    return Evidence(rubric, str(rubric), np.array(labels, np.int8), np.zeros(len(labels), bool), **more)


def filed(each=6, others=-1):
    """So many documents on each subject, and the evidence that says which is which."""
    subjects = [rubric for rubric in WORDS for _ in range(each)]
    texts = [prose(rubric, seed=seed) for seed, rubric in enumerate(subjects)]
    return texts, [said(rubric, [1 if own == rubric else others for own in subjects]) for rubric in WORDS]
