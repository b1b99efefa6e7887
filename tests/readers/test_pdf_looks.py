"""A PDF is read as it looks, and every stored character still leads back to its place on the page."""

from io import BytesIO

import pypdf
import pytest
from PIL import Image
from pypdf.annotations import FreeText
from pypdf.generic import ArrayObject, DictionaryObject, FloatObject, NameObject, StreamObject, TextStringObject
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Paragraph

from explorer.readers import Unpacker, read
from explorer.readers.layout.recognition import Recognition, Row
from explorer.readers.paged.pages import Pages
from tests.readers import builders
from tests.readers.test_pdf import clauses


def page_of(draw, *, within_form=False):
    canvas = Canvas(out := BytesIO(), pagesize=builders.A4, invariant=True)
    if within_form:
        canvas.beginForm("inner")
    canvas.setFont(builders.font(), 11)
    draw(canvas)
    if within_form:
        canvas.endForm()
        canvas.transform(0.8, 0, 0, 0.8, 30, 50)
        canvas.doForm("inner")
    canvas.showPage()
    canvas.save()
    return out.getvalue()


def line_of(*pieces, **options):
    """Pieces that start with ^ are raised, with ~ struck through, and with _ underlined."""

    def draw(canvas):
        x = 72
        for piece in pieces:
            sign, text = (piece[0], piece[1:]) if piece[0] in "^~_" else ("", piece)
            canvas.setFont(builders.font(), 7 if sign == "^" else 11)
            canvas.drawString(x, 704 if sign == "^" else 700, text)
            width = canvas.stringWidth(text)
            if sign and sign != "^":
                canvas.rect(x, 703 if sign == "~" else 698.5, width, 0.6, stroke=0, fill=1)
            x += width

    return page_of(draw, **options)


def placed_text(data, recognised=None):
    """The text, once it is seen that all of it has a place on the page."""
    digest = read("a.pdf", data)[0].digest
    reading = read("a.pdf", data, recognised={digest: recognised or {}})[0]
    with Pages("pdf", data, reading.text, reading.pages, recognised or {}) as pages:
        offsets = [offset for page in range(len(pages)) for offset in pages.boxes(page)[0]]
        assert offsets == [n for n, c in enumerate(reading.text) if not c.isspace()]
    return reading.text


def with_annotations(data, *annotations):
    writer = pypdf.PdfWriter(clone_from=BytesIO(data))
    for annotation in annotations:
        writer.add_annotation(0, annotation(writer) if callable(annotation) else annotation)
    writer.write(out := BytesIO())
    return out.getvalue()


def box_of_text(text, rect, intent=None):
    annotation = FreeText(text=text, rect=rect)
    if intent:
        annotation[NameObject("/IT")] = NameObject(intent)
    return annotation


@pytest.mark.parametrize("rotate", [0, 90])
@pytest.mark.parametrize("within_form", [False, True])
@pytest.mark.parametrize(
    ("pieces", "text"),
    [
        (("Up to EUR 5,000", "^7", " a claim."), "Up to EUR 5,000⁷ a claim."),
        (("An indemnity", "^12,13"), "An indemnity¹²,¹³"),
        (("^4", "The note."), "⁴The note."),
        (("An indemnity", "^iv", " is given."), "An indemnity iv is given."),
        (("On the 1", "^st", " of May."), "On the 1st of May."),
        (("The fee is EUR ", "~40", "_75", " a month."), "The fee is EUR 75 a month."),
        (("~Never again. ", "Pay ", "~ten or more ", "days", "~ later"), "Pay days"),
    ],
)
def test_raised_and_struck_text_does_not_fuse(pieces, text, within_form, rotate):
    assert placed_text(builders.altered(line_of(*pieces, within_form=within_form), rotate=rotate)) == text


def test_struck_words_can_be_found_on_the_page_to_be_blacked_out():
    data = line_of("Ask ", "~Ash", "Birch")
    with Pages("pdf", data, "Ask Birch", (0,), {}) as pages:
        ((_, birch),) = pages.rectangles(4, 9)
        assert len(pages.struck(0)) == 3
        assert pages.struck(0)[-1][2] == pytest.approx(birch[0], abs=0.1)


