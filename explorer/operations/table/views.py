"""Views of the table that can be called up by name: some ready-made, and those that people have saved."""

from __future__ import annotations

from dataclasses import asdict, dataclass, field, replace
from typing import Any

from explorer.errors import InputError
from explorer.messages import Message
from explorer.operations.table.document_columns import DUPLICATE
from explorer.operations.table.related_columns import CONTAINED, GROUP, THREAD
from explorer.operations.table.selection import Condition
from explorer.operations.table.team_columns import mine
from explorer.operations.workspace import Workspace

_FACT = "table views"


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
    return [
        View(Message("All documents")),
        my_documents(workspace),
        View(Message("Without duplicates"), (Condition(DUPLICATE, without),)),
        View(Message("Near-copies and drafts"), (Condition(GROUP, without, exclude=True),), {GROUP: True}, GROUP),
        View(Message("Mail by thread"), (Condition(THREAD, without, exclude=True),), {THREAD: True}, THREAD),
        View(
            Message("Only the messages that contain the rest"), (Condition(CONTAINED, without),), {THREAD: True}, THREAD
        ),
    ]


def saved(workspace: Workspace) -> list[View]:
    return [_loaded(stored) for stored in workspace.database.fact(_FACT, [])]


def save(workspace: Workspace, view: View) -> None:
    """In the place of one with the same name."""
    if not view.name.strip():
        raise InputError(Message("Give the view a name."))
    _store(workspace, [*(other for other in saved(workspace) if other.name != view.name), view])


def delete(workspace: Workspace, name: str) -> None:
    _store(workspace, [view for view in saved(workspace) if view.name != name])


def _store(workspace: Workspace, views: list[View]) -> None:
    with workspace.database.transaction(durable=True):
        workspace.database.set_fact(_FACT, list(map(asdict, views)))


def _loaded(stored: dict[str, Any]) -> View:
    conditions = tuple(Condition(**part | {"facets": tuple(part["facets"])}) for part in stored["conditions"])
    ticked = None if stored["ticked"] is None else tuple(stored["ticked"])
    return replace(View(**stored), conditions=conditions, ticked=ticked)
