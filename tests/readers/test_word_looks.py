"""Word processors' files are read as they look, whichever format they were saved in."""

import struct
from base64 import b64encode
from io import BytesIO
from zipfile import ZipFile

import docx as python_docx
import pytest
from docx.opc.packuri import PackURI
from docx.opc.part import Part
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from hypothesis import given
from hypothesis import strategies as st

from explorer.readers import Unpacker, read
from explorer.readers.html import html_text
from explorer.readers.office.docx import Package, walk
from explorer.readers.rows import row
from tests.readers import builders
from tests.readers.test_doc import run
from tests.readers.test_formats import paragraphs_of

RAISED, STRUCK = '<w:vertAlign w:val="superscript"/>', "<w:strike/>"
LINK = "http://schemas.openxmlformats.org/officeDocument/2006/relationships/"


def paragraph(*runs):
    return f"<w:p>{''.join(part if part.startswith('<') else run(part) for part in runs)}</w:p>"


def table(*rows):
    """A cell is a text, or the XML of its paragraphs."""
    cells = (
        "".join(f"<w:tc>{cell if cell.startswith('<') else paragraph(cell)}</w:tc>" for cell in cells) for cells in rows
    )
    grid = '<w:gridCol w:w="2000"/>' * len(rows[0])
    return f"<w:tbl><w:tblGrid>{grid}</w:tblGrid>{''.join(f'<w:tr>{each}</w:tr>' for each in cells)}</w:tbl>"


def field(code, facts):
    return (
        f'<w:r><w:fldChar w:fldCharType="begin"><w:ffData><w:name w:val="F"/><w:enabled/>{facts}</w:ffData></w:fldChar>'
        f'</w:r><w:r><w:instrText> {code} </w:instrText></w:r><w:r><w:fldChar w:fldCharType="end"/></w:r>'
    )


LAWS = '<w:ddList><w:result w:val="1"/><w:listEntry w:val="Ireland"/><w:listEntry w:val="Česko"/></w:ddList>'
LOOKS = {
    "Up to EUR 5,000⁷ under статья 15¹.": paragraph(
        "Up to EUR 5,000", run("7", RAISED), " under статья 15", run("1", RAISED), "."
    ),
    "An indemnity iv is given on the 1st.": paragraph(
        "An indemnity", run("iv", RAISED), " is given on the 1", run("st", RAISED), "."
    ),
    "The fee is EUR 75 for sixty days.": paragraph(
        "The fee is EUR ", run("40", STRUCK), "75 for ", run("thirty", "<w:dstrike/>"), "sixty days."
    ),
    "The law of Česko.": paragraph("The law of ", field("FORMDROPDOWN", LAWS), "."),
    "☒ Pets": paragraph(field("FORMCHECKBOX", "<w:checkBox><w:sizeAuto/><w:checked/></w:checkBox>"), " Pets"),
    "☐ Lodgers": paragraph(field("FORMCHECKBOX", "<w:checkBox><w:sizeAuto/></w:checkBox>"), " Lodgers"),
    "☒ Smoking": paragraph('<w:r><w:sym w:font="Wingdings" w:char="F0FE"/></w:r>', " Smoking"),
    "The indemnified party.": paragraph("The indem", "<w:r><w:softHyphen/><w:br/></w:r>", "nified party."),
    "Oak table\t400\n\nChair with arms\t75": table(
        ("Oak table", "", "400"), (paragraph("Chair") + paragraph("with arms"), "", "75")
    )
    + paragraph(""),
    "Lamp\t9\n\nShade\t2": table((table(("Lamp", "9"), ("Shade", "2")) + paragraph(""),)) + paragraph(""),
}


def with_parts(xml, **parts):
    """A DOCX whose body refers to each part by its key. A part is (kind of relationship, name, bytes)."""
    document = python_docx.Document()
    for key, (kind, name, data) in parts.items():
        part = Part(PackURI(f"/word/{name}"), "application/octet-stream", data)
        xml = xml.replace(f'"{key}"', f'"{document.part.relate_to(part, LINK + kind)}"')
    spaces = nsdecls("w", "r", "c", "dgm") + ' xmlns:o="urn:schemas-microsoft-com:office:office"'
    for element in parse_xml(f"<w:body {spaces}>{xml}</w:body>"):
        document.element.body.sectPr.addprevious(element)
    document.save(out := BytesIO())
    return out.getvalue()


