"""Decisions on whole documents. Each is one transaction and one step of Undo."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import groupby
from operator import itemgetter
from pathlib import Path

from explorer.errors import InputError
from explorer.messages import Message
from explorer.operations.originals.files import read_file
from explorer.operations.originals.walking import shown
from explorer.operations.workspace import Workspace
from explorer.rubric_paths import join_path
from explorer.store import documents, labels, passages, rubrics, sources
from explorer.store.rubrics import Planter
from explorer.store.sources import File, Source

NAMED = 12  # how many of a long list a message names


@dataclass(frozen=True)
class Labelled:
    documents: int
    labels: int
    new_rubrics: list[str]
    reversed: list[str]  # documents where the sheet says the opposite of an earlier label, and replaces it
    layout: str  # how the sheet was understood
    problems: list[str]  # rows that match no document, or several

    @property
    def effects(self) -> Iterator[str]:
        if self.new_rubrics:
            names = "; ".join(self.new_rubrics[:NAMED]) + "…" * (len(self.new_rubrics) > NAMED)
            yield Message(
                "{n} rubric is new: {names}", "{n} rubrics are new: {names}", n=len(self.new_rubrics), names=names
            )
        if self.reversed:
            names = "; ".join(self.reversed[:NAMED]) + "…" * (len(self.reversed) > NAMED)
            yield Message(
                "It reverses an earlier answer on {n} document: {names}",
                "It reverses earlier answers on {n} documents: {names}",
                n=len(self.reversed),
                names=names,
            )


def label(workspace: Workspace, pairs: Iterable[tuple[int, int]], present: bool = True) -> None:
    """Says of each (document, rubric) that it has the rubric, or that it is confirmed absent."""
    database, chosen = workspace.database, list(pairs)
    count = len({document for document, _ in chosen})
    with workspace.history.edit(Message("Label {n} document", "Label {n} documents", n=count)):
        tree = rubrics.tree(database)
        for rubric, group in groupby(sorted(chosen, key=itemgetter(1)), itemgetter(1)):
            own = [document for document, _ in group]
            if not present and (marked := passages.of_documents(database, own, tree.family(rubric), ["confirmed"])):
                name = documents.require(database, marked[0].document).title
                raise InputError(
                    Message(
                        "{name} has a confirmed passage of “{rubric}”. Reject it first.",
                        name=name,
                        rubric=tree[rubric].name,
                    )
                )
            labels.clear(database, own, tree[rubric].ancestors if present else tree.family(rubric), not present)
        labels.put(database, ((document, rubric, present) for document, rubric in chosen), workspace.signature())


def unlabel(workspace: Workspace, keys: Collection[int], rubric: int) -> None:
    with workspace.history.edit(Message("Remove a label")):
        labels.clear(workspace.database, keys, [rubric])


def set_reviewed(workspace: Workspace, keys: Collection[int], reviewed: bool = True) -> None:
    """A review speaks for the rubrics that exist now."""
    database = workspace.database
    with workspace.history.edit(Message("Mark as reviewed") if reviewed else Message("Mark as not reviewed")):
        labels.unreview(database, keys)
        if reviewed:
            roster = labels.enrol(database, (rubric.id for rubric in rubrics.tree(database)))
            labels.cover(database, keys, "reviewed", roster, workspace.signature())


def set_withheld(workspace: Workspace, keys: Collection[int], withheld: bool = True) -> None:
    with workspace.history.edit(Message("Withhold from exports") if withheld else Message("Allow in exports")):
        labels.set_withheld(workspace.database, keys, withheld)


def remove(workspace: Workspace, keys: Collection[int]) -> int:
    """Takes documents and their members out of the collection. Their text is wiped when it is closed."""
    gone = documents.with_members(workspace.database, keys)
    with workspace.history.edit(Message("Remove {n} document", "Remove {n} documents", n=len(gone))):
        withheld = labels.all_withheld(workspace.database)
        documents.remove(workspace.database, gone)
        # Copies that were withheld through a removed document stay so.
        labels.set_withheld(workspace.database, withheld - gone - labels.all_withheld(workspace.database), True)
    return len(gone)


def import_sheet(
    workspace: Workspace,
    path: Path,
    *,
    complete: bool = False,
    file_column: str | None = None,
    rubric_column: str | None = None,
) -> Labelled:
    """With `complete`, a listed document does not have the sheet's other rubrics."""
    from explorer.sheets.labels import read_labels

    database, by = workspace.database, workspace.signature()
    ids, known = documents.names(database), [rubric.names for rubric in rubrics.tree(database)]
    sheet = read_labels(
        path.name, read_file(path), list(ids), known, file_column=file_column, rubric_column=rubric_column
    )
    with workspace.history.edit(Message("Import labels")):
        planter = rubrics.Planter(database)
        lineages = {names: planter.lineage(names) for names in sheet.rubrics}
        rows = [
            (ids[name], lineages[names][-1], has) for name, own in sheet.labels.items() for names, has in own.items()
        ]
        before = labels.entries(database, map(ids.__getitem__, sheet.labels), suggested=False)
        contrary = {key for key, rubric, has in rows if rubric in (before[key].absent if has else before[key].labels)}
        labels.put(database, rows, by)
        labels.put_fields(database, {ids[name]: own for name, own in sheet.fields.items()})
        if complete:
            roster = labels.enrol(database, (rubric for lineage in lineages.values() for rubric in lineage))
            labels.cover(database, map(ids.__getitem__, sheet.labels), "labelled", roster, by)
    new = [join_path(names) for names in sheet.rubrics if names not in known]
    overturned = [name for name in sheet.labels if ids[name] in contrary]
    return Labelled(
        len(sheet.labels), sum(has for _, _, has in rows), new, overturned, sheet.layout, list(sheet.problems)
    )


def use_folders_as_rubrics(workspace: Workspace, only: Source | None = None) -> int:
    """Labels each document by its folder, now and whenever more are added. Returns how many lie in a subfolder."""
    database, count = workspace.database, 0
    with workspace.history.edit(Message("Use the folders as rubrics")):
        planter = rubrics.Planter(database)
        for source in [only] if only else sources.all_sources(database):
            sources.put_source(database, replace(source, folders_as_rubrics=True))
            for file in sources.files_of(database, source.id).values():
                count += label_by_folder(
                    workspace, planter, source, file, [d.id for d in documents.of_file(database, file.id)]
                )
    return count


def label_by_folder(workspace: Workspace, planter: Planter, source: Source, file: File, keys: list[int]) -> int:
    """The labelling is complete for the source's folders."""
    names = tuple(name.strip() or "_" for name in shown(file.path).split("/")[:-1])[: rubrics.DEEPEST]
    if not (names and keys):
        return 0
    database, lineage, by = workspace.database, planter.lineage(names), workspace.signature()
    labels.put(database, ((key, lineage[-1], True) for key in keys), by, overwrite=False)
    labels.cover(database, keys, "labelled", labels.enrol(database, lineage, f"folders {source.id}"), by)
    return len(keys)
