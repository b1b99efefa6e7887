"""A new Word file of headings and tables, for the report and the catalogue."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from io import BytesIO
from typing import Any
from xml.sax.saxutils import escape

import docx
from docx.enum.section import WD_ORIENT
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from docx.shared import Mm, Pt, RGBColor

from explorer.export.docx.fresh import freshen
from explorer.export.docx.package import WordPackage
from explorer.export.spans import printable

MARGIN = 12  # millimetres
UNCHECKED, HEADING = "FFF7DD", "E3E7EE"
_SIDES = "".join(f'<w:{side} w:val="single" w:sz="4" w:color="C5CAD3"/>' for side in ("top", "bottom", "insideH"))


@dataclass(frozen=True)
class Box:
    """A cell of a table."""

    text: str
    fill: str = ""
    link: str = ""  # the bookmark that it leads to
    bookmark: int = 0  # if links lead here, its number


def bookmark_name(number: int) -> str:
    return f"quotation_{number}"


class WordTables:
    """Rows are written as XML: the library's own calls take minutes for a chart of some size."""

    def __init__(self, title: str, *, landscape: bool) -> None:
        self._document = document = docx.Document()
        section, styles = document.sections[0], document.styles
        section.page_width, section.page_height = (Mm(297), Mm(210)) if landscape else (Mm(210), Mm(297))
        section.orientation = WD_ORIENT.LANDSCAPE if landscape else WD_ORIENT.PORTRAIT
        section.left_margin = section.right_margin = section.top_margin = section.bottom_margin = Mm(MARGIN)
        section.footer_distance = Mm(MARGIN / 2)
        styles["Normal"].font.name, styles["Normal"].paragraph_format.space_after = "Calibri", Pt(0)
        styles["Normal"].paragraph_format.line_spacing = 1
        styles["Title"].font.size = Pt(18)
        styles["Caption"].font.bold, styles["Caption"].font.color.rgb = False, RGBColor(0x5D, 0x66, 0x75)
        number = f'<w:fldSimple {nsdecls("w")} w:instr="PAGE"><w:r><w:t>1</w:t></w:r></w:fldSimple>'
        section.footer.paragraphs[0]._p.append(parse_xml(number))
        self._width = ((297 if landscape else 210) - 2 * MARGIN) * 1440 / 25.4  # in twentieths of a point
        self._end: Any = document.element.body.sectPr
        self.paragraph(title, "Title")

    def paragraph(self, text: str, style: str, *, new_page: bool = False) -> None:
        look = f'<w:pPr><w:pStyle w:val="{style}"/>{"<w:pageBreakBefore/>" * new_page}</w:pPr>'
        self._end.addprevious(parse_xml(f"<w:p {nsdecls('w')}>{look}<w:r>{_text(text)}</w:r></w:p>"))

    def table(self, heading: Sequence[tuple[str, int]], rows: Sequence[Sequence[Box]], points: float = 9) -> None:
        """`heading` gives each column's title and its share of the width. It is repeated on every page."""
        widths = [round(self._width * share / sum(share for _, share in heading)) for _, share in heading]
        grid = "".join(f'<w:gridCol w:w="{width}"/>' for width in widths)
        margins = "".join(
            f'<w:{side} w:w="{n}" w:type="dxa"/>'
            for side, n in (("top", 20), ("left", 50), ("bottom", 20), ("right", 50))
        )
        look = (
            f'<w:tblBorders>{_SIDES}</w:tblBorders><w:tblLayout w:type="fixed"/><w:tblCellMar>{margins}</w:tblCellMar>'
        )
        table = parse_xml(f"<w:tbl {nsdecls('w')}><w:tblPr>{look}</w:tblPr><w:tblGrid>{grid}</w:tblGrid></w:tbl>")
        for place, row in enumerate([[Box(title, HEADING) for title, _ in heading], *rows]):
            font = f'<w:rPr>{"" if place else "<w:b/>"}<w:sz w:val="{round(2 * points)}"/></w:rPr>'
            cells = "".join(_cell(box, width, font) for box, width in zip(row, widths, strict=True))
            keeping = f"<w:trPr><w:cantSplit/>{'' if place else '<w:tblHeader/>'}</w:trPr>"
            table.append(parse_xml(f"<w:tr {nsdecls('w')}>{keeping}{cells}</w:tr>"))
        self._end.addprevious(table)

    def save(self) -> bytes:
        self.paragraph("", "Normal")  # a body may not end with a table
        self._document.save(out := BytesIO())
        freshen(package := WordPackage(out.getvalue()))  # the library's template names its author
        return package.save()


def _text(text: str) -> str:
    return "<w:br/>".join(f'<w:t xml:space="preserve">{escape(line)}</w:t>' for line in printable(text).split("\n"))


def _cell(box: Box, width: int, font: str) -> str:
    run = f"<w:r>{font}{_text(box.text)}</w:r>"
    if box.link:
        run = f'<w:hyperlink w:anchor="{box.link}">{run}</w:hyperlink>'
    if number := box.bookmark:
        run = (
            f'<w:bookmarkStart w:id="{number}" w:name="{bookmark_name(number)}"/>{run}<w:bookmarkEnd w:id="{number}"/>'
        )
    fill = f'<w:shd w:val="clear" w:color="auto" w:fill="{box.fill}"/>' if box.fill else ""
    return (
        f'<w:tc><w:tcPr><w:tcW w:w="{width}" w:type="dxa"/>{fill}</w:tcPr><w:p><w:pPr>{font}</w:pPr>{run}</w:p></w:tc>'
    )
