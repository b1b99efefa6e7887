"""The table of passages, which is also a sheet of the workbook."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path

from explorer.export.records import STATUSES, Columns, Exhibit, Mark
from explorer.export.wording import said, tr
from explorer.spreadsheet_text import csv_chunks

Row = list[str | float | None]
MOST_CELL = 32_767  # Excel's limit, in UTF-16 units


def heading(columns: Columns) -> list[str]:
    extra = [tr("Note")] * columns.notes + [tr("Reviewer"), tr("Decided")] * columns.names
    return [tr("Rubric"), tr("Document"), tr("Page"), tr("Clause"), tr("Quote"), tr("Status"), tr("Confidence"), *extra]


def part(exhibits: Iterable[Exhibit], columns: Columns) -> list[Row]:
    return [row for exhibit in exhibits for mark in exhibit.marks for row in rows_of(exhibit, mark, columns)]


def rows_of(exhibit: Exhibit, mark: Mark, columns: Columns) -> Iterator[Row]:
    """A quote or a note that is too long for a cell goes on in the next rows."""
    quotes, notes = cells(exhibit.quote(mark)), cells(mark.note)
    count, status = max(len(quotes), len(notes)), said(STATUSES[mark.status])
    sure = None if mark.confidence is None else round(mark.confidence, 2)
    where: Row = [mark.tag.path, exhibit.name, exhibit.page(mark), cells(exhibit.clause(mark))[0]]
    for n in range(count):
        part = tr("{status} (part {part} of {count})", status=status, part=n + 1, count=count) if count > 1 else status
        extra = ["".join(notes[n : n + 1])] * columns.notes + [mark.who, mark.time] * columns.names
        yield [*where, "".join(quotes[n : n + 1]), part, sure, *extra]


def join(parts: Iterable[list[Row]], columns: Columns, _: Path) -> Iterator[bytes]:
    return csv_chunks(chain([heading(columns)], chain.from_iterable(parts)))


def cells(text: str, most: int = MOST_CELL - 1) -> list[str]:
    """Pieces that each fit a cell, with room for the apostrophe that guards a formula."""
    if len(text) > most // 2 and max(text) > "\uffff":
        most //= 2
    return [text[start : start + most] for start in range(0, len(text), most)] or [""]
