"""What learning has done to the lists: “9 new, 3 dropped”."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from itertools import groupby

from explorer.messages import Message
from explorer.operations.workspace import Workspace
from explorer.store import contents, documents, rubrics, shifts
from explorer.store.records import Passage
from explorer.store.shifts import Side

__all__ = ["Shift", "ShiftRow", "Side", "dismiss", "list_shifts", "passages_of", "shift_of"]


@dataclass(frozen=True)
class Shift:
    new: int
    dropped: int

    def __bool__(self) -> bool:
        return bool(self.new or self.dropped)

    def said(self, side: Side) -> str:
        if side == "new":
            return Message("{n} new", "{n} new", n=self.new)
        return Message("{n} dropped", "{n} dropped", n=self.dropped)


@dataclass(frozen=True)
class ShiftRow:
    change: Side
    document: str
    rubric: str
    start: int
    end: int
    text: str


def shift_of(workspace: Workspace, family: Collection[int]) -> Shift:
    return Shift(shifts.count(workspace.database, family, "new"), shifts.count(workspace.database, family, "dropped"))


def passages_of(workspace: Workspace, family: Collection[int], side: Side, most: int = -1) -> list[Passage]:
    return shifts.passages(workspace.database, family, side, most)


def dismiss(workspace: Workspace, family: Collection[int]) -> None:
    """The lists as they stand become what the next change is counted from."""
    with workspace.database.transaction():
        shifts.dismiss(workspace.database, family)


def list_shifts(workspace: Workspace, family: Collection[int]) -> Iterator[ShiftRow]:
    database, tree = workspace.database, rubrics.tree(workspace.database)
    for side in ("dropped", "new"):
        found = sorted(passages_of(workspace, family, side), key=lambda p: (p.document, p.start))
        for key, in_document in groupby(found, lambda p: p.document):
            name, text = documents.require(database, key).name, contents.text_of(database, key).body
            yield from (
                ShiftRow(side, name, tree[p.rubric].path, p.start, p.end, text[p.start : p.end]) for p in in_document
            )
