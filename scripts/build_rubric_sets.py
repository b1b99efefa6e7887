"""Rebuilds a ready-made rubric set from the training split of its corpus.

    python scripts/build_rubric_sets.py commercial-contracts CORPORA/cuad/train.jsonl.gz
    python scripts/build_rubric_sets.py non-disclosure CORPORA/contractnli/train.jsonl.gz
    python scripts/build_rubric_sets.py russian-contracts
    python scripts/build_rubric_sets.py czech-contracts

The corpus is JSON Lines as `add` takes it, with every passage marked. The set's tree, names and descriptions are
in scripts/rubric_sets/NAME.toml, where a rubric has `source`, its name in the corpus, or `examples`, or a `finder`.
A set with no corpus learns from short contracts that are put together from its examples and its `others`.
Where one name covers several rubrics, each has `having`: a pattern that its sentences hold.
`reach` lowers a rubric's cut-off as the slider would, where a missed passage costs an answer and a spare one does not.
"""

import argparse
import gzip
import json
import random
import re
import tomllib
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np

from explorer.learning.auto import Models, learn
from explorer.learning.auto.models import Model
from explorer.learning.auto.sets import PROPERTIES, save_set
from explorer.learning.evidence import Evidence
from explorer.resources import SET_SUFFIX, shipped
from explorer.text.corpus import tokenise
from explorer.text.sentences import CONTINUES, ITEM, split_sentences

PLANS = Path(__file__).with_name("rubric_sets")
Row = dict[str, Any]


def read_plan(name: str) -> Row:
    return tomllib.loads((PLANS / f"{name}.toml").read_text("utf-8"))


def read_corpus(path: Path) -> list[Row]:
    with gzip.open(path, "rt", encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def passages_of(rubric: Row, document: Row) -> list[tuple[int, int]]:
    source, text = rubric.get("source", rubric["name"]), document["text"]
    spans = [(p["start"], p["end"]) for p in document["passages"] if p["rubric"] == source]
    if "having" not in rubric:
        return spans
    sentences = [span for start, end in spans for span in whole_sentences(text, start, end)]
    return [(a, b) for a, b in sentences if re.search(rubric["having"], " ".join(text[a:b].split()), re.IGNORECASE)]


def whole_sentences(text: str, start: int, end: int) -> list[tuple[int, int]]:
    """Those of a span, each with its list items."""
    starts = [start + at for at, _, kind in split_sentences(text[start:end], "en") if not kind & (ITEM | CONTINUES)]
    return list(pairwise([*starts, end]))


def evidence_of(number: int, rubric: Row, documents: list[Row]) -> Evidence:
    spans = [(place, *span) for place, row in enumerate(documents) for span in passages_of(rubric, row)]
    confirmed, reviewed = np.array(spans, np.int64).reshape(-1, 3), np.full(len(documents), "source" in rubric)
    labels = -reviewed.astype(np.int8)
    labels[confirmed[:, 0]] = 1
    return Evidence(
        number, rubric["name"], labels, reviewed, confirmed, description=rubric["description"], scope="clause"
    )


def train(rubrics: dict[int, Row], documents: list[Row], language: str = "en") -> dict[int, Model]:
    corpus = tokenise([row["text"] for row in documents], [language] * len(documents))
    models = learn(corpus, [evidence_of(number, rubric, documents) for number, rubric in rubrics.items()])
    return {number: models.model(number) for number in rubrics}


def with_examples(rubrics: dict[int, Row], documents: list[Row]) -> list[Row]:
    """Each example goes between two sentences of a real document: alone, it would teach that passages stand alone."""
    examples = [(rubric["name"], text) for rubric in rubrics.values() for text in rubric["examples"]]
    seeded, chance = [{"text": row["text"], "passages": []} for row in documents], random.Random(0)
    for (name, example), row in zip(examples, chance.sample(seeded, len(examples)), strict=True):
        text = row["text"]
        at = chance.choice(split_sentences(text, "en"))[0]
        row["text"] = f"{text[:at]}\n\n{example}\n\n{text[at:]}"
        row["passages"] = [{"start": at + 2, "end": at + 2 + len(example), "rubric": name}]
    return seeded


def widened(model: Model, reach: float) -> Model:
    summary = model.summary
    return replace(model, summary=replace(summary, cutoff=summary.cutoff - reach * (summary.cutoff - summary.floor)))


def train_all(rubrics: dict[int, Row], documents: list[Row]) -> Models:
    fitted = train({number: rubric for number, rubric in rubrics.items() if "source" in rubric}, documents)
    fitted = {number: widened(model, rubrics[number].get("reach", 0)) for number, model in fitted.items()}
    if seeded := {number: rubric for number, rubric in rubrics.items() if "examples" in rubric}:
        for number, model in train(seeded, with_examples(seeded, documents)).items():
            fitted[number] = replace(model, summary=replace(model.summary, unmeasured=True))
    return Models.from_parts({}).updated(fitted, fitted)


def train_on_examples(rubrics: dict[int, Row], others: list[str], language: str) -> Models:
    """Every sentence is in one contract only, so that the cut-off is chosen on wording that was not learned."""
    count, chance = len(next(iter(rubrics.values()))["examples"]), random.Random(0)
    documents: list[Row] = []
    for turn in range(count):
        clauses = [(rubric["name"], rubric["examples"][turn]) for rubric in rubrics.values()]
        clauses += [("", text) for text in others[turn::count]]
        row: Row = {"text": "", "passages": []}
        for name, text in chance.sample(clauses, len(clauses)):
            row["passages"].append({"start": len(row["text"]), "end": len(row["text"]) + len(text), "rubric": name})
            row["text"] += text + "\n\n"
        documents.append(row)
    marked = {number: rubric | {"source": rubric["name"]} for number, rubric in rubrics.items()}
    fitted = {
        number: replace(model, summary=replace(model.summary, unmeasured=True))
        for number, model in train(marked, documents, language).items()
    }
    return Models.from_parts({}).updated(fitted, fitted)


def build(name: str, corpus: Path | None) -> bytes:
    plan = read_plan(name)
    entries: list[tuple[tuple[str, ...], str, int]] = []
    rubrics: dict[int, Row] = {}
    for heading in plan["heading"]:
        entries.append(((heading["name"],), heading["description"], len(entries)))
        for rubric in heading["rubric"]:
            rubrics[len(entries)] = rubric
            entries.append(((heading["name"], rubric["name"]), rubric["description"], len(entries)))
    properties = {
        number: {key: rubric[key] for key in PROPERTIES if key in rubric} for number, rubric in rubrics.items()
    }
    learners = {number: rubric for number, rubric in rubrics.items() if "finder" not in rubric}
    if "others" in plan:
        models = train_on_examples(learners, plan["others"], plan["language"])
    elif corpus:
        models = train_all(learners, read_corpus(corpus))
    else:
        raise SystemExit(f"{name} needs its corpus.")
    return save_set(name, entries, models, plan["description"], properties)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("name", choices=sorted(path.stem for path in PLANS.glob("*.toml")))
    parser.add_argument("corpus", type=Path, nargs="?")
    options = parser.parse_args()
    shipped("models", options.name + SET_SUFFIX).write_bytes(build(options.name, options.corpus))


if __name__ == "__main__":
    main()
