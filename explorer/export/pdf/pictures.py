"""A scan's pictures as the pages of a PDF."""

from contextlib import closing
from io import BytesIO

from reportlab import rl_config
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from explorer.export.spans import printable
from explorer.readers.paged.image import Picture

QUALITY = 90  # of JPEG: print stays sharp
FEW_SHADES = 16  # a page with no more is line art, which packs better without loss
rl_config.useA85 = 0  # pictures as they are, not a quarter larger


def bind(data: bytes, title: str) -> bytes:
    """Only the pixels go out, and not what a camera wrote beside them."""
    canvas = Canvas(out := BytesIO())
    canvas.setTitle(printable(title))
    with closing(Picture(data)) as picture:
        for page in range(picture.count):
            image, size = picture.pixels(page), picture.size(page)
            if image.getcolors(FEW_SHADES):
                source = ImageReader(image)
            else:
                image.save(packed := BytesIO(), "jpeg", quality=QUALITY, comment=b"")
                source = ImageReader(packed)
            canvas.setPageSize(size)
            canvas.drawImage(source, 0, 0, *size)
            canvas.showPage()
    canvas.save()
    return out.getvalue()
