"""Two columns of prose that a file draws row by row, so that each line runs across both."""

from collections.abc import Callable
from itertools import pairwise
from statistics import median

from explorer.readers.geometry import Rect
from explorer.readers.lines import Line

GUTTER = 1.2  # heights of a letter; the spaces of justified text stay under one
FEWEST_ROWS = 6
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