def test_a_paragraph_goes_on_after_lines_that_are_struck():
    lines = ["The Supplier shall deliver each order within ten days of notice,"] * 3 + ["Acme paying the cost."]

    def draw(canvas):
        for row, line in enumerate(lines):
            canvas.drawString(72, 700 - 14 * row, line)
            if row in (1, 2):
                canvas.line(72, 703 - 14 * row, 72 + canvas.stringWidth(line), 703 - 14 * row)

    assert placed_text(page_of(draw)) == f"{lines[0]} {lines[3]}"


def test_a_rule_that_runs_on_past_the_words_strikes_nothing():
    data = page_of(lambda canvas: (canvas.drawString(200, 700, "Birch Limited"), canvas.line(150, 703, 400, 703)))
    assert placed_text(data) == "Birch Limited"


@pytest.mark.parametrize("spacing", [2.5, 4, 7])
@pytest.mark.parametrize("heading", ["DEED OF GUARANTEE", "Rozsudek", "SCHEDULE A"])
def test_a_heading_that_is_set_wide_is_read_as_words(heading, spacing):
    def draw(canvas):
        x = 72
        for letter in heading:
            canvas.drawString(x, 700, letter.strip())
            x += canvas.stringWidth(letter) + spacing

    assert placed_text(page_of(draw)) == heading
    assert placed_text(page_of(lambda canvas: canvas.drawString(72, 700, heading, charSpace=spacing))) == heading


def test_single_letters_that_were_typed_apart_stay_apart():
    assert placed_text(line_of("Plots a b c d and e are let.")) == "Plots a b c d and e are let."


@pytest.mark.parametrize("accents_first", [False, True])
def test_an_accent_goes_to_the_letter_under_it(accents_first):
    def draw(canvas):
        steps = [(72, "Najemce, it´s Muller")]
        steps += [(72 + canvas.stringWidth(start), accent) for start, accent in (("N", "´"), ("Najemce, it´s M", "¨"))]
        for x, text in steps[::-1] if accents_first else steps:
            canvas.drawString(x, 700, text)

    assert placed_text(page_of(draw)) == "Nájemce, it´s Müller"


def test_a_space_under_a_ligature_is_no_space():
    def draw(canvas):
        canvas.drawString(72, 700, "The staff will deﬁ ")
        canvas.drawString(72 + canvas.stringWidth("The staff will deﬁ"), 700, "ne it.")

    assert placed_text(page_of(draw)) == "The staff will define it."


ROWS = [("Item", "Maker", "Price"), ("Oak table", "Ash", "EUR 400"), ("Chair", "Birch", "75.50"), ("Lamp", "Elm", "9")]
CELLS = [(x, 200 + 14 * n, cell) for n, row in enumerate(ROWS) for x, cell in zip((72, 250, 400), row, strict=True)]


@pytest.mark.parametrize("cells", [CELLS, sorted(CELLS)], ids=["by rows", "by columns"])
def test_a_price_stays_with_its_item(cells):
    assert placed_text(builders.drawn_pdf(cells)).split("\n\n") == ["\t".join(row) for row in ROWS]


def test_a_cell_of_several_lines_stays_in_its_row():
    page = [(72, 200, "Oak table with"), (72, 214, "Six Chairs"), (400, 200, "400")]
    page += [(72, 228, "Lamp for the"), (72, 242, "hall"), (400, 228, "9")]
    assert placed_text(builders.drawn_pdf(page)) == "Oak table with Six Chairs\t400\n\nLamp for the hall\t9"


def test_wrapped_sentences_in_two_cells_are_one_row():
    page = [
        (72, 200, "Storage of goods at"),
        (72, 214, "the wharf"),
        (350, 200, "Ninety crowns for"),
        (350, 214, "each day"),
    ]
    assert placed_text(builders.drawn_pdf(page)) == "Storage of goods at the wharf\tNinety crowns for each day"


def test_marks_that_share_a_line_with_struck_words_do_not_hide_them():
    def draw(canvas):
        words = Paragraph("An indemnity<super>7</super>, at EUR <strike>40</strike>75 for H<sub>2</sub>O")
        words.wrapOn(canvas, 400, 100)
        words.drawOn(canvas, 72, 700)

    assert placed_text(page_of(draw)) == "An indemnity⁷, at EUR 75 for H2O"


def test_addresses_side_by_side_are_no_table():
    left, right = ("Ash Limited", "Mill Lane", "Leeds"), ("Birch Limited", "High Street", "York")
    page = [(x, 200 + 14 * n, line) for x, lines in ((72, left), (350, right)) for n, line in enumerate(lines)]
    assert placed_text(builders.drawn_pdf(page)).split("\n\n") == [*left, *right]


