"""From the names of documents and rubrics, which the API takes, to the ids that operations take."""

from __future__ import annotations

from collections.abc import Sequence
from os import PathLike

from explorer.errors import InputError
from explorer.messages import Message
from explorer.operations.running.jobs import Job
from explorer.operations.workspace import Workspace
from explorer.store import documents, rubrics
from explorer.store.records import Passage
from explorer.store.rubrics import Tree

Place = str | PathLike[str]
Names = str | Sequence[str] | None


class Naming:
    """What every part of a `Collection` builds on."""

    workspace: Workspace
    job: Job

    def _chosen(self, names: Names) -> tuple[int, ...] | None:
        ids = [names] if isinstance(names, str) else names
        return None if ids is None else tuple(map(self._document, ids))

    def _families(self, names: Names) -> tuple[int, ...] | None:
        tree, paths = self._tree(), [names] if isinstance(names, str) else names
        return None if paths is None else tuple(key for path in paths for key in tree.family(tree.find(path).id))

    def _passage(self, document: str, rubric: str | None, start: int, end: int) -> Passage:
        return Passage(
            self._document(document), 0 if rubric is None else self._rubric(rubric), start, end, 1, "suggested"
        )

    def _tree(self) -> Tree:
        return rubrics.tree(self.workspace.database)

    def _document(self, name: str) -> int:
        if document := documents.by_name(self.workspace.database, name):
            return document.id
        known = documents.names(self.workspace.database)
        if len(alike := [own for own in known if f"/{own}".endswith(f"/{name}")]) == 1:
            return known[alike[0]]
        raise InputError(
            Message("There is no document with the id “{name}”. The list of documents has the ids.", name=name)
        )

    def _rubric(self, path: str) -> int:
        return self._tree().find(path).id
