"""Where a page's characters say one thing and its look another. Each function tells what to read instead, by place.

Asking PDFium about every character would take ten times as long as reading the page. So each fault has a cheap sign,
and only the characters near that sign are measured. Distances are in heights of a line's letters.
"""

import re
import unicodedata
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from itertools import chain, pairwise
from statistics import median

from explorer.readers.layout.geometry import Rect
from explorer.readers.layout.lines import CELL_GAP, Line, is_marker
from explorer.readers.paged.pdfium_text import Layer
from explorer.readers.paged.text_layer import ACCENTS
from explorer.readers.raised import raised
from explorer.readers.symbols import BOXES, symbol

Change = tuple[int, str]

RAISED = 0.21  # above the foot of its neighbour; the tail of a p reaches less far down
SMALLER = 0.9
FOOT = 0.2  # below the middle of the line: a superscript ends above this, and other letters below
WIDEST_MARK = 3.5
STRIKE = (0.1, 0.45)  # the heights above the baseline at which a rule goes through letters
OVERHANG = 1.0  # of a stroke past the words that it strikes; the rule of a table or a form runs on further
TOUCHING = 0.08  # a narrower gap is no space
WORD_GAP = 1.35  # times the gap between spaced letters
PADDED = 3.2  # typists justify lines with several spaces between words, but seldom more than this
STRETCHED = 2.5  # the widest that justifying makes the spaces of a line
_LOOSE_SIGN = re.compile(f"[{''.join(ACCENTS)}\u0300-\u036f\uf000-\uf0ffþý](?<![a-zž]ý)")
_LONE_LETTER = re.compile(r"[oqxRST](?!\S)(?<!\S.)")
_WINGDINGS = re.compile(r"(?i)wingdings\W?(2?)(?!\W?3)")
_AFTER_LIGATURE = re.compile(r"f[fil] (?=[^\W\dA-Z])")
_SPACED = re.compile(r" . (?<=[^\W\d] )[^\W\d]{1,2}\b(?: |(?<= .)[:\r]|$)")
_WORD, _SPACES = re.compile(r"\S+"), re.compile(" +")


def struck(layer: Layer, lines: list[Line], rules: list[Rect]) -> Iterator[int]:
    """The places of characters that a rule is drawn through."""
    by_height = sorted(lines, key=lambda line: line.y)
    heights = [line.y for line in by_height]
    for left, top, right, bottom in rules:
        y = (top + bottom) / 2
        nearest = bisect_left(heights, y)
        for line in by_height[max(0, nearest - 4) : nearest + 4] if right - left > bottom - top else ():
            if abs(line.y - y) > 0.3 * line.size or right < line.left or line.right < left:
                continue
            if under := layer.between(line.start, line.end, left, right):
                first, last = layer.box(under[0]), layer.box(under[-1])
                height = (layer.baseline(under[0]) - y) / (first[3] - first[1] or 1)
                if STRIKE[0] < height < STRIKE[1] and max(first[0] - left, right - last[2]) < OVERHANG * line.size:
                    yield from under


def superscripts(layer: Layer, line: Line, pieces: list[Rect]) -> Iterator[Change]:
    """A superscript is drawn as a piece of its own, which stands higher than the piece before or after it."""
    feet, rise, done = [piece[3] for piece in pieces], RAISED * line.size, 0
    for number, (left, top, _, foot) in enumerate(pieces):
        # Quotation marks and dashes also stand high, but are flatter.
        if number < done or foot > line.y + FOOT * line.size or foot - top < 0.2 * line.size:
            continue
        if max(feet[max(0, number - 1) : number + 2]) - foot < rise:
            continue
        done = next((n for n in range(number, len(feet)) if feet[n] - foot > 0.75 * rise), len(feet))
        if (right := pieces[done - 1][2]) - left > WIDEST_MARK * line.size:
            continue
        mark = layer.between(line.start, line.end, left - 0.5, right + 0.5)
        text = layer.text[mark.start : mark.stop]
        if any(map(str.isalnum, text)) and _is_raised(layer, line, mark):
            yield from ((place, "") for place in mark)
            yield mark.start, raised(text, layer.text[line.start : mark.start])


def _is_raised(layer: Layer, line: Line, mark: range) -> bool:
    before = line.start + len(layer.text[line.start : mark.start].rstrip()) - 1
    after = line.end - len(layer.text[mark.stop : line.end].lstrip())
    neighbour = before if before >= line.start else min(after, line.end - 1)
    small, usual = layer.box(mark.start), layer.box(neighbour)
    size = usual[3] - usual[1]
    rise = layer.baseline(neighbour) - max(layer.baseline(mark.start), layer.baseline(mark[-1]))
    if max(small[0] - usual[2], usual[0] - layer.box(mark[-1])[2]) > size / 2:
        return False
    touches = mark.start - 1 == before >= line.start
    return rise > 0.15 * size and (small[3] - small[1] < SMALLER * size or touches)


