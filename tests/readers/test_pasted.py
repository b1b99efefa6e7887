"""Scans that were pasted into a word processor's file."""

from contextlib import closing
from io import BytesIO

import docx as python_docx
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls, qn
from docx.shared import Cm
from PIL import Image
from pypdf import PdfReader

from explorer.readers import Unpacker, read
from explorer.readers.paged.image import Picture
from explorer.store.records import PASTED
from tests.documents import write
from tests.readers import builders
from tests.readers.test_ocr import CARD, CLAUSE, needs_tesseract

PAGE, LANDSCAPE, LOGO = (16, 22), (16, 11), (3, 2)  # centimetres
PROSE = [CLAUSE] * 5
FLOATING = f"""<wp:anchor {nsdecls("wp")} simplePos="0" relativeHeight="1" behindDoc="0" locked="0" layoutInCell="1"
  allowOverlap="1"><wp:simplePos x="0" y="0"/>
  <wp:positionH relativeFrom="page"><wp:posOffset>0</wp:posOffset></wp:positionH>
  <wp:positionV relativeFrom="page"><wp:posOffset>0</wp:posOffset></wp:positionV><wp:wrapNone/></wp:anchor>"""


def picture(grey, kind="png"):
    """Of one grey, by which it can be told, above a black lowest quarter."""
    image = Image.new("RGB", (200, 400))
    image.paste((grey,) * 3, (0, 0, 200, 300))
    image.save(out := BytesIO(), kind, dpi=(100, 100))
    return out.getvalue()


def paste(paragraph, data, size):
    run = paragraph.add_run()
    run.add_picture(BytesIO(data), *map(Cm, size))
    return run


def saved(document):
    document.save(out := BytesIO())
    return out.getvalue()


def with_pictures(texts, *pictures):
    document = python_docx.Document(BytesIO(builders.docx(*texts)))
    for data, size in pictures:
        paste(document.add_paragraph(), data, size)
    return saved(document)


def mixed():
    document = python_docx.Document(BytesIO(with_pictures(PROSE * 3, (picture(10), LOGO), (picture(20), LANDSCAPE))))
    paste(document.sections[0].header.paragraphs[0], picture(30), PAGE)
    paste(document.add_paragraph(), picture(100, "jpeg"), PAGE)
    inline = paste(document.add_paragraph(), picture(120), PAGE).element.xpath(".//wp:inline")[0]
    anchor = parse_xml(FLOATING)
    anchor.insert(3, inline[0])
    anchor.extend(list(inline))
    inline.getparent().replace(inline, anchor)
    blip = paste(document.add_paragraph(), picture(140), PAGE).element.xpath(".//a:blip")[0]
    blip.addnext(parse_xml(f'<a:srcRect {nsdecls("a")} l="10000" b="25000"/>'))
    deleted = paste(document.add_paragraph("Signed."), picture(40), PAGE).element
    deleted.addprevious(change := parse_xml(f'<w:del {nsdecls("w")} w:id="1" w:author="A"/>'))
    change.append(deleted)
    return saved(document)


def pages(name, data):
    """Each scanned page's grey, and its size in pixels."""
    found = []
    for reading in read(name, data)[1:]:
        assert (reading.member, reading.kind, reading.status) == (("scanned pages",), PASTED, "unread")
        with closing(Picture(Unpacker(name, data).member(reading.member))) as scan:
            assert reading.scans == tuple(range(scan.count))
            for page in reading.scans:
                image = scan.pixels(page)
                assert scan.size(page) == pytest.approx((image.width * 0.72, image.height * 0.72), abs=1)
                found.append((image.convert("L").getpixel((5, 5)), image.size))
    return found


@pytest.mark.parametrize(
    "kind", ["docx", *(pytest.param(kind, marks=builders.needs_office) for kind in ("doc", "odt", "rtf"))]
)
def test_pages_become_one_member_as_they_are_shown_and_other_pictures_do_not(kind, tmp_path):
    data = mixed() if kind == "docx" else builders.converted(tmp_path, kind, {"a": mixed()})["a"]
    assert pages(f"a.{kind}", data) == [(100, (200, 400)), (120, (200, 400)), (140, (180, 300))]


