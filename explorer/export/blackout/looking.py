"""Reading pictures with OCR during an export, since blacked-out words may stand in them too."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property

from explorer.export.blackout.covering import PageReading, centred_in
from explorer.export.blackout.removal import Removal, Unsafe, place_unknown
from explorer.export.blackout.secrets import TELLING, key_of
from explorer.messages import Message
from explorer.readers.layout.geometry import Rect
from explorer.readers.layout.recognition import Recognition
from explorer.readers.ocr import tesseract
from explorer.readers.paged.image import Picture
from explorer.readers.paged.pdfium import Pdf

MORE_THAN_A_MARK = 0.005  # of a page: a picture of one line of print is as large
MOSTLY = 0.4  # of a page under pictures: a scan
OUTLINES = 1500  # pieces of drawings: some sixty letters turned into curves


class Looker:
    def __init__(self) -> None:
        self._blind = False  # there was a picture to read, and no Tesseract

    @cached_property
    def _can_read(self) -> bool:
        return not tesseract.missing()

    @property
    def remarks(self) -> list[str]:
        said = Message("Its pictures could not be searched for the blacked-out words, as Tesseract is not installed.")
        return [said] * self._blind

    @staticmethod
    def has_pictures(document: Pdf | Picture, page: int) -> bool:
        if isinstance(document, Picture):
            return True
        survey = document.survey(page)
        return survey.pictured > MORE_THAN_A_MARK or survey.segments > OUTLINES

    def recognise(self, kind: str, data: bytes, page: int, password: str = "") -> dict[int, bytes]:
        """The page and what OCR made of it; nothing if there is no OCR."""
        self._blind = not self._can_read
        return {} if self._blind else {page: tesseract.recognise(kind, data, page, password)}

    @staticmethod
    def require_text_in_sight(document: Pdf | Picture, page: int) -> None:
        """A scanner's text layer need not lie over the words in its picture, and only OCR can tell."""
        if isinstance(document, Pdf) and (survey := document.survey(page)).pictured > MOSTLY and survey.sheet.lines:
            raise place_unknown(page)

    def require_gone(self, removal: Removal, data: bytes, page: int, bars: Sequence[Rect]) -> None:
        """Of a PDF's page. No two readings of a scan agree, so an ordinary word counts only where a bar should be."""
        for packed in self.recognise("pdf", data, page).values():
            seen = PageReading.of_picture(Recognition.unpack(packed))
            for start, end in removal.leaks(seen.text):
                is_name = any(name in key_of(seen.text[start:end]) for name in removal.secrets.inner)
                if is_name or (end - start >= TELLING and centred_in(seen.boxes[start:end], bars).all()):
                    said = Message("It stays out: blacked-out words could still be seen on page {page}.", page=page + 1)
                    raise Unsafe(said)
