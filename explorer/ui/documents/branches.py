"""The folders of the document tree, with their counts."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from explorer.arrays import Ints
from explorer.store import browsing, documents
from explorer.store.browsing import Filter
from explorer.store.database import Database

UNREAD = "\x01"  # the group of documents that are not fully read; no folder has this name


@dataclass
class Branch:
    name: str
    folders: dict[str, Branch] = field(default_factory=dict)
    keys: Ints = field(default_factory=lambda: np.empty(0, int))  # its own documents
    passages: Ints = field(default_factory=lambda: np.empty(0, int))  # of each
    total: int = 0  # documents, with those below

    @cached_property
    def counts(self) -> dict[int, int]:
        return dict(zip(self.keys.tolist(), self.passages.tolist(), strict=True))

    def documents(self) -> Iterator[int]:
        yield from self.counts
        for folder in self.folders.values():
            yield from folder.documents()


class Shelves:
    """Where each document lies. It is read once, so that narrowing 100,000 documents is arithmetic on arrays."""

    def __init__(self, database: Database) -> None:
        self._database = database

    @cached_property
    def _folders(self) -> tuple[list[tuple[str, Ints]], int]:
        found = [(name, np.array(keys)) for name, keys in browsing.folders(self._database)]
        return found, documents.last_id(self._database) + 1

    def grow(self, f: Filter, family: tuple[int, ...], among: Sequence[int] | None) -> dict[str, Branch]:
        """By name; the root is "". With a family, only the documents that have one of its passages or labels."""
        folders, size = self._folders

        def tally(keys: Sequence[int]) -> Ints:
            return np.bincount(np.array(keys, int), minlength=size)[:size]

        counts, shown = tally(()), np.ones(size, bool)
        if family:
            counts, labels = map(tally, browsing.having(self._database, family))
            shown &= counts + labels > 0
        if f != Filter():
            shown &= tally(browsing.passing(self._database, f)) > 0
        if among is not None:
            shown &= tally(among) > 0
        branches = {"": Branch("")}
        for name, keys in folders:
            if len(own := keys[shown[keys]]):
                line = _line(branches, name)
                line[-1].keys, line[-1].passages = own, counts[own]
                for branch in line:
                    branch.total += len(own)
        if len(faulty := np.array(documents.ids_not_fully_read(self._database), int)):
            branches[""].folders[UNREAD] = branches[UNREAD] = Branch(UNREAD, {}, faulty, faulty * 0, len(faulty))
        return branches


def _line(branches: dict[str, Branch], name: str) -> list[Branch]:
    """From the root down to the folder, making what is missing."""
    parts, line = name.split("/") if name else [], [branches[""]]
    for depth in range(1, len(parts) + 1):
        if (own := "/".join(parts[:depth]) or "/") not in branches:
            line[-1].folders[own] = branches[own] = Branch(own)
        line.append(branches[own])
    return line
