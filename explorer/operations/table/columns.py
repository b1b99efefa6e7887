"""Where the table's columns come from. A new kind of column is one function and one line here."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from explorer.operations.table.answer_columns import answer_columns
from explorer.operations.table.column import Column
from explorer.operations.table.document_columns import describing_columns, field_columns, standing_columns
from explorer.operations.table.related_columns import related_columns
from explorer.operations.table.rubric_columns import rubric_columns
from explorer.operations.table.team_columns import team_columns
from explorer.operations.workspace import Workspace

# In the table's order. They run often, so they only name their columns: `Column.read` does the work.
SOURCES: tuple[Callable[[Workspace], Iterable[Column]], ...] = (
    describing_columns,
    field_columns,
    team_columns,
    related_columns,
    standing_columns,
    rubric_columns,
    answer_columns,
)


def all_columns(workspace: Workspace) -> list[Column]:
    """A later column takes the place of an earlier one with the same key."""
    return list({column.key: column for source in SOURCES for column in source(workspace)}.values())
