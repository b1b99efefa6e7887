"""Assignee and Status. They are always at hand, and are shown once documents have been shared out."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from explorer.messages import Message
from explorer.operations.table.column import Column
from explorer.operations.table.document_columns import field_column, field_key
from explorer.operations.table.selection import Condition
from explorer.operations.team import assigning
from explorer.operations.team.assigning import ASSIGNEE, DONE, SECOND_LOOK, STATUS, TO_DO
from explorer.operations.workspace import Workspace
from explorer.rubric_paths import name_key
from explorer.store import assignments, catalogue

_STATUSES = {str(status): status for status in (TO_DO, DONE, SECOND_LOOK)}


def team_columns(workspace: Workspace) -> Iterator[Column]:
    in_use = catalogue.field_names(workspace.database)
    yield replace(field_column(ASSIGNEE, Message("Assignee"), ASSIGNEE in in_use), blank=Message("Nobody"))
    status = field_column(STATUS, Message("Status"), STATUS in in_use)
    yield replace(status, show=lambda value: _STATUSES.get(name_key(value), value))


def mine(workspace: Workspace) -> Condition:
    names = assigning.my_names(workspace)
    wanted, assignees = set(map(name_key, names)), set(assignments.field(workspace.database, ASSIGNEE).values())
    return Condition(
        field_key(ASSIGNEE), tuple(sorted(name for name in assignees if name_key(name) in wanted) or names)
    )
