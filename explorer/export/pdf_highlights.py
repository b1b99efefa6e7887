"""Highlight annotations, drawn so that every viewer and printer shows them alike, and bookmarks to them."""

from __future__ import annotations

from itertools import groupby
from typing import Any

from pypdf import PdfWriter
from pypdf.generic import (
    ArrayObject,
    DictionaryObject,
    Fit,
    FloatObject,
    NameObject,
    NumberObject,
    PdfObject,
    StreamObject,
    TextStringObject,
)

from explorer.export.records import Exhibit, Mark
from explorer.export.spans import printable
from explorer.readers.pages import Quad

Placed = list[tuple[int, Quad]]  # a passage's lines, each with its page from 0
PRINTED = 4  # the annotation flag
HEADROOM = 60  # points of the page above a passage, where its bookmark leads


def annotate(writer: PdfWriter, exhibit: Exhibit, placed: list[Placed]) -> None:
    """`placed` is in the order of the exhibit's marks."""
    for mark, lines in zip(exhibit.marks, placed, strict=True):
        for number, group in groupby(lines, lambda line: line[0]):
            page = writer.pages[number]
            highlight = _highlight(writer, mark, [quad for _, quad in group])
            highlight[NameObject("/P")] = page.indirect_reference
            # A new list, since pages may share theirs.
            page[NameObject("/Annots")] = ArrayObject([*(page.annotations or ()), writer._add_object(highlight)])
    _bookmark(writer, exhibit, dict(zip(exhibit.marks, placed, strict=True)))


def _highlight(writer: PdfWriter, mark: Mark, quads: list[Quad]) -> Any:
    xs, ys = ([value for quad in quads for value in quad[axis::2]] for axis in (0, 1))
    box = [min(xs) - 1, min(ys) - 1, max(xs) + 1, max(ys) + 1]
    look = StreamObject()
    look.set_data(_drawing(mark, quads))
    blend = {"ExtGState": {"Marker": {"BM": NameObject("/Multiply")}}}
    look.update(_pdf({"Type": NameObject("/XObject"), "Subtype": NameObject("/Form"), "BBox": box, "Resources": blend}))
    return _pdf(
        {
            "Type": NameObject("/Annot"),
            "Subtype": NameObject("/Highlight"),
            "F": NumberObject(PRINTED),
            "Rect": box,
            "QuadPoints": [value for quad in quads for value in quad],
            # For the viewers that draw highlights themselves.
            "C": list(mark.tag.rgb(mark.strength)),
            "T": mark.tag.path,
            "Subj": mark.brief,
            "Contents": "\n".join(mark.comment),
            "AP": {"N": writer._add_object(look)},
        }
    )


def _drawing(mark: Mark, quads: list[Quad]) -> bytes:
    """What no person has checked is paler, over a dashed line, which also shows in black and white."""
    steps = ["/Marker gs", "{:.3f} {:.3f} {:.3f} rg".format(*mark.tag.rgb(mark.strength))]
    steps += ["{0:.2f} {1:.2f} m {2:.2f} {3:.2f} l {6:.2f} {7:.2f} l {4:.2f} {5:.2f} l h".format(*q) for q in quads]
    steps.append("f")
    if not mark.confirmed:
        steps.append("{:.3f} {:.3f} {:.3f} RG 0.9 w [3 2] 0 d".format(*mark.tag.rgb()))
        steps += ["{4:.2f} {5:.2f} m {6:.2f} {7:.2f} l S".format(*quad) for quad in quads]
    return "\n".join(steps).encode()


def _bookmark(writer: PdfWriter, exhibit: Exhibit, placed: dict[Mark, Placed]) -> None:
    def place(mark: Mark) -> dict[str, Any]:
        if not placed[mark]:
            return {"page_number": min(exhibit.page(mark) or 1, len(writer.pages)) - 1}
        page, quad = placed[mark][0]
        if writer.pages[page].rotation % 360:
            return {"page_number": page}
        return {"page_number": page, "fit": Fit.xyz(top=max(quad[1::2]) + HEADROOM)}

    for tag, marks in exhibit.by_rubric().items():
        parent = writer.add_outline_item(title=printable(tag.path), bold=True, **place(marks[0]))
        for mark in marks:
            title = ("" if mark.confirmed else f"[{mark.brief}] ") + exhibit.excerpt(mark)
            writer.add_outline_item(title=printable(title), parent=parent, italic=not mark.confirmed, **place(mark))
    if exhibit.marks:
        writer.page_mode = "/UseOutlines"


def _pdf(value: Any) -> Any:
    if isinstance(value, PdfObject):
        return value
    if isinstance(value, dict):
        return DictionaryObject({NameObject("/" + key): _pdf(inner) for key, inner in value.items()})
    if isinstance(value, list):
        return ArrayObject(map(_pdf, value))
    return TextStringObject(printable(value)) if isinstance(value, str) else FloatObject(round(value, 3))
