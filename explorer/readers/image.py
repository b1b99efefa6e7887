"""Scans and photographs of pages: TIFF of many pages, PNG and JPEG."""

from contextlib import closing
from io import BytesIO
from threading import Lock

from PIL import Image, ImageOps, JpegImagePlugin, PngImagePlugin, TiffImagePlugin

from explorer.messages import Message
from explorer.readers.content import Content, Source, Unreadable
from explorer.readers.flow import flow
from explorer.readers.geometry import Frame
from explorer.readers.limits import MOST_PIXELS
from explorer.readers.lines import Sheet
from explorer.readers.recognition import Recognition

POINTS = 72  # in an inch
LONGEST_SIDE = 842  # points, as of A4: taken for a picture that states no resolution, or only a screen's
LOWEST_SCAN_DPI = 97  # a fax has 98 lines an inch; screens and cameras state 72 or 96
ORIENTATION = 0x0112  # the EXIF tag; values from 5 up swap width and height
# Opened by their own classes: `Image.open` warns about large pictures, for which there is a stated limit here.
_FILES = {b"\x89": PngImagePlugin.PngImageFile, b"\xff": JpegImagePlugin.JpegImageFile}


class Picture:
    """An image file as pages, with the methods of `Pdf`."""

    def __init__(self, data: bytes) -> None:
        self._lock = Lock()
        self._image = _FILES.get(data[:1], TiffImagePlugin.TiffImageFile)(BytesIO(data))
        self.count: int = getattr(self._image, "n_frames", 1) if self._image.format == "TIFF" else 1

    def close(self) -> None:
        self._image.close()

    def size(self, number: int) -> tuple[float, float]:
        with self._lock:
            image = self._seek(number)
            across, down = (float(dpi) for dpi in image.info.get("dpi", (0, 0)))
            if not (across >= LOWEST_SCAN_DPI and down >= LOWEST_SCAN_DPI):
                across = down = max(LOWEST_SCAN_DPI, max(image.size) * POINTS / LONGEST_SIDE)
            width, height = image.width * POINTS / across, image.height * POINTS / down
            # Pillow turns a TIFF by itself.
            swapped = image.format != "TIFF" and image.getexif().get(ORIENTATION) in (5, 6, 7, 8)
        return (height, width) if swapped else (width, height)

    def frame(self, number: int) -> Frame:
        return Frame((0, 0, *self.size(number)), 0)

    def pixels(self, number: int) -> Image.Image:
        """The page at its own resolution, upright, on white."""
        with self._lock:
            image = self._seek(number)
            image.load()
            page = ImageOps.exif_transpose(image)
        if page.mode.startswith("I"):  # sixteen bits a pixel, which converting would clip
            page = page.convert("I").point(lambda grey: grey / 256)
        if page.has_transparency_data:
            page = Image.alpha_composite(Image.new("RGBA", page.size, "white"), page.convert("RGBA"))
        return page.convert("L" if page.mode in ("1", "L", "I") else "RGB")

    def render(self, number: int, scale: float) -> Image.Image:
        width, height = (max(1, round(side * scale)) for side in self.size(number))
        return self.pixels(number).resize((width, height), Image.Resampling.LANCZOS, reducing_gap=2).convert("RGB")

    def _seek(self, number: int) -> Image.Image:
        self._image.seek(number)
        if self._image.width * self._image.height > MOST_PIXELS:
            raise Unreadable(
                Message("The picture is past the limit of {n} megapixels. Save it smaller.", n=MOST_PIXELS // 10**6)
            )
        return self._image


def read(source: Source) -> Content:
    with closing(Picture(source.data)) as picture:
        pages = range(picture.count)
        picture.size(0)  # refuses a picture past the limit
    found = {page: Recognition.unpack(source.recognised[page]) for page in pages if page in source.recognised}
    text, starts = flow([found[page].sheet() if page in found else Sheet() for page in pages])
    return Content(
        text,
        pages=starts,
        scans=tuple(page for page in pages if page not in found),
        illegible=tuple(page for page, result in found.items() if not result.lines and not result.blank),
    )
