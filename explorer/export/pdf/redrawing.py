"""A page as a picture with black bars painted into it, and the words that can still be seen on it."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

import numpy as np
from PIL import Image
from pypdf import PageObject, PdfWriter

from explorer.export.blackout.covering import PageReading, centred_in
from explorer.export.blackout.painting import in_pixels
from explorer.export.pdf.objects import name, pdf, stream
from explorer.export.pdf.overlays import PlacedWord, frame_of, size_of, upright
from explorer.export.pictures import saved
from explorer.readers.layout.geometry import Rect
from explorer.readers.paged.image import POINTS, Picture
from explorer.readers.paged.pdfium import Pdf

DPI = 200  # small print stays legible, to people and to OCR
MOST_PIXELS = 25_000_000  # A1 at that resolution; a larger sheet gets a lower one
PAPER = 0.7  # the share of a page that is pure white, from which it is print and not a photograph or a scan
FAINT = 12  # grey levels: less is neither a colour nor a letter


def picture_of(document: Pdf | Picture, page: int) -> Image.Image:
    if isinstance(document, Picture):
        return document.pixels(page)
    scale = min(DPI / POINTS, math.sqrt(MOST_PIXELS / math.prod(document.size(page))))
    return document.render(page, scale).convert("RGB")


def fill_with(writer: PdfWriter, page: PageObject, image: Image.Image) -> None:
    frame = frame_of(page)
    placing = "q {} {:.3f} 0 0 {:.3f} 0 0 cm /Picture Do Q".format(upright(frame), *size_of(frame))
    page[name("Contents")] = stream(writer, placing.encode())
    page[name("Resources")] = pdf({"XObject": {"Picture": _packed(writer, image)}})


def _packed(writer: PdfWriter, image: Image.Image) -> Any:
    """Print packs best without loss, and anything else as a JPEG."""
    sample = np.asarray(image.resize((image.width // 4 + 1, image.height // 4 + 1), Image.Resampling.NEAREST))
    if image.mode == "RGB" and np.ptp(sample, axis=2).max() < FAINT:
        image = image.convert("L")
    grey = image.mode == "L"
    entries = {"Type": name("XObject"), "Subtype": name("Image"), "Width": image.width, "Height": image.height}
    entries["ColorSpace"] = name("DeviceGray" if grey else "DeviceRGB")
    if (sample == 255).mean() < PAPER and not image.getcolors(16):
        return stream(writer, saved(image, "jpeg"), Filter=name("DCTDecode"), BitsPerComponent=8, **entries)
    if not grey:
        return stream(writer, image.tobytes(), BitsPerComponent=8, **entries)
    shades = np.pad(np.asarray(image) >> 4, ((0, 0), (0, image.width % 2)))  # sixteen, two to a byte
    return stream(writer, (shades[:, ::2] << 4 | shades[:, 1::2]).tobytes(), BitsPerComponent=4, **entries)


def words_left(sources: Sequence[PageReading], bars: Sequence[Rect]) -> list[PlacedWord]:
    """Where two sources read the same place, the first is believed."""
    found: list[PlacedWord] = []
    for source in sources:
        words = list(_uncovered(source, bars))
        boxes = np.array([word.box for word in words], float).reshape(-1, 4)
        twice = centred_in(boxes, [word.box for word in found])
        found += [word for word, is_twice in zip(words, twice.tolist(), strict=True) if not is_twice]
    return found


def _uncovered(source: PageReading, bars: Sequence[Rect]) -> Iterator[PlacedWord]:
    covered = centred_in(source.boxes, bars).tolist()
    for start, end in source.words():
        if source.scanned and any(covered[start:end]):
            continue
        for is_covered, group in groupby(range(start, end), covered.__getitem__):
            first, *rest = group
            stop = first + len(rest) + 1
            if not is_covered and (box := source.box(first, stop)):
                yield PlacedWord(source.text[first:stop].replace("\ufffe", "-"), box, source.turns[first])


def inked(words: Sequence[PlacedWord], image: Image.Image, size: tuple[float, float]) -> list[PlacedWord]:
    """Without those that do not show: white on white, under a patch, off the page or in a hidden layer."""
    grey = np.asarray(image.convert("L"))

    def shows(word: PlacedWord) -> bool:
        x0, y0, x1, y1 = (max(side, 0) for side in in_pixels(word.box, image, size))
        return bool((patch := grey[y0:y1, x0:x1]).size and np.ptp(patch) > FAINT)

    return list(filter(shows, words))