def with_object(data, name="oleObject1.bin"):
    xml = paragraph("Annex:", '<w:r><w:object><o:OLEObject Type="Embed" r:id="inner"/></w:object></w:r>')
    return with_parts(xml, inner=("oleObject", f"embeddings/{name}", data))


def packaged(name, data):
    path = b"C:\\Users\\ash\\" + name + b"\0"
    return (
        b"\2\0"
        + name
        + b"\0"
        + path
        + struct.pack("<2HI", 0, 3, len(path))
        + path
        + struct.pack("<I", len(data))
        + data
    )


def test_docx_is_read_as_it_looks_and_leads_back_to_its_nodes():
    found = walk(Package(builders.docx(xml="".join(LOOKS.values()))))
    assert found.text == "\n\n".join(LOOKS)
    for piece in found.pieces:
        stored = found.text[piece.start : piece.end].replace("⁷", "7").replace("¹", "1")
        assert stored == piece.node.text[piece.offset :][: piece.end - piece.start]


@builders.needs_office
@pytest.mark.parametrize("kind", ["doc", "rtf", "odt"])
def test_other_formats_read_the_same(kind, tmp_path):
    # LibreOffice leaves a tick box's state out of RTF.
    looks = {text: xml for text, xml in LOOKS.items() if "CHECKBOX" not in xml or kind != "rtf"}
    (data,) = builders.converted(tmp_path, kind, {"a": builders.docx(xml="".join(looks.values()))}).values()
    assert paragraphs_of(f"a.{kind}", data) == "\n\n".join(looks).split("\n\n")


def test_a_style_can_raise_or_strike_text():
    document = python_docx.Document()
    document.styles.add_style("Mark", 2).font.superscript = True
    document.styles.add_style("Gone", 2).font.strike = True
    line = document.add_paragraph("EUR ")
    line.add_run("40", "Gone"), line.add_run("75"), line.add_run("2", "Mark")
    line.add_run(" net", "Gone").font.strike = False
    document.save(out := BytesIO())
    assert paragraphs_of("a.docx", out.getvalue()) == ["EUR 75² net"]


@pytest.mark.parametrize(
    ("name", "chunk"),
    [("a.docx", builders.docx("Middle.")), ("a.html", b"<p>Middle."), ("a.rtf", rb"{\rtf1 Middle.\par}")],
    ids=["docx", "html", "rtf"],
)
def test_a_chunk_is_read_in_its_place(name, chunk):
    data = with_parts(paragraph("First.") + '<w:altChunk r:id="k"/>' + paragraph("Last."), k=("aFChunk", name, chunk))
    assert paragraphs_of("a.docx", data) == ["First.", "Middle.", "Last."]


def test_charts_and_diagrams_give_their_words():
    def points(*values):
        return "".join(f'<pt idx="{n}"><v>{value}</v></pt>' for n, value in enumerate(values))

    chart = f"""<chart xmlns="c"><title><p><t>Re</t><t>nts</t></p></title><ser><tx>{points("2019")}</tx>
        <cat>{points("Mill", "Barn")}</cat><val>{points(40, 75)}</val></ser></chart>"""
    data = with_parts(
        paragraph("See:", '<w:r><w:drawing><c:chart r:id="a"/><dgm:relIds r:dm="b"/></w:drawing></w:r>'),
        a=("chart", "chart.xml", chart.encode()),
        b=("diagramData", "data.xml", b'<data xmlns="d"><pt><t><p><r><t>Board</t></r></p></t></pt></data>'),
    )
    assert paragraphs_of("a.docx", data) == ["See:", "Rents", "2019", "Mill\t40", "Barn\t75", "Board"]


@pytest.mark.parametrize(
    ("wrapped", "name"),
    [
        (builders.docx("Demurrage."), "oleObject1.docx"),
        (builders.compound_file({"CONTENTS": builders.pdf("Demurrage.")}), "oleObject1.pdf"),
        (builders.compound_file({"\1Ole10Native": bytes(4) + packaged(b"note.txt", b"Demurrage.")}), "note.txt"),
    ],
    ids=["docx", "pdf", "txt"],
)
def test_an_embedded_file_is_a_member(wrapped, name):
    data = with_object(wrapped)
    assert [(r.member, r.text, r.status) for r in read("a.docx", data)] == [
        ((), "Annex:", "ok"),
        ((name,), "Demurrage.", "ok"),
    ]
    assert read(name, Unpacker("a.docx", data).member((name,)))[0].text == "Demurrage."


