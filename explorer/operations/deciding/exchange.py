"""Rubrics in and out: trees as lists, and trained sets."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

from explorer import query
from explorer.errors import InputError, QueryError
from explorer.messages import Message
from explorer.operations.deciding.gate import editing
from explorer.operations.models import train
from explorer.operations.models.trained import Parcels, Trained
from explorer.operations.originals.files import check_target, read_file, write_file
from explorer.operations.running.jobs import Job, Task, run
from explorer.operations.workspace import Workspace
from explorer.resources import SET_SUFFIX, ready_made
from explorer.rubric_paths import join_path
from explorer.sheets.heading import Heading
from explorer.store import rubrics


@dataclass(frozen=True)
class _Imported:
    heading: Heading
    base: bytes = b""


def _read(name: str, data: bytes) -> list[_Imported]:
    if name.lower().endswith(SET_SUFFIX):
        from explorer.learning.auto.sets import load_set

        return [_Imported(Heading(e.path, description=e.description), e.base) for e in load_set(data).entries]
    from explorer.sheets.trees import read_tree

    return [_Imported(heading) for heading in read_tree(name, data)]


def import_rubrics(workspace: Workspace, job: Job, file_or_set: str | Path) -> int:
    """Adds a tree or a set. Rubrics that exist keep their decisions and what was written about them."""
    sets, path = ready_made(), Path(file_or_set)
    if not path.is_file():
        if str(file_or_set).lower() not in sets:
            raise InputError(
                Message(
                    "{name} is neither a file nor a ready-made set ({sets}).", name=file_or_set, sets=", ".join(sets)
                )
            )
        path = sets[str(file_or_set).lower()]
    entries = run(
        job, workspace.executor(), Task(_read, (path.name, read_file(path))), doing=Message("Reading rubrics")
    )
    database = workspace.database
    with editing(workspace, Message("Import rubrics")) as gate:
        before = gate.tree
        for entry in entries:
            key = gate.lineage(entry.heading.path)[-1]
            given = {name: getattr(entry.heading, name) for name in ("description", "code", "colour", "query")}
            values = {n: v for n, v in given.items() if v and not (key in before and getattr(before[key], n))}
            try:
                if "query" in values:
                    query.parse(values["query"])
            except QueryError as error:
                name = join_path(entry.heading.path)
                raise InputError(Message("The query of “{name}”: {fault}", name=name, fault=error.message)) from error
            if entry.base:
                values["base"] = rubrics.put_base(database, entry.base)
            gate.describe(key, **values)
    return len(entries)


def export_rubrics(workspace: Workspace, job: Job, path: Path, *, overwrite: bool = False) -> int:
    """A tree, or with the set suffix the trained rubrics. Internal rubrics stay behind. Returns how many went."""
    check_target(workspace, path, overwrite)
    tree = rubrics.tree(workspace.database)
    chosen = [r for r in tree if not tree.is_internal(r.id)]
    if not chosen:
        raise InputError(Message("There are no rubrics to save."))
    if path.suffix.lower() == SET_SUFFIX:
        train.train(workspace, job)
        trained = Trained.of(workspace)
        task = Task(_save_set, (trained, path.stem, [(r.names, r.description, r.id) for r in chosen]), trained.needs)
    else:
        headings = [
            Heading(r.names, description=r.description, code=r.code, colour=r.colour, query=r.query) for r in chosen
        ]
        task = Task(_write_tree, (headings, path.suffix))
    write_file(path, [run(job, workspace.executor(), task, workspace.parcel)])
    return len(chosen)


def _write_tree(headings: list[Heading], suffix: str) -> bytes:
    from explorer.sheets.trees import write_tree

    return write_tree(headings, suffix)


def _save_set(parcels: Parcels, trained: Trained, name: str, chosen: list[tuple[tuple[str, ...], str, int]]) -> bytes:
    from explorer.learning.auto.sets import save_set

    if not (models := trained.auto(parcels)):
        raise InputError(Message("No rubric has learned anything yet. Add documents and confirm some passages first."))
    return save_set(name, chosen, models)
