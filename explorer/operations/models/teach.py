"""Choosing the passages whose answer helps a rubric most."""

from __future__ import annotations

from itertools import groupby

import numpy as np

from explorer.learning.summary import Summary
from explorer.operations.running.jobs import Job, Task, run
from explorer.operations.workspace import Workspace
from explorer.store import contents, decisions, documents, models, passages
from explorer.store.records import Passage
from explorer.text.corpus import tokenise

CANDIDATES = 400
RECENT_ANSWERS = 300  # that each candidate is compared with


def questions(workspace: Workspace, rubric: int, count: int = 10) -> list[Passage]:
    """Near-duplicates come once, and words that have been answered elsewhere not at all."""
    database, learned = workspace.database, models.learned(workspace.database).get(rubric)
    found = sorted(passages.candidates(database, rubric, CANDIDATES), key=lambda p: (p.document, p.start))
    if not (found and learned):
        return []
    known, texts = documents.by_ids(database, {p.document for p in found}), list[str]()
    for key, own in groupby(found, lambda p: p.document):
        text = contents.text_of(database, key).body
        texts += [text[p.start : p.end] for p in own]
    answered = sorted(decisions.of_rubric(database, rubric), key=lambda d: d.id)
    seen = {" ".join(d.quote.split()) for d in answered[-RECENT_ANSWERS:]}
    fresh = [n for n, text in enumerate(texts) if not _answered(" ".join(text.split()), seen)]
    confirmed = sum(d.status == "confirmed" for d in answered)
    arguments = (
        [texts[n] for n in fresh], [known[found[n].document].language for n in fresh], [found[n].score for n in fresh],
        learned.auto, confirmed, len(answered) - confirmed, count,
    )  # fmt: skip
    return [found[fresh[n]] for n in run(Job(), workspace.desk, Task(_choose, arguments))]


def _answered(words: str, quotes: set[str]) -> bool:
    return any(words in quote or (2 * len(quote) > len(words) and quote in words) for quote in quotes)


def _choose(texts: list[str], languages: list[str], scores: list[float], summary: Summary, *counts: int) -> list[int]:
    from explorer.learning.auto.teaching import choose

    return choose(tokenise(texts, languages), np.array(scores), summary, *counts)
