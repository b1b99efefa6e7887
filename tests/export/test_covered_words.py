"""What a PDF only covers, or marks for redaction, is neither read nor sent."""

from io import BytesIO

import pypdf
import pytest
from PIL import Image
from pypdf.generic import DictionaryObject
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from explorer.export.pdf.objects import name, pdf
from tests.export.reading_back import everything_in
from tests.export.test_black_outs import needs_ocr, seen, sent, text_of

BOX = (198, 696, 60, 15)  # over the name
CORNERS = [198, 696, 258, 711]


def box(grey, alpha=1):
    def draw(canvas):
        canvas.saveState()
        canvas.setFillGray(grey, alpha)
        canvas.rect(*BOX, stroke=0, fill=1)
        canvas.restoreState()

    return draw


def typed_over(canvas):
    box(1)(canvas)
    canvas.drawString(200, 700, "Nobody")


def patch(canvas):
    canvas.drawImage(ImageReader(Image.new("L", (4, 4))), *BOX)


def clipped_away(canvas):
    (path := canvas.beginPath()).rect(0, 0, 9, 9)
    canvas.clipPath(path, stroke=0)
    box(0)(canvas)


def page(before=None, after=None, annotation=None, ink=0, turn=0, secret="Zorblatt"):
    canvas = Canvas(out := BytesIO())
    canvas.drawString(72, 700, "The informant was")
    canvas.drawString(270, 700, "of the mill.")
    canvas.drawString(72, 670, "The committee thanks all those who came forward.")
    before and before(canvas)
    canvas.setFillGray(ink)
    canvas.drawString(200, 700, secret)
    canvas.setFillGray(0)
    after and after(canvas)
    canvas.save()
    writer = pypdf.PdfWriter(clone_from=out)
    writer.pages[0].rotation = turn
    if annotation:
        entries = annotation | {"Subtype": name(annotation["Subtype"]), "Rect": CORNERS, "F": 4}
        writer.add_annotation(0, DictionaryObject(pdf(entries)))
    writer.write(out := BytesIO())
    return out.getvalue()


QUAD = [198, 711, 258, 711, 198, 696, 258, 696]
HIDDEN = {
    "bar": {"after": box(0)},
    "bar on a turned page": {"after": box(0), "turn": 90},
    "black on black": {"before": box(0)},
    "white patch": {"after": box(1)},
    "typed over": {"after": typed_over},
    "picture": {"after": patch},
    "square": {"annotation": {"Subtype": "Square", "IC": [0, 0, 0]}},
    "black highlight": {"annotation": {"Subtype": "Highlight", "C": [0, 0, 0], "QuadPoints": QUAD}},
    "redaction": {"annotation": {"Subtype": "Redact"}},
    "redaction by lines": {"annotation": {"Subtype": "Redact", "QuadPoints": QUAD}},
}
SHOWN = {
    "shading": {"before": box(0.8)},
    "white on black": {"before": box(0), "ink": 1},
    "see-through": {"after": box(0, 0.3)},
    "clipped away": {"after": clipped_away},
    "frame": {"annotation": {"Subtype": "Square", "C": [1, 0, 0]}},
    "yellow highlight": {"annotation": {"Subtype": "Highlight", "C": [1, 1, 0], "QuadPoints": QUAD}},
}


@pytest.mark.parametrize("way", HIDDEN)
def test_covered_words_do_not_leave(shelf, tmp_path, way):
    collection = shelf({"a.pdf": page(**HIDDEN[way])}, ocr=False)
    text = text_of(collection, "in/a.pdf")
    assert "Z" not in text and "latt" not in text and ("Nobody" in text) == (way == "typed over")
    result, out = sent(collection, tmp_path, "pdf", all_documents=True)
    (copy,) = pypdf.PdfReader(out / "in/a.pdf").pages
    assert not result.failures and "informant" in copy.extract_text()
    assert "Zorblatt" not in copy.extract_text() and "zorblatt" not in everything_in(out).lower()


@pytest.mark.parametrize("way", SHOWN)
def test_words_that_show_are_read(shelf, way):
    assert "Zorblatt" in text_of(shelf({"a.pdf": page(**SHOWN[way])}), "in/a.pdf")


@needs_ocr
def test_a_mark_for_redaction_is_applied_to_the_pixels(shelf, tmp_path):
    _, out = sent(shelf({"a.pdf": page(**HIDDEN["redaction"])}), tmp_path, "pdf", all_documents=True)
    assert "informant" in (words := seen(out / "in/a.pdf")) and "Zorblatt" not in words


@pytest.mark.parametrize("way", ["bar", "square", "black highlight", "redaction"])
def test_a_bar_on_a_picture_takes_the_pixels_under_it(shelf, tmp_path, way):
    def photograph(canvas):
        picture = Image.new("RGB", (100, 100), "white")
        picture.paste("red", (40, 44, 60, 50))
        canvas.drawImage(ImageReader(picture), 180, 650, 100, 100)
        if way == "bar":
            box(0)(canvas)

    data = page(after=photograph, annotation=HIDDEN[way].get("annotation"), secret="")
    _, out = sent(shelf({"a.pdf": data}, ocr=False), tmp_path, "pdf", all_documents=True)
    pictures = [found.image.convert("RGB") for found in pypdf.PdfReader(out / "in/a.pdf").pages[0].images]
    assert pictures and all((255, 0, 0) not in {colour for _, colour in p.getcolors(10**6)} for p in pictures)


@needs_ocr
def test_a_short_redrawn_page_is_fully_read_by_its_recipient(shelf, tmp_path):
    _, out = sent(shelf({"a.pdf": page(after=box(0))}), tmp_path, "pdf", all_documents=True)
    collection = shelf({"copy.pdf": (out / "in/a.pdf").read_bytes()})
    assert {row.status for row in collection.documents()} == {"ok"}
    assert "informant" in text_of(collection, "in/copy.pdf")
