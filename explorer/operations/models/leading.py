"""With the meaning model, rubrics reach the languages that they have too few examples in. It only picks their leads."""

from __future__ import annotations

from collections.abc import Mapping
from concurrent.futures import Executor
from contextlib import nullcontext
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import numpy as np

from explorer.arrays import Ints
from explorer.learning.summary import Summary
from explorer.meaning.editions import DIMENSIONS, MULTILINGUAL, is_installed
from explorer.messages import Message
from explorer.operations.models import train
from explorer.operations.models.dossier import Case, Dossier
from explorer.operations.models.trained import Parcels, Trained
from explorer.operations.running.jobs import Job, Task, run
from explorer.operations.running.pool import Pool
from explorer.operations.workspace import Workspace
from explorer.store import documents, leads, models, vectors
from explorer.store.rubrics import Rubric
from explorer.store.tokens import block_documents
from explorer.text.language import UNKNOWN, detect

if TYPE_CHECKING:
    from explorer.learning.auto.leads import LeadRequest
    from explorer.learning.auto.survey import Encoded

# Characters that the model may read in each of the two steps. It reads about 25,000 in a CPU-second.
BUDGETS = {"samples": 1_200_000, "candidates": 300_000}
READ_OF_A_SPAN = 500  # characters, at most
# A language has examples enough with so many, or with this share of those of the language that has most.
ENOUGH, ENOUGH_SHARE = 30, 0.5
GROWTH_STEPS = 4  # leads are picked anew so many times while a language's documents double


@dataclass(frozen=True)
class Need:
    languages: tuple[str, ...]
    whole: bool  # documents are wanted, not clauses
    basis: str  # a digest of all that the leads depend on


def train_fully(workspace: Workspace, job: Job) -> None:
    """By words, and then by meaning."""
    train.train(workspace, job)
    if find_leads(workspace, job):
        train.train(workspace, job)


def waiting(workspace: Workspace) -> set[int]:
    """The rubrics whose leads are out of date, as of the last training. Without the model, they stay as they are."""
    if not (is_installed() and workspace.database.writable) or workspace.settings.by_fragments:
        return set()
    dossier, known = Dossier(workspace.database), leads.bases(workspace.database)
    wanted = {key: need.basis for key, need in _needs(workspace, dossier).items()}
    return {r.id for r in dossier.learners if not r.held and known.get(r.id) != wanted.get(r.id)}


def find_leads(workspace: Workspace, job: Job) -> bool:
    """For trained rubrics. Returns whether they should learn again."""
    if not waiting(workspace):
        return False
    database, dossier = workspace.database, Dossier(workspace.database)
    needs, known = _needs(workspace, dossier), leads.bases(database)
    bases = {key: basis for key, basis in known.items() if key in dossier.tree and dossier.tree[key].held}
    bases |= {key: need.basis for key, need in needs.items()}
    found = {}
    if due := {key: need for key, need in needs.items() if known.get(key) != need.basis}:
        # The window's has a process of its own, so that giving way does not end those that have the models loaded.
        with Pool(1, background=True) if workspace.interactive else nullcontext() as pool:
            found = _pick(workspace, job, dossier, due, pool)
    with database.transaction():
        leads.put(database, found, bases)
    return leads.digests(database) != dossier.leads


def _needs(workspace: Workspace, dossier: Dossier) -> dict[int, Need]:
    database, needs = workspace.database, {}
    sizes = {code: count for code, count in sorted(documents.languages(database).items()) if code != UNKNOWN}
    places, learned = vectors.languages_by_id(database, sizes), models.learned(database)
    for rubric in dossier.learners:
        if rubric.held or rubric.id not in learned:
            continue
        summary = learned[rubric.id].auto
        if not (summary.version or summary.lacks):  # a mere heading, or a query that wants only its matches
            continue
        counts = _examples_by_language(dossier.case(rubric), list(sizes), places)
        base = (
            workspace.parcel(dossier.bases[rubric.id]) if rubric.id in dossier.bases and any(counts.values()) else None
        )
        if languages := _lacking(rubric, counts, summary, base):
            growth = [(code, int(GROWTH_STEPS * np.log2(sizes[code]))) for code in languages]
            facts = [MULTILINGUAL.version, learned[rubric.id].evidence, summary.scope, growth]
            needs[rubric.id] = Need(languages, summary.from_labels, models.digest(repr(facts).encode()))
    return needs


