"""Black bars in a picture's own pixels. Bars are in points, on a page of this size."""

from __future__ import annotations

import math
from collections.abc import Sequence

from PIL import Image, ImageDraw

from explorer.readers.layout.geometry import Rect


def paint(image: Image.Image, size: tuple[float, float], bars: Sequence[Rect]) -> None:
    canvas = ImageDraw.Draw(image)
    for bar in bars:
        canvas.rectangle(in_pixels(bar, image, size), "black")


def in_pixels(box: Rect, image: Image.Image, size: tuple[float, float]) -> tuple[int, int, int, int]:
    across, down = image.width / size[0], image.height / size[1]
    return int(box[0] * across), int(box[1] * down), math.ceil(box[2] * across), math.ceil(box[3] * down)