@pytest.mark.parametrize(
    ("texts", "size", "count"),
    [(PROSE, LANDSCAPE, 0), (["Annex 1"], LANDSCAPE, 1), (["Annex 1"], (8, 5), 0), ([], (8, 5), 1), ([], LOGO, 0)],
)
def test_the_less_text_there_is_the_smaller_a_scan_may_be(texts, size, count):
    data = with_pictures(texts, (picture(100), size))
    assert len(pages("a.docx", data)) == count
    assert read("a.docx", data)[0].status == ("ok" if texts or count else "unread")


def test_a_picture_as_older_versions_of_word_place_it():
    document = python_docx.Document()
    run = paste(document.add_paragraph(), picture(100), LOGO).element
    key = run.xpath(".//a:blip")[0].get(qn("r:embed"))
    run[0] = parse_xml(
        f'<w:pict {nsdecls("w", "r")} xmlns:v="urn:schemas-microsoft-com:vml"><v:shape style="width:6in; height:640pt">'
        f'<v:imagedata r:id="{key}" cropbottom="16384f" cropleft=".1"/></v:shape></w:pict>'
    )
    assert pages("a.docx", saved(document)) == [(100, (180, 300))]


def test_rtf_gives_raw_pictures_once_and_lists_those_that_ocr_cannot_read():
    data, size = picture(100), rb"\picwgoal9000\pichgoal13000"
    raw = rb"{\pict{\*\blipuid 00ff}\pngblip%s\bin%d %s}" % (size, len(data), data)
    metafile = rb"{\pict\wmetafile8%s 010009}" % size
    readings = read("a.rtf", rb"{\rtf1{\*\shppict%s}{\nonshppict%s}\par%s}" % (raw, metafile + raw, metafile))
    assert [(r.member, r.kind) for r in readings[1:]] == [(("scanned pages",), PASTED), (("picture-002.wmf",), "")]
    assert "unsupported" in readings[2].reason


def test_a_damaged_picture_costs_one_page_and_the_same_pages_are_the_same_document():
    def rtf(text, *pictures):
        group = rb"{\pict\pngblip\picwgoal9000\pichgoal13000 %s}"
        return rb"{\rtf1 %s%s}" % (text, b"".join(group % data.hex().encode() for data in pictures))

    _, scan, bad = read("a.rtf", rtf(b"One", picture(100), picture(110)[:20], picture(120)))
    assert (scan.scans, bad.member) == ((0, 1), ("picture-002.png",))
    assert "damaged" in bad.reason
    assert read("b.rtf", rtf(b"Two", picture(100), picture(120)))[1].digest == scan.digest


@needs_tesseract
def test_a_scan_attached_to_a_locked_file_is_recognised(collection, tmp_path):
    scan = builders.scan(builders.pdf(CLAUSE, size=CARD), "png")
    (tmp_path / "a.pdf").write_bytes(builders.altered(builders.pdf("Cover."), attach={"b.png": scan}, password="right"))
    collection.add(tmp_path / "a.pdf")
    collection.unlock("a.pdf", "right")
    assert [hit.document for hit in collection.search("premises")] == ["a.pdf/b.png"]


@needs_tesseract
def test_a_lease_scanned_into_word_is_one_document_that_goes_where_its_file_goes(collection, tmp_path):
    texts = (CLAUSE, "This lease is governed by the laws of Oregon.", "The parties met in March to sign these papers.")
    first, second, cover = ((builders.scan(builders.pdf(text, size=CARD), "png"), (15, 8.5)) for text in texts)
    folder = write(tmp_path / "In", {"a.docx": with_pictures([], first, second)})
    collection.add(folder)
    (hit,) = collection.search("Oregon")
    assert (hit.document, hit.page) == ("In/a.docx/a.docx (scanned pages)", 2)
    collection.add_rubric("Law")
    collection.confirm(hit.document, "Law", hit.start, hit.end)

    (folder / "a.docx").rename(folder / "Lease.docx")
    collection.add(folder)
    collection.add(write(folder, {"Lease.docx": with_pictures([], cover, first, second)}))
    (passage,) = collection.passages()
    assert (passage.document, passage.page) == ("In/Lease.docx/Lease.docx (scanned pages)", 3)

    collection.export(tmp_path / "out", "pdf", documents=["Lease.docx"])
    written = PdfReader(tmp_path / "out/In/Lease.docx files/Lease.docx (scanned pages).pdf")
    assert [bool(page.annotations) for page in written.pages] == [False, False, True]
    collection.withhold(passage.document)
    assert not collection.export(tmp_path / "none", "pdf", documents=["Lease.docx"]).documents
