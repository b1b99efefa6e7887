"""Confirming, correcting and taking back answers. None of it confirms a passage."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence

from explorer.errors import InputError
from explorer.messages import Message
from explorer.operations.answering.answers import Answer, answers
from explorer.operations.deciding.gate import editing
from explorer.operations.workspace import Workspace
from explorer.store import contents, documents, rubrics
from explorer.store.journal import Entry
from explorer.store.records import Kind
from explorer.store.rubrics import Rubric


def confirm(workspace: Workspace, shown: Iterable[Answer]) -> None:
    """Answers as the person saw them. A blank or a dispute is passed over: there is nothing to agree with."""
    with editing(workspace, Message("Confirm answers")):
        for answer in shown:
            if answer.given and answer.status != "disputed":
                _say(workspace, answer, answer.values)


def confirm_standing(workspace: Workspace, rubric: int, document: int) -> None:
    answer = answers(workspace.database, _asking(workspace, rubric), [document]).get(document)
    if not (answer and answer.given) or answer.status == "disputed":
        raise InputError(Message("There is no one answer to confirm here. Give the answer instead."))
    confirm(workspace, [answer])


def give(workspace: Workspace, rubric: int, keys: Collection[int], values: Sequence[str]) -> None:
    """Values in their standard form. With none, it says that the documents give no answer."""
    standing = answers(workspace.database, _asking(workspace, rubric), keys)
    with editing(workspace, Message("Give an answer")):
        for key in keys:
            _say(workspace, standing.get(key) or Answer(key, rubric, "suggested"), values)


def type_in(workspace: Workspace, rubric: int, keys: Collection[int], text: str, language: str = "") -> None:
    """As people write it: `8 May 2014`, `30 дней`, `Acme; Birch`."""
    from explorer.answers.kinds import understood

    give(workspace, rubric, keys, understood(_asking(workspace, rubric).answer, text, language))


def take_back(workspace: Workspace, rubric: int, keys: Collection[int]) -> None:
    """The suggestion shows again."""
    kind = _asking(workspace, rubric).answer
    with editing(workspace, Message("Take back an answer")) as gate:
        for key in keys:
            gate.set_value(Entry(Kind.ANSWER, key, rubric, kind))


def _asking(workspace: Workspace, key: int) -> Rubric:
    (tree := rubrics.tree(workspace.database)).require(key)
    rubric = tree[key]
    if not rubric.answer:
        raise InputError(
            Message("The rubric “{name}” has no answer. Choose its kind of answer first.", name=rubric.path)
        )
    return rubric


def _say(workspace: Workspace, standing: Answer, values: Sequence[str]) -> None:
    """It points at its words, if the text has them."""
    database = workspace.database
    documents.require(database, standing.document)
    entry = Entry(
        Kind.ANSWER, standing.document, standing.rubric, _asking(workspace, standing.rubric).answer, [*values]
    )
    if source := next((one for one in (*standing.given, *standing.others) if one.value in values and one.end), None):
        entry = entry.at(contents.text_of(database, standing.document).body, source.start, source.end)
    with editing(workspace, None) as gate:
        gate.set_value(entry)
