"""In a table, the label of a value stands once, at the head of its column."""

from __future__ import annotations

import re
from collections.abc import Iterator

_RULE = re.compile(r"[\s|:-]*")  # an empty line, or that under a Markdown heading
FEWEST_COLUMNS = 3  # two are more often a form, with a label at the start of each row


def cells_under(text: str, heading: re.Pattern[str]) -> Iterator[tuple[int, int]]:
    """The cells of every column whose heading, as a whole, matches."""
    columns: list[int] = []
    mark, place = "", 0
    for line in text.split("\n"):
        start, place = place, place + len(line) + 1
        if not (columns and (mark in line or _RULE.fullmatch(line))):
            columns, mark = [], "\t" if "\t" in line else "|" if "|" in line else ";"
        if mark not in line:
            continue
        cells = line.split(mark)
        if named := [index for index, cell in enumerate(cells) if heading.fullmatch(cell.strip(' "*:\r'))]:
            columns = named if len(cells) >= FEWEST_COLUMNS or named != [0] else []
            continue
        for index, cell in enumerate(cells):
            if index in columns:
                yield start, start + len(cell)
            start += len(cell) + 1
