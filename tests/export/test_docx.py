from io import BytesIO
from zipfile import ZipFile

import docx
import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from explorer import readers
from explorer.export.docx import render
from explorer.export.records import Exhibit, Mark, Original, Tag
from explorer.readers.office.docx import Package, walk
from explorer.readers.office.docx_styles import child, value
from explorer.text.clauses import Outline
from tests.export.reading_back import AFTER, BEFORE, LAW, TEXT, comments, everything_in, mark, office
from tests.readers import builders
from tests.readers.test_pasted import PAGE, picture, with_pictures

BY = 'w:id="90" w:author="Opposing Counsel"'
RICH = """
<w:p><w:r><w:rPr><w:b/><w:lang w:val="en-GB"/></w:rPr><w:t>Rent is due. Late</w:t><w:tab/><w:t>pay\u00adment</w:t></w:r>
<w:hyperlink w:anchor="x"><w:r><w:rPr><w:i/></w:rPr>
<w:t xml:space="preserve"> bears 😀 interest</w:t></w:r></w:hyperlink>
<w:r><w:t xml:space="preserve"> daily.</w:t></w:r></w:p>
<w:tbl><w:tblGrid><w:gridCol w:w="4000"/></w:tblGrid>
<w:tr><w:tc><w:p><w:r><w:t>Five per cent. No more.</w:t></w:r></w:p></w:tc></w:tr></w:tbl>
<w:p><w:r><w:t>The end.</w:t></w:r></w:p>"""
TRACKED = f"""
<w:p><w:pPr><w:rPr><w:del {BY}/></w:rPr></w:pPr><w:r><w:t xml:space="preserve">The price is </w:t></w:r>
<w:del {BY}><w:r><w:delText>SECRET-OLD</w:delText></w:r></w:del></w:p>
<w:p><w:ins {BY}><w:r><w:t>ten pounds</w:t></w:r></w:ins><w:r><w:rPr><w:vanish/></w:rPr><w:t>SECRET-HIDDEN</w:t></w:r>
<w:moveFrom {BY}><w:r><w:t>SECRET-MOVED</w:t></w:r></w:moveFrom><w:r><w:t>.</w:t></w:r></w:p>
<w:tbl><w:tr><w:trPr><w:del {BY}/></w:trPr><w:tc><w:p><w:r><w:t>SECRET-ROW</w:t></w:r></w:p></w:tc></w:tr></w:tbl>"""


def negotiated():
    document = docx.Document(BytesIO(builders.docx(BEFORE, xml=TRACKED)))
    document.add_comment(document.paragraphs[0].runs, "SECRET-COMMENT", author="Opposing Counsel")
    Image.new("L", (4, 4)).save(picture := BytesIO(), "png")
    (run := document.add_paragraph().add_run()).add_picture(picture)
    run.font.hidden = True
    document.save(out := BytesIO())
    return out.getvalue()


def test_libreoffice_finds_each_passage_under_its_comment_and_shading(shelf, tmp_path):
    across = "Late payment bears 😀 interest daily.\n\nFive per cent."
    russian = "Договор действует\r\nодин год."
    collection = shelf(
        {
            "rich.docx": builders.docx(TEXT, xml=RICH, header="Draft of March"),
            "tracked.docx": negotiated(),
            "plain.txt": f"1. Term\n\n{BEFORE}\f {russian} {AFTER}",
        }
    )
    mark(collection, "in/rich.docx", LAW)
    mark(collection, "in/rich.docx", "courts of Toronto", "Forum")
    mark(collection, "in/rich.docx", across, "<b>Rent</b>")
    mark(collection, "in/rich.docx", "Draft of March")
    mark(collection, "in/tracked.docx", "price is ten pounds")
    mark(collection, "in/plain.txt", russian, "Срок", note="Check the date")
    assert not collection.export(tmp_path / "out", "docx", notes=True).failures
    office("fodt", tmp_path, *(tmp_path / "out/in").iterdir())
    found = {path.stem: comments(path) for path in tmp_path.glob("*.fodt")}
    assert {name: [own[:2] for own in listed] for name, listed in found.items()} == {
        "rich": [
            ("Law\nConfirmed", LAW),
            ("Forum\nConfirmed", "courts of Toronto"),
            ("Law\nConfirmed\n“Draft of March”", ""),
            ("<b>Rent</b>\nConfirmed", " ".join(across.replace("payment", "pay\u00adment").split())),
        ],
        "tracked": [("Law\nConfirmed", "price is ten pounds")],
        "plain": [("Срок\nConfirmed\nCheck the date", "Договор действует один год.")],
    }
    assert all(fill.startswith("#") for listed in found.values() for *_, fills in listed for fill in fills)


