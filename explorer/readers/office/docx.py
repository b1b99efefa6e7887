"""Word files. One walk of the XML gives the stored text and the nodes behind it, so export finds what was read."""

import re
from dataclasses import dataclass

from explorer.readers.content import Content, Input, visible
from explorer.readers.dates import iso_date
from explorer.readers.formats import identify, read_as
from explorer.readers.office import docx_pictures
from explorer.readers.office.docx_styles import Numbering, Styles, attribute, child, value
from explorer.readers.office.pasted import scanned_pages
from explorer.readers.package import Element, Package, named_children

# Deleted and moved-away text, the second copy of a drawing, ruby guides, and settings, which hold no text.
SKIPPED = frozenset({"del", "moveFrom", "Fallback", "rt", "pPr", "rPr", "tblPr", "trPr", "tcPr", "sdtPr", "sectPr"})
CHARACTERS = {"tab": " ", "ptab": " ", "br": " ", "cr": " ", "noBreakHyphen": "-"}
SIDE_PARTS = ("footnotes", "endnotes", "header", "footer")  # read after the body, in this order
_LINE_BREAKS = re.compile("[\n\r\x85\u2028\u2029]")


@dataclass(frozen=True, slots=True)
class Piece:
    """`text[start:end]` stands for the node's own text from `offset` on, character for character."""

    start: int
    end: int
    node: Element  # a w:t; or a tab, break or hyphen, which stands for one character
    offset: int
    part: str  # such as "word/document.xml"


@dataclass(frozen=True)
class WordText:
    text: str
    pieces: list[Piece]  # in the order of the text. Clause numbers and the gaps between paragraphs have none
    pictures: list[Element]  # that the body shows


def read(source: Input) -> Content:
    package = Package(source.data)
    created = child(package.first("", "core-properties"), "created")
    found = walk(package)
    pages = scanned_pages(docx_pictures.pictures(package, main_part(package), found.pictures), found.text)
    return Content(found.text, "" if created is None else iso_date(created.text or ""), pages)


def main_part(package: Package) -> str:
    return next(iter(package.related("", "officeDocument")), "word/document.xml")


def walk(package: Package) -> WordText:
    """The body with its text boxes, then notes, then each distinct header and footer."""
    main = main_part(package)
    styles = Styles(package.first(main, "styles"))
    walker = _Walker(styles, Numbering(package.first(main, "numbering"), styles))
    seen = set()
    for part in [main, *(part for kind in SIDE_PARTS for part in package.related(main, kind))]:
        tree = package.root(part)
        if part != main:
            words = "" if tree is None else "".join(node.text or "" for node in tree.iter("{*}t"))
            if not words or words in seen:
                continue
            seen.add(words)
        walker.part = part
        walker.visit(tree)
        walker.end_paragraph()
    for part in package.related(main, "aFChunk"):
        walker.add_foreign(_chunk(package, part))
    return WordText("".join(walker.texts), walker.pieces, walker.pictures.get(main, []))


def _chunk(package: Package, part: str) -> str:
    """HTML, RTF or text that a program put into the file for Word to convert on opening."""
    kind = identify(part, data := package.read(part))
    return read_as(kind, Input(data)).text if kind in ("html", "eml", "rtf", "txt") else ""


class _Walker:
    def __init__(self, styles: Styles, numbering: Numbering) -> None:
        self.texts: list[str] = []
        self.pieces: list[Piece] = []
        self.pictures: dict[str, list[Element]] = {}  # by part
        self.part = ""
        self._styles, self._numbering = styles, numbering
        self._length = 0
        self._style = self._label = ""
        self._begun = False  # the current paragraph has text
        self._boxes: list[Element] = []  # text boxes wait for the end of the paragraph that anchors them
        self._fields: list[bool] = []  # for each open field, whether its code is still going on

    def visit(self, parent: Element) -> None:
        for name, node in named_children(parent):
            if name == "r":
                self._run(node)
            elif name == "p":
                self._paragraph(node)
            elif name == "txbxContent":
                self._boxes.append(node)
            elif name in docx_pictures.NODES:
                self.pictures.setdefault(self.part, []).append(node)
            elif name not in SKIPPED and not (name == "tr" and child(node, "trPr", "del") is not None):
                self.visit(node)

    def add_foreign(self, text: str) -> None:
        self._write("\n\n" * bool(self._length and text) + text)

    def end_paragraph(self) -> None:
        self._begun, self._label, self._fields = False, "", []
        boxes, self._boxes = self._boxes, []
        for box in boxes:
            self.visit(box)

    def _paragraph(self, node: Element) -> None:
        properties = child(node, "pPr")
        mark = child(properties, "rPr")
        # A paragraph whose mark is deleted runs on into the next one, and takes no number.
        merges = child(mark, "del") is not None or child(mark, "moveFrom") is not None
        self._style = value(properties, "pStyle")
        if not merges:
            self._label = self._numbering.label(properties, self._style)
        self.visit(node)
        if not merges or node.getnext() is None:
            self.end_paragraph()

    def _run(self, run: Element) -> None:
        hidden = self._styles.hides(child(run, "rPr"), self._style)
        for name, node in named_children(run):
            if name == "fldChar":
                stage = attribute(node, "fldCharType")
                self._fields = [*self._fields, True] if stage == "begin" else self._fields[:-1]
                self._fields += [False] * (stage == "separate")
            elif hidden or name in SKIPPED or any(self._fields):
                continue
            elif name == "t":
                self._text(node)
            elif name in CHARACTERS:
                self._add(CHARACTERS[name], node, 0)
            else:
                self.visit(node)

    def _text(self, node: Element) -> None:
        text = _LINE_BREAKS.sub(" ", node.text or "")
        if visible(text) == text:
            self._add(text, node, 0)
            return
        for offset, character in enumerate(text):
            letters = visible(character)
            self._add(letters[:1], node, offset)
            self._write(letters[1:])  # the rest of a ligature has no character of its own in the node

    def _add(self, text: str, node: Element, offset: int) -> None:
        if not self._begun:
            offset, text = offset + len(text) - len(text.lstrip()), text.lstrip()
            if text:
                label = " ".join(visible(self._label).split())
                self._write(("\n\n" if self._length else "") + (label and label + " "))
                self._begun = True
        if text:
            self.pieces.append(Piece(self._length, self._length + len(text), node, offset, self.part))
            self._write(text)

    def _write(self, text: str) -> None:
        self.texts.append(text)
        self._length += len(text)
