"""CSV that a spreadsheet program opens as text: in the right encoding, and with no cell taken for a formula."""

import csv
import io
import re
from collections.abc import Iterable, Iterator

# Apostrophes already in front count too, so that `unguard` can tell ours from the person's own.
_FORMULA = re.compile(r"'*(?:[\t\r\n]|\s*[=+\-@＝＋－＠])")


def guard(cell: str) -> str:
    return "'" + cell if _FORMULA.match(cell) else cell


def unguard(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell


def csv_chunks(rows: Iterable[Iterable[object]]) -> Iterator[bytes]:
    """The file, a row at a time. Numbers stay numbers, and None is an empty cell."""
    yield "\ufeff".encode()  # without it Excel reads UTF-8 as the local code page
    line = io.StringIO()
    writer = csv.writer(line)
    for row in rows:
        writer.writerow([guard(cell) if isinstance(cell, str) else cell for cell in row])
        yield line.getvalue().encode(errors="replace")
        line.seek(0)
        line.truncate()


def csv_bytes(rows: Iterable[Iterable[object]]) -> bytes:
    return b"".join(csv_chunks(rows))