def test_rtf_gives_its_embedded_files_but_not_the_deleted_ones():
    fields = (b"Package\0", b"", b"", packaged(b"note.txt", b"Demurrage."))
    native = struct.pack("<2I", 0x501, 2) + b"".join(struct.pack("<I", len(each)) + each for each in fields)
    embedded = rb"{\object\objemb{\*\objclass Package}{\*\objdata %s}}" % native.hex().encode()
    found = read("a.rtf", rb"{\rtf1 Annex:%s{\deleted %s}\par}" % (embedded, embedded))
    assert [(r.member, r.text) for r in found] == [((), "Annex:"), (("note.txt",), "Demurrage.")]


@pytest.mark.parametrize(
    ("data", "word"),
    [
        (with_object(builders.compound_file({"VisioDocument": b"?"})), "oleObject1.bin"),
        (with_object(builders.compound_file({"Equation Native": b"?"})), "formula"),
        (with_parts(paragraph("See:", '<w:r><c:chart r:id="a"/></w:r>'), a=("chart", "c.xml", b"<torn")), "c.xml"),
        (with_parts(paragraph("See:") + '<w:altChunk r:id="a"/>', a=("aFChunk", "a.docx", b"PK\3\4torn")), "a.docx"),
    ],
    ids=["drawing", "formula", "chart", "chunk"],
)
def test_what_cannot_be_read_is_listed(data, word):
    reading = read("a.docx", data)[0]
    assert (reading.status, word in reading.reason) == ("partial", True)


def test_odt_gives_its_objects():
    def document(body):
        return f'<content xmlns="o" xmlns:d="urn:x:drawing:1.0"><body>{body}</body></content>'

    frames = "".join(f'<d:frame><d:object d:href="./Object {n}"/></d:frame>' for n in (1, 2))
    data = builders.archive(
        {
            "META-INF/manifest.xml": "application/vnd.oasis.opendocument.text",
            "content.xml": document(f"<p>See:{frames}</p>"),
            "Object 1/content.xml": document("<chart><title><p>Rents</p></title></chart>"),
            "Object 2/content.xml": document("<text><p>Demurrage.</p></text>"),
        }
    )
    assert [(r.member, r.text) for r in read("a.odt", data)] == [
        ((), "See:\n\nRents"),
        (("Object 2.odt",), "Demurrage."),
    ]


def test_flat_word_xml_reads_as_its_docx():
    def held(name, content):
        if name.endswith((".xml", ".rels")):
            return f"<pkg:xmlData>{content.decode().partition('?>')[2]}</pkg:xmlData>"
        return f"<pkg:binaryData>{b64encode(content).decode()}</pkg:binaryData>"

    with ZipFile(BytesIO(data := builders.docx(xml="".join(LOOKS.values()), header="Letterhead"))) as archive:
        parts = "".join(f'<pkg:part pkg:name="/{n}">{held(n, archive.read(n))}</pkg:part>' for n in archive.namelist())
    flat = f'<pkg:package xmlns:pkg="http://schemas.microsoft.com/office/2006/xmlPackage">{parts}</pkg:package>'
    assert paragraphs_of("a.xml", flat.encode()) == paragraphs_of("a.docx", data)


@pytest.mark.parametrize("name", ["a.xml", "a.doc"])
def test_word_2003_xml_has_its_numbers_and_notes_but_no_comments_or_deletions(name):
    def annotation(kind, content):
        return f'<aml:annotation w:type="Word.{kind}"><aml:content>{content}</aml:content></aml:annotation>'

    clause = paragraph(
        '<w:pPr><w:listPr><w:ilvl w:val="0"/><w:ilfo w:val="1"/></w:listPr></w:pPr>',
        *("Pay in ", annotation("Deletion", run("ten")), annotation("Insertion", run("thirty"))),
        f"<w:r><w:footnote>{paragraph('Note.')}</w:footnote>{annotation('Comment', paragraph('Too long?'))}</w:r>",
        " days.",
    )
    data = f"""<?xml version="1.0"?><?mso-application progid="Word.Document"?>
        <w:wordDocument xmlns:w="http://schemas.microsoft.com/office/word/2003/wordml" xmlns:aml="a"><w:lists>
        <w:listDef w:listDefId="0"><w:lvl w:ilvl="0"><w:start w:val="4"/><w:nfc w:val="1"/><w:lvlText w:val="%1."/>
        </w:lvl></w:listDef><w:list w:ilfo="1"><w:ilst w:val="0"/></w:list></w:lists>
        <w:body>{clause}<w:sectPr><w:hdr>{paragraph("Letterhead")}</w:hdr></w:sectPr></w:body></w:wordDocument>"""
    assert paragraphs_of(name, data.encode()) == ["IV. Pay in thirty days.", "Note.", "Letterhead"]


