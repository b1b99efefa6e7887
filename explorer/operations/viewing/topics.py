"""What is in here? The subjects of a collection, with no rubrics and no labels."""

from __future__ import annotations

from dataclasses import dataclass
from random import Random
from typing import TYPE_CHECKING

import numpy as np

from explorer.catalogue.subject_query import subject_query
from explorer.errors import InputError
from explorer.messages import Message
from explorer.operations import searching
from explorer.operations.deciding import rubric_edits
from explorer.operations.running.jobs import Job, Task, batches, run
from explorer.operations.viewing import related
from explorer.operations.workspace import Workspace
from explorer.query.inflections import lemmas
from explorer.store import contents, documents
from explorer.store.tokens import Block, block_documents, thaw

if TYPE_CHECKING:
    from explorer.catalogue.topics import Subjects

SAMPLE = 4000  # documents that are clustered, which takes memory by the square; the others follow their neighbours
SAMPLE_LENGTH = 60_000_000  # characters in the sample, at most
BATCH = 8_000_000  # characters placed at a time
MOST = 200  # subjects
NAME_WORDS, DESCRIBING_WORDS = 3, 10


@dataclass(frozen=True)
class Topic:
    name: str
    words: list[str]  # the most telling first
    documents: list[int]  # the most typical first


def find_topics(workspace: Workspace, job: Job, count: int | None = None) -> list[Topic]:
    """The largest first. Documents that share no words with the others come last, under a name that says so."""
    if count is not None and not 1 <= count <= MOST:
        raise InputError(Message("Ask for 1 to {most} subjects.", most=MOST))
    database, doing = workspace.database, Message("Finding subjects")
    lengths = documents.lengths(database)
    job.report(doing, 0, len(lengths))
    sample = _sample(lengths, related.groups(database))
    # Not at the desk: stopping this job would end the chart that is being worked out there.
    subjects, placed = run(job, workspace.executor(), Task(_learn, (contents.blocks_of(database, sample), count)))
    rest = [key for key in lengths if key not in placed] if subjects else []
    for batch in batches(rest, lengths.__getitem__, BATCH):
        job.report(doing, len(placed), len(lengths))
        for block in contents.blocks_of(database, batch):
            assert subjects
            found, typicality = subjects.place(thaw([block]))
            placed.update(zip(block.documents, zip(found.tolist(), typicality.tolist(), strict=True), strict=True))
    members: dict[int, list[int]] = {}
    for key in sorted(lengths, key=lambda key: -placed.get(key, (-1, 0))[1]):
        members.setdefault(placed.get(key, (-1, 0))[0], []).append(key)
    strays = members.pop(-1, [])
    topics = [_topic(subjects.words[subject], keys) for subject, keys in members.items() if subjects]
    topics.sort(key=lambda topic: -len(topic.documents))
    return topics + [Topic(Message("Like no others"), [], strays)] * bool(strays)


def _sample(lengths: dict[int, int], groups: dict[int, int]) -> list[int]:
    """One of each group of near-copies, or a form that was filled in fifty times would be a subject."""
    keys = [key for key in lengths if groups.get(key, key) == key]
    keys = Random(0).sample(keys if len(keys) > 1 else list(lengths), min(SAMPLE, max(len(keys), min(len(lengths), 2))))
    before = np.cumsum([0, *(lengths[key] for key in keys)])[:-1]
    return [key for key, spent in zip(keys, before.tolist(), strict=True) if spent < SAMPLE_LENGTH]


def _learn(blocks: list[Block], count: int | None) -> tuple[Subjects | None, dict[int, tuple[int, float]]]:
    """With the subject of each document that it learned from, and how typical of it that is."""
    from explorer.catalogue.topics import find_subjects, usual_count

    ids = np.array(block_documents(blocks))
    if not (found := find_subjects(thaw(blocks), count or usual_count(len(ids))) if blocks else None):
        return None, {}
    subjects, used = found
    typicality = subjects.typicality(subjects.vectors, subjects.members).tolist()
    return subjects, dict(zip(ids[used].tolist(), zip(subjects.members.tolist(), typicality, strict=True), strict=True))


def _topic(forms: list[str], keys: list[int]) -> Topic:
    """Russian and Czech words are given as a dictionary has them, since the commonest form is often a genitive."""
    plain = (form if form.isascii() else min(lemmas(form, "ru") or lemmas(form, "cs") or {form}) for form in forms)
    words = list(dict.fromkeys(plain))
    name = ", ".join(words[:NAME_WORDS])
    return Topic(name[:1].upper() + name[1:], words, keys)


def make_rubric(workspace: Workspace, topic: Topic) -> int:
    """With a query that finds about the same documents. Nothing is labelled, since nobody has read them."""
    if not topic.words:
        raise InputError(Message("These documents have no subject in common."))
    database = workspace.database
    words = [f'"{word}"' if word in ("and", "or") else word for word in topic.words]
    everything = np.arange(documents.last_id(database) + 1)
    holders = np.array([np.isin(everything, searching.run(database, word).documents) for word in words])
    query = subject_query(words, holders, np.isin(everything, topic.documents))
    description = ", ".join(topic.words[:DESCRIBING_WORDS])
    return rubric_edits.create(workspace, (topic.name,), description=description, query=query, query_unit="document")
