"""The last look at a blacked-out PDF, with the readers that a collection uses."""

from __future__ import annotations

from contextlib import closing

from explorer.export.blackout.covering import PageReading, centred_in
from explorer.export.blackout.removal import Removal, place_unknown
from explorer.export.pdf.fresh import FreshPdf
from explorer.readers.paged.pdfium import Pdf


def require_gone(data: bytes, removal: Removal, made: FreshPdf, added: str) -> None:
    """Raises Unsafe. `added` is what we wrote on the pages ourselves."""
    with closing(Pdf(data)) as copy:
        for page in range(copy.count):
            text = PageReading.of(copy.letters(page), copy.frame(page), scanned=False)
            removal.require_gone(text.text.replace(added, ""))
            under = centred_in(text.boxes, made.bars.get(page, ())).tolist()
            if any(is_under and letter.isalnum() for letter, is_under in zip(text.text, under, strict=True)):
                raise place_unknown(page)
    for page in sorted(made.scanned):
        made.looker.require_gone(removal, data, page, made.bars[page])
