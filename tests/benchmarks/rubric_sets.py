"""Measures a ready-made rubric set on its corpus's test split, and prints the tables of its card.

    python -m tests.benchmarks.rubric_sets commercial-contracts CORPORA/cuad/test.jsonl.gz [--files FOLDER SHEET]

With --files it also reads original files, and counts how many of those that the sheet gives a rubric have any
candidate for it. The sheet has the columns File and Rubrics, with the corpus's names parted by semicolons.
"""

import argparse
import csv
import json
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np

from explorer.learning.auto import learn
from explorer.learning.auto.sets import load_set
from explorer.learning.evidence import Evidence
from explorer.resources import ready_made
from explorer.text.corpus import tokenise
from scripts.build_rubric_sets import passages_of, read_plan
from tests.benchmarks.marked import Documents, read_rows

BANDS = (0.1, 0.3, 0.5, 0.7, 0.9)


def imported(name):
    """The measurable rubrics' names, their entries in the plan, and their models."""
    bases = {entry.path[-1]: entry.base for entry in load_set(ready_made()[name].read_bytes()).entries}
    sources = {r["name"]: r for h in read_plan(name)["heading"] for r in h["rubric"] if "source" in r}
    none = np.empty(0, np.int8)
    evidence = [Evidence(n, own, none, none > 0, base=bases[own]) for n, own in enumerate(sources)]
    return list(sources), list(sources.values()), learn(tokenise([], []), evidence)


def renamed(row, rubrics):
    """A document of the corpus with its passages under the set's names."""
    passages = [{"start": a, "end": b, "rubric": r["name"]} for r in rubrics for a, b in passages_of(r, row)]
    return row | {"passages": passages}


def read_files(folder, sheet):
    """The files' text as the program reads it, with the sheet's labels."""
    with sheet.open(encoding="utf-8", newline="") as lines:
        labels = {row["File"]: [name.strip() for name in row["Rubrics"].split(";")] for row in csv.DictReader(lines)}
    with tempfile.TemporaryDirectory() as scratch:
        program, collection = [sys.executable, "-m", "explorer"], Path(scratch, "files.rubrics")
        subprocess.run([*program, "add", collection, folder], capture_output=True, check=False)
        listing = subprocess.check_output([*program, "documents", collection, "--text", "--format", "jsonl"])
    rows = map(json.loads, listing.splitlines())
    return [{"text": r["text"], "lang": "en", "passages": [], "rubrics": labels[r["id"].split("/")[-1]]} for r in rows]


def finding(rows, sources, models):
    """For each rubric: of the documents that have it, how many have a candidate, and how many there are."""
    counts = []
    for source, (spans, _) in zip(sources, Documents(rows, sources).candidates(models), strict=True):
        having = {number for number, row in enumerate(rows) if source in row["rubrics"]}
        counts.append((len(having & set(spans[:, 0].tolist())), len(having)))
    return np.array(counts)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("name", choices=sorted(ready_made()))
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--files", nargs=2, type=Path, metavar=("FOLDER", "SHEET"))
    options = parser.parse_args()
    names, rubrics, models = imported(options.name)
    rows, sources = read_rows(options.corpus), [rubric["source"] for rubric in rubrics]
    test = Documents([renamed(row, rubrics) for row in rows], names)
    found = finding(read_files(*options.files) if options.files else rows, sources, models)
    figures, verdicts = [], []
    print('| Rubric | Precision | Recall | F | Found at "miss nothing" |\n|---|--:|--:|--:|--:|')
    for rubric, (spans, scores) in enumerate(test.candidates(models)):
        figures.append(test.figures(rubric, spans[scores >= models.summaries[rubric].cutoff]))
        cells = [
            names[rubric],
            *(f"{figure:.2f}" for figure in figures[-1]),
            "" if "having" in rubrics[rubric] else "{} of {}".format(*found[rubric]),
        ]
        print("|", " | ".join(cells), "|")
        if models.summaries[rubric].calibrated:
            verdicts += [(score, test.says_yes(rubric, span)) for span, score in zip(spans, scores, strict=True)]
    present = found[(found[:, 1] > 0) & ["having" not in rubric for rubric in rubrics]]
    means = [*(f"{mean:.2f}" for mean in np.mean(figures, axis=0)), f"{np.mean(present[:, 0] / present[:, 1]):.0%}"]
    print("| **Mean** |", " | ".join(means), "|\n\n| Passages | Mean score | Right |\n|--:|--:|--:|")
    scores, right = np.array(verdicts).T
    for band in range(len(BANDS) + 1):
        own = np.digitize(scores, BANDS) == band
        print(f"| {own.sum()} | {scores[own].mean():.0%} | {right[own].mean():.0%} |")


if __name__ == "__main__":
    main()
