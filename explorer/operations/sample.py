"""The sample collection: fictional, model-written documents, labelled and then really trained on."""

from __future__ import annotations

from collections.abc import Collection

from explorer.operations.adding import add
from explorer.operations.deciding import exchange, label
from explorer.operations.models import mark, train
from explorer.operations.running.jobs import Job
from explorer.operations.workspace import Workspace
from explorer.resources import shipped
from explorer.store import documents, passages, rubrics
from explorer.store.records import Passage


def fill(workspace: Workspace, job: Job) -> None:
    """Again, it only finishes what was cut short: a person's own changes to the sample stay."""
    database, sample = workspace.database, shipped("resources", "sample")
    if not database.fact("sample"):
        add.add(workspace, job, [sample / "Sample"])
        if not len(rubrics.tree(database)):
            exchange.import_rubrics(workspace, job, sample / "rubrics.csv")
        label.import_sheet(workspace, sample / "labels.csv", complete=True)
        with database.transaction():
            database.set_fact("sample", True)
        workspace.history.forget()
    train.train(workspace, job)
    mark.mark(workspace, job)


def showpiece(workspace: Workspace, family: Collection[int]) -> Passage | None:
    """The best passage that is only part of its document, which shows what the program is for."""
    lengths, found = documents.lengths(workspace.database), passages.best_first(workspace.database, family)
    return next((p for p in found if 2 * (p.end - p.start) < lengths[p.document]), None)
