"""A tree as a table: a column of paths, columns of parents and names, or a column for each level."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from explorer.errors import InputError
from explorer.messages import Message
from explorer.rubric_paths import join_path, name_key, split_path
from explorer.sheets import wording
from explorer.sheets.heading import Heading, check_depth
from explorer.sheets.layout import HEADER_WITHIN
from explorer.sheets.names import Path
from explorer.sheets.tables import SEPARATORS, read_tables
from explorer.sheets.wording import DETAILS, header_word
from explorer.spreadsheet_text import csv_bytes

_NAMING = wording.PATH | wording.NAME | wording.LEVEL
_FAMILIAR = _NAMING.union(wording.PARENT, *DETAILS.values())


def read(name: str, data: bytes) -> Iterator[Heading]:
    tables = read_tables(name, data)
    headed = [
        (words, table.rows[place + 1 :], (sum(word in _FAMILIAR for word in words), _is_lone(row)))
        for table in tables
        for place, row in enumerate(table.rows[:HEADER_WITHIN])
        if _NAMING.intersection(words := [header_word(cell) for cell in row])
        # Halfway down a plain list, `Title` or `Term` is a rubric.
        and (not place or sum(map(bool, row)) > 1 or wording.RUBRIC.intersection(words))
    ]
    if not headed:
        if any(any(row[1:]) for row in tables[0].rows):
            raise InputError(
                Message(
                    "It is not clear what the columns of {name} hold. "
                    "Give them headers, such as “Rubric” and “Description”, or “Level 1” and “Level 2”.",
                    name=name,
                )
            )
        return (Heading(split_path(row[0])) for row in tables[0].rows)
    words, rows, _ = max(headed, key=lambda found: found[2])
    rows = [row for row in rows if list(map(header_word, row)) != words or not any(row[1:])]
    details = {key: column for key, known in DETAILS.items() for column in _columns(words, known)[:1]}
    return (
        Heading(path, **{key: row[column] for key, column in details.items()})
        for path, row in zip(_paths(name, words, rows), rows, strict=True)
    )


def write(headings: Sequence[Heading]) -> bytes:
    rows = ([join_path(heading.path), *(getattr(heading, key) for key in DETAILS)] for heading in headings)
    return csv_bytes([["Rubric", *map(str.title, DETAILS)], *rows])


def _is_lone(header: list[str]) -> bool:
    """Under a header with no separator, the separators in the rows are text."""
    return len(header) == 1 and not set(SEPARATORS).intersection(header[0])


def _columns(words: list[str], known: frozenset[str]) -> list[int]:
    return [column for column, word in enumerate(words) if word in known]


def _paths(name: str, words: list[str], rows: list[list[str]]) -> Iterator[Path]:
    # A column "Level" that holds only numbers says how deep a row is, and names nothing.
    naming = [
        column
        for column in _columns(words, _NAMING)
        if not (words[column] in wording.LEVEL and all(row[column].isdigit() for row in rows))
    ]
    paths = [column for column in naming if words[column] in wording.PATH]
    names = [column for column in naming if column not in paths]
    parents = _columns(words, wording.PARENT)
    if parents and naming:
        return _under_parents(name, rows, (names or paths)[0], parents[0], _columns(words, DETAILS["code"]))
    if len(naming) == 1 or (len(paths) == 1 and not wording.LEVEL.intersection(words[column] for column in naming)):
        return (split_path(row[(paths or naming)[0]]) for row in rows)
    return _by_level(rows, naming)


def _plain(cell: str) -> Path:
    """A cell that holds one name, slashes and all."""
    return split_path(join_path([cell]))


def _by_level(rows: list[list[str]], columns: list[int]) -> Iterator[Path]:
    """Blank cells on the left repeat the row above, as in an outline or with merged cells."""
    above: list[str] = []
    for row in rows:
        cells = [row[column] for column in columns]
        if any(cells):
            first = next(level for level, cell in enumerate(cells) if cell)
            cells = above = [*above[:first], *cells[len(above[:first]) :]]
        yield tuple(name for cell in cells for name in _plain(cell))


def _under_parents(name: str, rows: list[list[str]], own: int, parent: int, codes: list[int]) -> Iterator[Path]:
    """A parent is given by its name, its code or its path, and may come later or have no row."""
    by_key: dict[str, dict[tuple[str, str], list[str]]] = defaultdict(dict)
    for row in rows:
        for column in (own, *codes):
            by_key[name_key(row[column])][name_key(row[parent]), name_key(row[own])] = row
    for row in rows:
        path, seen = _plain(row[own]), {id(row)}
        while path and row[parent] not in wording.BLANKS:
            found = [other for other in by_key[name_key(row[parent])].values() if other is not row]
            if not found:
                path = split_path(row[parent]) + path
                break
            if len(found) > 1 or id(found[0]) in seen:
                raise InputError(
                    Message(
                        "In {name}, the parent “{parent}” names several rubrics or lies under itself. Give its path.",
                        name=name,
                        parent=row[parent],
                    )
                )
            row = found[0]
            seen.add(id(row))
            path = check_depth(name, _plain(row[own]) + path)
        yield path
