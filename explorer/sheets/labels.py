"""Reads documents' labels, and whatever else a sheet says about them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from explorer.errors import InputError
from explorer.messages import Message
from explorer.rubric_paths import join_path, split_path
from explorer.sheets.layout import Column, Roles, SheetLayout, find_grid, find_roles
from explorer.sheets.names import DocumentNames, Path, RubricNames
from explorer.sheets.tables import read_tables
from explorer.sheets.wording import BLANKS, answer

_BETWEEN_RUBRICS = re.compile(r"[;|\r\n]")


@dataclass(frozen=True)
class Sheet:
    labels: dict[str, dict[Path, bool]]  # for every document matched; False only where the sheet says no
    fields: dict[str, dict[str, str]]  # the cells of the other columns that are filled
    rubrics: list[Path]
    problems: list[Message]
    layout: Message


def read_labels(
    name: str,
    data: bytes,
    documents: Sequence[str],
    known_rubrics: Sequence[Path] = (),
    *,
    file_column: Column = None,
    rubric_column: Column = None,
) -> Sheet:
    """A column is given by its header or by its number, from 1."""
    document_names, rubric_names = DocumentNames(documents), RubricNames(known_rubrics)
    grids = [grid for table in read_tables(name, data) if (grid := find_grid(table, document_names, file_column))]
    if not grids and file_column is not None:
        raise InputError(Message("No column “{column}” of {name} names a document.", name=name, column=file_column))
    if not grids:
        raise InputError(
            Message(
                "No row of {name} names a document of this collection. "
                "Add the documents first, and give their file names in one column.",
                name=name,
            )
        )
    grid = max(grids, key=lambda grid: grid.matched)
    reader = _Reader(grid, find_roles(name, grid, rubric_names, rubric_column), document_names, rubric_names)
    reader.problems += [
        Message("The worksheet “{title}” was not read. Save it as a file of its own.", title=other.table.worksheet)
        for other in grids
        if other.table.worksheet != grid.table.worksheet
    ]
    return reader.read()


class _Reader:
    def __init__(self, grid: SheetLayout, roles: Roles, documents: DocumentNames, rubrics: RubricNames) -> None:
        self.grid, self.roles, self.documents, self.rubrics = grid, roles, documents, rubrics
        self.problems: list[Message] = []
        self.named: dict[str, Path | None] = {}
        files = grid.cells(grid.file)
        listed = (cell for column in roles.lists for cell in grid.cells(column))
        # Where rubrics are parted in some other way, a comma belongs to a name: `Wills, trusts and probate`.
        self.only_commas = len(roles.lists) == 1 and not any(map(_BETWEEN_RUBRICS.search, listed))
        self.commas_part = self.only_commas and len(set(files)) == len(files)

    def read(self) -> Sheet:
        grid = self.grid
        labels: dict[str, dict[Path, bool]] = {}
        fields: dict[str, dict[str, str]] = {}
        disputed: set[tuple[str, Path]] = set()
        field_titles = self._field_titles()
        for column in self.roles.ticks:
            self._rubric(grid.header[column], grid.table.numbers[grid.first - 1])
        for number, row in zip(grid.table.numbers[grid.first :], grid.table.rows[grid.first :], strict=True):
            if row == grid.header or not (document := self._document(row[grid.file], number)):
                continue
            own = labels.setdefault(document, {})
            for path, said in self._answers(row, number):
                if own.setdefault(path, said) != said:
                    disputed.add((document, path))
                    self.problems.append(
                        Message(
                            "Row {row} contradicts an earlier answer about {rubric}, so that is left unknown.",
                            row=number,
                            rubric=join_path(path),
                        )
                    )
            kept = fields.setdefault(document, {})
            for column, title in field_titles.items():
                if (cell := row[column]) and f"; {cell}; " not in f"; {kept.get(title, '')}; ":
                    kept[title] = f"{kept[title]}; {cell}" if title in kept else cell
        for document, path in disputed:
            del labels[document][path]
        rubrics = list(dict.fromkeys(filter(None, self.named.values())))
        return Sheet(labels, {d: kept for d, kept in fields.items() if kept}, rubrics, self.problems, self._layout())

    def _field_titles(self) -> dict[int, str]:
        taken = {self.grid.file, self.roles.answer, *self.roles.lists, *self.roles.ticks}
        return {column: self.grid.title(column) for column in range(len(self.grid.header)) if column not in taken}

    def _document(self, cell: str, number: int) -> str | None:
        found = self.documents.match(cell)
        if len(found) == 1:
            return found[0]
        if found:
            problem = Message(
                "Row {row}: “{cell}” fits several documents, such as {first} and {second}. Give its whole path.",
                row=number,
                cell=cell,
                first=found[0],
                second=found[1],
            )
        elif cell:
            problem = Message("Row {row}: the collection has no document “{cell}”.", row=number, cell=cell)
        else:
            problem = Message("Row {row} names no document.", row=number)
        self.problems.append(problem)
        return None

    def _answers(self, row: list[str], number: int) -> Iterator[tuple[Path, bool]]:
        verdict = "yes" if self.roles.answer is None else row[self.roles.answer]
        pairs = [(text, verdict) for column in self.roles.lists for text in self._split(row[column])]
        for text, cell in pairs + [(self.grid.header[column], row[column]) for column in self.roles.ticks]:
            if cell in BLANKS or not (path := self._rubric(text, number)):
                continue
            if (said := answer(cell)) is None:
                self.problems.append(Message("Row {row}: “{cell}” is neither yes nor no.", row=number, cell=cell))
            else:
                yield path, said

    def _split(self, cell: str) -> Iterator[str]:
        for part in [cell] if cell in self.named or self.rubrics.known(cell) else _BETWEEN_RUBRICS.split(cell):
            pieces = part.split(",")
            several = len(pieces) > 1 and not self.rubrics.known(part)
            parted = several and (self.commas_part or all(map(self.rubrics.known, pieces)))
            yield from (text for text in map(str.strip, pieces if parted else [part]) if text not in BLANKS)

    def _rubric(self, text: str, number: int) -> Path | None:
        if text not in self.named:
            found = self.rubrics.known(text) or [self.rubrics.spell(split_path(text))]
            self.named[text] = found[0] if len(found) == 1 else None
            if self.only_commas and "," in text and not self.rubrics.known(text):
                self.problems.append(
                    Message(
                        "Row {row}: “{cell}” was taken as one rubric. If it is several, put semicolons between them.",
                        row=number,
                        cell=text,
                    )
                )
            if len(found) > 1:
                self.problems.append(
                    Message(
                        "Row {row}: “{cell}” may be any of {rubrics}, so it is left out everywhere. Give its path.",
                        row=number,
                        cell=text,
                        rubrics=", ".join(map(join_path, found)),
                    )
                )
        return self.named[text]

    def _layout(self) -> Message:
        grid, roles = self.grid, self.roles
        file, columns = grid.title(grid.file), ", ".join(map(grid.title, [*roles.lists, *roles.ticks]))
        if roles.lists and self.commas_part and any("," in cell for cell in grid.cells(roles.lists[0])):
            return Message(
                "Documents are named in column “{file}”, and their rubrics in “{columns}”, with commas between them.",
                file=file,
                columns=columns,
            )
        if roles.lists:
            return Message(
                "Documents are named in column “{file}”, and their rubrics in “{columns}”.", file=file, columns=columns
            )
        if roles.ticks:
            return Message(
                "Documents are named in column “{file}”. These columns say yes or no to a rubric: {columns}.",
                file=file,
                columns=columns,
            )
        return Message("Documents are named in column “{file}”. No column holds rubrics.", file=file)
