"""PDF: the original, a scan's pictures, or the typeset text, with highlight annotations and bookmarks."""

from __future__ import annotations

import logging
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from datetime import UTC, datetime
from io import BytesIO

from pypdf import PdfReader, PdfWriter
from pypdf.errors import PyPdfError
from pypdf.generic import ArrayObject, ByteStringObject

from explorer.errors import InputError
from explorer.export.pdf.highlights import Placed, annotate
from explorer.export.records import Exhibit, Original, Rendered
from explorer.messages import Message
from explorer.readers.paged.pages import Pages
from explorer.readers.paged.pdfium import Pdf

logging.getLogger("pypdf").addHandler(logging.NullHandler())  # it reports each flaw that it has got round
PLUMBING = ("/Link", "/Widget", "/Popup")  # annotations that are nobody's remark
KINDS = {  # of the others, from the PDF standard's table of annotation types
    **dict.fromkeys(("/Text", "/FreeText", "/Caret"), "comment"),
    **dict.fromkeys(("/Highlight", "/Underline", "/Squiggly", "/StrikeOut"), "highlight"),
    **dict.fromkeys(("/Line", "/Square", "/Circle", "/Polygon", "/PolyLine", "/Ink"), "drawing"),
    **dict.fromkeys(("/Stamp", "/Watermark"), "stamp"),
    "/Redact": "redaction",
}


def render(exhibit: Exhibit, original: Original | None) -> Rendered:
    placed: list[Placed]
    if original is None:
        from explorer.export.pdf.typeset import typeset

        typed, placed = typeset(exhibit)
        writer, remarks = PdfWriter(clone_from=BytesIO(typed.data)), list(typed.remarks)
    else:
        if exhibit.kind == "pdf":
            reader = _reader(original)
            writer, remarks = _writer(reader, original), list(_unseen(reader))
        else:
            from explorer.export.pdf.pictures import bind

            writer, remarks = PdfWriter(clone_from=BytesIO(bind(original.data, exhibit.title))), []
        with Pages(
            exhibit.kind, original.data, exhibit.text, exhibit.pages, original.recognised, original.password
        ) as pages:
            if len(pages) != len(writer.pages):
                raise InputError(Message("The original's pages are damaged."))
            placed = [pages.quads(mark.start, mark.end) for mark in exhibit.marks]
    if n := sum(not quads for quads in placed):
        remarks.append(
            Message(
                "{n} passage could not be found on the page, and has only a bookmark.",
                "{n} passages could not be found on the page, and have only bookmarks.",
                n=n,
            )
        )
    annotate(writer, exhibit, placed)
    writer.add_metadata({"/ModDate": datetime.now(UTC).strftime("D:%Y%m%d%H%M%SZ")})
    writer.write(out := BytesIO())
    if original:  # the reader that people's viewers are built on has the last word
        with closing(Pdf(out.getvalue(), original.password)) as check:
            if check.count != len(writer.pages):
                raise InputError(Message("The original's pages are damaged."))
    return Rendered(out.getvalue(), tuple(remarks))


def lock(rendered: Rendered, password: str) -> Rendered:
    """Gives the password to a copy that would open without one: a typeset text, or a locked PDF's attachment."""
    reader = PdfReader(BytesIO(rendered.data))
    if reader.is_encrypted and not reader.decrypt(""):
        return rendered
    writer = PdfWriter(clone_from=reader)
    writer.encrypt(password, algorithm="AES-256")
    writer.write(out := BytesIO())
    return Rendered(out.getvalue(), (*rendered.remarks, Message("The copy opens with the password that was entered.")))


def unseen(original: Original) -> Iterator[str]:
    """What goes out with the file although the viewer never showed it."""
    return _unseen(_reader(original))


def _unseen(reader: PdfReader) -> Iterator[str]:
    kinds, names = (
        Counter[str](),
        [str(attached.alternative_name or attached.name) for attached in reader.attachment_list],
    )
    for page in reader.pages:
        for reference in page.annotations or ():
            annotation = reference.get_object()
            if isinstance(annotation, dict) and (kind := annotation.get("/Subtype", PLUMBING[0])) not in PLUMBING:
                kinds[KINDS.get(str(kind), "other")] += 1
                if "/FS" in annotation:
                    file = annotation["/FS"]
                    names.append(str(file.get("/UF", file.get("/F", "?")) if isinstance(file, dict) else file))
    if names:
        yield Message("Attached files go out with it: {names}.", names=", ".join(dict.fromkeys(names)))
    for kind, n in kinds.items():
        yield Message("Earlier marks go out with it: {what}.", what=_in_plain_words(kind, n))


def _in_plain_words(kind: str, n: int) -> str:
    return {
        "comment": Message("{n} comment", "{n} comments", n=n),
        "highlight": Message(
            "{n} highlight, underline or strike-out", "{n} highlights, underlines or strike-outs", n=n
        ),
        "drawing": Message("{n} drawing", "{n} drawings", n=n),
        "stamp": Message("{n} stamp", "{n} stamps", n=n),
        "redaction": Message(
            "{n} redaction that was never applied, so its text can be read",
            "{n} redactions that were never applied, so their text can be read",
            n=n,
        ),
    }.get(kind, Message("{n} mark of another kind", "{n} marks of other kinds", n=n))


def _reader(original: Original) -> PdfReader:
    Pdf(original.data, original.password).close()  # raises Locked, even for a file that pypdf cannot read
    reader = PdfReader(BytesIO(original.data))
    if reader.is_encrypted and not (reader.decrypt("") or reader.decrypt(original.password)):
        raise InputError(Message("The original could not be annotated."))
    return reader


def _writer(reader: PdfReader, original: Original) -> PdfWriter:
    """Adds to the original's bytes where it can, which leaves a signature checkable."""
    if not reader.is_encrypted and _is_sound(original.data):
        return PdfWriter(reader, incremental=True)
    writer = PdfWriter(clone_from=reader, keep_initial_header=True)
    if reader.is_encrypted:
        # `encrypt` would need the owner's password. The file's own key and entry keep both passwords and all limits.
        writer._encryption = reader._encryption
        writer._encrypt_entry = reader.trailer["/Encrypt"].get_object().clone(writer)  # type: ignore[assignment,union-attr]
        writer._add_object(writer._encrypt_entry)  # type: ignore[arg-type]
        identifiers = reader.trailer["/ID"] if "/ID" in reader.trailer else [ByteStringObject()] * 2
        writer._file_identifiers = ArrayObject(identifiers)  # type: ignore[arg-type]
    return writer


def _is_sound(data: bytes) -> bool:
    """An update points back at the file's table of objects, so that must be right."""
    try:
        PdfReader(BytesIO(data), strict=True)
    except (PyPdfError, ValueError):
        return False
    return data.startswith(b"%PDF-")
