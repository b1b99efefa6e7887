"""Pages of lines to one text, in which a paragraph is whole though columns, pages and their furniture cut it."""

import re
from itertools import accumulate

from explorer.readers.layout import hyphens
from explorer.readers.layout.blocks import SHORTEST_FULL_LINE, blocks, parts_rows, same_size
from explorer.readers.layout.furniture import without_furniture
from explorer.readers.layout.lines import HYPHENS, STROKE, PageLines, TextBlock, is_open, leads_on, starts_item
from explorer.readers.raised import FIGURES

MOST_SKIPPED = 16  # blocks between the two halves of a paragraph: a page's footnotes and the next one's header
FEW = 6  # and of those, how many may be ordinary text
PROSE = 40  # characters; a line on its own that is shorter may be anything
SMALLER = 0.93  # of the size of the running text: notes and captions
_NOTE = re.compile(rf"[{FIGURES}]|" r"\d{1,3} ?[A-ZА-Я]|[\[(]? ?\*|[_—-]{3}|†")
_WORD = re.compile(r"[^\W\d_]|\[\*")
# What starts something new, whatever came before it.
_TITLE = re.compile(r"(?:[A-Z][a-z]+ ?){1,4}:|WHEREAS|IN WITNESS|NOW,? THEREFORE")
_STRUCK = re.compile(f".?{STROKE}\ufffe?")
CJK = ("\u2e80", "\ua000")  # scripts that are written without spaces


def flow(sheets: list[PageLines]) -> tuple[str, tuple[int, ...]]:
    """The text, and where each page starts in it."""
    found = [blocks(sheet, number) for number, sheet in enumerate(sheets)]
    pieces: list[list[str]] = [[] for _ in sheets]
    page, last = 0, ""
    for paragraph in _paragraphs(without_furniture(found, [sheet.height for sheet in sheets])):
        begun = False
        for block in paragraph:
            if text := _text_of(block):
                if last:
                    pieces[page].append(_gap(last) if begun else "\n\n")
                page, last, begun = max(page, block.page), text, True
                pieces[page].append(text)
    pages = hyphens.mend(["".join(page).replace("\xad", "") for page in pieces])
    return "".join(pages), tuple(accumulate(map(len, pages), initial=0))[:-1]


def _text_of(block: TextBlock) -> str:
    text = "".join([line.text + _gap(line.text) for line in block.lines[:-1]]) + block.lines[-1].text
    if STROKE not in text:
        return text
    return "\t".join(filter(None, (" ".join(cell.split()) for cell in _STRUCK.sub("", text).split("\t"))))


def _gap(line: str) -> str:
    """What stands between this line and the next of its paragraph."""
    if (end := line[-1]) in "-–/":
        return "" if line[-2:-1].isalnum() else " "
    return "" if end in HYPHENS or CJK[0] <= end < CJK[1] or end in "，；：" else " "


def _paragraphs(found: list[TextBlock]) -> list[list[TextBlock]]:
    """What interrupts a paragraph is moved before it or after it, whichever keeps it on its own page."""
    paragraphs: list[list[TextBlock]] = []
    place = 0
    while place < len(found):
        paragraph, skipped = [found[place]], []
        while not paragraph[0].aside and (following := _continuation(found, place, len(paragraph) > 1)):
            skipped += found[place + 1 : following]
            paragraph.append(found[place := following])
        first, last = paragraph[0].page, paragraph[-1].page
        paragraphs += [[block] for block in skipped if block.page == first != last]
        paragraphs.append(paragraph)
        paragraphs += [[block] for block in skipped if not block.page == first != last]
        place += 1
    return paragraphs


def _continuation(found: list[TextBlock], place: int, begun: bool) -> int:
    """The place of the block that goes on with this one, or 0. `begun` if this one goes on with another."""
    block = found[place]
    last = block.lines[-1].text
    unfinished = is_open(last)
    if not unfinished and not ((block.full and last[-1] in ".;") or (last[-1] == ";" and len(block.lines) > 1)):
        return 0
    prose, cut, doubtful = begun or _is_prose(block), False, False
    for following in range(place + 1, min(place + 2 + MOST_SKIPPED, len(found))):
        other = found[following]
        cut = cut or other.aside or other.after_furniture or _is_turn(block, other)
        if other.aside:
            continue
        if other.page > block.page + 1:
            break
        if ("\t" in last or "\t" in other.lines[0].text) and not other.in_margin and parts_rows(block, other.lines[0]):
            break
        smaller = other.size < SMALLER * block.size
        if _goes_on(block, other, prose, cut) and not (smaller and following > place + 1 and other.page == block.page):
            return following if not doubtful or (cut and _starts_small(other)) else 0
        if not (prose and unfinished):
            break
        if not (smaller or _is_note(block, other) or (other.in_margin and not same_size(block.size, other.size))):
            # A header that stands only once, perhaps. Only a small letter after it can show that.
            if len(other.lines) > 3 or starts_item(other.lines[0].text) or following > place + FEW:
                break
            doubtful = True
    return 0


def _is_turn(block: TextBlock, other: TextBlock) -> bool:
    """To the next page or the next column."""
    above, below = block.lines[-1], other.lines[0]
    return other.page > block.page or (below.y < above.y and below.left > above.right - above.size)


def _is_note(block: TextBlock, other: TextBlock) -> bool:
    return other.page == block.page and bool(_NOTE.match(other.lines[0].text))


def _is_prose(block: TextBlock) -> bool:
    """As against a heading, an address or the cell of a table."""
    last = block.lines[-1].text
    if leads_on(last) or last.endswith(HYPHENS):
        return len(block.lines) > 1 or len(last) > SHORTEST_FULL_LINE
    if len(block.lines) > 1:
        return len(block.lines[-2].text) > SHORTEST_FULL_LINE and (block.full or not block.text.istitle())
    signs = (len(last) > PROSE, block.full, sum(map(str.islower, last.split())) > 2)
    return sum(signs) >= 2


def _starts_small(block: TextBlock) -> bool:
    first = block.lines[0].text
    return first.lstrip('(“"«„')[:1].islower() and not starts_item(first) and (len(first) > 2 or len(block.lines) > 1)


def _goes_on(block: TextBlock, other: TextBlock, prose: bool, cut: bool) -> bool:
    above, below = block.lines[-1], other.lines[0]
    if not (same_size(block.size, other.size) or same_size(above.size, below.size)):
        return False
    if _starts_small(other):
        return (block.full or prose) and (cut or is_open(above.text))
    if not (is_open(above.text) and prose) or _is_note(block, other) or not _WORD.search(below.text):
        return False
    sure = leads_on(above.text) or above.text.endswith(HYPHENS)
    if starts_item(below.text):  # "... as set out in | Section 4.2 of this Agreement"
        return sure and (cut or block.full) and not below.text.isupper()
    heading = len(other.lines) == 1 and is_open(below.text) and (not other.full or below.text.isupper())
    if cut:
        return (sure and not (heading and below.text.isupper())) or (not heading and not _TITLE.match(below.text))
    return block.full and not heading and (sure or (len(block.lines) > 1 and above.text[-1] == ","))
