"""Teaching with whole documents: the likeliest one that nobody has judged comes next, and an answer is a label."""

from __future__ import annotations

from dataclasses import dataclass

from explorer.errors import InputError
from explorer.messages import Message
from explorer.operations.deciding.gate import editing
from explorer.operations.workspace import Workspace
from explorer.store import journal, queueing, rubrics
from explorer.store.journal import Entry
from explorer.store.records import Kind

JUDGED = "judged"  # the name of the entry that tells a label given here from one in a sheet
LATEST = 20  # answers, over which it is said what is still being found


@dataclass(frozen=True)
class Harvest:
    """The queue's answers so far, in order."""

    answers: list[tuple[int, bool]]  # a document, and whether it has the rubric

    @property
    def found(self) -> int:
        return sum(present for _, present in self.answers)

    def said(self) -> str:
        if not self.answers:
            return Message("The likeliest documents come first, and it learns from each answer.")
        latest = [present for _, present in self.answers[-LATEST:]]
        figures = {"found": self.found, "judged": len(self.answers), "lately": sum(latest), "latest": len(latest)}
        if len(self.answers) <= LATEST:
            return Message("Found {found} of {judged} judged.", found=self.found, judged=len(self.answers))
        if not any(latest):
            return Message(
                "Found {found} of {judged} judged, and {lately} of the last {latest}. "
                "“What did we miss?” shows whether you can stop.",
                **figures,
            )
        return Message("Found {found} of {judged} judged, and {lately} of the last {latest}.", **figures)


def upcoming(workspace: Workspace, rubric: int, count: int = 1) -> list[int]:
    tree = rubrics.tree(workspace.database)
    return queueing.unjudged(workspace.database, tree.family(rubric), (rubric, *tree[rubric].ancestors), count)


def judge(workspace: Workspace, rubric: int, document: int, present: bool) -> None:
    with editing(workspace, Message("Judge a document")) as gate:
        if gate.label([(document, rubric, present)]):
            raise InputError(Message("This document has a confirmed passage of the rubric. Take that back first."))
        gate.set_value(Entry(Kind.CHECK, document, rubric, JUDGED, present))


def harvest(workspace: Workspace, rubric: int) -> Harvest:
    entries = sorted(journal.standing(workspace.database, Kind.CHECK, rubric=rubric), key=lambda entry: entry.id)
    return Harvest(list({entry.document: entry.value for entry in entries if entry.name == JUDGED}.items()))
