"""One page's lines as blocks, in reading order. Files nearly always draw text in that order, so it is trusted."""

from bisect import bisect_left
from itertools import pairwise

from explorer.readers.layout.lines import (
    HYPHENS,
    Line,
    PageLines,
    TextBlock,
    is_marker,
    is_open,
    joined,
    leads_on,
    starts_item,
)
from explorer.readers.layout.tables import with_rows
from explorer.readers.raised import raised

# Distances are in heights of a line's letters.
USUAL_PITCH = 1.2  # from one line to the next, where the page shows no other
PARAGRAPH_GAP = 1.28  # a step this many times the page's pitch parts paragraphs
OTHER_SIZE = 1.2  # type this many times larger or smaller is another kind of text; fonts alone differ by less
INDENT = 0.7
DEEPEST_INDENT = 14  # of a first line, under which a short last line may not reach
SHORTEST_FULL_LINE = 24  # characters; a narrower column is a list or a table
NEIGHBOURS = 4  # lines on either side that show where the margin is
FOOT = 8  # lines that the furniture under a page's last paragraph may take
MARGIN_ZONE = 0.13  # of the page's height, at its head and its foot
DISPLAY = 0.025  # of the page's height: on A4, letters of some 18 points
WIDE = 0.62  # of the width of the page's text: a line that spans more belongs to no column


def blocks(sheet: PageLines, page: int) -> list[TextBlock]:
    lines = with_rows(_join_pieces(_attach_markers(_once(sheet.lines))), sheet.height)
    if not lines:
        return []
    pitch = _pitch(lines)
    found = [TextBlock([lines[0]], page)]
    for place, (above, below) in enumerate(pairwise(lines)):
        block = found[-1]
        step = below.y - above.y
        near = 0 < step < PARAGRAPH_GAP * pitch * (above.size if above.size > below.size else below.size)
        near = near and above.left - DEEPEST_INDENT * above.size < below.right and below.left < above.right
        if above.sideways or below.sideways:
            if above.sideways and below.sideways and is_open(above.text):
                block.lines.append(below)
            else:
                found.append(TextBlock([below], page))
            continue
        if ("\t" in above.text or "\t" in below.text) and parts_rows(block, below):
            block.full = False
            found.append(TextBlock([below], page))
            continue
        # Most lines are settled here, without looking for the margin.
        if near and (above.text.endswith(HYPHENS) or (_runs_on(above, below) and not starts_item(below.text))):
            block.lines.append(below)
            continue
        # After a gap, it matters only where the paragraph might go on.
        if near or above.text[-1] != "." or below.y < above.y or len(lines) - place < FOOT:
            block.full = _is_full(lines, place, below.text if near else "")
        if near and _continues(block, below):
            block.lines.append(below)
        else:
            found.append(TextBlock([below], page))
    found[-1].full = _is_full(lines, len(lines) - 1, "")
    return _in_order([placed(block, sheet.height) for block in found], lines)


def placed(block: TextBlock, height: float) -> TextBlock:
    """The block, with what its place on a page of this height says of it."""
    first, zone = block.lines[0], MARGIN_ZONE * height
    block.in_margin = first.sideways or first.y > height - zone or block.lines[-1].y < zone
    block.display = first.size > DISPLAY * height
    block.aside = first.sideways
    return block


def parts_rows(block: TextBlock, below: Line) -> bool:
    """Whether a row of a table ends between the two. A single wide gap in running text is only a blank."""
    _, tab, last_cell = block.lines[-1].text.rpartition("\t")
    if "\t" in below.text:
        if below.text[0].islower() or leads_on(last_cell):
            return bool(tab) and last_cell[-1].isdigit()
        short = len(below.text.rpartition("\t")[2]) < SHORTEST_FULL_LINE
        starts_table = short and (below.text.count("\t") > 1 or not is_open(last_cell))
        return starts_table or any("\t" in line.text for line in block.lines)
    return (
        bool(tab)
        and len(last_cell) < SHORTEST_FULL_LINE
        and is_open(last_cell)
        and not (below.text[0].islower() or leads_on(last_cell))
    )


def same_size(one: float, other: float) -> bool:
    return one < other * OTHER_SIZE and other < one * OTHER_SIZE


def _runs_on(above: Line, below: Line) -> bool:
    if below.text[0].islower():
        return len(above.text) >= SHORTEST_FULL_LINE and above.text[-1] not in ".:;"
    return len(above.text) >= 2 * SHORTEST_FULL_LINE and leads_on(above.text)


def _continues(block: TextBlock, below: Line) -> bool:
    """For a line that lies right under the block."""
    above = block.lines[-1]
    unfinished = is_open(above.text)
    if starts_item(below.text):  # or a reference that happens to start a line: "as set out in | Section 4"
        if leads_on(above.text):
            return block.full
        return block.full and unfinished and not above.text.endswith((", and", ", or")) and _is_prose(block, below)
    if below.text[0].islower():
        return unfinished or block.full
    if not block.full or not (same_size(above.size, below.size) or same_size(block.size, below.size)):
        return False
    if unfinished:  # but for the rows of a table or of a list of contents
        return not (above.text[-1].isdigit() and below.text[-1].isdigit())
    shift = (below.left - above.left) / below.size
    return abs(shift) < INDENT or (len(block.lines) == 1 and (shift < 0 or starts_item(above.text)))


