"""Pages of lines to one text, in which a paragraph is whole though columns, pages and their furniture cut it."""

import re
from itertools import accumulate

from explorer.readers import hyphens
from explorer.readers.furniture import without_furniture
from explorer.readers.layout import HYPHENS, blocks, same_size
from explorer.readers.lines import Block, Sheet, is_marker, is_open, starts_item

MOST_SKIPPED = 16  # blocks between the two halves of a paragraph: a page's footnotes and the next one's header
SMALLER = 0.93  # of the size of the running text: notes and captions
_NOTE = re.compile(r"\d{1,3} ?[A-ZА-Я]|[\[(]? ?\*|[_—-]{3}|†")
_LINE_END = re.compile(
    "\n(?:(?<=[\ufffe\xad]\n)|(?<=[\u2e80-\u9fff\uff00-\uffef]\n)(?=[\u2e80-\u9fff])|(?<=\\w[-–/]\n))"
)


def flow(sheets: list[Sheet]) -> tuple[str, tuple[int, ...]]:
    """The text, and where each page starts in it."""
    pieces: list[list[str]] = [[] for _ in sheets]
    page = -1
    for paragraph in _paragraphs(without_furniture([blocks(sheet, n) for n, sheet in enumerate(sheets)])):
        for block in paragraph:
            if page >= 0:
                pieces[page].append("\0" if block is paragraph[0] else "\n")
            page = max(page, block.page)
            pieces[page].append("\n".join([line.text for line in block.lines]))
    pages = hyphens.mend([_unwrap("".join(page)) for page in pieces])
    return "".join(pages), tuple(accumulate(map(len, pages), initial=0))[:-1]


def _unwrap(page: str) -> str:
    """So far, a line feed ends a line and a null ends a paragraph."""
    return _LINE_END.sub("", page).replace("\n", " ").replace("\xad", "").replace("\0", "\n\n")


def _paragraphs(found: list[Block]) -> list[list[Block]]:
    """What interrupts a paragraph is moved before it or after it, whichever keeps it on its own page."""
    paragraphs: list[list[Block]] = []
    place = 0
    while place < len(found):
        paragraph, skipped = [found[place]], []
        while not paragraph[0].aside and (following := _continuation(found, place)):
            skipped += found[place + 1 : following]
            paragraph.append(found[place := following])
        first, last = paragraph[0].page, paragraph[-1].page
        paragraphs += [[block] for block in skipped if block.page == first != last]
        paragraphs.append(paragraph)
        paragraphs += [[block] for block in skipped if not block.page == first != last]
        place += 1
    return paragraphs


def _continuation(found: list[Block], place: int) -> int:
    """The place of the block that goes on with this one, or 0."""
    block = found[place]
    last = block.lines[-1].text
    unfinished = is_open(last)
    if not unfinished and not (block.full and last[-1] == "."):
        return 0
    for following in range(place + 1, min(place + 2 + MOST_SKIPPED, len(found))):
        other = found[following]
        if other.aside:
            continue
        if other.page > block.page + 1:
            break
        smaller = other.size < SMALLER * block.size
        if _goes_on(block, other, unfinished) and not (smaller and other.page == block.page and following > place + 1):
            return following
        foreign = smaller or (other.in_margin and len(other.lines) <= 2 and not same_size(block.size, other.size))
        if not (block.full and unfinished and (foreign or _is_note(block, other))):
            break
    return 0


def _is_note(block: Block, other: Block) -> bool:
    return other.page == block.page and bool(_NOTE.match(other.lines[0].text))


def _goes_on(block: Block, other: Block, unfinished: bool) -> bool:
    above, below = block.lines[-1], other.lines[0]
    if not (same_size(block.size, other.size) or same_size(above.size, below.size)):
        return False
    turned = other.page > block.page or (below.y < above.y and below.left > above.right - above.size)
    item = starts_item(below.text)
    if below.text[0].islower() and not item:
        prose = block.full or len(block.lines) > 1 or len(above.text) > 40 or above.text.endswith(HYPHENS)
        return prose and (unfinished or turned) and not is_marker(above.text)
    if not (unfinished and block.full) or _is_note(block, other):
        return False
    word = above.text.rpartition(" ")[2]
    broken_off = word.islower() and word not in ("and", "or") and word[-1].isalpha()
    if item:  # "... as set out in | Section 4.2 of this Agreement"
        rest = below.text.split(" ", 2)
        return broken_off and (turned or len(block.lines) > 1) and any(part[:1].islower() for part in rest[1:])
    if turned:
        heading = len(other.lines) == 1 and not other.full and is_open(below.text)
        return (len(block.lines) > 1 or len(above.text) > 40) and (broken_off or not heading)
    return len(block.lines) > 1 and (other.full or len(other.lines) > 1) and (broken_off or above.text[-1] == ",")
