"""The pictures in a Word file's body, in DrawingML and in the older VML."""

from collections.abc import Iterator
from functools import partial

from explorer.readers.formats import extension
from explorer.readers.office.docx_styles import child
from explorer.readers.office.pasted import Pasted, decimal, points
from explorer.readers.package import Element, Package

NODES = ("blip", "imagedata")
EMU = 12700  # in a point
SIDES = ("left", "top", "right", "bottom")


def pictures(package: Package, part: str, nodes: list[Element]) -> Iterator[Pasted]:
    targets = package.targets(part, "image") if nodes else {}
    for node in nodes:
        if target := next((targets.get(key) for name, key in node.items() if name.endswith(("}embed", "}id"))), None):
            area, crop = _drawn(node) if node.tag.endswith("}blip") else _in_vml(node)
            yield Pasted(target, extension(target), area, partial(package.read, target), package.size(target), crop)


def is_preview(node: Element) -> bool:
    """Whether it only shows an embedded object, which is read itself."""
    holder = next(node.iterancestors("{*}object", "{*}pict"), None)
    return holder is not None and any(found.get("Type") == "Embed" for found in holder.iter("{*}OLEObject"))


def _drawn(blip: Element) -> tuple[float, tuple[float, ...]]:
    fill = blip.getparent()
    extent = child(fill.getparent(), "spPr", "xfrm", "ext")
    if extent is None:
        extent = child(next(blip.iterancestors("{*}inline", "{*}anchor"), None), "extent")
    area = 0 if extent is None else decimal(extent.get("cx", "")) * decimal(extent.get("cy", "")) / EMU**2
    cuts = child(fill, "srcRect")
    return area, () if cuts is None else tuple(_share(cuts.get(side[0], ""), 100_000) for side in SIDES)


def _in_vml(image: Element) -> tuple[float, tuple[float, ...]]:
    rules = (rule.partition(":") for rule in image.getparent().get("style", "").split(";"))
    style = {name.strip(): length for name, _, length in rules}
    crop = tuple(_share(image.get("crop" + side, ""), 1) for side in SIDES)
    return points(style.get("width", "")) * points(style.get("height", "")), crop


def _share(text: str, whole: int) -> float:
    """`whole` is the bare number that stands for all of the picture."""
    return decimal(text.rstrip("%f")) / {"%": 100, "f": 2**16}.get(text[-1:], whole)
