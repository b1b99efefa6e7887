"""“What did we miss?”: a blind random sample that measures a rubric's precision and recall by document."""

from __future__ import annotations

import secrets
from dataclasses import dataclass
from typing import TYPE_CHECKING

from explorer.errors import InputError
from explorer.messages import Message
from explorer.operations.deciding.label import label
from explorer.operations.models import mark, train
from explorer.operations.running.jobs import Job
from explorer.operations.workspace import Workspace
from explorer.store import checks, documents, models, passages, rubrics
from explorer.store.checks import Check, Frozen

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
    with workspace.history.edit(Message("Begin a check")):
        if (old := checks.latest(database, rubric)) and not old.finished:
            checks.delete(database, old.id)
        key = checks.begin(database, rubric, frozen, ((document, document in found) for document in sample))
    return Check(key, rubric, frozen, "", [checks.Answer(document, document in found, None) for document in sample])


def answer(workspace: Workspace, check: int, document: int, present: bool | None) -> None:
    with workspace.history.edit(Message("Answer in a check")):
        checks.answer(workspace.database, check, document, present, workspace.signature())


def finish(workspace: Workspace, rubric: int) -> None:
    """Only now do the answers become labels, and teach the rubric. A confirmed passage outweighs a "no"."""
    database, by = workspace.database, workspace.signature()
    with workspace.history.edit(Message("Finish a check")):
        if (check := checks.latest(database, rubric)) and not check.finished:
            keys, family = [a.document for a in check.answers], rubrics.tree(database).family(rubric)
            marked = {p.document for p in passages.of_documents(database, keys, family, ["confirmed"])}
            said = [a for a in check.answers if a.present or (a.present is not None and a.document not in marked)]
            for present in (True, False):
                label(workspace, [(a.document, rubric) for a in said if a.present == present], present)
            checks.finish(database, check.id, by.time)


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
