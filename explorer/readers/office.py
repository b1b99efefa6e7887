"""RTF and OpenDocument text, both through anydoc's document model, which works offline."""

from collections.abc import Iterable, Iterator

import anydoc

from explorer.messages import Message
from explorer.readers.content import Content, Source, Unreadable, paragraphs, protected
from explorer.readers.numerals import numeral

STYLES = {"lower_alpha": "lowerLetter", "upper_alpha": "upperLetter", "lower_roman": "lowerRoman"}
STYLES |= {"upper_roman": "upperRoman", "decimal": "decimal"}


def read(source: Source) -> Content:
    zipped = source.data.startswith(b"PK")
    try:
        document = anydoc.to_document(
            source.data if zipped else source.data.lstrip(b"\xef\xbb\xbf \r\n\t"), "odt" if zipped else "rtf"
        )
    except anydoc.EncryptedError as error:
        raise protected() from error
    except anydoc.ResourceLimitError as error:
        raise Unreadable(Message("The file is past a limit of size or nesting. Save it as PDF or DOCX.")) from error
    return Content(paragraphs(_texts([*document.blocks, *(block for note in document.notes for block in note.blocks)])))


def _texts(blocks: Iterable[anydoc.Block]) -> Iterator[str]:
    for block in blocks:
        if block.list:
            yield from _items(block.list)
        elif block.table:
            cells = (slot.cell for row in block.table.grid for slot in row if slot.cell)
            yield from _texts(inner for cell in cells for inner in cell.blocks)
        elif block.blocks:
            yield from _texts(block.blocks)
        else:
            yield block.text or _inline(block.content or ())


def _items(listing: anydoc.List) -> Iterator[str]:
    for number, item in enumerate(listing.items, listing.start):
        marker = numeral(number, STYLES[listing.marker]) + "." if listing.marker in STYLES else "•"
        texts = _texts(item.blocks)
        # An item that only holds a deeper list shows no number of its own.
        if item.blocks and not item.blocks[0].list and (first := next(texts, "")).strip():
            yield f"{item.marker_label or marker} {first}"
        yield from texts


def _inline(content: Iterable[anydoc.Inline]) -> str:
    return "".join(" " if part.kind == "line_break" else part.text or _inline(part.content or ()) for part in content)
