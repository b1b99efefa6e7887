"""A simulated reviewer teaches each rubric from its name alone: 50 chosen questions against 500 random ones.

    python -m tests.benchmarks.teaching CORPORA/cuad/train.jsonl.gz --skip "Document Name" Parties ...

The corpus is JSON Lines with every passage marked. The reviewer answers about two thirds of its documents, and says
yes when most of a passage is marked. F is counted by words on the other third, and averaged over the rubrics.
"""

import argparse
from collections import Counter
from pathlib import Path

import numpy as np

from explorer.learning.auto import learn
from explorer.learning.auto.teaching import choose
from explorer.learning.evidence import Evidence
from explorer.text.corpus import tokenise
from tests.benchmarks.marked import Documents, read_rows

CHOSEN, AT_A_TIME, RANDOM = 50, 10, 500
OFFERED = 300  # candidates to choose among, spread over the range of scores
FEWEST_PASSAGES = 10


def taught(pool, names, asked):
    """The models after the reviewer has answered about each rubric's spans."""
    evidence = []
    for rubric, (name, spans) in enumerate(zip(names, asked, strict=True)):
        yes = np.array([pool.says_yes(rubric, span) for span in spans], bool)
        spans, labels = np.array(spans, np.int64).reshape(-1, 3), np.zeros(len(pool.corpus), np.int8)
        labels[spans[yes, 0]] = 1
        evidence.append(Evidence(rubric, name, labels, np.zeros(len(labels), bool), spans[yes], spans[~yes]))
    return learn(pool.corpus, evidence)


def questions(pool, models, rubric, candidates, asked):
    spans, scores = candidates
    answered = pool.sentences(asked)
    first, stop = pool.corpus.covering(*spans.T)
    answered.sort()
    undecided = np.flatnonzero(np.searchsorted(answered, first) == np.searchsorted(answered, stop))
    offered = undecided[:: -(-len(undecided) // OFFERED) or 1]
    texts = [pool.texts[document][start:end] for document, start, end in spans[offered].tolist()]
    passages = tokenise(texts, [pool.corpus.languages[document] for document in spans[offered, 0]])
    yes = sum(pool.says_yes(rubric, span) for span in asked)
    chosen = choose(passages, scores[offered], models.summaries[rubric], yes, len(asked) - yes, AT_A_TIME)
    return spans[offered[chosen]].tolist()


def teach(pool, names, models):
    asked = [[] for _ in names]
    for _ in range(CHOSEN // AT_A_TIME):
        for rubric, candidates in enumerate(pool.candidates(models)):
            asked[rubric] += questions(pool, models, rubric, candidates, asked[rubric])
        models = taught(pool, names, asked)
    return models


def read(path, skip):
    rows = read_rows(path)
    counts = Counter(passage["rubric"] for row in rows for passage in row["passages"])
    names = sorted(name for name, count in counts.items() if count >= FEWEST_PASSAGES and name not in skip)
    return names, Documents([row for n, row in enumerate(rows) if n % 3], names), Documents(rows[::3], names)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--skip", nargs="*", default=[], help="rubrics that are not passages")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    names, pool, held_out = read(options.corpus, options.skip)
    chance, corpus = np.random.default_rng(options.seed), pool.corpus

    def report(what, models):
        print(f"{held_out.mean_f(models):.3f}  {what}", flush=True)

    def at_random(count, spans):
        return taught(pool, names, [chance.permutation(own)[:count].tolist() for own in spans])

    start = taught(pool, names, [[] for _ in names])
    sentences = [np.column_stack([corpus.sentence_documents, corpus.starts, corpus.ends])] * len(names)
    candidates = [spans for spans, _ in pool.candidates(start)]
    report("the name alone", start)
    report(f"{CHOSEN} chosen answers", teach(pool, names, start))
    report(f"{RANDOM} answers on sentences in random order", at_random(RANDOM, sentences))
    for count in (CHOSEN, RANDOM):
        report(f"{count} answers on the name's candidates in random order", at_random(count, candidates))


if __name__ == "__main__":
    main()
