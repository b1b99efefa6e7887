"""XLSX, XLSB, XLS and ODS: each sheet's name, and then a paragraph for each row, with tabs between its cells.

calamine gives every row with its number, hidden ones too, but bare numbers. anydoc gives numbers as the sheet shows
them, such as 15% or 000123, but leaves out what is hidden. So its numbers are taken wherever its grid is the same.
"""

from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from io import BytesIO
from itertools import chain, repeat
from zipfile import ZipFile

import anydoc
from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, PasswordError, SheetVisibleEnum

from explorer.messages import Message
from explorer.readers import limits
from explorer.readers.content import Content, Input, protected
from explorer.readers.formats import ZIP
from explorer.readers.office.embedded import Embedded
from explorer.readers.office.odt_objects import get
from explorer.readers.office.shapes import attached_texts, shape_texts
from explorer.readers.package import Package
from explorer.readers.rows import CELL, PARAGRAPH, one_line
from explorer.text.sheet_rows import BESIDE, NAME, Runs

BOOK = "xl/workbook.xml"
MOST_FORMATTED = 200_000  # cells of a workbook; past this, formatting would take several times the reading's memory

Grid = list[list[str]]


def read(source: Input) -> Content:
    _check_parts(source.data)
    try:
        book = CalamineWorkbook.from_filelike(BytesIO(source.data))
    except PasswordError as error:
        raise protected() from error
    sheets, lost = [], []
    for name in book.sheet_names:
        try:
            sheets.append(book.get_sheet_by_name(name, load_merged_cells=False))
        except CalamineError:
            lost.append(Message("The sheet “{name}” is damaged or too large, and was not read.", name=name))
    small = sum(sheet.height * sheet.width for sheet in sheets) <= MOST_FORMATTED
    grids = list(_shown_grids(source.data)) if small else []
    # Its grids have no names. They are those of the visible sheets in their order, or else are of no use.
    hidden = {sheet.name for sheet in book.sheets_metadata if sheet.visible != SheetVisibleEnum.Visible}
    seen = [sheet.name for sheet in sheets if sheet.start and sheet.name not in hidden]
    shown = dict(zip(seen, grids, strict=True)) if len(seen) == len(grids) and not lost else {}
    drawn = _drawn_texts(source.data, embedded := Embedded())
    text, runs = _joined(
        (sheet.name, chain(_rows(sheet, shown.get(sheet.name, [])), zip(repeat(BESIDE), drawn.get(sheet.name, []))))
        for sheet in sheets
    )
    return Content(text, members=embedded.members or None, lost=(*lost, *embedded.lost), rows=runs)


def _joined(sheets: Iterable[tuple[str, Iterable[tuple[int, str]]]]) -> tuple[str, Runs]:
    """From each sheet's name and numbered rows. An empty sheet is left out."""
    texts, runs, length = [], [], 0
    for name, rows in sheets:
        filled, expected = [(number, text) for number, text in rows if text], None
        for number, text in [(NAME, one_line(name) or "-"), *filled] if filled else ():
            if number != expected:
                runs.append((length, number))
            texts.append(text)
            length, expected = length + len(text) + len(PARAGRAPH), number + 1
    return PARAGRAPH.join(texts), tuple(runs)


def _drawn_texts(data: bytes, embedded: Embedded) -> dict[str, list[str]]:
    """By sheet, the words in an XLSX file's text boxes and charts. Its objects are added to `embedded`."""
    package = Package(data) if data.startswith(ZIP) else None
    if not package or (book := package.root(BOOK)) is None:
        return {}
    found: dict[str, list[str]] = {}
    for sheet in book.iterfind("{*}sheets/{*}sheet"):
        part = package.linked(BOOK).get(get(sheet, "id"), "")
        texts = found[sheet.get("name")] = list(attached_texts(package, part, embedded))
        for drawing in filter(package.size, package.related(part, "drawing")):
            texts += [*shape_texts(package.root(drawing)), *attached_texts(package, drawing, embedded)]
    return found


def cell_text(value: object) -> str:
    if isinstance(value, datetime):
        return value.isoformat().removesuffix("T00:00:00")
    return f"{value:.15g}" if isinstance(value, float) else str(value)  # the 15 digits that Excel keeps


def _check_parts(data: bytes) -> None:
    if data.startswith(ZIP):
        with ZipFile(BytesIO(data)) as archive:
            sizes = [entry.file_size for entry in archive.infolist() if entry.filename.endswith((".xml", ".bin"))]
        if max(sizes, default=0) > limits.MOST_XML_BYTES:
            raise limits.oversize(max(sizes), limits.MOST_XML_BYTES)
        if sum(sizes) > limits.MOST_FILE_BYTES:
            raise limits.unpacks_too_far()


def _rows(sheet: CalamineSheet, shown: Grid) -> Iterator[tuple[int, str]]:
    """Each row that is not empty, with its number."""
    if not sheet.start:
        return
    values = sheet.to_python(skip_empty_area=True)
    filled = {
        number: cells for number, row in enumerate(values, sheet.start[0] + 1) if (cells := [v for v in row if v != ""])
    }
    same = shown if _is_same(shown, list(filled.values())) else None
    for place, (number, cells) in enumerate(filled.items()):
        texts = [
            same[place][column] if same and _is_number(cell) else cell_text(cell) for column, cell in enumerate(cells)
        ]
        if text := CELL.join(filter(None, map(one_line, texts))):
            yield number, text


def _is_same(grid: Grid, rows: Sequence[Sequence[object]]) -> bool:
    return [len(row) for row in grid] == [len(row) for row in rows] and all(
        "".join(text.split()) == "".join(cell.split())
        for texts, cells in zip(grid, rows, strict=True)
        for text, cell in zip(texts, cells, strict=True)
        if isinstance(cell, str)
    )


def _shown_grids(data: bytes) -> Iterator[Grid]:
    """Without their empty cells and rows."""
    try:
        blocks = anydoc.to_document(data).blocks
    except anydoc.ConvertError:
        return
    for table in filter(None, (block.table for block in blocks)):
        rows = ([_shown(slot.cell) for slot in row if slot.cell] for row in table.grid)
        yield [cells for row in rows if (cells := list(filter(None, row)))]


def _shown(cell: anydoc.Cell) -> str:
    inlines = (inline for block in cell.blocks for inline in block.content or ())
    return "".join(part.text or "" for inline in inlines for part in inline.content or [inline])


def _is_number(cell: object) -> bool:
    return type(cell) in (int, float)
