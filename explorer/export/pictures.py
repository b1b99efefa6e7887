"""Pictures with nothing but their pixels: no place, camera, author or thumbnail of an earlier state."""

import re
from collections.abc import Iterator
from io import BytesIO

from PIL import Image

JPEG, PNG = b"\xff\xd8", b"\x89PNG\r\n\x1a\n"
QUALITY = 88  # of a JPEG that must be written anew: print stays sharp
PNG_CHUNKS = (b"IHDR", b"PLTE", b"IDAT", b"IEND", b"tRNS", b"gAMA", b"cHRM", b"sRGB", b"pHYs")
JFIF, ADOBE, COLOURS = b"JFIF\0", b"Adobe", b"ICC_PROFILE\0"  # the application segments that say how pixels look
SCAN, END, COMMENT, APPLICATION = 0xDA, 0xD9, 0xFE, range(0xE0, 0xF0)  # JPEG's markers
_MARKER = re.compile(rb"\xff[^\x00\xff\x01\xd0-\xd8]")  # but for those that stand inside a scan


def bare(data: bytes) -> bytes:
    """A JPEG or a PNG loses no quality. Any other picture that Pillow can write is saved again from its pixels."""
    if data.startswith(JPEG):
        return b"".join(_jpeg_segments(data))
    if data.startswith(PNG):
        return b"".join(_png_chunks(data))
    with Image.open(BytesIO(data)) as image:
        return saved(image.convert("RGBA" if image.has_transparency_data else "RGB"), image.format or "png")


def saved(image: Image.Image, form: str) -> bytes:
    pixels = Image.frombytes(image.mode, image.size, image.tobytes())
    options = {"JPEG": {"quality": QUALITY}, "TIFF": {"compression": "tiff_lzw"}}.get(form.upper(), {})
    pixels.save(out := BytesIO(), form, **options)  # type: ignore[arg-type]
    return out.getvalue()


def _jpeg_segments(data: bytes) -> Iterator[bytes]:
    yield JPEG
    marker = _MARKER.search(data, len(JPEG))
    while marker and (kind := marker[0][1]) != END:
        end = marker.end() + max(int.from_bytes(data[marker.end() : marker.end() + 2]), 2)
        following, body = _MARKER.search(data, end), data[marker.end() + 2 : end]
        if kind == SCAN:
            yield data[marker.start() : following.start() if following else len(data)]
        elif kind in APPLICATION and body.startswith(JFIF):
            yield marker[0] + b"\0\x10" + body[:12] + b"\0\0"  # with a thumbnail of no size
        elif kind != COMMENT and (kind not in APPLICATION or body.startswith((ADOBE, COLOURS))):
            yield data[marker.start() : end]
        marker = following
    yield bytes([0xFF, END])


def _png_chunks(data: bytes) -> Iterator[bytes]:
    yield PNG
    start, name = len(PNG), b""
    while start < len(data) and name != b"IEND":
        end, name = start + 12 + int.from_bytes(data[start : start + 4]), data[start + 4 : start + 8]
        if name in PNG_CHUNKS:
            yield data[start:end]
        start = end
