"""Scans and photographs of pages: TIFF of many pages, other picture files, and a bundle of such pictures."""

from collections.abc import Callable
from contextlib import closing
from hashlib import sha256
from io import BytesIO
from threading import Lock

from PIL import (
    BmpImagePlugin,
    GifImagePlugin,
    Image,
    ImageOps,
    Jpeg2KImagePlugin,
    JpegImagePlugin,
    PngImagePlugin,
    TiffImagePlugin,
    WebPImagePlugin,
)

from explorer.messages import Message
from explorer.readers.content import Content, Input, Unreadable
from explorer.readers.layout.flow import flow
from explorer.readers.layout.geometry import Frame
from explorer.readers.layout.lines import PageLines
from explorer.readers.layout.recognition import Recognition
from explorer.readers.limits import MOST_PIXELS
from explorer.readers.paged.bundle import Leaf, leaves_of

POINTS = 72  # in an inch
LONGEST_SIDE = 842  # points, as of A4: taken for a picture that states no resolution, or only a screen's
LOWEST_SCAN_DPI = 97  # a fax has 98 lines an inch; screens and cameras state 72 or 96
ORIENTATION = 0x0112  # the EXIF tag; values from 5 up swap width and height
# Opened by their own classes: `Image.open` warns about large pictures, for which there is a stated limit here.
_FILES: dict[bytes, Callable[[BytesIO], Image.Image]] = {  # by their first two bytes
    b"\x89P": PngImagePlugin.PngImageFile,
    b"\xff\xd8": JpegImagePlugin.JpegImageFile,
    b"\0\0": Jpeg2KImagePlugin.Jpeg2KImageFile,
    b"\xff\x4f": Jpeg2KImagePlugin.Jpeg2KImageFile,
    b"RI": WebPImagePlugin.WebPImageFile,
    b"GI": GifImagePlugin.GifImageFile,
    b"BM": BmpImagePlugin.BmpImageFile,
}


class Picture:
    """An image file as pages, with the methods of `Pdf`."""

    def __init__(self, data: bytes) -> None:
        self._lock = Lock()
        self._leaves = leaves_of(data)
        self._open(self._leaves[0] if self._leaves else Leaf(data))
        self.count: int = len(self._leaves) or (getattr(self._image, "n_frames", 1) if self._is_tiff else 1)

    def _open(self, leaf: Leaf) -> None:
        self._image = _FILES.get(bytes(leaf.data[:2]), TiffImagePlugin.TiffImageFile)(BytesIO(leaf.data))
        self._leaf = leaf
        if self._leaves and self._image.format == "PNG":
            # Or else Pillow decodes the page to look for these tags after its pixels, when only its size is asked.
            self._image.info.setdefault("exif", b"")

    @property
    def _is_tiff(self) -> bool:
        return self._image.format == "TIFF"

    @property
    def is_animated(self) -> bool:
        """Only its first frame is a page."""
        return not (self._leaves or self._is_tiff or self._image.format == "JPEG") and getattr(
            self._image, "is_animated", False
        )

    def close(self) -> None:
        self._image.close()

    def size(self, number: int) -> tuple[float, float]:
        with self._lock:
            image = self._seek(number)
            across, down = (float(dpi) for dpi in image.info.get("dpi", (0, 0)))
            if not (across >= LOWEST_SCAN_DPI and down >= LOWEST_SCAN_DPI):
                across = down = max(LOWEST_SCAN_DPI, max(image.size) * POINTS / LONGEST_SIDE)
            width, height = self._upright(image.width * POINTS / across, image.height * POINTS / down)
            left, top, right, bottom = self._leaf.crop
        return width * (1 - left - right), height * (1 - top - bottom)

    def stated_size(self, unstated_dpi: float) -> tuple[float, float]:
        """Of the first page, in points, at whatever resolution the file states."""
        with self._lock:
            image = self._seek(0)
            across, down = (float(dpi) or unstated_dpi for dpi in image.info.get("dpi", (0, 0)))
            return self._upright(image.width * POINTS / across, image.height * POINTS / down)

    def _upright(self, width: float, height: float) -> tuple[float, float]:
        # Pillow turns a TIFF by itself.
        swapped = not self._is_tiff and self._image.getexif().get(ORIENTATION) in (5, 6, 7, 8)
        return (height, width) if swapped else (width, height)

    def frame(self, number: int) -> Frame:
        return Frame((0, 0, *self.size(number)), 0)

    def pixels(self, number: int) -> Image.Image:
        """The page at its own resolution, upright, on white."""
        with self._lock:
            image = self._seek(number)
            image.load()
            page, crop = ImageOps.exif_transpose(image), self._leaf.crop
        if any(crop):
            left, top, right, bottom = (round(cut * side) for cut, side in zip(crop, page.size * 2, strict=True))
            page = page.crop((left, top, max(left + 1, page.width - right), max(top + 1, page.height - bottom)))
        if page.mode.startswith("I"):  # sixteen bits a pixel, which converting would clip
            page = page.convert("I").point(lambda grey: grey / 256)
        if page.has_transparency_data:
            page = Image.alpha_composite(Image.new("RGBA", page.size, "white"), page.convert("RGBA"))
        return page.convert("L" if page.mode in ("1", "L", "I") else "RGB")

    def render(self, number: int, scale: float) -> Image.Image:
        width, height = (max(1, round(side * scale)) for side in self.size(number))
        return self.pixels(number).resize((width, height), Image.Resampling.LANCZOS, reducing_gap=2).convert("RGB")

    def _seek(self, number: int) -> Image.Image:
        if not self._leaves:
            self._image.seek(number)
        elif (leaf := self._leaves[number]) is not self._leaf:
            self._open(leaf)
        if self._image.width * self._image.height > MOST_PIXELS:
            raise Unreadable(
                Message("The picture is past the limit of {n} megapixels. Save it smaller.", n=MOST_PIXELS // 10**6)
            )
        return self._image


def read(source: Input) -> Content:
    with closing(Picture(source.data)) as picture:
        pages = range(picture.count)
        picture.size(0)  # refuses a picture past the limit
        lost = (Message("The picture is an animation, and only its first frame was read."),) * picture.is_animated
    found = {page: Recognition.unpack(source.recognised[page]) for page in pages if page in source.recognised}
    text, starts = flow([found[page].sheet() if page in found else PageLines() for page in pages])
    return Content(
        text,
        pages=starts,
        scans=tuple(page for page in pages if page not in found),
        illegible=tuple(page for page, result in found.items() if not result.lines and not result.blank),
        lost=lost,
        pictures=tuple(sha256(leaf.data).hexdigest() for leaf in leaves_of(source.data)),
    )
