"""What pages have in common, and which of them hold something that is switched off."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from typing import Any

from pypdf import PageObject, PdfReader
from pypdf.generic import IndirectObject

from explorer.export.pdf.copying import entries, inner_orders, items, orders_of, used

FONT_FILES = ("/FontFile", "/FontFile2", "/FontFile3")


def sharing_with(reader: PdfReader, pages: Collection[int]) -> set[int]:
    """The pages that would carry out a font or a picture of these.

    An embedded font has the letters of the blacked-out words, and often numbers them in the order of their first use.
    """
    parts = [set(_telling_parts(page)) for page in reader.pages] if pages else []
    tainted = set[int]().union(*(parts[page] for page in pages))
    return {number for number, own_parts in enumerate(parts) if own_parts & tainted}


def with_hidden_layers(reader: PdfReader) -> set[int]:
    """A fresh file has no layers, so what is switched off would come to light."""
    setting = entries(entries(reader.root_object.get("/OCProperties")).get("/D"))
    if not (items(setting.get("/OFF")) or items(setting.get("/AS")) or setting.get("/BaseState") == "/OFF"):
        return set()
    return {
        number
        for number, page in enumerate(reader.pages)
        if any(entries(part).get("/Type") in ("/OCG", "/OCMD") or "/OC" in entries(part) for _, part in _parts(page))
    }


def _telling_parts(page: PageObject) -> Iterator[int]:
    for kind, part in _parts(page):
        if kind == "/Font":
            yield from _font_parts(part)
        elif kind in ("/XObject", "/Pattern") and isinstance(part, IndirectObject):
            yield part.idnum


def _font_parts(font: Any) -> Iterator[int]:
    found = entries(font)
    holders = [found.get("/ToUnicode"), *map(entries(found.get("/FontDescriptor")).get, FONT_FILES)]
    holders += entries(found.get("/CharProcs")).values()
    yield from (holder.idnum for holder in holders if isinstance(holder, IndirectObject))
    for descendant in items(found.get("/DescendantFonts")):
        yield from _font_parts(descendant)


def _parts(page: PageObject) -> Iterator[tuple[str, Any]]:
    """Each resource that the page uses, with its kind; those of its forms too."""
    waiting, seen = [(page.get("/Resources"), orders_of(page))], set[int]()
    while waiting:
        resources, orders = waiting.pop()
        for kind, _, part in used(resources, orders):
            yield kind, part
            if id(value := part.get_object()) not in seen and (inner := inner_orders(value)) is not None:
                seen.add(id(value))
                waiting.append((value.get("/Resources", resources), inner))
