"""Made-up documents for timing: words by Zipf's law, with a few sentences on each document's subjects."""

import random
from itertools import accumulate

WORDS, SUBJECT_WORDS = 30_000, 8


class Writer:
    def __init__(self, subjects=20):
        self.chance, self.subjects = random.Random(0), subjects
        self.words = [self._word() for _ in range(WORDS + SUBJECT_WORDS * subjects)]
        self.words[:12] = "the of and to in shall any that by or this with".split()  # noqa: SIM905
        self.weights = list(accumulate(1 / rank for rank in range(1, WORDS + 1)))
        self.stock = [self._sentence() for _ in range(20_000)]

    def _word(self):
        return "".join(
            self.chance.choice("bcdfglmnprstv") + self.chance.choice("aeiou") for _ in range(self.chance.randint(2, 4))
        )

    def _sentence(self, subject=None):
        words = self.chance.choices(self.words[:WORDS], cum_weights=self.weights, k=self.chance.randint(10, 30))
        if subject is not None:
            words += self.chance.sample(self.words[WORDS + SUBJECT_WORDS * subject :][:SUBJECT_WORDS], 5)
            self.chance.shuffle(words)
        return " ".join(words).capitalize() + "."

    def document(self, characters, labelled=False):
        subjects = self.chance.sample(range(self.subjects), 2)
        sentences = self.chance.choices(self.stock, k=max(characters // 125 - 4, 1))
        for subject in subjects:
            place = self.chance.randrange(len(sentences))
            sentences[place:place] = [self._sentence(subject), self._sentence(subject)]
        text = "\n\n".join(" ".join(sentences[n : n + 4]) for n in range(0, len(sentences), 4))
        return {"text": text, "lang": "en"} | ({"rubrics": [f"Subject {s}" for s in subjects]} if labelled else {})
