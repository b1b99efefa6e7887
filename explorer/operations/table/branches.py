"""The folders of the document tree, with their counts."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from explorer.arrays import Ints
from explorer.operations.table.selection import Selection
from explorer.store import browsing, documents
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
    def _folders(self) -> list[tuple[str, Ints]]:
        return [(name, np.array(keys)) for name, keys in browsing.folders(self._database)]

    def grow(self, selection: Selection) -> dict[str, Branch]:
        """By name; the root is ""."""

        def selected(keys: Ints) -> Ints:
            known = keys[keys < len(selection.mask)]
            return known[selection.mask[known]]

        branches = {"": Branch("")}
        for name, keys in self._folders:
            if len(shown := selected(keys)):
                line = _line(branches, name)
                line[-1].keys, line[-1].passages = shown, selection.passages[shown]
                for branch in line:
                    branch.total += len(shown)
        if len(faulty := selected(np.array(documents.ids_not_fully_read(self._database), int))):
            branches[""].folders[UNREAD] = branches[UNREAD] = Branch(UNREAD, {}, faulty, faulty * 0, len(faulty))
        branches[""].total = selection.count
        return branches


def _line(branches: dict[str, Branch], name: str) -> list[Branch]:
    """From the root down to the folder, making what is missing."""
    parts, line = name.split("/") if name else [], [branches[""]]
    for depth in range(1, len(parts) + 1):
        if (path := "/".join(parts[:depth]) or "/") not in branches:
            line[-1].folders[path] = branches[path] = Branch(path)
        line.append(branches[path])
    return line