def test_what_the_viewer_never_showed_is_removed_unless_it_is_kept(shelf, tmp_path):
    mark(collection := shelf({"a.docx": negotiated()}), "in/a.docx", "ten pounds")
    told = " ".join(remark.text for remark in collection.export_preview(tmp_path / "out", "docx").remarks)
    assert "tracked deletions" in told and "hidden text" in told and "1 earlier comment" in told
    collection.export(tmp_path / "out", "docx")
    collection.export(tmp_path / "kept", "docx", keep_hidden=True)
    cleaned, kept = everything_in(tmp_path / "out"), everything_in(tmp_path / "kept")
    for secret in ("SECRET-OLD", "SECRET-HIDDEN", "SECRET-MOVED", "SECRET-ROW", "SECRET-COMMENT", "Opposing", "media/"):
        assert secret not in cleaned and secret in kept
    for folder, count in (("out", 1), ("kept", 2)):
        data = (tmp_path / folder / "in/a.docx").read_bytes()
        assert readers.read("a.docx", data)[0].text == f"{BEFORE}\n\nThe price is ten pounds."
        assert len({comment.comment_id for comment in docx.Document(BytesIO(data)).comments}) == count


def test_a_template_becomes_a_document_that_word_will_open(shelf, tmp_path):
    with ZipFile(BytesIO(builders.docx(TEXT))) as archive:
        parts = {name: archive.read(name).replace(b"document.main", b"template.main") for name in archive.namelist()}
    mark(collection := shelf({"a.dotx": builders.archive(parts)}), "in/a.dotx", LAW)
    collection.export(tmp_path / "out", "docx")
    assert docx.Document(tmp_path / "out/in/a.docx").paragraphs[0].text == TEXT


def letters(data):
    """For each offset of the text, its run's shading and its other formatting."""
    found = {}
    for piece in walk(Package(data)).pieces:
        properties = child(piece.node.getparent(), "rPr")
        look = [(n.tag, dict(n.attrib)) for n in ([] if properties is None else properties) if "shd" not in n.tag]
        found |= dict.fromkeys(range(piece.start, piece.end), (bool(value(properties, "shd")), look))
    return found


ORIGINAL = builders.docx(xml=RICH)
WORDS = walk(Package(ORIGINAL)).text


@given(st.lists(st.sets(st.integers(0, len(WORDS)), min_size=2, max_size=2).map(sorted), max_size=4))
def test_any_passages_shade_their_own_characters_and_change_nothing_else(spans):
    marks = tuple(Mark(Tag("Law", "#3d8fdd"), *span, "confirmed") for span in sorted(spans))
    exhibit = Exhibit("a.docx", Outline(WORDS, *np.empty((3, 0), int)), marks, kind="docx")
    data = render(exhibit, Original(ORIGINAL)).data
    assert walk(Package(data)).text == WORDS
    wanted = {n: (any(start <= n < end for start, end in spans), look) for n, (_, look) in letters(ORIGINAL).items()}
    assert letters(data) == wanted


def test_a_withheld_scan_does_not_leave_inside_its_word_file(shelf, tmp_path):
    collection = shelf({"a.docx": with_pictures([TEXT], (picture(100), PAGE))}, ocr=False)
    mark(collection, "in/a.docx", LAW)
    collection.withhold("in/a.docx/a.docx (scanned pages)")
    collection.export(tmp_path / "out", "docx")
    with ZipFile(tmp_path / "out/in/a.docx") as package:
        assert LAW in package.read("word/document.xml").decode()
        assert not [name for name in package.namelist() if name.startswith("word/media")]
