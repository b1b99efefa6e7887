"""Copying a page into a fresh file. Only the entries listed here go over, and only the resources that it uses."""

from __future__ import annotations

from typing import Any

from pypdf import PageObject, PdfWriter
from pypdf.generic import ArrayObject, DictionaryObject, IndirectObject, NameObject, NullObject, StreamObject

from explorer.export.pdf.drawing_orders import names_in, only_orders
from explorer.export.pdf.objects import form, name, registered, stream
from explorer.export.pictures import JPEG, bare

# What drawing needs, by the chapters of ISO 32000.
_DRAWING = {
    "streams": "Type Subtype Filter DecodeParms Predictor Colors Columns Rows K EarlyChange EndOfLine EncodedByteAlign "
    "EndOfBlock BlackIs1 DamagedRowsBeforeError JBIG2Globals ColorTransform",
    "state": "LW LC LJ ML D RI OP op OPM Font BG BG2 UCR UCR2 TR TR2 FL SM SA BM SMask CA ca AIS TK",
    "transparency": "Group S CS I G BC Matte",
    "colour": "N Alternate Range WhitePoint BlackPoint Gamma Matrix Colorants Process Components ColorSpace",
    "functions": "FunctionType Domain Size BitsPerSample Order Encode Decode C0 C1 Functions Bounds",
    "patterns": "PatternType PaintType TilingType BBox XStep YStep Shading ExtGState ShadingType Background AntiAlias "
    "Function Coords Extend BitsPerCoordinate BitsPerFlag VerticesPerRow",
    "pictures": "Width Height BitsPerComponent Intent ImageMask Mask Interpolate SMaskInData FormType",
    "fonts": "BaseFont FirstChar LastChar Widths FontDescriptor Encoding BaseEncoding Differences ToUnicode FontBBox "
    "FontMatrix CharProcs DescendantFonts CIDSystemInfo Registry Ordering Supplement DW W DW2 W2 CIDToGIDMap CMapName "
    "WMode UseCMap FontName FontFamily FontStretch FontWeight Flags ItalicAngle Ascent Descent Leading CapHeight "
    "XHeight StemV StemH AvgWidth MaxWidth MissingWidth FontFile FontFile2 FontFile3 Length1 Length2 Length3 Style "
    "Panose",
    "marked content": "ActualText",
}
ALLOWED = frozenset(f"/{key}" for keys in _DRAWING.values() for key in keys.split())
BY_ANY_NAME = ("/CharProcs", "/Colorants")  # dictionaries whose keys the file chooses
RESOURCES = ("/Font", "/XObject", "/ExtGState", "/ColorSpace", "/Pattern", "/Shading", "/Properties")
DEFAULT_COLOURS = {"/DefaultGray", "/DefaultRGB", "/DefaultCMYK"}  # used without being named
PACKED = ("/Filter", "/DecodeParms")


class PageCopier:
    """Copies pages of one reader. What they share is copied once."""

    def __init__(self, writer: PdfWriter) -> None:
        self._writer = writer
        self._copies: dict[int, Any] = {}

    def fill(self, target: PageObject, source: PageObject) -> None:
        orders = orders_of(source)
        target[name("Contents")] = stream(self._writer, orders)
        target[name("Resources")] = self._resources(source.get("/Resources"), orders)
        if "/Group" in source:
            target[name("Group")] = self._copy(source.raw_get("/Group"), None)

    def as_form(self, source: PageObject) -> Any:
        orders = orders_of(source)
        return form(self._writer, orders, list(source.mediabox), self._resources(source.get("/Resources"), orders))

    def _resources(self, resources: Any, orders: bytes) -> DictionaryObject:
        copy = DictionaryObject()
        for kind, key, value in used(resources, orders):
            copy.setdefault(NameObject(kind), DictionaryObject())[key] = self._copy(value, resources)
        return copy

    def _copy(self, value: Any, around: Any) -> Any:
        """`around` are the resources of what uses the value; an old form draws with those."""
        if isinstance(value, IndirectObject):
            if value.idnum not in self._copies:
                self._copies[value.idnum] = NullObject()  # for an object that holds itself
                copy = self._copy(value.get_object(), around)
                is_shared = isinstance(copy, DictionaryObject | ArrayObject)
                self._copies[value.idnum] = registered(self._writer, copy) if is_shared else copy
            return self._copies[value.idnum]
        if isinstance(value, ArrayObject):
            return ArrayObject(self._copy(inner, around) for inner in value)
        if isinstance(value, DictionaryObject):
            return self._dictionary(value, around)
        return NullObject() if value is None else value

    def _dictionary(self, value: DictionaryObject, around: Any) -> Any:
        copy: Any = StreamObject() if isinstance(value, StreamObject) else DictionaryObject()
        for key, inner in value.items():
            if key in BY_ANY_NAME:
                copy[key] = DictionaryObject({k: self._copy(v, around) for k, v in entries(inner).items()})
            elif key in ALLOWED:
                copy[key] = self._copy(inner, around)
        if (orders := inner_orders(value)) is not None:
            copy[name("Resources")] = self._resources(value.get("/Resources", around), orders)
        if not isinstance(value, StreamObject):
            return copy
        if orders is not None:
            return _refilled(copy, orders).flate_encode()
        # pypdf takes off any packing around a JPEG, and leaves the JPEG itself as it is.
        if "/DCTDecode" in items(value.get("/Filter")) and (picture := value.get_data()).startswith(JPEG):
            settings = items(copy.get("/DecodeParms"))
            _refilled(copy, bare(picture))[name("Filter")] = name("DCTDecode")
            if last := entries(settings[-1] if settings else None):
                copy[name("DecodeParms")] = DictionaryObject(last)
        else:
            copy.set_data(StreamObject.get_data(value))  # as it is packed
        return copy


def _refilled(copy: Any, data: bytes) -> Any:
    for key in PACKED:
        copy.pop(key, None)
    copy.set_data(data)
    return copy


def entries(value: Any) -> dict[Any, Any]:
    """Of a dictionary or of a reference to one; none for anything else."""
    value = None if value is None else value.get_object()
    return dict(value.items()) if isinstance(value, DictionaryObject) else {}


def items(value: Any) -> list[Any]:
    """Of an array, with references followed. Anything else is its own only item."""
    value = ArrayObject() if value is None else value.get_object()
    return [item.get_object() for item in value] if isinstance(value, list) else [value]


def orders_of(page: PageObject) -> bytes:
    parts = items(page.get("/Contents"))
    return only_orders(b"\n".join(part.get_data() for part in parts if isinstance(part, StreamObject)))


def inner_orders(value: Any) -> bytes | None:
    """The drawing orders of a form, a tiled pattern or a font of drawn letters. None for any other object."""
    if isinstance(value, StreamObject) and (value.get("/Subtype") == "/Form" or "/PatternType" in value):
        return only_orders(value.get_data())
    if isinstance(value, DictionaryObject) and "/CharProcs" in value:
        return b"\n".join(letter.get_object().get_data() for letter in entries(value["/CharProcs"]).values())
    return None


def used(resources: Any, orders: bytes) -> list[tuple[str, Any, Any]]:
    """The kind, the name and the value of each resource that the orders name."""
    names, kinds = names_in(orders) | DEFAULT_COLOURS, entries(resources)
    return [(kind, key, value) for kind in RESOURCES for key, value in entries(kinds.get(kind)).items() if key in names]
