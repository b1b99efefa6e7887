"""The chart as a Word report: the summary, and then each document's quotations."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, chain
from pathlib import Path

from explorer.export import chart
from explorer.export.chart import ChartLine, Quotation
from explorer.export.records import Columns, Exhibit
from explorer.export.word_tables import UNCHECKED, Box, WordTables, bookmark_name
from explorer.export.wording import said, tr

# Widths in characters. Cells wrap, so a column need only hold its longest word, such as a month's name.
DOCUMENT, NARROW, WIDTHS = 28, 11, {"names": 20, "text": 16, "place": 13}
ACROSS = 165  # what a page holds beside the document's name; further columns go in another table


def part(exhibits: Sequence[Exhibit], columns: Columns) -> list[ChartLine]:
    return [chart.line(exhibit, columns) for exhibit in exhibits]


def join(parts: Iterable[list[ChartLine]], columns: Columns, _: Path) -> Iterator[bytes]:
    lines = list(chain.from_iterable(parts))
    firsts = list(accumulate((len(line.quotations) for line in lines), initial=1))  # each line's first bookmark
    word = WordTables(tr("Summary of {n} document", "Summary of {n} documents", n=len(lines)), landscape=True)
    rows = [_summary_row(line, first) for line, first in zip(lines, firsts, strict=False)]
    heading = [(said(column.title), WIDTHS.get(column.kind, NARROW)) for column in columns.chart]
    heading = [(title, max(width, *(len(word) * 5 // 4 + 1 for word in title.split()))) for title, width in heading]
    for start, end in _side_by_side([width for _, width in heading]):
        word.paragraph(chart.legend(), "Caption", new_page=start > 0)
        shown = [(tr("Document"), DOCUMENT), *heading[start:end]]
        word.table(shown, [[row[0], *row[1 + start : 1 + end]] for row in rows], 7 if len(shown) > 7 else 9)
    word.paragraph(tr("Quotations"), "Heading1", new_page=True)
    behind = [(tr("Rubric"), 14), (tr("Answer"), 20), (tr("Status"), 12), (tr("Clause"), 17), (tr("Quote"), 70)]
    for line, first in zip(lines, firsts, strict=False):
        if line.quotations:
            word.paragraph(line.name, "Heading3")
            word.table(behind, [_quotation_row(q, first + place) for place, q in enumerate(line.quotations)], 8)
    yield word.save()


def _side_by_side(widths: Sequence[int]) -> Iterator[tuple[int, int]]:
    """The columns of each table: as many as fit without breaking words."""
    start = 0
    for end in range(1, len(widths)):
        if sum(widths[start : end + 1]) > ACROSS:
            yield start, end
            start = end
    yield start, len(widths)


def _summary_row(line: ChartLine, first: int) -> list[Box]:
    return [
        Box(
            c.text + c.signs, UNCHECKED * c.unchecked, "" if c.quotation is None else bookmark_name(first + c.quotation)
        )
        for c in line.cells
    ]


def _quotation_row(q: Quotation, number: int) -> list[Box]:
    def lines(*texts: str) -> str:
        return "\n".join(filter(None, texts))

    fill, note = UNCHECKED * q.unchecked, tr("Note: {note}", note=q.note) if q.note else ""
    return [
        Box(said(q.rubric), bookmark=number),
        Box(lines(q.answer, q.remark), fill),
        Box(lines(q.status, q.who), fill),
        Box(lines(q.clause, tr("p. {page}", page=q.page) if q.page else "")),
        Box(lines(q.quote, note)),
    ]
