"""One decision on every occurrence of a value that a finder matched: "Novák, 41 times in 6 documents"."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator
from typing import Any

from explorer.errors import InputError
from explorer.messages import Message
from explorer.operations.deciding import decide
from explorer.operations.deciding.gate import editing
from explorer.operations.workspace import Workspace
from explorer.store import found_values, rubrics
from explorer.store.records import Passage
from explorer.text.words import fold

Key = tuple[int, str]  # a rubric, and one of its values


def decide_values(workspace: Workspace, keys: Iterable[Key], confirm: bool, within: str = "") -> int:
    """Returns how many occurrences it decided.

    Exceptions that a person made stay while any occurrence is undecided. Once none is, it changes them all.
    """
    chosen: list[Passage] = []
    for rubric, key in keys:
        found = found_values.occurrences(workspace.database, rubric, key, within)
        chosen += [passage for passage in found if passage.status == "matched"] or found
    if chosen:
        decide.decide(workspace, chosen, confirm)
    return len(chosen)


def withdraw_values(workspace: Workspace, keys: Iterable[Key], within: str = "") -> None:
    with editing(workspace, Message("Take back a decision")):
        for rubric, key in keys:
            for passage in found_values.occurrences(workspace.database, rubric, key, within):
                decide.withdraw(workspace, passage)


def named(workspace: Workspace, words: str, among: Collection[int]) -> list[Key]:
    """The value that is listed under these words, or else the only one that has them as a spelling."""
    wanted, values = _typed(words), found_values.commonest_first(workspace.database, among)
    if listed := [(value.rubric, value.key) for value in values if _typed(value.words) == wanted]:
        return listed
    spellings = found_values.spellings(workspace.database, among)
    keys = {(rubric, key) for rubric, key, spelling in spellings if _typed(spelling) == wanted}
    if not keys:
        raise InputError(Message("No finder has matched “{words}”.", words=words))
    if len(keys) > 1:
        choices = "; ".join(value.words for value in values if (value.rubric, value.key) in keys)
        raise InputError(Message("“{words}” stands for several values: {choices}.", words=words, choices=choices))
    return list(keys)


def _typed(words: str) -> str:
    return fold(" ".join(words.casefold().split()))


def rows(workspace: Workspace, among: Collection[int]) -> Iterator[dict[str, Any]]:
    tree = rubrics.tree(workspace.database)
    for value in found_values.commonest_first(workspace.database, among):
        yield {
            "rubric": tree[value.rubric].path,
            "value": value.words,
            "times": value.times,
            "documents": value.documents,
            "undecided": value.undecided,
            "rejected": value.rejected,
            "status": value.status,
        }