def test_rtf_has_its_tick_boxes_as_word_writes_them():
    box = rb"{\field{\*\fldinst{ FORMCHECKBOX }{\*\formfield{\fftype1\ffres%d\ffdefres0}}}{\fldrslt }}"
    assert paragraphs_of("a.rtf", rb"{\rtf1 %s Pets %s Lodgers\par}" % (box % 1, box % 25)) == ["☒ Pets ☐ Lodgers"]


def test_rtf_with_a_stray_star_keeps_its_text():
    assert paragraphs_of("a.rtf", rb"{\rtf1{\*\unknown Not this.}{\b0\*\cs7\i The lease.}\par}") == ["The lease."]


@pytest.mark.parametrize(
    ("markup", "text"),
    [
        ("EUR 5,000<sup><a href='#n'>7</a></sup> a claim", "EUR 5,000⁷ a claim"),
        ("<style>.c3, p b {vertical-align:super}</style>Art. 15<span class='c1 c3'>1</span>", "Art. 15¹"),
        ("5,000<font style='font-size:70%; vertical-align:top'>(2)</font>", "5,000⁽²⁾"),
        ("EUR <s>40</s><span style='text-decoration: underline line-through'>50</span>75", "EUR 75"),
        ("<style>span.old{text-decoration:line-through}</style>EUR <span class=old>40</span>75", "EUR 75"),
        ("Law of <select><option>Ireland<option selected>Scotland</select>.", "Law of Scotland."),
        ("<input type=checkbox checked>Pets <input type=radio>Lodgers", "☒ Pets ☐ Lodgers"),
        ("Tenant:<input value=Birch><input type=hidden value=token>", "Tenant: Birch"),
        ("<table><tr><td><p>Oak table<td><td>400<tr><th>Lamp<td>9</table>", "Oak table\t400\n\nLamp\t9"),
        ("indem&shy;<br>nified, in&shy;\ndemnified", "indemnified, indemnified"),
        ("R O Z S U D E K&nbsp; S O U D U", "R O Z S U D E K  S O U D U"),
        ("<svg><style>x</style><text>Board</text></svg>", "Board"),
    ],
)
def test_html_is_read_as_it_looks(markup, text):
    assert html_text(markup) == text


def test_a_file_inside_a_web_page_is_a_member():
    page = b'<p>Annex:<object data="data:application/pdf;base64,%s"></object>' % b64encode(builders.pdf("Demurrage."))
    assert [(r.member, r.text) for r in read("a.html", page)] == [((), "Annex:"), (("object-1.pdf",), "Demurrage.")]


def test_quoted_html_can_keep_its_marks():
    markup = "No.<blockquote>We accept.<blockquote><table><tr><td>Fee<td>9</table></blockquote></blockquote>Bye."
    assert html_text(markup, mark_quotes=True).split("\n\n") == ["No.", "> We accept.", "> > Fee\t9", "Bye."]


@pytest.mark.parametrize(
    ("start", "encoding", "stray"),
    [
        ('<meta charset="utf-8">', "utf-8", b"\xe9"),
        ('<!-- <meta charset="koi8-r"> --><meta charset="windows-1250">', "cp1250", b"\x81"),
        ('<?xml version="1.0" encoding="ISO-8859-2"?><html>', "iso8859-2", b""),
    ],
)
def test_a_declared_encoding_is_believed(start, encoding, stray):
    assert paragraphs_of("a.html", f"{start}<p>Šek se řídí".encode(encoding) + stray) == [
        "Šek se řídí" + "�" * len(stray)
    ]


def test_a_declared_encoding_is_believed_even_if_the_bytes_would_pass_for_utf8():
    assert paragraphs_of("a.html", '<meta charset="windows-1251"><p>Р№ 5'.encode("cp1251")) == ["Р№ 5"]


@given(st.lists(st.lists(st.text("ab ", max_size=200), max_size=3), max_size=4))
def test_a_row_keeps_all_its_words_in_order(cells):
    assert " ".join(row(cells)).split() == " ".join(text for cell in cells for text in cell).split()
