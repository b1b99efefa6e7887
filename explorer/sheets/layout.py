"""Works out where a label sheet has its header, its file names and its rubrics."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from explorer.errors import InputError
from explorer.messages import Message
from explorer.rubric_paths import name_key
from explorer.sheets import wording
from explorer.sheets.names import EXTENSION, DocumentNames, RubricNames
from explorer.sheets.particulars import holds_particulars
from explorer.sheets.tables import SheetTable
from explorer.sheets.wording import BLANKS, answer, header_word

Column = str | int | None  # a header, or a number from 1
HEADER_WITHIN = 50  # rows; a title block is never longer
_RUBRIC_WORDS = wording.RUBRIC | wording.RUBRIC_SYNONYM


@dataclass(frozen=True)
class SheetLayout:
    """A table with its header and its column of file names found."""

    table: SheetTable
    header: list[str]  # blank where there is none
    first: int  # the first row of data
    file: int
    matched: int  # distinct cells that name a document

    def cells(self, column: int) -> list[str]:
        return [row[column] for row in self.table.rows[self.first :] if row[column] not in BLANKS]

    def title(self, column: int) -> str:
        return self.header[column] or str(column + 1)


@dataclass(frozen=True)
class Roles:
    lists: Sequence[int] = ()  # columns whose cells name rubrics
    ticks: Sequence[int] = ()  # columns whose header names a rubric
    answer: int | None = None  # says yes or no to the rubrics of its row


def find_grid(table: SheetTable, documents: DocumentNames, file_column: Column) -> SheetLayout | None:
    matches = [{cell for cell in set(cells) if documents.match(cell)} for cells in zip(*table.rows, strict=True)]
    columns = [column for column, found in enumerate(matches) if found]
    top = table.rows[:HEADER_WITHIN]
    if file_column is not None:
        columns = [column for column in columns if any(_is_named(file_column, column, row[column]) for row in top)]
    if not columns:
        return None
    file = max(columns, key=lambda c: (any(header_word(row[c]) in wording.FILE for row in top), len(matches[c])))
    first_match = next(n for n, row in enumerate(table.rows) if row[file] in matches[file])
    place = _header_place(top[:first_match], file)
    header = [""] * len(matches) if place is None else table.rows[place]
    if place is None:  # what stands alone above the data, and is no file name, is a title
        place = next((n for n, row in enumerate(top[:first_match]) if _is_data(row, file)), first_match) - 1
    return SheetLayout(table, header, place + 1, file, len(matches[file]))


def _is_data(row: list[str], file: int) -> bool:
    return bool(EXTENSION.search(row[file])) and sum(map(bool, row)) > 1


def _header_place(above: list[list[str]], file: int) -> int | None:
    def merit(place: int) -> tuple[int, int, int]:
        words = list(map(header_word, above[place]))
        familiar = (words[file] in wording.FILE) + any(word in _RUBRIC_WORDS for word in words)
        return familiar, sum(map(bool, above[place])), -place

    places = [
        place
        for place, row in enumerate(above)
        if any(row[:file] + row[file + 1 :]) and not _is_data(row, file) and (row[file] or not row[0] or file == 0)
    ]
    # Of a header of two rows, with the files' title merged over both, the lower one names the columns.
    places = [p for p in places if not (p + 1 in places and above[p][file] and above[p][file] == above[p + 1][file])]
    return max(places, key=merit, default=None)


def _is_named(given: str | int, column: int, header: str) -> bool:
    return name_key(str(given)) in (str(column + 1), name_key(header))


def find_roles(name: str, grid: SheetLayout, rubrics: RubricNames, rubric_column: Column) -> Roles:
    words = list(map(header_word, grid.header))
    others = [column for column in range(len(words)) if column != grid.file]
    values = {column: grid.cells(column) for column in others}
    unfamiliar = [c for c in others if words[c] not in wording.FIELD | wording.FILE or rubrics.known(grid.header[c])]
    ticks = [c for c in unfamiliar if grid.header[c] and _is_ticked(values[c], bool(rubrics.known(grid.header[c])))]
    open_columns = [c for c in unfamiliar if c not in ticks and values[c]]
    if rubric_column is not None:
        lists = [c for c in others if _is_named(rubric_column, c, grid.header[c])]
        if not lists:
            raise InputError(Message("{name} has no column “{column}” for rubrics.", name=name, column=rubric_column))
    else:
        headed, unexplained = _likely_rubrics(words, values, open_columns)
        lists = (
            [c for c in others if words[c] in wording.RUBRIC and c not in ticks]
            or [c for c in open_columns if _names_known_rubrics(values[c], rubrics)]
            or ([] if ticks else headed or unexplained)
        )
        rivals = lists or headed
        if len(rivals) > 1 or (rivals and not lists):
            certain = all(words[c] in wording.RUBRIC or _names_known_rubrics(values[c], rubrics) for c in rivals)
            numbered = len({words[c] for c in rivals}) == 1 and words[rivals[0]] in _RUBRIC_WORDS  # Tag 1, Tag 2
            if not lists and all(words[c] in wording.ANSWER for c in ticks):
                lists = rivals
            elif not (lists and (certain or numbered)) and not any(rubrics.known(grid.header[c]) for c in ticks):
                raise InputError(
                    Message(
                        "It is not clear which column of {name} holds the rubrics: {columns}. "
                        "Choose one, or give it the header “Rubrics”.",
                        name=name,
                        columns=", ".join(map(grid.title, sorted(rivals + ticks))),
                    )
                )
    if not lists:
        return Roles(ticks=ticks)
    # `a.pdf;Lease;Tax` under `File;Rubrics`: the list ran over into columns with no header.
    if grid.header[lists[-1]] and not any(grid.header[lists[-1] + 1 :]):
        lists += [c for c in open_columns if c > lists[-1]]
    said = next((c for c in ticks if words[c] in wording.ANSWER), None)
    return Roles(lists, [c for c in ticks if c != said and rubrics.known(grid.header[c])], said)


def _likely_rubrics(words: list[str], values: dict[int, list[str]], columns: list[int]) -> tuple[list[int], list[int]]:
    """Of these columns: those that a header such as `Category` speaks for, and those that nothing speaks against."""
    lists_mail = not wording.MAIL_PEOPLE.isdisjoint(words)
    particulars = [
        c
        for c in columns
        if holds_particulars(words[c], values[c]) or (lists_mail and words[c] in wording.MAIL_SUBJECT)
    ]
    rest = [c for c in columns if c not in particulars]
    # Beside reference numbers, a column such as `Department` is one more field of a catalogue.
    is_catalogue = any(words[c] for c in particulars)
    return [c for c in rest if words[c] in _RUBRIC_WORDS], [] if is_catalogue else rest


def _is_ticked(cells: list[str], known: bool) -> bool:
    """A few stray words, such as `maybe`, do not spoil a column of answers. Other numbers make it a count."""
    strays = [cell for cell in cells if answer(cell) is None]
    if not cells:
        return known
    return 2 * len(strays) <= len(cells) and (known or not any(map(str.isdigit, strays)))


def _names_known_rubrics(cells: list[str], rubrics: RubricNames) -> bool:
    distinct = set(cells)
    known = sum(any(map(rubrics.known, [cell, *re.split("[;|,\n]", cell)])) for cell in distinct)
    return 2 * known > len(distinct)
