"""Which of the pictures in a word processor's file are scanned pages. Those become its members, for OCR to read."""

from collections.abc import Callable, Hashable, Iterable
from contextlib import closing
from dataclasses import dataclass, field
from functools import partial
from io import BytesIO

from explorer.readers.content import Member
from explorer.readers.formats import IMAGES, identify

A4 = 595 * 842  # square points
# Shares of such a sheet that a picture must cover.
PAGE = 0.4  # a scan inside the margins covers 0.55 or more; a photograph across the text, 0.3
SMALL_PAGE = 0.15  # where there is little text: a scan on its side, or two to a page
MORE_THAN_LOGO = 0.02  # where there is no text at all
CAPTION = 300  # characters for each picture that count as little text; a page has ten times more
POINTS = {"pt": 1, "in": 72, "cm": 72 / 2.54, "mm": 72 / 25.4, "pc": 12, "px": 0.75}
TWIPS = 20  # in a point
SCREEN_DPI = 96  # for a picture that states no resolution


@dataclass(frozen=True)
class Pasted:
    key: Hashable  # the same wherever the file shows the same bytes
    ending: str  # of a file of its format
    area: float  # as it is shown, in square points
    load: Callable[[], bytes] = field(compare=False)
    size: int  # in bytes
    crop: tuple[float, ...] = ()  # cut off at the left, top, right and bottom, as shares of the picture
    crop_in_points: bool = False  # or else at the picture's own resolution


def scanned_pages(pictures: Iterable[Pasted], text: str) -> list[Member] | None:
    """None if there are only logos and illustrations. `text` is the document's own."""
    pictures = [picture for picture in pictures if picture.size]
    large = [picture for picture in pictures if picture.area >= SMALL_PAGE * A4]
    least = MORE_THAN_LOGO if not text.strip() else SMALL_PAGE if len(text) < CAPTION * len(large) else PAGE
    pages = {(picture.key, picture.crop): picture for picture in pictures if picture.area >= least * A4}
    return [
        Member(f"picture-{number:03}.{page.ending}", partial(_shown, page), page.size)
        for number, page in enumerate(pages.values(), 1)
    ] or None


def points(length: str) -> float:
    """Of a length such as "16.5cm"; 0 if it is none."""
    length = length.strip()
    return decimal(length[:-2]) * POINTS.get(length[-2:], 0)


def decimal(text: str) -> float:
    try:
        return float(text)
    except ValueError:
        return 0


def _shown(page: Pasted) -> bytes:
    """Less what was cropped away: the file still holds that, but its author did not mean it to be seen."""
    data = page.load()
    if not any(cut > 0 for cut in page.crop) or (kind := identify("", data)) not in IMAGES:
        return data
    from explorer.readers.image import Picture

    with closing(Picture(data)) as picture:
        image = picture.pixels(0)
    dpi = [float(stated) or SCREEN_DPI for stated in image.info.get("dpi", (0, 0))]
    scales = [dots / POINTS["in"] for dots in dpi] if page.crop_in_points else list(image.size)
    left, top, right, bottom = (round(max(0, cut) * scale) for cut, scale in zip(page.crop, scales * 2, strict=True))
    image = image.crop((left, top, image.width - right, image.height - bottom))
    image.save(out := BytesIO(), kind, dpi=dpi, **{"jpeg": {"quality": 95}}.get(kind, {}))
    return out.getvalue()
