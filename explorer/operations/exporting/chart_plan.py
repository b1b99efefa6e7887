"""Which of the table's columns a chart has, and the order of its rows."""

from __future__ import annotations

from collections.abc import Collection

from explorer.errors import InputError
from explorer.messages import Message
from explorer.operations.exporting.orders import Order
from explorer.operations.table.answer_columns import usual_rubrics
from explorer.operations.table.column import Column, plain
from explorer.operations.table.document_columns import NAME, field_key
from explorer.operations.table.selection import Narrowing
from explorer.operations.table.table import Table
from explorer.store.rubrics import Tree


def chart_columns(table: Table, tree: Tree, order: Order, shown: Collection[int]) -> list[Column]:
    """`shown` are the rubrics that go. The document's name is always first, and fields go only with the notes."""
    if order.columns is not None:
        asked = [_named(table, name) for name in order.columns]
    else:
        leaves = {rubric.id for rubric in tree if rubric.answer or not tree.children(rubric.id)}
        is_narrowed = not leaves.issubset(
            {*shown, *(r.id for r in tree if tree.is_internal(r.id) or tree.is_blacked_out(r.id))}
        )
        wanted = leaves if is_narrowed else usual_rubrics(tree)
        asked = sorted((c for c in table.columns.values() if c.rubric in wanted), key=lambda c: not c.answer)
    staying = (NAME, *(() if order.notes else (c.key for c in asked if c.key.startswith(field_key("")))))
    return [column for column in asked if column.key not in staying and (not column.rubric or column.rubric in shown)]


def chart_rows(table: Table, order: Order) -> list[int]:
    descending = order.sort.startswith("-")
    by = _named(table, order.sort.removeprefix("-")).key if order.sort else ""
    return table.rows(Narrowing(), by, descending).tolist()  # type: ignore[no-any-return]


def _named(table: Table, name: str) -> Column:
    """By its key, or by its title. Of a rubric and another column with one title, the rubric is meant."""
    by_title = {plain(column.title): column for column in table.columns.values()}
    if not (column := table.columns.get(name) or by_title.get(plain(name))):
        known = ", ".join(dict.fromkeys(column.title for column in table.columns.values()))
        raise InputError(Message("There is no column “{name}”. Choose from: {known}.", name=name, known=known))
    return column
