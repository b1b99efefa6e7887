"""Word: the original, or a new file of the stored text, with shading and a comment on each passage."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from io import BytesIO

from explorer.errors import InputError
from explorer.export.docx.cleaning import clean
from explorer.export.docx.marks import annotate
from explorer.export.docx.package import WordPackage
from explorer.export.records import LEGEND, Exhibit, Original, Rendered
from explorer.export.spans import paragraphs
from explorer.messages import Message
from explorer.readers.office.docx import Piece, walk
from explorer.readers.office.docx_styles import child
from explorer.readers.package import Element


def render(exhibit: Exhibit, original: Original | None) -> Rendered:
    package = WordPackage(original.data if original else _blank())
    remarks: list[str] = []
    if original:
        found = walk(package)
        if found.text != exhibit.text:
            raise InputError(Message("The original no longer reads as it did when it was added."))
        pieces = found.pieces
        remarks += _tell(clean(WordPackage(original.data) if original.keep_hidden else package), original)
    else:
        pieces = _fill(package, exhibit)
    annotate(package, exhibit, pieces)
    return Rendered(package.save(), tuple(remarks))


def unseen(original: Original) -> Iterator[str]:
    """What the file holds that the viewer never showed, and what becomes of it."""
    return _tell(clean(WordPackage(original.data)), original)


def _tell(found: list[str], original: Original) -> Iterator[str]:
    for what in found:
        yield (
            Message("Kept in it: {what}.", what=what)
            if original.keep_hidden
            else Message("Removed from it: {what}.", what=what)
        )


@cache
def _blank() -> bytes:
    import docx
    from docx.shared import Mm, Pt, RGBColor

    document = docx.Document()
    section, styles = document.sections[0], document.styles
    section.page_width, section.page_height = Mm(210), Mm(297)
    section.left_margin = section.right_margin = Mm(25)
    styles["Normal"].font.name = "Calibri"
    styles["Normal"].paragraph_format.space_after = Pt(8)
    styles["Title"].font.size = Pt(18)
    styles["Caption"].font.bold, styles["Caption"].font.color.rgb = False, RGBColor(0x5D, 0x66, 0x75)
    document.core_properties.comments = ""
    document.save(out := BytesIO())
    clean(package := WordPackage(out.getvalue()))
    return package.save()


def _fill(package: WordPackage, exhibit: Exhibit) -> list[Piece]:
    ending, text, pieces = (
        child(package.edit(package.main), "body", "sectPr"),
        exhibit.text.replace("\r", " ").replace("\n", " "),
        [],
    )

    def paragraph(style: str = "") -> Element:
        ending.addprevious(node := package.make("p"))
        if style:
            package.add(package.add(node, "pPr"), "pStyle", val=style)
        return node

    package.add_text(paragraph("Title"), exhibit.title)
    if exhibit.gaps:
        package.add_text(paragraph("Caption"), exhibit.warning)
    if not all(mark.confirmed for mark in exhibit.marks):
        package.add_text(paragraph("Caption"), LEGEND.format("Pale shading"))
    for lines in paragraphs(exhibit.text):
        node = paragraph("Heading3" if exhibit.is_heading(lines[0][0], lines[-1][1]) else "")
        for start, end in lines:
            if start != lines[0][0]:
                package.add(package.add(node, "r"), "br")
            pieces.append(Piece(start, end, package.add_text(node, text[start:end]), 0, package.main))
    return pieces