@pytest.mark.parametrize("intent", ["/FreeTextTypeWriter", None])
def test_a_blank_that_was_filled_in_is_read_in_its_sentence(intent):
    blank = line_of("Between ______________ and Acme.")
    data = with_annotations(blank, box_of_text("Ottilie Ash", (125, 697, 195, 713), intent))
    assert placed_text(data) == "Between Ottilie Ash and Acme."


def test_a_form_gives_its_fields_and_ticks_but_not_the_comments_on_it():
    def draw(canvas):
        for y, label, ticked in ((700, "Pets", True), (670, "Subletting", False)):
            canvas.acroForm.checkbox(name=label, checked=ticked, x=72, y=y - 2, size=12)
            canvas.drawString(90, y, label)
        canvas.acroForm.textfield(name="tenant", value="Jones", x=72, y=600, height=18)

    def comment(writer):
        look = StreamObject()
        look.set_data(b"BT /Helv 9 Tf 2 5 Td (We can go lower) Tj ET")
        look[NameObject("/BBox")] = ArrayObject(map(FloatObject, (0, 0, 200, 20)))
        remark = box_of_text("We can go lower", (300, 400, 500, 420))
        remark[NameObject("/AP")] = DictionaryObject({NameObject("/N"): writer._add_object(look)})
        return remark

    data = with_annotations(page_of(draw), comment)
    assert placed_text(data).split("\n\n") == ["☒ Pets", "☐ Subletting", "Jones"]


def annotation_of(kind, **entries):
    entries |= {"Subtype": NameObject(kind), "Rect": ArrayObject(map(FloatObject, (9, 9, 20, 20)))}
    return DictionaryObject({NameObject("/" + key): entry for key, entry in entries.items()})


def test_a_file_clipped_to_a_page_is_a_member():
    def clip(writer):
        (stream := StreamObject()).set_data(b"The fee is waived.")
        inner = DictionaryObject({NameObject("/F"): writer._add_object(stream)})
        file = DictionaryObject({NameObject("/F"): TextStringObject("side.txt"), NameObject("/EF"): inner})
        return annotation_of("/FileAttachment", FS=file)

    data = with_annotations(builders.altered(builders.pdf("Cover."), attach={"annex.txt": b"Annex."}), clip)
    assert [reading.text for reading in read("a.pdf", data)] == ["Cover.", "Annex.", "The fee is waived."]
    assert Unpacker("a.pdf", data).member(("side.txt",)) == b"The fee is waived."


def test_a_recording_is_listed_as_not_read():
    (reading,) = read("a.pdf", with_annotations(builders.pdf("Cover."), annotation_of("/Sound")))
    assert (reading.status, "recording" in reading.reason) == ("partial", True)


def typed_over(picture, rect=(60, 200, 480, 200)):
    def draw(canvas):
        canvas.drawImage(ImageReader(picture), *rect)
        for row in range(8):
            canvas.drawString(72, 760 - 14 * row, "The Tenant shall keep the warehouse in good repair throughout.")

    return page_of(draw)


def test_a_scan_beside_typed_text_waits_for_ocr_and_a_photograph_does_not():
    (scan,) = builders.pictures(builders.pdf(*clauses(1, 10), size=(595, 250)))
    assert read("a.pdf", typed_over(scan))[0].scans == (0,)
    (scan,) = builders.pictures(builders.pdf(*[""] * 20, *clauses(1)))
    assert read("a.pdf", typed_over(scan, (0, 0, 595, 842)))[0].scans == (0,)
    assert read("a.pdf", typed_over(Image.radial_gradient("L")))[0].status == "ok"


def test_ocr_adds_the_scan_to_the_typed_text_and_does_not_replace_it():
    data = typed_over(Image.new("L", (9, 9)))
    misread = Row(["Tbe", "Tenant"], [(72, 74, 92, 82), (96, 74, 132, 82)], 11, 0)
    scanned = Row(
        ["Disputes", "go", "abroad."], [(72, 500, 120, 510), (124, 500, 138, 510), (142, 500, 190, 510)], 11, 0
    )
    text = placed_text(data, {0: Recognition(595, 842, [misread, scanned]).pack()})
    assert text == read("a.pdf", data)[0].text + "\n\nDisputes go abroad."
