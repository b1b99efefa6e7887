"""PDF files: the text layer where a page has a usable one, and otherwise what OCR made of the page."""

from collections.abc import Iterator
from contextlib import closing
from functools import partial

from pypdfium2 import PdfiumError

from explorer.readers.content import Content, Input, Member
from explorer.readers.layout.flow import flow
from explorer.readers.layout.lines import Sheet
from explorer.readers.paged.pdfium import Pdf
from explorer.readers.paged.text_layer import is_gibberish

STAMP = 300  # characters; a court's or a scanner's stamp has fewer, a page of text ten times more
MOSTLY = 0.4  # of a page under pictures; a scan placed inside the margins of a larger page covers about half
SOME = 0.02  # and on a page with no text at all, more than a logo
MORE = 1.3  # times the page's own text: OCR has then found more than that text over again
OUTLINES = 1500  # pieces of drawings: some sixty letters turned into curves


def read(source: Input) -> Content:
    sheets, scans, illegible = [], [], []
    with closing(Pdf(source.data, source.password)) as pdf:
        for page in range(pdf.count):
            try:
                sheet, wanting = _layer(pdf, page)
            except PdfiumError:
                sheet, wanting = Sheet(), False
                illegible.append(page)
            if page in source.recognised:
                sheet, legible = _after_ocr(sheet, source.recognised[page])
                illegible += [page] * (not legible and page not in illegible[-1:])
            elif wanting:
                scans.append(page)
            sheets.append(sheet)
        date, attached = pdf.date(), pdf.attachments()
    text, pages = flow(sheets)
    return Content(text, date, _members(source) if attached else None, pages, tuple(scans), tuple(illegible))


def _layer(pdf: Pdf, page: int) -> tuple[Sheet, bool]:
    """What can be used of the page's own text, and whether the page needs OCR."""
    sheet = pdf.sheet(page)
    if sheet.garbled:
        return Sheet(), True
    little = sheet.length < STAMP
    if not little and not is_gibberish(sheet):
        return sheet, False
    pictures, drawings = pdf.artwork(page)
    return sheet, pictures > (MOSTLY if sheet.lines else SOME) or (little and drawings > OUTLINES)


def _after_ocr(layer: Sheet, recognised: bytes) -> tuple[Sheet, bool]:
    """The better of the page's own text and OCR's, and whether the page has now been read."""
    from explorer.readers.layout.recognition import Recognition

    found = Recognition.unpack(recognised)
    sheet = found.sheet()
    if sheet.lines and (sheet.length > MORE * layer.length or is_gibberish(layer)):
        return sheet, True
    return layer, found.blank


def _members(source: Input) -> Iterator[Member]:
    """Attached files, which are all that a PDF portfolio holds."""
    with closing(Pdf(source.data, source.password)) as pdf:
        names = pdf.attachments()
    for number, name in enumerate(names):
        if not name.endswith(".joboptions"):  # Distiller attaches its settings
            yield Member(name, partial(_attachment, source, number))


def _attachment(source: Input, number: int) -> bytes:
    with closing(Pdf(source.data, source.password)) as pdf:
        return pdf.attachment(number)
