"""Finds running headers, footers and page numbers, by what repeats at the edges of pages."""

import re
from collections import defaultdict
from collections.abc import Iterator

from explorer.readers.lines import Block, is_open, starts_item

REACH = 5  # blocks from an edge inwards
MOST_LINES = 6  # of a legend on every page
REPEATS = 3  # pages on which a block must stand; two will do in the margin
_NUMBER = re.compile(r"\d+")
_PAGE_NUMBER = re.compile(
    r"(?i:page|стр\.?|страница|strana|str\.|seite)?[-–—\[ ]*(?:[A-Z]{1,3} ?[-–] ?)?(?P<number>\d{1,4}|[ivx]{1,6})"
    r"(?: ?(?:of|из|z|ze|von|/) ?\d{1,4})?[-–—\] ]*"
)
_RULE = re.compile(r"[-_=*. ]{8,}|<PAGE>.{0,8}")


def without_furniture(pages: list[list[Block]]) -> list[Block]:
    """All blocks in order, less page numbers and the repeats of running lines.

    The first of each running line stays, marked `aside`, as does any that says something new, such as a Bates
    number. So the text loses no words.
    """
    numbers = _page_numbers(pages)
    edges = [edge for page in pages for edge in _edges(page, numbers)]
    shapes = {block: _shape(block) for edge in edges for block in edge}
    places: defaultdict[str, set[int]] = defaultdict(set)
    for block, shape in shapes.items():
        places[shape].add(block.page)
    droppable = set()
    for edge in edges:
        sure = edge[0] in numbers
        for block in edge:
            shape = shapes[block]
            repeated = shape and len(places[shape]) >= (2 if block.in_margin else REPEATS)
            if block in numbers or _RULE.fullmatch(block.lines[0].text if len(block.lines) == 1 else ""):
                sure = sure or block in numbers
            elif repeated:
                block.aside = True
                if sure or block.in_margin:
                    droppable.add(block)
                continue
            else:
                break
            block.aside = True
    seen: set[tuple[str, int]] = set()
    kept = []
    for block in (block for page in pages for block in page if block not in numbers):
        if block in droppable:
            wordings = set(_wordings(block))
            known = not seen.isdisjoint(wordings)
            seen |= wordings
            if known:
                continue
        kept.append(block)
    return kept


def _shape(block: Block) -> str:
    """The text with its numbers masked; "" for what cannot be furniture."""
    first = block.lines[0].text
    if len(block.lines) > MOST_LINES or (starts_item(first) and first[0] not in "*-–—" and len(first) < 30):
        return ""
    return _NUMBER.sub("0", block.text).replace(" ", "")


def _wordings(block: Block) -> Iterator[tuple[str, int]]:
    """The text itself, and the text with each short number in turn taken as the page's."""
    text = block.text
    yield text.replace(" ", ""), 0
    for number in _NUMBER.finditer(text):
        if len(number[0]) <= 4:
            yield f"{text[: number.start()]}#{text[number.end() :]}", int(number[0]) - block.page


def _edges(page: list[Block], numbers: set[Block]) -> Iterator[list[Block]]:
    """Runs of blocks that lead inwards from each place where furniture gathers."""
    if not page:
        return
    downwards = sorted(page, key=lambda block: block.lines[0].y)
    for order in (downwards, page) if downwards != page else (page,):
        yield order[:REACH]
        yield order[: -REACH - 1 : -1]
    for place, block in enumerate(downwards):
        if block in numbers:
            yield downwards[place : place + REACH]
            yield downwards[max(0, place - REACH + 1) : place + 1][::-1]


def _page_numbers(pages: list[list[Block]]) -> set[Block]:
    """Numbers that stand alone on their row: at an edge, or, in text that was paged anew, counting up through it."""
    found, counted = set(), []
    for page in pages:
        heights = [line.y for block in page for line in block.lines]
        for block in page:
            line = block.lines[0]
            if len(block.lines) > 1 or len(line.text) > 24 or not (match := _PAGE_NUMBER.fullmatch(line.text)):
                continue
            number = int(match["number"]) if match["number"].isdigit() else 0
            outermost = not min(heights) + line.size < line.y < max(heights) - line.size
            plausible = number <= 2 * len(pages) + 20 or not is_open(line.text)
            if outermost and plausible and (block.in_margin or len(pages) > 1) and len(page) > 1:
                found.add(block)
            if block.in_margin or sum(abs(y - line.y) < 1.5 * line.size for y in heights) == 1:
                counted.append((number, block))
    for place, (number, block) in enumerate(counted):
        for later, other in counted[place + 1 : place + 4]:
            # The rows of a table count up too, but close together.
            apart = other.page > block.page or other.lines[0].y - block.lines[0].y > 20 * block.size
            if apart and (later == number + 1 or later == number == 0) and other.page <= block.page + 3:
                found |= {block, other}
    return found
