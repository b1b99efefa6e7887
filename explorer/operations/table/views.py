"""Views of the table that can be called up by name: some ready-made, and those that people have saved."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import asdict, dataclass, field, replace
from typing import Any

from explorer.errors import InputError
from explorer.messages import Message
from explorer.operations.deciding.gate import editing
from explorer.operations.table.document_columns import DATE, DUPLICATE, LABELS, NAME
from explorer.operations.table.related_columns import CONTAINED, GROUP, THREAD
from explorer.operations.table.rubric_columns import rubric_key
from explorer.operations.table.selection import Condition
from explorer.operations.table.team_columns import mine
from explorer.operations.workspace import Workspace
from explorer.store import journal, rubrics
from explorer.store.journal import Entry
from explorer.store.records import Kind


@dataclass(frozen=True)
class View:
    name: str = ""
    conditions: tuple[Condition, ...] = ()
    columns: dict[str, bool] = field(default_factory=dict)  # those shown or hidden on purpose
    sort: str = ""
    descending: bool = False
    query: str = ""
    rubric: int | None = None
    ticked: tuple[int, ...] | None = None  # None leaves the ticks as they are


def my_documents(workspace: Workspace) -> View:
    return View(Message("My documents"), (mine(workspace),))


def ready_made(workspace: Workspace) -> list[View]:
    without = ("",)
    drafts = dict.fromkeys((GROUP, NAME, DATE), True)  # their titles are the same
    return [
        View(Message("All documents")),
        my_documents(workspace),
        View(Message("Without duplicates"), (Condition(DUPLICATE, without),)),
        View(Message("Near-copies and drafts"), (Condition(GROUP, without, exclude=True),), drafts, GROUP),
        View(Message("Mail by thread"), (Condition(THREAD, without, exclude=True),), {THREAD: True}, THREAD),
        View(
            Message("Only the messages that contain the rest"), (Condition(CONTAINED, without),), {THREAD: True}, THREAD
        ),
    ]


def saved(workspace: Workspace) -> list[View]:
    """What a view says of a rubric that is no longer there is left out."""
    ids = {identity: key for key, identity in rubrics.identities(workspace.database).items()}
    tree = rubrics.tree(workspace.database)

    def living_id(identity: str) -> int | None:
        return ids[identity] if ids.get(identity, 0) in tree else None

    return [_with_rubrics(_loaded(name, entry.value), living_id) for name, entry in _entries(workspace).items()]


def save(workspace: Workspace, view: View) -> None:
    """In the place of one with the same name. Rubrics go by their identities, which hold in a colleague's copy too."""
    if not view.name.strip():
        raise InputError(Message("Give the view a name."))
    identities = rubrics.identities(workspace.database)
    stored = asdict(_with_rubrics(view, lambda key: identities.get(int(key))))
    with editing(workspace, Message("Save the view")) as gate:
        gate.take_back(_named(workspace, view.name))
        gate.record([Entry(Kind.VIEW, name=stored.pop("name"), value=stored)])


def delete(workspace: Workspace, name: str) -> None:
    with editing(workspace, Message("Delete a view")) as gate:
        gate.take_back(_named(workspace, name))


def _entries(workspace: Workspace) -> dict[str, Entry]:
    """If a merge has brought two views of one name, both stay, and the later one is told apart by who saved it."""
    found: dict[str, Entry] = {}
    for entry in journal.standing(workspace.database, Kind.VIEW, [0]):
        name = entry.name
        while name in found:
            name = f"{name} ({entry.who})"
        found[name] = entry
    return found


def _named(workspace: Workspace, name: str) -> list[Entry]:
    return [entry for known, entry in _entries(workspace).items() if known == name]


def _loaded(name: str, stored: dict[str, Any]) -> View:
    conditions = tuple(Condition(**part | {"facets": tuple(part["facets"])}) for part in stored["conditions"])
    return replace(View(name, **stored), conditions=conditions)


def _with_rubrics(view: View, renamed: Callable[[Any], Any]) -> View:
    """With another name for each rubric that it mentions, or without the rubric if that name is None."""
    prefix = rubric_key(0).removesuffix("0")

    def column(key: str) -> str:
        if not key.startswith(prefix):
            return key
        return f"{prefix}{name}" if (name := renamed(key.removeprefix(prefix))) else ""

    def condition(old: Condition) -> Condition:
        if old.column == LABELS:  # its facets are rubrics. One that is gone becomes 0, which no document has
            return replace(old, facets=tuple(facet and str(renamed(facet) or 0) for facet in old.facets))
        return replace(old, column=column(old.column))

    return replace(
        view,
        conditions=tuple(new for new in map(condition, view.conditions) if new.column),
        columns={column(key): shown for key, shown in view.columns.items() if column(key)},
        sort=column(view.sort),
        rubric=view.rubric and renamed(view.rubric),
        ticked=None if view.ticked is None else tuple(filter(None, map(renamed, view.ticked))),
    )
