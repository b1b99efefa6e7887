"""Documents in which every passage is marked, as the truth for benchmarks of the default method."""

import gzip
import json

import numpy as np

from explorer.arrays import ranges
from explorer.markup.auto import mark
from explorer.text.corpus import tokenise


def read_rows(path):
    with gzip.open(path, "rt", encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


class Documents:
    """Some documents with the truth about them."""

    def __init__(self, rows, names):
        self.texts = [row["text"] for row in rows]
        self.corpus = corpus = tokenise(self.texts, [row["lang"] for row in rows])
        self.words = np.diff(corpus.sentence_words)
        self.right = np.zeros((len(names), corpus.sentence_count))
        for rubric, name in enumerate(names):
            spans = [
                (d, p["start"], p["end"]) for d, row in enumerate(rows) for p in row["passages"] if p["rubric"] == name
            ]
            spans = np.array(spans, np.int64).reshape(-1, 3)
            first, stop = corpus.covering(*spans.T)
            own, (_, starts, ends) = ranges(first, stop), np.repeat(spans, stop - first, axis=0).T
            shared = np.minimum(ends, corpus.ends[own]) - np.maximum(starts, corpus.starts[own])
            np.add.at(self.right[rubric], own, shared / (corpus.ends - corpus.starts)[own])
        self.right = self.right.clip(0, 1) * self.words

    def sentences(self, spans):
        return ranges(*self.corpus.covering(*np.array(spans, np.int64).reshape(-1, 3).T))

    def says_yes(self, rubric, span):
        own = self.sentences([span])
        return 2 * self.right[rubric, own].sum() > self.words[own].sum()

    def candidates(self, models):
        """For each rubric, its spans and their scores, best first."""
        marks = mark(models, self.corpus)
        order = np.argsort(-marks.scores, kind="stable")
        spans, scores = np.column_stack([marks.documents, marks.starts, marks.ends])[order], marks.scores[order]
        return [(spans[own], scores[own]) for own in (marks.rubrics[order] == r for r in range(len(self.right)))]

    def figures(self, rubric, spans):
        """Precision, recall and F by words."""
        own, right = self.sentences(spans), self.right[rubric]
        found, said = right[own].sum(), self.words[own].sum()
        return found / max(said, 1), found / right.sum(), 2 * found / (said + right.sum())

    def mean_f(self, models):
        return np.mean(
            [
                self.figures(rubric, spans[scores >= models.summaries[rubric].cutoff])[2]
                for rubric, (spans, scores) in enumerate(self.candidates(models))
                if self.right[rubric].any()
            ]
        )
