"""Numbers as their formats show them, such as 15% or 000123.

anydoc knows Excel's formats, but only converts whole files, holds them in memory several times over, and leaves out
what is hidden. So it is given small workbooks that hold nothing but the numbers.
"""

from collections.abc import Sequence
from io import BytesIO
from xml.sax.saxutils import quoteattr
from zipfile import ZipFile

import anydoc

from explorer.readers.workbooks.looks import Format

FIRST_DEFINED = 164  # lower numbers are those of Excel's own formats
_MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
_LINK = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"


def shown(numbers: Sequence[tuple[float, Format]]) -> list[str]:
    """Empty where a format shows nothing."""
    if not numbers:
        return []
    texts = [""] * len(numbers)
    for table in filter(None, (block.table for block in anydoc.to_document(_workbook(numbers), "xlsx").blocks)):
        for row in table.grid:
            place, *rest = (_text(slot.cell) for slot in row if slot.cell)
            if place:
                texts[int(place)] = "".join(rest)
    return texts


def _text(cell: anydoc.Cell) -> str:
    return "".join(inline.text or "" for block in cell.blocks for inline in block.content or ())


def _workbook(numbers: Sequence[tuple[float, Format]]) -> bytes:
    """A row for each number, with its place before it."""
    styles = {format: style for style, format in enumerate(dict.fromkeys(format for _, format in numbers), 1)}
    rows = "".join(
        f'<row><c><v>{place}</v></c><c s="{styles[format]}"><v>{value!r}</v></c></row>'
        for place, (value, format) in enumerate(numbers)
    )
    ids = {format: FIRST_DEFINED + style if isinstance(format, str) else format for format, style in styles.items()}
    codes = "".join(f'<numFmt numFmtId="{n}" formatCode={quoteattr(f)}/>' for f, n in ids.items() if isinstance(f, str))
    used = "".join(f'<xf numFmtId="{number}"/>' for number in (0, *ids.values()))
    sheets = f'<sheets><sheet name="a" sheetId="1" r:id="worksheet" xmlns:r="{_LINK}"/></sheets>'
    with ZipFile(out := BytesIO(), "w") as parts:
        parts.writestr("_rels/.rels", _links(officeDocument="xl/workbook.xml"))
        parts.writestr("xl/_rels/workbook.xml.rels", _links(worksheet="sheet.xml", styles="styles.xml"))
        parts.writestr("xl/workbook.xml", f"<workbook {_MAIN}>{sheets}</workbook>")
        parts.writestr("xl/sheet.xml", f"<worksheet {_MAIN}><sheetData>{rows}</sheetData></worksheet>")
        parts.writestr(
            "xl/styles.xml", f"<styleSheet {_MAIN}><numFmts>{codes}</numFmts><cellXfs>{used}</cellXfs></styleSheet>"
        )
    return out.getvalue()


def _links(**targets: str) -> str:
    links = (f'<Relationship Id="{kind}" Type="{_LINK}/{kind}" Target="{part}"/>' for kind, part in targets.items())
    space = "http://schemas.openxmlformats.org/package/2006/relationships"
    return f'<Relationships xmlns="{space}">{"".join(links)}</Relationships>'
