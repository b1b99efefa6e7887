"""Works out a folder's documents from its load files: rows, pages and files joined by number."""

import posixpath
from collections import defaultdict
from collections.abc import Callable, Collection

from explorer.messages import Message
from explorer.readers import limits
from explorer.readers.formats import EXTENSIONS, IMAGES, extension
from explorer.readers.load_files import columns
from explorer.readers.load_files.paths import FolderListing, closeness, key
from explorer.readers.load_files.record import Record
from explorer.readers.load_files.rows import LoadFileRow, RowReader
from explorer.readers.load_files.tables import dat_rows, opt_documents


class Production:
    """`load_files` are all the DAT and OPT files, whatever they hold. Paths are below the added folder, with "/"."""

    def __init__(self, paths: Collection[str], load_files: list[str], load: Callable[[str], bytes]) -> None:
        self.faults: dict[str, str] = {}  # of every file that was taken for a load file; "" if it has none
        self._listing = FolderListing(paths)
        self._by_number: dict[str, list[LoadFileRow]] = defaultdict(list)
        for path in (path for path in load_files if extension(path) == "dat"):
            self._take_dat(path, load(path))
        self._take_opts({path: load(path) for path in load_files if extension(path) == "opt"})
        entries = [entry for same in self._by_number.values() for entry in same]
        named = {path for entry in entries for path in entry.record.own_paths()}
        for entry in entries:
            self._join_by_name(entry, named)
        self._heads = self._families(entries)

    def by_path(self) -> dict[str, Record]:
        """Each document that is not another's attachment, under its load file's path and its number."""
        found: dict[str, Record] = {}
        for entry in self._heads:
            path = f"{entry.load_file}/{entry.record.name}"
            while path in found:
                path += "_"
            found[path] = entry.record
        return found

    def _take_dat(self, path: str, data: bytes) -> None:
        header, *rows = dat_rows(data) or [[]]
        numbers = columns.find(header, columns.NUMBER)
        if not numbers and not (len(header) > 1 and b"\x14" in data[:1000]):
            return
        reader, faulty = RowReader(header, rows, path, self._listing), []
        taken: set[str] = set()
        for place, row in enumerate(rows, 2):
            number = next((row[column] for column in numbers or [0] if column < len(row) and row[column]), "")
            if len(row) < len(header) or any(row[len(header) :]) or not number or key(number) in taken:
                faulty.append(place)
                continue
            taken.add(key(number))
            # A second load file in the same folder, such as an overlay of corrected fields, adds to the first.
            folder = posixpath.dirname(path)
            same = self._by_number[key(number)]
            if not (entry := next((e for e in same if posixpath.dirname(e.load_file) == folder), None)):
                same.append(entry := LoadFileRow(path, Record(number)))
            reader.fill(entry, row)
        if rows:
            self.faults[path] = _fault(faulty)

    def _take_opts(self, files: dict[str, bytes]) -> None:
        described = defaultdict(list)
        for path, data in files.items():
            documents, faulty = opt_documents(data)
            if documents:
                self.faults[path] = _fault(faulty)
            for number, pages in documents.items():
                described[key(number)].append((path, number, pages))
        for number_key, found in described.items():
            # Two productions may use the same numbers: each row takes the pages that lie nearest.
            free, rows = list(found), self._by_number[number_key]
            pairs = [(closeness(entry.load_file, opt[0]), entry, opt) for entry in rows for opt in found]
            for _, entry, opt in sorted(pairs, key=lambda pair: -pair[0]):
                if opt in free and not entry.record.images:
                    free.remove(opt)
                    self._add_pages(entry.record, opt[2], opt[0])
            for path, number, pages in free:
                self._add_pages(record := Record(number), pages, path)
                if not any(record.images and record.images == entry.record.images for entry in rows):
                    rows.append(LoadFileRow(path, record))

    def _add_pages(self, record: Record, pages: list[str], load_file: str) -> None:
        found = {written: self._listing.find(written, load_file) for written in pages}
        record.images = list(dict.fromkeys(filter(None, found.values())))
        record.absent += [written for written, path in found.items() if not path]

    def _join_by_name(self, entry: LoadFileRow, named: set[str]) -> None:
        """A file that no load file names, but that has the document's number for its name, belongs to it."""
        record = entry.record
        for path in self._listing.named(record.number, entry.load_file):
            if path in named:
                continue
            if extension(path) == "txt":
                record.text_file = record.text_file or path
            elif EXTENSIONS.get(extension(path)) in IMAGES:
                record.images = record.images or [path]
            else:
                record.native = record.native or path
        named.update(record.own_paths())

    def _families(self, entries: list[LoadFileRow]) -> list[LoadFileRow]:
        for entry in entries:
            for child in filter(None, (self._nearest(number, entry) for number in entry.children)):
                child.parents.insert(0, entry.record.number)
        parents = {id(e): next(filter(None, (self._nearest(n, e) for n in e.parents)), None) for e in entries}
        heads = []
        for entry in entries:
            top, depth = entry, 0
            while depth < limits.MOST_DEPTH and (above := parents[id(top)]):
                top, depth = above, depth + 1
            # Rows that are each other's parents, or are nested too deeply, stand alone.
            if (parent := parents[id(entry)]) and depth < limits.MOST_DEPTH:
                parent.record.attachments.append(entry.record)
            else:
                heads.append(entry)
        return heads

    def _nearest(self, number: str, beside: LoadFileRow) -> LoadFileRow | None:
        same = self._by_number.get(key(number), [])
        found = max(same, key=lambda entry: closeness(entry.load_file, beside.load_file), default=None)
        return None if found is beside else found


def _fault(lines: list[int]) -> str:
    if not lines:
        return ""
    return Message(
        "{n} row of this load file is incomplete or repeats a number, and was left out: row {first}.",
        "{n} rows of this load file are incomplete or repeat a number, and were left out. The first is row {first}.",
        n=len(lines),
        first=lines[0],
    )