def _examples_by_language(case: Case, languages: list[str], places: Ints) -> dict[str, int]:
    """Documents or passages, whichever are more. `places` has each document's place among the `languages`, or -1."""
    kinds = places[np.flatnonzero(case.positive)], places[[document for document, _, _ in case.confirmed]]
    return {code: max(int(np.sum(kind == place)) for kind in kinds) for place, code in enumerate(languages)}


def _lacking(rubric: Rubric, counts: Mapping[str, int], summary: Summary, base: bytes | None) -> tuple[str, ...]:
    """`base` is the rubric's ready-made model, if it has one and people have added examples."""
    if not any(counts.values()):
        # A description finds a few chance words in other languages too, which is no knowledge of them.
        spoken = UNKNOWN if rubric.base or rubric.query or summary.inherited else detect(rubric.description)
        is_sure = spoken in (*counts, "en")  # one short sentence of Czech is easily taken for Slovak
        return tuple(code for code in counts if code not in summary.languages or (is_sure and code != spoken))
    if base:
        from explorer.learning.auto.models import Model

        native = Model.from_bytes(base).summary.languages
        return tuple(code for code, count in counts.items() if count < ENOUGH and code not in native)
    return tuple(code for code, count in counts.items() if count < min(ENOUGH, ENOUGH_SHARE * max(counts.values())))


def _pick(
    workspace: Workspace, job: Job, dossier: Dossier, needs: Mapping[int, Need], pool: Executor | None
) -> dict[int, Ints]:
    from explorer.learning.auto.leads import LeadRequest
    from explorer.learning.auto.survey import Encoded
    from explorer.meaning import ready_made
    from explorer.operations.meaning.encoding import encode, vectors_for

    job.report(doing := Message("Learning by meaning"))
    homework, trained = train.Homework.of(workspace, dossier), Trained.of(workspace)
    executor = pool or workspace.executor()
    names = [f"{dossier.tree[key].name}. {dossier.tree[key].description}".strip() for key in needs]
    named = run(job, executor, Task(encode, (MULTILINGUAL, names)))
    requests = [
        LeadRequest(key, need.languages, need.whole, vector, ready_made.examples(dossier.tree[key].description))
        for (key, need), vector in zip(needs.items(), named, strict=True)
    ]

    def take(step: str, encoded: Encoded) -> Any:
        task = Task(_step, (step, homework, trained, requests, encoded), trained.needs + homework.needs)
        return run(job, executor, task, workspace.parcel)

    encoded = Encoded(np.empty((0, 3), np.int64), np.empty((0, DIMENSIONS), np.float32))
    for step, budget in BUDGETS.items():
        spans = take(step, encoded)
        spans = spans[np.cumsum((spans[:, 2] - spans[:, 1]).clip(max=READ_OF_A_SPAN)) <= budget]
        new, _ = vectors_for(workspace, job, MULTILINGUAL, spans, doing=doing, executor=pool)
        encoded = Encoded(np.concatenate([encoded.spans, spans]), np.concatenate([encoded.vectors, new]))
    return take("leads", encoded)  # type: ignore[no-any-return]


def _step(
    parcels: Parcels,
    step: str,
    homework: train.Homework,
    trained: Trained,
    requests: list[LeadRequest],
    encoded: Encoded,
) -> Any:
    """`step` names a method of `Scout`."""
    from explorer.learning.auto import Models
    from explorer.learning.auto.leads import Scout
    from explorer.learning.auto.survey import Survey

    corpus, evidence = homework.open(parcels)
    survey = Survey(corpus, block_documents(homework.blocks))
    return getattr(Scout(survey, evidence, trained.auto(parcels) or Models.from_parts({}), requests), step)(encoded)
