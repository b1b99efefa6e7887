"""Prints the paper's two tables in Markdown: `python tests/benchmarks/paper_tables.py CORPUS...`.

A corpus is a folder whose train.jsonl.gz and test.jsonl.gz hold records with `text`, `lang` and `rubrics`.
As in the paper, the documents are pooled and split anew, and rubrics with fewer than 50 documents are left out.
"""

import gzip
import json
import sys
from collections import Counter
from hashlib import sha256
from pathlib import Path

import numpy as np

from explorer.evaluation.compare import EXPERIMENTS, compare
from explorer.learning.evidence import Evidence
from explorer.learning.settings import METHODS, Settings
from explorer.text.corpus import tokenise

CLASSIFIERS = {"svm": "SVM", "vmf": "vMF"}
AVERAGES = {"documents": "micro", "joined": "macro"}  # as in the paper
PUBLISHED = {
    "documents": {
        "none": "36, 60, 43 | 22, 78, 32",
        "hier": "29, 70, 38 | 15, 85, 24",
        "hmm": "26, 67, 36 | 9, 91, 16",
        "tile": "30, 61, 40 | 15, 83, 25",
        "div": "34, 63, 41 | 16, 81, 26",
    },
    "joined": {
        "none": "20, 23, 22 | 15, 46, 22",
        "hier": "62, 72, 66 | 22, 72, 33",
        "hmm": "46, 4, 7 | 3, 3, 3",
        "tile": "52, 57, 54 | 29, 72, 41",
        "div": "51, 59, 54 | 33, 48, 37",
    },
}


def measure(folder):
    rows = []
    for split in "train", "test":
        with gzip.open(folder / f"{split}.jsonl.gz", "rt", encoding="utf-8") as lines:
            rows += map(json.loads, lines)
    sizes = Counter(name for row in rows for name in row["rubrics"])
    evidence = [
        Evidence(rubric, name, np.where([name in row["rubrics"] for row in rows], 1, -1), np.zeros(len(rows), bool))
        for rubric, name in enumerate(sorted(name for name in sizes if sizes[name] >= 50))
    ]
    texts = [row["text"] for row in rows]
    corpus, digests = (
        tokenise(texts, [row["lang"] for row in rows]),
        [sha256(text.encode()).hexdigest() for text in texts],
    )
    found = compare(corpus, evidence, Settings(), list(CLASSIFIERS), list(METHODS), digests, most_words=sys.maxsize)
    return {(result.experiment, result.classifier, result.method): result for result in found.results}


def main():
    corpora = {Path(folder).name: measure(Path(folder)) for folder in sys.argv[1:]}
    columns = [(corpus, classifier) for corpus in corpora for classifier in CLASSIFIERS]
    for experiment, average in AVERAGES.items():
        print(f"\n{EXPERIMENTS[experiment]}: precision, recall and F in %, {average}-averaged\n")
        print(
            "| Method | Paper, SVM | Paper, vMF |",
            *(f"{corpus}, {CLASSIFIERS[classifier]} |" for corpus, classifier in columns),
        )
        print("|---" * (len(columns) + 3) + "|")
        for method in [*list(METHODS)[1:], "auto"]:
            results = (corpora[c][experiment, "" if method == "auto" else k, method] for c, k in columns)
            cells = (getattr(result, average) for result in results)
            print(
                f"| `{method}` | {PUBLISHED[experiment].get(method, '– | –')} |",
                *(f"{100 * c.precision:.0f}, {100 * c.recall:.0f}, {100 * c.f:.0f} |" for c in cells),
            )


if __name__ == "__main__":
    main()
