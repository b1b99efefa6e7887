"""Merged cells. A file keeps the value only in the first, yet a reader sees it beside every row."""

from collections.abc import Iterator
from io import BytesIO
from zipfile import ZipFile

from lxml import etree

from explorer.sheets.wording import answer

Range = tuple[tuple[int, int], tuple[int, int]]  # the first and the last cell, as row and column from 0
_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"


def spread(rows: list[list[str]], ranges: list[Range]) -> None:
    """Only a tick is spread sideways too: other text across columns is a title."""
    for (top, left), (bottom, right) in ranges:
        if top < len(rows) and left < len(rows[top]) and (value := rows[top][left]):
            width = right - left + 1 if answer(value) is not None else 1
            for row in rows[top : bottom + 1]:
                row[left : left + width] = [value] * len(row[left : left + width])


def ods_ranges(data: bytes) -> dict[str, list[Range]]:
    """By worksheet. calamine gives those of the other formats."""
    found: dict[str, list[Range]] = {}
    tops: dict[str, int] = {}
    with ZipFile(BytesIO(data)) as archive, archive.open("content.xml") as content:
        for _, row in etree.iterparse(content, tag=_TABLE + "table-row", resolve_entities=False):
            name = next(row.iterancestors(_TABLE + "table")).get(_TABLE + "name")
            found.setdefault(name, []).extend(_in_row(row, tops.get(name, 0)))
            tops[name] = tops.get(name, 0) + _count(row, "rows-repeated")
            row.clear()
    return found


def _in_row(row: etree._Element, top: int) -> Iterator[Range]:
    left = 0
    for cell in row:
        height, width = _count(cell, "rows-spanned"), _count(cell, "columns-spanned")
        if height * width > 1:
            yield (top, left), (top + height - 1, left + width - 1)
        left += _count(cell, "columns-repeated")


def _count(element: etree._Element, what: str) -> int:
    return int(element.get(f"{_TABLE}number-{what}", 1))
