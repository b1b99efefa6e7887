"""Where in a workbook a place in its text lies.

Each sheet's name and each row that is not empty is one paragraph. Only the starts of runs of rows are stored.
"""

from bisect import bisect_right

NAME = 0  # the row number of a sheet's name
BESIDE = -1  # and that of its text boxes and charts, which follow its rows

Runs = tuple[tuple[int, int], ...]  # the offset and the row number at which each run starts


def row_at(text: str, runs: Runs, offset: int) -> tuple[str, int]:
    """The sheet's name and the row's number, which is 0 if the place is in no row.

    The name is taken from the text, so a black-out covers it here too.
    """
    place = max(bisect_right(runs, offset, key=lambda run: run[0]) - 1, 0)
    start, number = runs[place]
    name_start = next(runs[earlier][0] for earlier in range(place, -1, -1) if runs[earlier][1] == NAME)
    name = text[name_start : text.find("\n", name_start)]
    return name, 0 if number == BESIDE else number + text.count("\n\n", start, offset)
