"""The paragraphs of anydoc's document model."""

import re
from collections.abc import Iterable, Iterator

import anydoc

from explorer.readers.office.numerals import numeral
from explorer.readers.raised import raised
from explorer.readers.rows import one_line, row
from explorer.readers.symbols import tick

STYLES = {"lower_alpha": "lowerLetter", "upper_alpha": "upperLetter", "lower_roman": "lowerRoman"}
STYLES |= {"upper_roman": "upperRoman", "decimal": "decimal"}
_SYMBOL_BULLET = re.compile("^\\s*[\ue000-\uf8ff·](?=\\s)")


def block_texts(blocks: Iterable[anydoc.Block], italic_is_raised: bool = False) -> Iterator[str]:
    for block in blocks:
        if block.list:
            yield from _items(block.list, italic_is_raised)
        elif block.table:
            for slots in block.table.grid:
                yield from row([[*block_texts(slot.cell.blocks, italic_is_raised)] for slot in slots if slot.cell])
        elif block.blocks:
            yield from block_texts(block.blocks, italic_is_raised)
        else:
            yield _SYMBOL_BULLET.sub("•", one_line(block.text or _inline(block.content or (), italic_is_raised)))


def _items(listing: anydoc.List, italic_is_raised: bool) -> Iterator[str]:
    for number, item in enumerate(listing.items, listing.start):
        marker = numeral(number, STYLES[listing.marker]) + "." if listing.marker in STYLES else "•"
        texts = block_texts(item.blocks, italic_is_raised)
        # An item that only holds a deeper list shows no number of its own.
        if item.blocks and not item.blocks[0].list and (first := next(texts, "")).strip():
            yield f"{one_line(_SYMBOL_BULLET.sub('•', f'{item.marker_label or marker} '))} {first}"
        yield from texts


def _inline(content: Iterable[anydoc.Inline], italic_is_raised: bool) -> str:
    found: list[str] = []
    for part in content:
        if part.kind == "line_break":
            found.append("\n")
        elif part.kind == "checkbox":
            found.append(tick(bool(part.checked)))
        elif not (part.style and part.style.strike):
            text = part.text or _inline(part.content or (), italic_is_raised)
            is_raised = italic_is_raised and part.style and part.style.italic
            found.append(raised(text, "".join(found[-4:])) if is_raised else text)
    return "".join(found)
