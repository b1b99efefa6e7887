"""Highlight annotations, drawn so that every viewer and printer shows them alike, and bookmarks to them."""

from __future__ import annotations

from itertools import groupby
from typing import Any

from pypdf import PdfWriter
from pypdf.generic import (
    ArrayObject,
    Fit,
    NameObject,
    NumberObject,
)

from explorer.export.pdf.objects import form, pdf, registered
from explorer.export.records import Exhibit, Mark
from explorer.export.spans import printable, stretches
from explorer.readers.paged.pages import Quad

Placed = list[tuple[int, Quad]]  # a passage's lines, each with its page from 0
PRINTED = 4  # the annotation flag
HEADROOM = 60  # points of the page above a passage, where its bookmark leads


def annotate(writer: PdfWriter, exhibit: Exhibit, placed: list[Placed]) -> None:
    """`placed` is in the order of the exhibit's marks."""
    above, depths = _overlaps(exhibit)
    for place, (mark, lines) in enumerate(zip(exhibit.marks, placed, strict=True)):
        for number, group in groupby(lines, lambda line: line[0]):
            page = writer.pages[number]
            covered = [quad for other in sorted(above[place]) for own, quad in placed[other] if own == number]
            highlight = _highlight(writer, mark, [quad for _, quad in group], covered, depths[place])
            highlight[NameObject("/P")] = page.indirect_reference
            # A new list, since pages may share theirs.
            page[NameObject("/Annots")] = ArrayObject([*(page.annotations or ()), registered(writer, highlight)])
    _bookmark(writer, exhibit, dict(zip(exhibit.marks, placed, strict=True)))


def _overlaps(exhibit: Exhibit) -> tuple[list[set[int]], list[int]]:
    """For each mark, those whose colour shows in place of its own, and the most marks on any of its words."""
    above, depths = [set[int]() for _ in exhibit.marks], [1] * len(exhibit.marks)
    for *_, over in stretches(exhibit.marks, len(exhibit.text)):
        for place in over:
            above[place] |= {over[0]} - {place}
            depths[place] = max(depths[place], len(over))
    return above, depths


def _highlight(writer: PdfWriter, mark: Mark, quads: list[Quad], covered: list[Quad], depth: int) -> Any:
    xs, ys = ([value for quad in quads for value in quad[axis::2]] for axis in (0, 1))
    box = [min(xs) - 1, min(ys) - 1, max(xs) + 1, max(ys) + 1]
    blend = {"ExtGState": {"Marker": {"BM": NameObject("/Multiply")}}}
    look = form(writer, _drawing(mark, quads, covered, box), box, blend)
    return pdf(
        {
            "Type": NameObject("/Annot"),
            "Subtype": NameObject("/Highlight"),
            "F": NumberObject(PRINTED),
            "Rect": box,
            "QuadPoints": [value for quad in quads for value in quad],
            # For the viewers that draw highlights themselves, one over another: suggestions share one tint's strength.
            "C": list(mark.tag.rgb(mark.strength / (1 if mark.confirmed else depth))),
            "T": mark.tag.path,
            "Subj": mark.brief,
            "Contents": "\n".join(mark.comment),
            "AP": {"N": look},
        }
    )


def _drawing(mark: Mark, quads: list[Quad], covered: list[Quad], box: list[float]) -> bytes:
    """What no person has checked is paler, over a dashed line, which also shows in black and white.

    Tints darken each other, so a mark leaves unpainted what another covers: three suggestions would outdo a decision.
    """
    whole = f"{box[0]:.2f} {box[1]:.2f} {box[2] - box[0]:.2f} {box[3] - box[1]:.2f} re"
    steps = ["q", *(f"{whole} {_outline(quad)} W* n" for quad in covered)]
    steps += [
        "/Marker gs",
        "{:.3f} {:.3f} {:.3f} rg".format(*mark.tag.rgb(mark.strength)),
        *map(_outline, quads),
        "f Q",
    ]
    if not mark.confirmed:
        steps.append("{:.3f} {:.3f} {:.3f} RG 0.9 w [3 2] 0 d".format(*mark.tag.rgb()))
        steps += ["{4:.2f} {5:.2f} m {6:.2f} {7:.2f} l S".format(*quad) for quad in quads]
    return "\n".join(steps).encode()


def _outline(quad: Quad) -> str:
    return "{0:.2f} {1:.2f} m {2:.2f} {3:.2f} l {6:.2f} {7:.2f} l {4:.2f} {5:.2f} l h".format(*quad)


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
