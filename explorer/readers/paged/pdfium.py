"""The way into PDFium, which is not thread-safe: each call holds the one lock, and leaves no page open behind it."""

from __future__ import annotations

import math
from collections.abc import Iterator
from contextlib import contextmanager
from threading import RLock
from typing import TYPE_CHECKING, Any

import pypdfium2
from pypdfium2 import raw

from explorer.messages import Message
from explorer.readers.content import Locked, protected
from explorer.readers.dates import iso_date
from explorer.readers.layout.geometry import Frame, Letters
from explorer.readers.layout.lines import Sheet
from explorer.readers.paged.pdfium_text import Layer

if TYPE_CHECKING:
    from PIL.Image import Image

LOCK = RLock()
EXACTLY = 1 - 1e-6  # sizes are rounded up, and one pixel too many would blur a scan shown at its own resolution
MOST_OBJECTS = 2000  # looked at on a page with little text; by then it is plain whether something is drawn


class Pdf:
    def __init__(self, data: bytes, password: str = "") -> None:
        with LOCK:
            self._document = _open(data, password)
            self.count = len(self._document)
            form = raw.FPDF_GetFormType(self._document)
            self._has_form = form != raw.FORMTYPE_NONE
            if form == raw.FORMTYPE_ACRO_FORM:
                self._document.init_forms()  # draws the fields whose writer left that to the viewer

    def close(self) -> None:
        with LOCK:
            self._document.close()

    def date(self) -> str:
        with LOCK:
            try:
                return iso_date(self._document.get_metadata_value("CreationDate"))
            except UnicodeDecodeError:
                return ""

    def attachments(self) -> list[str]:
        with LOCK:
            return [self._document.get_attachment(n).get_name() for n in range(self._document.count_attachments())]

    def attachment(self, number: int) -> bytes:
        with LOCK:
            return bytes(self._document.get_attachment(number).get_data())

    def size(self, number: int) -> tuple[float, float]:
        with LOCK:
            width, height = self._document.get_page_size(number)
        return width, height

    def frame(self, number: int) -> Frame:
        with self._page(number) as page:
            return _frame(page)

    def render(self, number: int, scale: float) -> Image:
        with self._page(number) as page:
            bitmap = page.render(scale * EXACTLY, rev_byteorder=True)
            image: Image = bitmap.to_pil().copy()
            bitmap.close()
        return image

    def sheet(self, number: int) -> Sheet:
        with self._text(number) as (layer, frame):
            return layer.sheet(frame)

    def letters(self, number: int) -> Letters:
        with self._text(number) as (layer, frame):
            places = range(len(layer.text))
            return Letters(layer.text, layer.sheet(frame), [*map(layer.box, places)], [*map(layer.turns, places)])

    def artwork(self, number: int) -> tuple[float, int]:
        """The share of the page that pictures cover, and how many pieces its drawings have."""
        covered, segments = 0.0, 0
        with self._page(number) as page:
            for _, thing in zip(range(MOST_OBJECTS), page.get_objects(), strict=False):
                if thing.type == raw.FPDF_PAGEOBJ_PATH:
                    segments += raw.FPDFPath_CountSegments(thing)
                elif thing.type == raw.FPDF_PAGEOBJ_IMAGE:
                    covered += _area(thing)
            return covered / max(math.prod(page.get_size()), 1.0), segments

    @contextmanager
    def _page(self, number: int) -> Iterator[Any]:
        with LOCK:
            page = self._document[number]
            try:
                yield page
            finally:
                page.close()

    @contextmanager
    def _text(self, number: int) -> Iterator[tuple[Layer, Frame]]:
        """The page's text, and a frame in which most of it is upright."""
        if self._has_form:
            with self._page(number) as page:
                # What was filled in is not page content until it is flattened, here only in memory.
                # Flattening forgets an inherited page box.
                if raw.FPDFPage_GetAnnotCount(page):
                    page.set_mediabox(*page.get_bbox())
                    raw.FPDFPage_Flatten(page, raw.FLAT_NORMALDISPLAY)
        with self._page(number) as page:
            frame, layer = _frame(page), Layer(page)
            try:
                if (turns := layer.usual_turns(frame.turns)) != frame.turns:
                    # PDFium orders and parts lines as the page is shown, and garbles those that lie on their side.
                    layer.close()
                    page.set_rotation(90 * turns)
                    layer = Layer(page)
                    page.set_rotation(90 * frame.turns)
                yield layer, Frame(frame.box, turns)
            finally:
                layer.close()


def _open(data: bytes, password: str) -> Any:
    """A file that only restricts copying refuses any password but its own, so none is tried first."""
    for attempt in dict.fromkeys(("", password)):
        try:
            return pypdfium2.PdfDocument(data, password=attempt or None)
        except pypdfium2.PdfiumError as error:
            if error.err_code == raw.FPDF_ERR_SECURITY:
                raise protected() from error
            if error.err_code != raw.FPDF_ERR_PASSWORD:
                raise
    if password:
        raise Locked(Message("The password does not open this file. Enter it again."))
    raise Locked(Message("The file is protected by a password. Enter the password to read it."))


def _frame(page: Any) -> Frame:
    return Frame(page.get_bbox(), page.get_rotation() // 90)


def _area(thing: Any) -> float:
    """Of a picture, which is a unit square scaled by its own matrix and those of the forms around it."""
    area = 1.0
    while thing is not None:
        matrix = thing.get_matrix()
        area *= abs(matrix.a * matrix.d - matrix.b * matrix.c)
        thing = thing.container
    return area
