"""How often the recall check's intervals hold the truth: `recall_coverage.py CORPUS.jsonl.gz`."""

import argparse
import gzip
import json
from collections import Counter
from functools import cache

import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.svm import LinearSVC

from explorer.evaluation.recall import draw, estimate

FEWEST_EXAMPLES = 10


def populations(path, most):
    """For the commonest rubrics: truth and a classifier's verdict on the three quarters that it did not learn from."""
    with gzip.open(path, "rt", encoding="utf-8") as lines:
        records = [json.loads(line) for line in lines]
    labels = [{*r.get("rubrics", []), *(p["rubric"] for p in r.get("passages", []))} for r in records]
    vectors = TfidfVectorizer(sublinear_tf=True, min_df=2).fit_transform(r["text"] for r in records)
    taught = np.arange(len(records)) % 4 == 0
    for rubric, _ in Counter(rubric for own in labels for rubric in sorted(own)).most_common(most):
        truth = np.array([rubric in own for own in labels])
        if FEWEST_EXAMPLES <= truth[taught].sum() <= taught.sum() - FEWEST_EXAMPLES:
            model = LinearSVC(class_weight="balanced", random_state=0).fit(vectors[taught], truth[taught])
            yield truth[~taught], model.predict(vectors[~taught])


def simulate(truth, verdict, sizes, draws):
    """For each measure: the share of the intervals given that cover, their mean width, and the share not given."""
    found, others = np.flatnonzero(verdict).tolist(), np.flatnonzero(~verdict).tolist()
    hits, misses = truth[found].sum(), truth[others].sum()
    actual = {"precision": hits / max(len(found), 1), "missed": misses / max(len(others), 1)}
    actual["recall"] = hits / (hits + misses)
    remembered, results = cache(estimate), []
    for seed in range(draws):
        sample = np.array(draw(found, others, *sizes, seed))
        a, b = truth[sample[verdict[sample]]], truth[sample[~verdict[sample]]]
        results.append(remembered(len(found), len(a), int(a.sum()), len(others), len(b), int(b.sum())))
    for measure, value in actual.items():
        if given := [interval for result in results if (interval := getattr(result, measure))]:
            cover = np.mean([i.low <= value <= i.high for i in given])
            yield measure, (cover, np.mean([i.high - i.low for i in given]), 1 - len(given) / draws)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus")
    parser.add_argument("--sizes", type=int, nargs=2, default=[50, 100], metavar=("FOUND", "NOT_FOUND"))
    parser.add_argument("--draws", type=int, default=1000)
    parser.add_argument("--rubrics", type=int, default=20)
    options = parser.parse_args()
    rows = {}
    for truth, verdict in populations(options.corpus, options.rubrics):
        for measure, row in simulate(truth, verdict, options.sizes, options.draws):
            rows.setdefault(measure, []).append(row)
    print(f"{len(truth)} documents\nmeasure    rubrics  coverage  lowest  width  not given")
    for measure, own in rows.items():
        cover, width, absent = np.array(own).T
        print(f"{measure:10} {len(own):7} {cover.mean():9.1%} {cover.min():7.1%}", end=" ")
        print(f"{width.mean():6.3f} {absent.mean():10.1%}")


if __name__ == "__main__":
    main()
