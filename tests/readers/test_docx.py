from explorer.readers import read
from explorer.readers.office.docx import Package, walk
from tests.readers import builders

NUMBERING = """
<w:abstractNum w:abstractNumId="1">
  <w:lvl w:ilvl="0"><w:start w:val="1"/><w:numFmt w:val="upperRoman"/><w:lvlText w:val="Article %1"/></w:lvl>
  <w:lvl w:ilvl="1"><w:start w:val="1"/><w:isLgl/><w:lvlText w:val="%1.%2"/></w:lvl>
  <w:lvl w:ilvl="2"><w:start w:val="1"/><w:numFmt w:val="lowerLetter"/><w:lvlText w:val="(%3)"/></w:lvl>
</w:abstractNum><w:num w:numId="1"><w:abstractNumId w:val="1"/></w:num>"""
TRACKED = """
<w:p><w:r><w:t xml:space="preserve">Pay within </w:t></w:r><w:del><w:r><w:delText>ten</w:delText></w:r></w:del>
  <w:ins><w:r><w:t>thirty</w:t></w:r></w:ins><w:r><w:rPr><w:vanish/></w:rPr><w:t>(we could do sixty)</w:t></w:r>
  <w:r><w:pict><w:txbxContent><w:p><w:r><w:t>Boxed.</w:t></w:r></w:p></w:txbxContent></w:pict></w:r>
  <w:r><w:tab/><w:t>ca&#173;lendar days, see</w:t><w:br/><w:fldChar w:fldCharType="begin"/></w:r>
  <w:r><w:instrText>REF x</w:instrText><w:fldChar w:fldCharType="separate"/><w:t>4.2</w:t></w:r>
  <w:r><w:fldChar w:fldCharType="end"/></w:r></w:p>
<w:tbl><w:tr><w:tc><w:sdt><w:sdtContent><w:p><w:r><w:t>Cell.</w:t></w:r></w:p></w:sdtContent></w:sdt></w:tc></w:tr></w:tbl>"""


def test_the_text_is_what_word_shows_with_changes_accepted():
    (reading,) = read("a.docx", builders.docx(xml=TRACKED, header="Letterhead"))
    assert reading.text.split("\n\n") == ["Pay within thirty calendar days, see 4.2", "Boxed.", "Cell.", "Letterhead"]


def test_clauses_get_their_automatic_numbers():
    xml = "".join(
        f'<w:p><w:pPr><w:numPr><w:ilvl w:val="{level}"/><w:numId w:val="1"/></w:numPr></w:pPr>'
        "<w:r><w:t>x</w:t></w:r></w:p>"
        for level in (0, 1, 2, 2, 1, 2, 0, 1)
    )
    labels = ["Article I", "1.1", "(a)", "(b)", "1.2", "(a)", "Article II", "2.1"]
    assert read("a.docx", builders.docx(xml=xml, numbering=NUMBERING))[0].text == "\n\n".join(f"{n} x" for n in labels)


def test_each_piece_of_the_text_leads_back_to_its_node():
    data = builders.docx("  Emoji 😀 first.", xml=TRACKED, header="Letterhead")
    found = walk(Package(data))
    assert found.text == read("a.docx", data)[0].text
    for piece in found.pieces:
        assert (
            found.text[piece.start : piece.end] == (piece.node.text or " ")[piece.offset :][: piece.end - piece.start]
        )
    assert "".join(found.text[piece.start : piece.end] for piece in found.pieces) == found.text.replace("\n", "")
