"""Columns that a file draws row by row, so that each line runs across them: of prose, or of line numbers."""

from collections.abc import Callable
from itertools import pairwise
from statistics import median

from explorer.readers.layout.geometry import Rect
from explorer.readers.layout.lines import Line

GUTTER = 1.2  # heights of a letter; the spaces of justified text stay under one
FEWEST_ROWS = 6
FEWEST_NUMBERED = 20  # transcripts have 25 lines a page, pleadings 28
SHORTEST_HALF = 24  # characters; the cells of a table, which must be read across, are mostly shorter


def has_gutter(line: Line, pieces: list[Rect]) -> bool:
    """Whether the pieces that draw the line leave a wide gap near its middle."""
    third = (line.right - line.left) / 3
    return any(
        right[0] - left[2] > GUTTER * line.size and line.left + third < right[0] < line.right - third
        for left, right in pairwise(pieces)
    )


def untangled(lines: list[Line], halves: Callable[[Line], tuple[Line, Line] | None]) -> list[Line]:
    """Each stretch of such rows as its left column and then its right; other pages as they are."""
    pairs = {line: pair for line in lines if (pair := halves(line))}
    if len(pairs) < FEWEST_ROWS:
        return lines
    edge = median(right.left for _, right in pairs.values())
    pairs = {line: pair for line, pair in pairs.items() if pair[0].right < edge < pair[1].left + pair[1].size}
    for side in zip(*pairs.values(), strict=True):
        wrapped = [half for half in side if len(half.text) >= SHORTEST_HALF and half.text[0].islower()]
        if len(wrapped) < max(FEWEST_ROWS, len(pairs)) / 2:
            return lines
    ordered: list[Line] = []
    waiting: list[Line] = []
    for line in lines:
        if line in pairs:
            ordered.append(pairs[line][0])
            waiting.append(pairs[line][1])
        elif line.left > edge - line.size:
            waiting.append(line)
        elif line.right < edge:
            ordered.append(line)
        else:  # a title across the page
            ordered += [*waiting, line]
            waiting = []
    return ordered + waiting


def numbered_lines(lines: list[Line], height: float) -> set[Line]:
    """The lines that start with a line number, as on the pleading paper of courts: from 1, evenly down the page."""
    numbered: list[Line] = []
    for line in [line for line in lines if line.text[0].isdigit()]:
        in_line = not numbered or abs(line.left - numbered[-1].left) < line.size
        if in_line and line.text.partition(" ")[0] == str(len(numbered) + 1):
            numbered.append(line)
    if len(numbered) < FEWEST_NUMBERED or numbered[-1].y - numbered[0].y < 0.6 * height:
        return set()
    steps = [below.y - above.y for above, below in pairwise(numbered)]
    # The rows of a table are numbered too, but they do not start in mid-sentence.
    wrapped = sum(line.text.lstrip("0123456789 ")[:1].islower() for line in lines)
    return set(numbered) if max(steps) < 1.5 * min(steps) and wrapped >= FEWEST_ROWS else set()
