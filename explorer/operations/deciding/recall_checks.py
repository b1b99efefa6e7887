"""“What did we miss?”: a blind random sample that measures a rubric's precision and recall by document."""

from __future__ import annotations

import secrets
from dataclasses import asdict, dataclass
from typing import TYPE_CHECKING

from explorer.errors import InputError
from explorer.messages import Message
from explorer.operations.deciding.gate import editing
from explorer.operations.models import mark, train
from explorer.operations.running.jobs import Job
from explorer.operations.workspace import Workspace
from explorer.store import checks, documents, journal, models, passages, rubrics
from explorer.store.checks import Check, Frozen
from explorer.store.journal import Entry
from explorer.store.records import Kind

if TYPE_CHECKING:
    from explorer.evaluation.recall import Estimate

# Misses are rare, so it takes more documents to count them than to count hits.
FOUND_SAMPLE, OTHER_SAMPLE = 30, 60


@dataclass(frozen=True)
class Group:
    total: int
    judged: int
    present: int


@dataclass(frozen=True)
class Report:
    rubric: str
    check: Check
    found: Group
    not_found: Group
    estimate: Estimate
    missed: list[str]  # the sampled documents that have the rubric where it was not found


def begin(
    workspace: Workspace,
    job: Job,
    rubric: int,
    found_sample: int = FOUND_SAMPLE,
    other_sample: int = OTHER_SAMPLE,
    seed: int | None = None,
) -> Check:
    """Which documents count as found is settled now, whatever the rubric learns later."""
    from explorer.evaluation.recall import draw

    database, seed = workspace.database, secrets.randbelow(10**6) if seed is None else seed
    train.train(workspace, job)
    mark.mark(workspace, job)
    family, faulty = rubrics.tree(database).family(rubric), documents.not_fully_read(database)
    population = documents.lengths(database).keys() - {document.id for document in faulty}
    if not population:
        raise InputError(Message("There is no fully read document to check."))
    found, standing = population & passages.documents_with(database, family), mark.standings(workspace)
    frozen = Frozen(
        workspace.signature().time, workspace.settings.method,
        models.digest(repr([standing[key].version for key in family if key in standing]).encode())[:12],
        passages.cutoffs(database)[rubric], seed, len(found), len(population - found),
        sum(d.status == "unread" for d in faulty), sum(d.status == "partial" for d in faulty),
    )  # fmt: skip
    sample = draw(list(found), list(population - found), found_sample, other_sample, seed)
    key = secrets.token_hex(8)
    with editing(workspace, Message("Begin a check")) as gate:
        if (old := checks.latest(database, rubric)) and not old.finished:
            gate.take_back(
                e for e in journal.standing(database, Kind.CHECK, rubric=rubric) if e.name.startswith(old.id)
            )
        gate.record([Entry(Kind.CHECK, 0, rubric, f"{key} {checks.BEGUN}", asdict(frozen))])
        gate.record(Entry(Kind.CHECK, d, rubric, f"{key} {checks.DRAWN}", d in found) for d in map(int, sample))
    return Check(key, rubric, frozen, "", [checks.Answer(document, document in found, None) for document in sample])


def answer(workspace: Workspace, check: str, document: int, present: bool | None) -> None:
    with editing(workspace, Message("Answer in a check")) as gate:
        for asked in journal.standing(workspace.database, Kind.CHECK, [document]):
            if asked.name == f"{check} {checks.DRAWN}":
                gate.set_value(Entry(Kind.CHECK, document, asked.rubric, f"{check} {checks.ANSWER}", present))


def finish(workspace: Workspace, rubric: int) -> None:
    """Only now do the answers become labels, and teach the rubric. A confirmed passage outweighs a "no"."""
    with editing(workspace, Message("Finish a check")) as gate:
        if (check := checks.latest(workspace.database, rubric)) and not check.finished:
            gate.label((a.document, rubric, a.present) for a in check.answers if a.present is not None)
            gate.record([Entry(Kind.CHECK, 0, rubric, f"{check.id} {checks.FINISHED}", True)])


def latest_report(workspace: Workspace, rubric: int) -> Report:
    if not (check := checks.latest(workspace.database, rubric)):
        raise InputError(Message("This rubric has not been checked. Start a check first."))
    return report(workspace, check)


def report(workspace: Workspace, check: Check) -> Report:
    from explorer.evaluation.recall import estimate

    def group(total: int, found: bool) -> Group:
        said = [a.present for a in check.answers if a.found == found and a.present is not None]
        return Group(total, len(said), sum(said))

    found, other = group(check.frozen.found, True), group(check.frozen.not_found, False)
    figures = estimate(found.total, found.judged, found.present, other.total, other.judged, other.present)
    missed = documents.by_ids(workspace.database, (a.document for a in check.answers if a.present and not a.found))
    name = rubrics.tree(workspace.database)[check.rubric].path
    return Report(name, check, found, other, figures, sorted(document.name for document in missed.values()))
