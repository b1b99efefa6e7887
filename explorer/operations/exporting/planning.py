"""What an export takes and what it leaves out, decided once for the preview and for the export itself."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from explorer.errors import InputError, cause
from explorer.export import SUFFIXES, ExportFormat, format_named
from explorer.messages import Message
from explorer.operations.exporting.passwords import Lock, locks
from explorer.operations.originals.files import check_target
from explorer.operations.workspace import Workspace
from explorer.store import documents, export_counts, passages, rubrics, withholding
from explorer.store.rubrics import Rubric, Tree

INDEX = "index.html"


@dataclass(frozen=True)
class Order:
    """What the person asks for. The defaults let the least out."""

    out: Path
    form: str
    documents: tuple[int, ...] | None = None  # None is all
    rubrics: tuple[int, ...] | None = None  # each without its descendants; None is all
    suggestions: bool = True
    all_documents: bool = False  # those without passages too
    notes: bool = False  # and catalogue fields
    names: bool = False  # of reviewers, with the times of their decisions
    keep_hidden: bool = False  # a Word file's tracked changes, hidden text and earlier comments
    everything: bool = False  # JSON Lines only: all documents, notes, names and rejections
    overwrite: bool = False

    @property
    def statuses(self) -> tuple[str, ...]:
        return passages.VISIBLE if self.suggestions else ("confirmed",)


@dataclass(frozen=True)
class Plan:
    order: Order
    format: ExportFormat
    tree: Tree
    rubrics: list[Rubric]
    documents: dict[int, str]  # ids and names, in the order of the names
    lengths: dict[int, int]
    passages: int
    confirmed: int
    # Left out:
    internal: list[Rubric]
    withheld: int
    unmarked: int
    textless: int
    faulty: int  # not fully read, whether they go or not
    holding_withheld: set[int]  # those whose own file would carry a withheld document out
    locked: dict[str, Lock]  # by name: left out for want of a password
    locks: dict[int, Lock]  # of those that go

    @cached_property
    def places(self) -> dict[int, str]:
        """Each document's file, below the folder."""
        if not self.format.folder:
            return {}
        from explorer.export.names import file_names

        names = file_names(list(self.documents.values()), self.format.suffix, [INDEX])
        return dict(zip(self.documents, names, strict=True))

    def targets(self) -> list[Path]:
        if not self.format.folder:
            return [self.order.out]
        return [self.order.out / place for place in [INDEX] * self.format.indexed + list(self.places.values())]


def plan(workspace: Workspace, order: Order) -> Plan:
    database, form, tree = workspace.database, format_named(order.form), rubrics.tree(workspace.database)
    if order.everything:
        if not form.holds_everything:
            raise InputError(Message("Only JSON Lines can hold everything. Choose that format, or leave this out."))
        order = replace(order, all_documents=True, notes=True, names=True)
    if order.documents is not None:
        order = replace(order, documents=tuple(documents.with_scanned_pages(database, order.documents)))
    asked = {r.id for r in tree} if order.rubrics is None else set(order.rubrics)
    internal = [r for r in tree if r.id in asked and tree.is_internal(r.id)]
    allowed = asked - {r.id for r in internal}
    names = {key: name for name, key in documents.names(database).items()}
    scope = set(names) if order.documents is None else names.keys() & order.documents
    withheld, lengths = withholding.withheld(database), documents.lengths(database)
    counts = export_counts.counts(database, allowed, order.documents, order.statuses)
    free = scope - withheld
    wanted = free if order.all_documents else free & counts.keys()
    # With no text there is nothing to annotate, but there can be a line in a catalogue, and labels to carry over.
    going = wanted if form.charts else wanted & lengths.keys()
    if order.everything:
        going |= wanted & export_counts.decided(database)
    textless = len(wanted - going)
    held = locks(database, going, dict(workspace.passwords)) if form.locks else {}
    locked = {key: name for key, name in names.items() if key in held and not held[key].password}
    going = going - locked.keys()
    own = [counts[key] for key in going & counts.keys()]
    return Plan(
        order, form, tree, [r for r in tree if r.id in allowed],
        {key: name for key, name in names.items() if key in going}, lengths,
        sum(total for total, _ in own), sum(confirmed for _, confirmed in own),
        internal, len(scope & withheld), len(free - wanted), textless,
        len(free.intersection(documents.ids_not_fully_read(database))),
        withholding.holders(database, form.originals),
        {name: held.pop(key) for key, name in locked.items()}, held,
    )  # fmt: skip


def in_the_way(workspace: Workspace, planned: Plan) -> list[Path]:
    """The files that the export would replace. Raises if one of them must never be."""
    out, form = planned.order.out, planned.format.suffix
    if (other := out.suffix.lower()[1:]) in SUFFIXES and other != form and not planned.format.folder:
        check_target(workspace, out, overwrite=True)
        raise InputError(Message("{name} should end in .{form} for this format.", name=out.name, form=form))
    try:
        if not out.exists():
            return []
        if planned.format.folder and not out.is_dir():
            raise InputError(Message("{name} is a file, and this format needs a folder. Choose another.", name=out))
        if out.is_dir() and not planned.format.folder:
            raise InputError(Message("{name} is a folder, and this format is one file. Give a file's name.", name=out))
        existing = [path for path in planned.targets() if path.exists()]
        for path in existing:
            check_target(workspace, path, overwrite=True)
    except OSError as error:
        raise InputError(Message("{name} cannot be written: {cause}.", name=out, cause=cause(error))) from error
    return existing
