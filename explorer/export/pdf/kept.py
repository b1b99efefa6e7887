"""The original PDF itself, with all that it hides, for those who ask to keep that."""

from __future__ import annotations

import re
from io import BytesIO
from typing import Any

from pypdf import PdfReader, PdfWriter
from pypdf.errors import PyPdfError
from pypdf.generic import DictionaryObject

from explorer.errors import InputError
from explorer.export.pdf.copying import entries, items
from explorer.export.records import Original
from explorer.messages import Message
from explorer.readers.paged.pdfium import Pdf

_SIGNATURE = re.compile(rb"/ByteRange\s*\[")  # it must stand in the file unpacked, beside the bytes that it leaves out


def is_signed(data: bytes) -> bool:
    return bool(_SIGNATURE.search(data))


def reader_of(original: Original) -> PdfReader:
    Pdf(original.data, original.password).close()  # raises Locked, even for a file that pypdf cannot read
    reader = PdfReader(BytesIO(original.data))
    if reader.is_encrypted and not (reader.decrypt("") or reader.decrypt(original.password)):
        raise InputError(Message("The original could not be annotated."))
    return reader


def whole(original: Original) -> PdfWriter:
    """Adds to the original's bytes where it can, which keeps its earlier versions too."""
    reader = reader_of(original)
    if is_signed(original.data):
        _unsign(reader)
    elif not reader.is_encrypted and _is_sound(original.data):
        return PdfWriter(reader, incremental=True)
    return PdfWriter(clone_from=reader, keep_initial_header=True)


def _unsign(reader: PdfReader) -> None:
    """Any change breaks a signature, and a broken one looks like a forgery."""
    root = reader.root_object
    form: Any = root.get("/AcroForm", DictionaryObject()).get_object()
    for holder, key in ((root, "/Perms"), (root, "/DSS"), (form, "/SigFlags")):
        holder.pop(key, None)
    fields = [*items(form.get("/Fields")), *(field for page in reader.pages for field in items(page.get("/Annots")))]
    seen = set()
    while fields:
        if id(field := fields.pop()) not in seen and isinstance(field, dict):
            seen.add(id(field))
            fields += items(field.get("/Kids"))
            if "/ByteRange" in entries(field.get("/V")):
                del field["/V"]


def _is_sound(data: bytes) -> bool:
    """An update points back at the file's table of objects, so that must be right."""
    try:
        PdfReader(BytesIO(data), strict=True)
    except (PyPdfError, ValueError):
        return False
    return data.startswith(b"%PDF-")
