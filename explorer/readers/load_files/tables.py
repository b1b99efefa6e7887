"""The rows of a DAT or an OPT file."""

import csv
import io
import re
from collections.abc import Iterator
from typing import Literal

from explorer.readers.decoding import decode_declared, detect, is_utf8

CONCORDANCE = "\x14¶"  # part the cells, with þ around each. Some programs write the sign that Concordance shows
OTHER_SEPARATORS = "|\t,;"
QUOTES = 'þ"^'
THORN = b"\xfe"  # in a Western code page; in others the same byte is a letter
_LINE_END = re.compile(r"\r\n|\n|\r")
_MARKS = re.compile(rb"(?m)\xfe?\x14\xfe?|^\xfe|\xfe(?=\r?$)")
_PAGE = re.compile(r"(?i)([^,]+),[^,]*,(.+\.\w+),\s*(Y?)\s*(?:,[^,]*){0,4}")


def dat_rows(data: bytes) -> list[list[str]]:
    """The header, and a row for each document."""
    text, quote = _decoded(data)
    text = text.lstrip().rstrip("\x1a")
    header = _LINE_END.split(text, maxsplit=1)[0]
    quote = quote or next((mark for mark in QUOTES if header.startswith(mark)), "")
    if separator := next((mark for mark in CONCORDANCE if mark in header), ""):
        return list(_concordance_rows(text, separator, quote, header.count(separator) + 1))
    separator = max(OTHER_SEPARATORS, key=header.count)
    quoting: Literal[0, 3] = csv.QUOTE_MINIMAL if quote or separator in ",;" else csv.QUOTE_NONE
    csv.field_size_limit(max(csv.field_size_limit(), len(text)))  # a cell may hold a document's whole text
    rows = csv.reader(io.StringIO(text, newline=""), delimiter=separator, quotechar=quote or '"', quoting=quoting)
    return [[cell.strip() for cell in row] for row in rows if any(row)]


def opt_documents(data: bytes) -> tuple[dict[str, list[str]], list[int]]:
    """The paths of each document's pages, by the number of its first; and the lines that could not be read."""
    documents: dict[str, list[str]] = {}
    pages: list[str] | None = None
    faulty = []
    for place, line in enumerate(_LINE_END.split(_decoded(data)[0]), 1):
        if page := _PAGE.fullmatch(line.replace('"', "").strip()):
            if page[3] or pages is None:
                pages = documents.setdefault(page[1].strip(), [])
            pages.append(page[2].strip())
        elif line.strip("\x1a \t"):
            faulty.append(place)
    return documents, faulty


def _decoded(data: bytes) -> tuple[str, str]:
    """The text and, in an old code page, the letter that stands for þ. The marks would mislead a guess."""
    if is_utf8(data) or data.startswith((b"\xff\xfe", b"\xfe\xff", b"\xef\xbb\xbf")):
        return decode_declared(data, "utf-8"), ""
    encoding = detect(_MARKS.sub(b" ", data))
    encoding = "cp1252" if encoding in ("ascii", "utf-8") else encoding
    return data.decode(encoding, "replace"), THORN.decode(encoding, "replace") if data.startswith(THORN) else ""


def _concordance_rows(text: str, separator: str, quote: str, width: int) -> Iterator[list[str]]:
    """The quote may also be a letter of the text, so cells are cut at the separator alone."""
    lines: list[str] = []
    cells = 1
    for line in _LINE_END.split(text):
        # A cell may go on over several lines. A row ends where its last cell is closed and the next row's first opened.
        is_closed = bool(lines) and (not quote or lines[-1].rstrip().endswith((quote, separator)))
        if is_closed and (cells >= width or (line.startswith(quote) and not line.startswith(quote + separator))):
            yield _cells(lines, separator, quote)
            lines, cells = [], 1
        if lines or line.strip():
            lines.append(line)
            cells += line.count(separator)
    if lines:
        yield _cells(lines, separator, quote)


def _cells(lines: list[str], separator: str, quote: str) -> list[str]:
    row = "\n".join(lines).strip(" \n")
    return [cell.removeprefix(quote).removesuffix(quote).strip() for cell in row.split(separator)]
