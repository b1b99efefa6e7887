"""XML of any other kind: its text, and the values of its attributes where an element has no text."""

import re
from collections.abc import Iterator

from lxml import etree

from explorer.messages import Message
from explorer.readers import limits
from explorer.readers.content import Content, Input, paragraphs
from explorer.readers.package import Element

_BASE64 = re.compile(r"(?:[A-Za-z0-9+/]{60,}\s*){4,}[A-Za-z0-9+/=\s]*|[A-Za-z0-9+/]{240,}=*")


def read(source: Input) -> Content:
    parser = _parser(recover=True)
    root = _parse(source.data, parser)
    flawed = any(error.level == etree.ErrorLevels.FATAL for error in parser.error_log)
    lost = (Message("The XML is damaged, so some of its text may be missing."),) if flawed else ()
    return Content(paragraphs(_texts(root)), lost=lost)


def parse(data: bytes) -> Element:
    return _parse(data, _parser(recover=False))


def _parser(recover: bool) -> etree.XMLParser:
    """It opens no other file or address, whatever the document refers to."""
    return etree.XMLParser(
        resolve_entities="internal", huge_tree=True, remove_comments=True, remove_pis=True, recover=recover
    )


def _parse(data: bytes, parser: etree.XMLParser) -> Element:
    if len(data) > limits.MOST_XML_BYTES:
        raise limits.oversize(len(data), limits.MOST_XML_BYTES)
    if (root := etree.fromstring(data.lstrip(b" \t\r\n"), parser)) is None:
        raise ValueError("no XML")
    return root


def _texts(root: Element) -> Iterator[str]:
    """An element with text of its own is a paragraph, and those inside it only mark some of its words."""
    waiting = [root]
    while waiting:
        element = waiting.pop()
        if any(text and text.strip() for text in (element.text, *(child.tail for child in element))):
            text = _with_marked_words(element).strip()
            if not _BASE64.fullmatch(text):  # a certificate or a picture
                yield text
        else:
            yield " ".join(value for name, value in element.items() if not name.startswith("{"))
            waiting += reversed(element.findall("*"))


def _with_marked_words(element: Element) -> str:
    """Two elements with nothing between them, and an empty one such as a line break, part the words."""
    pieces = [element.text or ""]
    for child in element:
        inner = _with_marked_words(child) if isinstance(child.tag, str) else ""
        pieces += [inner or " ", child.tail or " "]
    return "".join(pieces)
