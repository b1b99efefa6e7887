"""A workbook of three sheets: the passages, a chart of documents by rubrics, and a catalogue."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from functools import cache, partial
from math import ceil
from pathlib import Path
from typing import Any

from xlsxwriter import Workbook
from xlsxwriter.exceptions import FileCreateError

from explorer.errors import InputError
from explorer.export import csv
from explorer.export.csv import Row, cells
from explorer.export.records import Columns, Exhibit, Mark, Tag
from explorer.export.spans import printable
from explorer.messages import Message

MOST_ROWS, MOST_COLUMNS = 1_048_576, 16_384  # Excel's limits
LINE, TALLEST = 15, 409  # points: a line of text, and Excel's limit for a row
CHUNK = 2**20
OVERFLOW = " [… too long for one cell; the sheet Passages has every quote in full]"
UNMARKED = "none found"
STATUS, CONFIDENCE = 5, 6  # columns of the passages
# Widths in characters.
WIDTHS = {"Rubric": 26, "Document": 38, "Page": 8, "Clause": 24, "Quote": 80, "Status": 13, "Confidence": 14}
WIDTHS |= {"Type": 8, "Language": 12, "Date": 12, "Confirmed passages": 13, "Unchecked passages": 13, "Reviewed": 12}
USUAL_WIDTH, CHART_WIDTH = 30, 55
NARROW = 18  # a column of the chart that has no quote: room for "confirmed absent"
PAGE_WIDTH = WIDTHS["Document"] + 4 * CHART_WIDTH  # what A4 holds on its side, in print of about 6 points
OPEN = {"italic": True, "font_color": "#5d6675"}  # what no person has checked


@dataclass(frozen=True)
class WorkbookPart:
    passages: list[Row]
    chart: list[tuple[Row, set[int]]]  # with the columns that hold no decision
    catalogue: list[Row]
    quoted: set[Tag]


def part(exhibits: Sequence[Exhibit], columns: Columns) -> WorkbookPart:
    return WorkbookPart(
        csv.part(exhibits, columns),
        [_chart_row(exhibit, columns) for exhibit in exhibits],
        [_catalogue_row(exhibit, columns) for exhibit in exhibits],
        {mark.tag for exhibit in exhibits for mark in exhibit.marks},
    )


def _chart_row(exhibit: Exhibit, columns: Columns) -> tuple[Row, set[int]]:
    def entry(mark: Mark) -> str:
        page = exhibit.page(mark)
        return ("" if mark.confirmed else f"[{mark.brief}] ") + exhibit.quote(mark) + (f" (p. {page})" if page else "")

    def blank(tag: Tag) -> str:
        return exhibit.card.blanks.get(tag.path, UNMARKED) if exhibit.text else "not read"

    found = exhibit.by_rubric()
    row: Row = [exhibit.name, *("\n\n".join(map(entry, found.get(tag, ()))) or blank(tag) for tag in columns.tags)]
    return row, {n for n, tag in enumerate(columns.tags, 1) if not any(m.confirmed for m in found.get(tag, ()))}


def _catalogue_heading(columns: Columns) -> list[str]:
    counts = ["Confirmed passages", "Unchecked passages", "Reviewed", "Not read"]
    return ["Document", "Labels", "Suggested rubrics", "Type", "Language", "Date", *counts, *columns.fields]


def _catalogue_row(e: Exhibit, columns: Columns) -> Row:
    card, confirmed = e.card, sum(mark.confirmed for mark in e.marks)
    reviewed = "" if not card.reviewed_for else "yes" if len(card.reviewed_for) == len(columns.tags) else "in part"
    return [
        e.name, "\n".join(card.labels), "\n".join(card.suggested), e.kind, e.language, e.date, confirmed,
        len(e.marks) - confirmed, reviewed, e.gaps, *(card.fields.get(name, "") for name in columns.fields),
    ]  # fmt: skip


def join(parts: Iterable[WorkbookPart], columns: Columns, scratch: Path) -> Iterator[bytes]:
    """Rows wait on disk, so that memory stays flat."""
    with ExitStack() as stack:
        path = scratch / "book.xlsx"
        book = Workbook(path, {"constant_memory": True, "tmpdir": scratch, "use_zip64": True})
        tags = columns.tags
        passages = _Worksheet(book, "Passages", csv.heading(columns), frozen=0, stack=stack)
        tints = {n: tag.tint(0.45) for n, tag in enumerate(tags, 1)}
        chart = _Worksheet(book, "Clause chart", ["Document", *(tag.path for tag in tags)], 1, stack, tints)
        catalogue = _Worksheet(book, "Catalogue", _catalogue_heading(columns), 1, stack)
        quoted: set[Tag] = set()
        for own in parts:
            quoted |= own.quoted
            for row in own.passages:
                passages.add(row, () if str(row[STATUS]).startswith("Confirmed") else range(len(row)), CONFIDENCE)
            for row, unchecked in own.chart:
                chart.add(row, unchecked)
            for row in own.catalogue:
                catalogue.add(row, {2})
        for column, tag in enumerate(tags, 1):
            if tag not in quoted:
                chart.narrow(column, tag.path)
        passages.finish()
        chart.finish(wide=True)
        catalogue.finish()
        try:
            book.close()
        except FileCreateError as error:
            raise error.args[0] from error
        with path.open("rb") as file:
            yield from iter(partial(file.read, CHUNK), b"")


class _Worksheet:
    def __init__(
        self,
        book: Any,
        name: str,
        heading: list[str],
        frozen: int,
        stack: ExitStack,
        tints: dict[int, str] | None = None,
    ) -> None:
        tints = tints or {}
        self._sheet = sheet = book.add_worksheet(name)
        stack.callback(lambda: sheet.row_data_fh.close())  # also when cancelled
        self._style = cache(lambda **more: book.add_format({"text_wrap": True, "valign": "top", **more}))
        self._widths = [CHART_WIDTH if n in tints else WIDTHS.get(own, USUAL_WIDTH) for n, own in enumerate(heading)]
        self._rows = 0
        sheet.freeze_panes(1, frozen)
        self._write(
            heading, [self._style(bold=True, bottom=1, bg_color=tints.get(n, "#e9ebef")) for n in range(len(heading))]
        )

    def add(self, row: Row, unchecked: Iterable[int], percentage: int = -1) -> None:
        styles = [self._style()] * len(row)
        quiet = self._style(**OPEN)
        for column in unchecked:
            styles[column] = quiet
        if percentage >= 0:
            styles[percentage] = self._style(num_format="0%", **OPEN)
        self._write(row, styles)

    def narrow(self, column: int, heading: str) -> None:
        """As far as the heading allows."""
        self._widths[column] = min(max(NARROW, len(heading) * 5 // 4), CHART_WIDTH)

    def finish(self, wide: bool = False) -> None:
        """A `wide` sheet prints on several pages side by side, each with the first column."""
        sheet, (first, *rest) = self._sheet, self._widths
        for column, width in enumerate(self._widths):
            sheet.set_column(column, column, width)
        sheet.autofilter(0, 0, self._rows - 1, len(rest))
        sheet.set_landscape()
        sheet.set_paper(9)  # A4
        sheet.set_margins(0.4, 0.4, 0.4, 0.6)  # inches
        sheet.set_footer("&C&A, &P / &N")  # the sheet's name, and the page
        sheet.hide_gridlines(0)  # they are printed too
        sheet.repeat_rows(0)
        sheet.fit_to_pages(max(ceil(sum(rest) / (PAGE_WIDTH - first)), 1) if wide else 1, 0)
        if wide:
            sheet.repeat_columns(0)
            sheet.print_across()  # so that a document's pages follow one another

    def _write(self, row: Sequence[str | float | None], styles: list[Any]) -> None:
        if self._rows >= MOST_ROWS or len(row) > MOST_COLUMNS:
            raise InputError(Message("This is more than a sheet of Excel holds. Choose fewer rubrics, or export CSV."))
        sheet, place = self._sheet, self._rows
        # Not every program fits rows to their text on opening.
        lines = max(_lines(str(value or ""), width) for value, width in zip(row, self._widths, strict=True))
        sheet.set_row(place, min(LINE * lines + 3, TALLEST))
        for column, (value, style) in enumerate(zip(row, styles, strict=True)):
            if isinstance(value, int | float):
                sheet.write_number(place, column, value, style)
            elif value:
                text = _fitted(printable(value.replace("\r\n", "\n").replace("\r", "\n")))
                if text.startswith("<r>") and text.endswith("</r>"):  # which the library would write as its own XML
                    sheet.write_rich_string(place, column, text[:1], text[1:2], text[2:], style)
                else:
                    sheet.write_string(place, column, text, style)
        self._rows += 1


def _fitted(text: str) -> str:
    return text if len(cells(text)) == 1 else cells(text, csv.MOST_CELL - 2 * len(OVERFLOW))[0] + OVERFLOW


def _lines(text: str, width: int) -> int:
    """An estimate that errs on the tall side, since words are not broken."""
    return sum(1 + len(line) * 11 // (10 * width) for line in text.split("\n"))
