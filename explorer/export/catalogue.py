"""A catalogue for an archive, in Word: each item's reference code, title, date, extent and subjects."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from pathlib import Path

from explorer.answers.showing import shown
from explorer.export.chart import extent
from explorer.export.records import Columns, Exhibit
from explorer.export.word_tables import UNCHECKED, Box, WordTables
from explorer.export.wording import said, spoken, tr
from explorer.rubric_paths import split_path

MOST_SUGGESTED = 6  # subjects of an entry; the workbook has them all


def part(exhibits: Sequence[Exhibit], columns: Columns) -> list[list[Box]]:
    return [_entry(exhibit, columns) for exhibit in exhibits]


def _entry(e: Exhibit, columns: Columns) -> list[Box]:
    fields = (
        f"{name}: {value}" for name in columns.fields if (value := e.card.fields.get(name)) not in (None, e.reference)
    )
    labels, suggested = ([split_path(path)[-1] for path in paths] for paths in (e.card.labels, e.card.suggested))
    suggested[MOST_SUGGESTED:] = ["…"] * (len(suggested) > MOST_SUGGESTED)
    guesses = tr("Suggested: {rubrics}", rubrics="; ".join(suggested)) if suggested else ""
    return [
        Box(e.reference or e.name),
        Box("\n".join([e.heading or e.title, *fields])),
        Box(shown("date", e.date, spoken()) if e.date else tr("undated")),
        Box("\n".join(filter(None, [extent(e), said(e.gaps)]))),
        Box("\n".join(filter(None, ["; ".join(labels), guesses])), UNCHECKED * bool(guesses)),
    ]


def join(parts: Iterable[list[list[Box]]], columns: Columns, _: Path) -> Iterator[bytes]:
    rows = list(chain.from_iterable(parts))
    word = WordTables(tr("Catalogue of {n} item", "Catalogue of {n} items", n=len(rows)), landscape=False)
    heading = [
        (tr("Reference code"), 24),
        (tr("Title"), 34),
        (tr("Date"), 15),
        (tr("Extent"), 10),
        (tr("Subjects"), 26),
    ]
    word.table(heading, rows)
    yield word.save()
