"""PDF objects from Python's values."""

from __future__ import annotations

import zlib
from typing import Any

from pypdf import PdfWriter
from pypdf.generic import (
    ArrayObject,
    DictionaryObject,
    FloatObject,
    NameObject,
    NumberObject,
    PdfObject,
    StreamObject,
    TextStringObject,
)

from explorer.export.spans import printable

PACKING = 3  # zlib's level: the higher ones take twice as long to save a twentieth


def name(word: str) -> NameObject:
    return NameObject("/" + word)


def pdf(value: Any) -> Any:
    """A dictionary's keys are names without their stroke."""
    if isinstance(value, PdfObject):
        return value
    if isinstance(value, dict):
        return DictionaryObject({name(key): pdf(inner) for key, inner in value.items()})
    if isinstance(value, list | tuple):
        return ArrayObject(map(pdf, value))
    if isinstance(value, str):
        return TextStringObject(printable(value))
    return NumberObject(value) if isinstance(value, int) else FloatObject(round(value, 4))


def registered(writer: PdfWriter, value: Any) -> Any:
    """Gives the object a number in the file, and returns the reference to it."""
    value.indirect_reference = None  # pypdf numbers whatever it clones that has this attribute
    return value.clone(writer).indirect_reference


def stream(writer: PdfWriter, data: bytes, **entries: Any) -> Any:
    """The data is compressed, unless a `Filter` says that it is already."""
    made = StreamObject()
    made.set_data(data if "Filter" in entries else zlib.compress(data, PACKING))
    made.update(pdf({"Filter": name("FlateDecode"), **entries}))
    return registered(writer, made)


def form(writer: PdfWriter, drawing: bytes, box: Any, resources: Any) -> Any:
    return stream(writer, drawing, Type=name("XObject"), Subtype=name("Form"), BBox=box, Resources=resources)