def _is_prose(block: TextBlock, below: Line) -> bool:
    """Not a row of a list or a table of contents, each of which starts like the one before."""
    first, above = block.lines[0], block.lines[-1]
    if starts_item(first.text) and abs(first.left - below.left) < below.size / 2:
        return len(block.lines) > 1 and abs(above.left - below.left) < below.size / 2
    return "...." not in above.text


def _is_full(lines: list[Line], place: int, following: str) -> bool:
    """Whether the first word of `following` would not have fitted on the line."""
    line = lines[place]
    if len(line.text) < (SHORTEST_FULL_LINE if line.text[0] < "\u2e80" else SHORTEST_FULL_LINE / 2):  # wide CJK letters
        return False
    left, right = line.left, line.right
    letter = (right - left) / len(line.text)
    around = lines[max(0, place - NEIGHBOURS) : place] + lines[place + 1 : place + 1 + NEIGHBOURS]
    rights = sorted([other.right for other in around if other.left < right and left < other.right])
    if not rights:
        return len(line.text) > 2 * SHORTEST_FULL_LINE
    margin = rights[-2] if len(rights) > NEIGHBOURS and rights[-2] > line.right - 6 * letter else rights[-1]
    if line.right > margin + 12 * letter:  # the longest of short lines: only prose that breaks off was wrapped
        return len(line.text) > 2 * SHORTEST_FULL_LINE and is_open(line.text)
    word = min(len(following.partition(" ")[0]), 20) if following else 12
    # Typists and converters wrap early; after a full stop, that benefit of the doubt is not given.
    return margin - line.right < letter * (1.2 * word + (8 if is_open(line.text) else 1))


def _pitch(lines: list[Line]) -> float:
    """The step between the lines of a paragraph, which is twice the usual in double-spaced text."""
    steps = sorted(
        [
            step
            for above, below in pairwise(lines)
            if len(above.text) >= SHORTEST_FULL_LINE
            and (below.text[0].islower() or above.text[-1].islower())
            and 0.6 < (step := (below.y - above.y) / above.size) < 3.2
        ]
    )
    return max(steps[len(steps) // 3], 0.9) if len(steps) >= 3 else USUAL_PITCH


def _once(lines: list[Line]) -> list[Line]:
    """Without lines drawn a second time in the same place, for bold type or by a printer's mistake."""
    latest: dict[str, Line] = {}
    kept = []
    for line in lines:
        twin = latest.get(line.text)
        if not (twin and abs(twin.y - line.y) + abs(twin.left - line.left) < line.size / 2):
            kept.append(line)
            latest[line.text] = line
    return kept


def _attach_markers(lines: list[Line]) -> list[Line]:
    """Puts clause numbers that were drawn apart from their text, as browsers do, right before it."""
    markers = [line for line in lines if len(line.text) < 12 and is_marker(line.text)]
    if not markers:
        return lines
    loose = set(map(id, markers))
    by_height = sorted((line for line in lines if id(line) not in loose), key=lambda line: line.y)
    heights = [line.y for line in by_height]
    before: dict[int, list[Line]] = {}
    for marker in markers:
        row = by_height[
            bisect_left(heights, marker.y - marker.size / 2) : bisect_left(heights, marker.y + marker.size / 2)
        ]
        if beside := [line for line in row if -line.size < line.left - marker.right < 8 * line.size]:
            before.setdefault(id(min(beside, key=lambda line: line.left)), []).append(marker)
        else:
            loose.remove(id(marker))
    return [
        part
        for line in lines
        if id(line) not in loose
        for part in (*sorted(before.get(id(line), ()), key=lambda marker: marker.left), line)
    ]


def _join_pieces(lines: list[Line]) -> list[Line]:
    """Pieces of one line, which a superscript or a marker parted, as one."""
    found = lines[:1]
    for line in lines[1:]:
        last = found[-1]
        size = last.size if last.size > line.size else line.size
        if (
            -0.6 * size < line.y - last.y < 0.6 * size
            and -size < line.left - last.right < (8 if is_marker(last.text) else 2) * size
        ):
            space = "" if line.left - last.right < 0.1 * size and not is_marker(last.text) else " "
            before = raised(last.text, "") if _is_above(last, line) and not last.parts else last.text
            after = raised(line.text, before) if _is_above(line, last) else line.text
            text = (before + space + after).replace("  ", " ").strip(" ")
            longer = last if len(last.text) > len(line.text) or _is_above(line, last) else line
            found[-1] = joined([last, line], text, longer)
        else:
            found.append(line)
    return found


def _is_above(mark: Line, line: Line) -> bool:
    touching = max(mark.left - line.right, line.left - mark.right) < line.size / 2
    return touching and mark.size < 0.9 * line.size and mark.y < line.y - 0.12 * line.size


def _in_order(found: list[TextBlock], lines: list[Line]) -> list[TextBlock]:
    """From top to bottom if the page has one column and its paragraphs were drawn out of order."""
    if (tops := [block.lines[0].y for block in found]) == sorted(tops):
        return found
    width = max([line.right for line in lines]) - min([line.left for line in lines])
    in_wide = sum([len(line.text) for line in lines if line.right - line.left > WIDE * width])
    wide = [b.lines[0] for b in found if b.lines[0].right - b.lines[0].left > WIDE * width and not b.in_margin]
    if in_wide > WIDE * sum([len(line.text) for line in lines]) and any(a.y > b.y for a, b in pairwise(wide)):
        return sorted(found, key=lambda block: block.lines[0].y)
    return found