def loose_signs(layer: Layer, lines: list[Line]) -> Iterator[Change]:
    """Tick boxes from fonts of symbols, and accents that are drawn by themselves."""
    if not _LOOSE_SIGN.search(layer.unusual):
        return
    # Some boxes have the codes of plain letters.
    for found in chain(_LOOSE_SIGN.finditer(layer.text), _LONE_LETTER.finditer(layer.text)):
        if font := _WINGDINGS.search(layer.font(found.start())):
            if box := symbol(f"wingdings {font[1]}".strip(), ord(found[0])):
                yield found.start(), box
        elif ord(found[0]) in BOXES:
            yield found.start(), BOXES[ord(found[0])]
        elif found[0] in ACCENTS or unicodedata.combining(found[0]):
            yield from _onto_letter(layer, lines, found.start())


def _onto_letter(layer: Layer, lines: list[Line], accent: int) -> Iterator[Change]:
    left, top, right, bottom = layer.ink(accent)
    x, y = (left + right) / 2, (top + bottom) / 2
    for line in lines:
        if line.left < x < line.right and -0.9 < (y - line.y) / line.size < 0.6:
            near = layer.between(line.start, line.end, x - line.size, x + line.size)
            letters = [n for n in near if layer.text[n].isalpha() and layer.text[n] not in ACCENTS]
            under = next((n for n in letters if (box := layer.box(n))[0] < x < box[2]), None)
            if under is not None and len(letter := _accented(layer.text[under], layer.text[accent])) == 1:
                yield from ((accent, ""), (under, letter))
                yield from _false_spaces(layer, line, letters)
                return


def _accented(letter: str, accent: str) -> str:
    return unicodedata.normalize("NFC", letter.replace("ı", "i") + ACCENTS.get(accent, accent))


def _false_spaces(layer: Layer, line: Line, letters: list[int]) -> Iterator[Change]:
    """Spaces between letters that touch."""
    for before, after in pairwise(letters):
        if abs(layer.gap(before, after)) < TOUCHING * line.size:
            yield from ((place, "") for place in range(before, after) if layer.text[place] == " ")


def after_ligatures(layer: Layer, lines: list[Line]) -> Iterator[Change]:
    """Some programs draw a space under a ligature. The lines are in the order of the page's text."""
    for found in _AFTER_LIGATURE.finditer(layer.text):
        yield from _false_spaces(layer, _line_at(found.start(), lines), [found.end() - 2, found.end()])


def letter_spaces(layer: Layer, lines: list[Line]) -> Iterator[tuple[Line, list[int]]]:
    """The places of the spaces between the letters of words that are set wide."""
    for line in {_line_at(found.start(), lines) for found in _SPACED.finditer(layer.text)}:
        yield line, _between_letters(layer, line)


def _line_at(place: int, lines: list[Line]) -> Line:
    return lines[bisect_right(lines, place, key=lambda line: line.start) - 1]


def _between_letters(layer: Layer, line: Line) -> list[int]:
    """Typed spaces are taken out only where wider ones show where the words end."""
    words = [range(*word.span()) for word in _WORD.finditer(layer.text, line.start, line.end)]
    pairs = [(left, right, layer.gap(left[-1], right[0])) for left, right in pairwise(words)]
    lone = [gap for left, right, gap in pairs if len(left) == len(right) == 1 and layer.text[left[0]].isalpha()]
    if not lone or (usual := median(lone)) > CELL_GAP * line.size:
        return []

    def is_spaced(word: range) -> bool:
        letters = layer.text[word.start : word.stop].strip(".,:;«»“”„")
        return len(letters) <= 1 or layer.gap(word[0], word[1]) > usual / 2

    widest = WORD_GAP * usual + 0.02 * line.size
    found = [left.stop for left, right, gap in pairs if gap < widest and is_spaced(left) and is_spaced(right)]
    if max(lone) < widest:
        found = [place for place in found if layer.is_guessed(place)]
    return found if len(found) >= min(3, len(pairs)) else []


def cell_ends(layer: Layer, line: Line) -> Iterator[Change]:
    """A tab for each gap that is too wide for a space, but for the one after a clause number."""
    spaces = (space.span() for space in _SPACES.finditer(layer.text, line.start, line.end))
    gaps = [(start, width) for start, end in spaces if (width := layer.gap(start - 1, end) / line.size) > CELL_GAP]
    widths = [width for _, width in gaps]
    if len(gaps) == line.text.count(" ") > 1 and max(widths) < min(STRETCHED, 1.3 * min(widths)):
        return
    for place, width in gaps:
        is_drawn_apart = width > PADDED or layer.is_guessed(place) or layer.is_guessed(place + 1)
        if is_drawn_apart and not is_marker(layer.text[line.start : place]):
            yield place, "\t"
