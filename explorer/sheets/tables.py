"""CSV, TSV and workbooks as rows of text."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from zipfile import BadZipFile, ZipFile

from explorer.errors import InputError
from explorer.messages import Message
from explorer.readers.decoding import decode
from explorer.spreadsheet_text import unguard

WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".xlsb", ".ods")
SEPARATORS = "\t,;|"
LARGEST = 500_000_000  # bytes, unpacked: 100,000 documents by 100 columns take about 350 MB as XLSX
MOST_CELLS = 30_000_000  # 100,000 documents by 300 columns
FENCE = re.compile(r"(?m)^[ \t]*(?:```|~~~)[`~]*[ \t]*[\w+-]*[ \t]*(?=\r|$)")  # Markdown's, around text that was pasted


@dataclass(frozen=True)
class SheetTable:
    """Rows that are not empty, trimmed and all of one width."""

    worksheet: str  # empty for a text file
    rows: list[list[str]]
    numbers: list[int]  # of the rows, as a spreadsheet program shows them


def read_tables(name: str, data: bytes) -> list[SheetTable]:
    """Each worksheet; or a text file cut at each separator that it has, the most regular result first.

    The caller chooses by content, since `a.pdf,Lease; Tax` is as regular cut at either.
    """
    check_size(name, len(data))
    if name.lower().endswith(WORKBOOKS):
        tables = list(_worksheets(name, data))
    else:
        text = FENCE.sub("", decode(data))
        separators = [separator for separator in SEPARATORS if separator in text] or [","]
        cuts = [cut for separator in separators if (cut := _cut(text, separator))]
        if text.strip() and not cuts:
            raise InputError(Message("{name} has a quotation mark out of place. Save it again as CSV.", name=name))
        if "\t" not in separators:
            cuts.append(_cut(text, "\t"))  # a single column, whose commas are text
        tables = [_table(name, "", rows) for rows in sorted(cuts, key=_regularity, reverse=True)]
    if not (tables := [table for table in tables if table.rows]):
        raise InputError(Message("{name} is empty. Choose another file.", name=name))
    return tables


def check_size(name: str, size: int, limit: int = LARGEST) -> None:
    if size > limit:
        raise InputError(Message("{name} is too large. Split it, or delete what is not needed.", name=name))


def _cut(text: str, separator: str) -> list[list[str]]:
    try:
        # Strict, or a quotation mark left open would swallow the rows after it unnoticed.
        reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True, strict=True)
        return [[unguard(cell) for cell in row] for row in reader]
    except csv.Error:
        return []


def _regularity(rows: list[list[str]]) -> int:
    return max(Counter(len(row) for row in rows if len(row) > 1).values(), default=0)


def _worksheets(name: str, data: bytes) -> Iterator[SheetTable]:
    from lxml.etree import XMLSyntaxError
    from python_calamine import CalamineError, CalamineWorkbook

    from explorer.readers.workbooks.workbook import cell_text
    from explorer.sheets import merged

    is_ods = False
    try:
        if data.startswith(b"PK"):
            with ZipFile(io.BytesIO(data)) as archive:
                check_size(name, sum(member.file_size for member in archive.infolist()))
                is_ods = "content.xml" in archive.namelist()
        ods_ranges = merged.ods_ranges(data) if is_ods else {}
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        for title in book.sheet_names:
            sheet = book.get_sheet_by_name(title, load_merged_cells=not is_ods)
            check_size(name, sheet.total_height * sheet.total_width, MOST_CELLS)
            rows = [[*map(cell_text, row)] for row in sheet.to_python(skip_empty_area=False)]
            merged.spread(rows, ods_ranges.get(title, []) if is_ods else sheet.merged_cell_ranges)
            yield _table(name, title, rows)
    except (CalamineError, BadZipFile, XMLSyntaxError, ValueError) as error:
        raise InputError(
            Message("{name} is damaged or has a password. Save it again as XLSX or CSV.", name=name)
        ) from error


def _table(name: str, worksheet: str, rows: Iterable[list[str]]) -> SheetTable:
    trimmed = ([cell.strip() for cell in row] for row in rows)
    filled = {number: row for number, row in enumerate(trimmed, 1) if any(row)}
    width = max(map(len, filled.values()), default=0)
    check_size(name, width * len(filled), MOST_CELLS)
    return SheetTable(worksheet, [row + [""] * (width - len(row)) for row in filled.values()], list(filled))
