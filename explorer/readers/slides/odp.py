"""ODP, and ODG drawings, which are kept the same way."""

from collections.abc import Iterator
from functools import partial

from explorer.readers.content import Content, Input
from explorer.readers.formats import extension
from explorer.readers.office.odt_objects import get
from explorer.readers.office.pasted import Pasted, points
from explorer.readers.package import Element, Package, named_children
from explorer.readers.raised import raised
from explorer.readers.rows import one_line, row
from explorer.readers.slides.deck import Deck

UNSEEN = frozenset({"annotation", "page-number", "title", "desc"})  # comments, and descriptions for screen readers
SPACES = frozenset({"s", "tab", "line-break"})


def read(source: Input) -> Content:
    package, deck = Package(source.data), Deck()
    content = package.root("content.xml")
    looks = {
        get(style, "name"): properties
        for style in content.iterfind("{*}automatic-styles/{*}style")
        for properties in style.iterfind("{*}text-properties")
    }
    for slide in content.iterfind("{*}body/*/{*}page"):
        lines = list(_texts(slide, looks))
        for part in (get(node, "href").removeprefix("./") for node in slide.iter("{*}object", "{*}object-ole")):
            if (inner := package.root(f"{part.rstrip('/')}/content.xml")) is not None:  # a chart, a sheet or a text
                lines += _texts(inner, {})
            elif package.size(part):
                deck.embedded.add(part, partial(package.read, part))
        deck.add(lines, list(_pictures(package, slide)))
    return deck.content()


def _texts(parent: Element, looks: dict[str, Element]) -> Iterator[str]:
    for name, node in named_children(parent):
        if name in ("p", "h"):
            yield one_line(_words(node, looks, ""))
        elif name == "table-row":
            yield from row([list(_texts(cell, looks)) for _, cell in named_children(node)])
        elif name not in UNSEEN or (name == "title" and len(node)):  # a chart's title holds paragraphs
            yield from _texts(node, looks)


def _words(element: Element, looks: dict[str, Element], before: str) -> str:
    text = element.text or ""
    for name, node in named_children(element):
        text += " " if name in SPACES or name in UNSEEN else _words(node, looks, before + text)
        text += node.tail or ""
    if (look := looks.get(get(element, "style-name"))) is None:
        return text
    if get(look, "text-line-through-style") not in ("", "none"):
        return " "
    return raised(text, before) if get(look, "text-position").startswith(("super", *"123456789")) else text


def _pictures(package: Package, slide: Element) -> Iterator[Pasted]:
    for frame in slide.iterfind("{*}frame"):
        if (image := frame.find("{*}image")) is not None:
            part, area = get(image, "href"), points(get(frame, "width")) * points(get(frame, "height"))
            yield Pasted(part, extension(part), area, partial(package.read, part), package.size(part))
