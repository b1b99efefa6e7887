"""What the picture of a page shows before OCR: how crooked it lies, and how much is on it."""

import numpy as np
from PIL import Image, ImageStat

from explorer.arrays import Bools
from explorer.readers.paged.mixed import INK

STEEPEST = 8.0  # degrees; a sheet feeder is off by one or two, a hand by more
STEP = 0.25
SLIGHT = 0.5  # Tesseract minds less than this no more than the blur of turning the picture
CLEARLY = 1.05  # how much sharper the lines must stand out than on the page as it lies


def ink(image: Image.Image) -> float:
    """The share of the page that is marked, but for dust, and the shadows and punch holes at its edges."""
    return float(_marks(image, 8).mean())


def skew(image: Image.Image) -> float:
    """Degrees to turn the page anticlockwise, so that its print gathers most sharply in rows or in columns."""
    y, x = np.nonzero(_marks(image, 4))
    if not len(x):
        return 0.0

    def sharpness(degrees: float) -> float:
        slope = np.tan(np.radians(degrees))
        profiles = (np.bincount(np.rint(at - at.min()).astype(int)) for at in (y - x * slope, x + y * slope))
        return max(float(np.square(np.diff(profile)).sum()) for profile in profiles)

    best = max(np.arange(-STEEPEST, STEEPEST + STEP, STEP).tolist(), key=sharpness)
    return float(best) if abs(best) >= SLIGHT and sharpness(best) > CLEARLY * sharpness(0) else 0.0


def _marks(image: Image.Image, coarseness: int) -> Bools:
    width, height = image.size
    inner = image.crop((width // 10, height // 20, width - width // 10, height - height // 20)).reduce(coarseness)
    marked: Bools = np.abs(np.asarray(inner, np.int16) - ImageStat.Stat(inner).median[0]) > INK
    return marked
