"""Scores `topics` against corpora's labels by normalised mutual information, beside k-means on latent semantic vectors.

Both are asked for as many subjects as there are labels, on the test split's documents that have just one label.
"""

import argparse
import gzip
import json
import tempfile
from collections import Counter
from pathlib import Path
from random import Random

import numpy as np
from sklearn.cluster import KMeans
from sklearn.decomposition import TruncatedSVD
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.metrics import normalized_mutual_info_score
from sklearn.preprocessing import normalize

from explorer import Collection
from explorer.text.stop_words import stop_words
from explorer.text.words import split_words, stem, word_form

CORPORA = ("reuters", "us_bills", "ru_rt", "ru_codes", "cs_ctk")
MOST, RAREST = 3000, 10  # documents of a corpus, and of a label
SEEDS = 3


def labelled(path):
    with gzip.open(path, "rt", encoding="utf-8") as file:
        rows = [row for row in map(json.loads, file) if len(row["rubrics"]) == 1]
    rows = Random(0).sample(rows, min(MOST, len(rows)))
    sizes = Counter(row["rubrics"][0] for row in rows)
    return [row for row in rows if sizes[row["rubrics"][0]] >= RAREST]


def k_means(rows, count):
    """With the same stems and stop words as ours."""

    def terms(row):
        forms = map(word_form, split_words(row["text"])[0])
        return stem([form for form in forms if form.isalpha() and form not in stop_words(row["lang"])], row["lang"])

    weights = TfidfVectorizer(analyzer=terms, sublinear_tf=True, min_df=3).fit_transform(rows)
    vectors = normalize(TruncatedSVD(100, random_state=0).fit_transform(weights))
    return [KMeans(count, n_init=4, random_state=seed).fit_predict(vectors) for seed in range(SEEDS)]


def ours(rows, count):
    with tempfile.TemporaryDirectory() as folder, Collection(Path(folder, "subjects.rubrics")) as collection:
        lines = (json.dumps({"id": str(place), "text": row["text"]}) + "\n" for place, row in enumerate(rows))
        Path(folder, "texts.jsonl").write_text("".join(lines), "utf-8")
        collection.add(Path(folder, "texts.jsonl"))
        subjects = {name: number for number, topic in enumerate(collection.topics(count)) for name in topic.documents}
    return [subjects[str(place)] for place in range(len(rows))]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--corpora", type=Path, required=True)
    parser.add_argument("--split", default="test")
    arguments = parser.parse_args()
    print("corpus\tdocuments\tlabels\tk-means\ttopics")
    for name in CORPORA:
        rows = labelled(arguments.corpora / name / f"{arguments.split}.jsonl.gz")
        labels = [row["rubrics"][0] for row in rows]
        count = len(set(labels))
        baseline = np.mean([normalized_mutual_info_score(labels, found) for found in k_means(rows, count)])
        score = normalized_mutual_info_score(labels, ours(rows, count))
        print(f"{name}\t{len(rows)}\t{count}\t{baseline:.3f}\t{score:.3f}", flush=True)


if __name__ == "__main__":
    main()
