"""Tables that are not drawn line by line, but cell by cell or column by column: their rows are put together."""

import re
from itertools import pairwise, takewhile

from explorer.readers.layout.lines import HYPHENS, Line, is_marker, joined

TALLEST_CELL = 8  # lines
LONGEST_LABEL = 80  # characters; figures beside longer lines number the lines of running text
LEVEL = 0.7  # heights of a letter, by which the cells of one row may differ
SMALLEST = 0.8  # of the type beside it; smaller print is a superscript or a note
MARGIN_ZONE = 0.07  # of the page's height, where headers and footers set things side by side
_FIGURE = re.compile(r"(?:[^\W\d]{1,3} ?)?[^\w]{0,3}\d[\d\W]*(?:[^\W\d]{1,6}\.?)?")  # EUR 40, (1,200.50), 30 days


def with_rows(lines: list[Line], height: float) -> list[Line]:
    """Other lines stay as they are, and so do columns of prose and addresses side by side."""
    found = lines[:1]
    place = 1
    while place < len(lines):
        line, last = lines[place], found[-1]
        taken = 0
        if line.left > last.right and line.y < last.y + LEVEL * line.size and not (line.sideways or last.sideways):
            left = [*takewhile(lambda other: _is_beside(other, line), reversed(found))][::-1]  # noqa: B023
            right = _column(lines, place, max([other.right for other in left], default=line.left))
            in_body = MARGIN_ZONE < line.y / height < 1 - MARGIN_ZONE
            if left and in_body and line.size > SMALLEST * last.size and (rows := _rows(left, right)):
                found[-len(left) :], taken = rows, len(right)
        if not taken:
            found.append(line)
        place += taken or 1
    return found


def _is_beside(other: Line, top: Line) -> bool:
    return other.right < top.left and other.y > top.y - LEVEL * top.size


def _column(lines: list[Line], place: int, edge: float) -> list[Line]:
    """The lines from this one on that go down the page to the right of the edge."""
    end = place + 1
    while end < len(lines) and lines[end].left > edge and lines[end].y > lines[end - 1].y + lines[end].size / 2:
        end += 1
    return lines[place:end]


def _rows(left: list[Line], right: list[Line]) -> list[Line]:
    """None if the two are no cells of a table."""
    figures = sum(bool(_FIGURE.fullmatch(line.text)) for line in right)
    in_rows = sum("\t" in line.text for line in left)
    if len(right) > 1 and (2 * figures >= len(right) or in_rows >= len(right)):
        return _across(left, right)
    cells = _cells(left)
    tabular = len(right) == 1 or in_rows or any(len(cell) == 1 for cell in cells) or _is_wrapped(right)
    if not tabular or max(map(len, [*cells, right])) > TALLEST_CELL or not all(map(_is_close, [*cells, right])):
        return []
    return [_row([*cells, right])]


def _across(left: list[Line], right: list[Line]) -> list[Line]:
    """Each line on the right ends a row, which reaches down to the next."""
    if any(len(line.text.rpartition("\t")[2]) > LONGEST_LABEL for line in left):
        return []
    rows = []
    for line, following in zip(right, [*right[1:], None], strict=True):
        foot = following.y - LEVEL * line.size if following else line.y + LEVEL * line.size
        beside = [other for other in left if other.y < foot]
        if not any(abs(other.y - line.y) < LEVEL * line.size for other in beside):
            return []
        rows.append(_row([*_cells(beside), [line]]))
        left = [other for other in left if other.y >= foot]
    return rows + left


def _cells(lines: list[Line]) -> list[list[Line]]:
    cells = [[lines[0]]]
    for above, below in pairwise(lines):
        if below.left > above.right:
            cells.append([])
        cells[-1].append(below)
    return cells


def _is_wrapped(cell: list[Line]) -> bool:
    """Whether it is a sentence of its own: neither the lines of an address, nor the rest of a column of prose."""
    return cell[0].text[0].isupper() and cell[1].text[0].islower()


def _is_close(cell: list[Line]) -> bool:
    return all(0 < below.y - above.y < 2.6 * above.size for above, below in pairwise(cell))


def _row(cells: list[list[Line]]) -> Line:
    texts = [
        "".join(line.text + " " * (not line.text.endswith(HYPHENS)) for line in cell).rstrip(" ") for cell in cells
    ]
    text = texts[0] + (" " if is_marker(texts[0]) else "\t") + "\t".join(texts[1:])
    return joined([line for cell in cells for line in cell], text, cells[0][0])
