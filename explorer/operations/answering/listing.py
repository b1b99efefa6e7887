"""Answers as the command line and the Python API list them."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from explorer.answers.showing import shown_sum
from explorer.operations.answering import amending
from explorer.operations.answering.answers import answers, asking
from explorer.operations.workspace import Workspace
from explorer.store import documents, rubrics
from explorer.values.found import WORKING


@dataclass(frozen=True)
class AnswerRow:
    document: str
    rubric: str
    value: str  # "" where a person has said that there is none
    status: str
    start: int  # both are 0 if it was typed
    end: int
    sum: str  # `1 May 2014 + 3 years`, if it was computed
    working_days: bool  # its days are not calendar days
    amended_by: list[str]  # the amendments that may have changed it


@dataclass(frozen=True)
class AmendmentRow:
    document: str
    amends: str


def list_answers(workspace: Workspace, path: str | None = None) -> Iterator[AnswerRow]:
    """A rubric includes its descendants."""
    database = workspace.database
    tree, names = rubrics.tree(database), {key: name for name, key in documents.names(database).items()}
    family = tree.family(tree.find(path).id) if path else None
    amends = amending.links(database)
    for rubric in asking(database):
        if family is not None and rubric.id not in family:
            continue
        doubts = amending.in_doubt(database, rubric, amends)
        for key, answer in answers(database, rubric).items():
            about, amended_by = (names[key], rubric.path), [names[other] for other in doubts.get(key, ())]
            for one in answer.given:
                value = one.value.removesuffix(WORKING) if rubric.answer == "period" else one.value
                total, working = shown_sum(one.sum_of, "en"), value != one.value
                yield AnswerRow(*about, value, answer.status, one.start, one.end, total, working, amended_by)
            if not answer.given and answer.status == "confirmed":
                yield AnswerRow(*about, "", answer.status, 0, 0, "", False, amended_by)


def list_amendments(workspace: Workspace) -> Iterator[AmendmentRow]:
    names = {key: name for name, key in documents.names(workspace.database).items()}
    return (AmendmentRow(names[one], names[other]) for one, other in sorted(amending.links(workspace.database).items()))
