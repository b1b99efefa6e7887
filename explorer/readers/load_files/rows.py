"""What one row of a DAT file says about its document."""

import re
from dataclasses import dataclass, field

from explorer.readers.content import paragraphs
from explorer.readers.formats import extension
from explorer.readers.load_files import columns
from explorer.readers.load_files.paths import FolderListing
from explorer.readers.load_files.record import Record

LINE_BREAK = "®"  # as Concordance writes it within a cell
_PATH = re.compile(r"[^\r\n®]{1,400}\.[A-Za-z0-9]{1,5}")


@dataclass
class LoadFileRow:
    load_file: str
    record: Record
    parents: list[str] = field(default_factory=list)  # numbers that may be its parent's, the likeliest first
    children: list[str] = field(default_factory=list)


class RowReader:
    def __init__(self, header: list[str], rows: list[list[str]], load_file: str, listing: FolderListing) -> None:
        self._header, self._load_file, self._listing = header, load_file, listing
        self._texts, self._natives = columns.find(header, columns.TEXT_PATH), columns.find(header, columns.NATIVE_PATH)
        self._surely_natives = columns.find(header, columns.NATIVE_PATH[:1])
        self._parents = columns.find(header, columns.PARENT + columns.FAMILY)
        self._children, self._dated = columns.find(header, columns.CHILDREN), columns.find(header, columns.DATES)
        self._dates = columns.dates({row[column] for row in rows for column in self._dated if column < len(row)})
        self._mail = {name: columns.find(header, [pattern]) for name, pattern in columns.MAIL_FIELDS.items()}

    def fill(self, entry: LoadFileRow, row: list[str]) -> None:
        record = entry.record
        for cell in filter(None, (row[column] for column in self._texts)):
            if found := self._listing.find(cell, self._load_file) if _PATH.fullmatch(cell) else "":
                record.text_file = found
            elif _PATH.fullmatch(cell) and extension(cell) == "txt":
                record.absent.append(cell)
            else:
                record.text = max(record.text, cell.replace(LINE_BREAK, "\n"), key=len)
        for column in self._natives:
            record.native = record.native or self._listing.find(row[column], self._load_file)
            # Under other headers it may be where the custodian kept the file.
            if not record.native and column in self._surely_natives and _PATH.fullmatch(row[column]):
                record.absent.append(row[column])
        cells = {self._header[c] or str(c + 1): row[c] for c in range(len(self._header)) if c not in self._texts}
        filled = {name.lower() for name, cell in cells.items() if cell}
        for name, found_in in self._mail.items():
            if name.lower() not in filled:
                cells[name] = next((row[column] for column in found_in if row[column]), "")
        record.fields |= {name: paragraphs([cell]) for name, cell in cells.items() if cell}
        record.date = next((self._dates.get(row[c], "") for c in self._dated if _has_date(row[c])), "") or record.date
        # A family's column may give a range, such as "ABC001 - ABC007".
        entry.parents += [n for c in self._parents if row[c] for n in (row[c], *_first_of_range(row[c]))]
        entry.children += [n.strip() for c in self._children for n in re.split("[;,]", row[c]) if n.strip()]


def _has_date(cell: str) -> bool:
    """Concordance writes 00/00/0000 for none."""
    return bool(re.search("[1-9]", cell))


def _first_of_range(cell: str) -> list[str]:
    """Numbers may have hyphens of their own, so a range is cut in the middle."""
    return [cell[: len(cell) // 2].strip(" -–")] if re.search("[-–]", cell[len(cell) // 2 :][:1]) else []
