import pytest
from hypothesis import given
from hypothesis import strategies as st

from explorer.readers import is_clutter, read, supported, too_large, unsupported
from tests.readers import builders

RUSSIAN = "Стороны заключили настоящий договор о нижеследующем.\r\nПоставщик обязан передать товар в срок."
CZECH = "Nájemce je povinen platit nájemné včas.\r\nPronajímatel může smlouvu vypovědět, jestliže ji nájemce poruší."
RTF = rb"{\rtf1\ansi{\header Letterhead\par}{\listtext 4.2\tab}Pay in {\deleted ten}\v secret\v0 thirty days.\par}"
ODT = """<document-content xmlns="o" xmlns:t="t" xmlns:d="urn:x:drawing:1.0">
<t:list-style t:name="L"><t:list-level-style-number t:level="1" t:num-format="1" t:num-suffix="."/>
  <t:list-level-style-number t:level="2" t:num-format="1" t:display-levels="2"/></t:list-style>
<body><t:tracked-changes><t:p>Deleted.</t:p></t:tracked-changes>
<t:list t:style-name="L"><t:list-item><t:p>Re<annotation><t:p>Comment.</t:p></annotation>nt</t:p>
  <t:list><t:list-item><t:p>Due<t:s/>now.<t:note><t:note-body><t:p>Note.</t:p></t:note-body></t:note></t:p></t:list-item></t:list>
</t:list-item></t:list><t:p>Plain<d:frame><d:text-box><t:p>Boxed.</t:p></d:text-box></d:frame> text.</t:p>
<t:list t:style-name="L" t:continue-numbering="true"><t:list-item><t:p>Term</t:p></t:list-item></t:list>
</body></document-content>"""
MANIFEST = "application/vnd.oasis.opendocument.text"
SAMPLES = {
    "pdf": builders.pdf("A lease."),
    "docx": builders.docx("A lease."),
    "rtf": RTF,
    "odt": builders.archive({"META-INF/manifest.xml": MANIFEST, "content.xml": ODT}),
    "html": b"<!DOCTYPE html><p>A lease.",
    "eml": builders.mail("A lease.", attachments={"a.txt": b"An annex."}),
    "mbox": builders.mbox(builders.mail("A lease.")),
    "zip": builders.archive({"a.txt": "A lease."}),
    "png": builders.scan(builders.pdf("A lease.", size=(300, 200)), "png"),
}


def paragraphs_of(name, data):
    return read(name, data)[0].text.split("\n\n")


@pytest.mark.parametrize(
    ("text", "encoding"),
    [(RUSSIAN, e) for e in ("utf-8", "utf-8-sig", "utf-16", "cp1251", "koi8-r", "cp866")]
    + [(CZECH, e) for e in ("cp1250", "iso8859-2", "utf-16-le")],
)
def test_text_is_kept_as_it_is_in_any_usual_encoding(text, encoding):
    assert read("A.TXT", (text + "\x1a").encode(encoding))[0].text == text


@pytest.mark.parametrize("kind", SAMPLES)
def test_content_counts_for_more_than_the_name(kind):
    assert read("misnamed.DOC", SAMPLES[kind])[0].kind == kind


@given(st.sampled_from(sorted(SAMPLES)), st.floats(0, 1), st.binary(max_size=30), st.booleans())
def test_a_spoiled_file_gives_text_or_a_reason_and_never_an_exception(kind, where, junk, cut):
    at = int(where * len(SAMPLES[kind]))
    for reading in read(f"a.{kind}", SAMPLES[kind][:at] + junk + (b"" if cut else SAMPLES[kind][at + len(junk) :])):
        assert bool(reading.reason) == (reading.status != "ok")
        assert reading.text.encode().count(0) == 0


@pytest.mark.parametrize(
    ("name", "data", "word"),
    [
        ("a.pdf", b"", "empty"),
        ("a.txt", b" \r\n", "empty"),
        ("a.pdf", b"Not a PDF.", "damaged"),
        ("a.docx", SAMPLES["docx"][:500], "damaged"),
        ("a.txt", bytes(range(256)) * 9, "damaged"),
        ("a.xyz", b"Something.", "unsupported"),
        ("a.vsdx", builders.archive({"[Content_Types].xml": "", "visio/document.xml": ""}), "unsupported"),
        ("a.odt", builders.archive({"META-INF/manifest.xml": "<encryption-data/>", "content.xml": "?"}), "password"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_unread_file_says_why(name, data, word):
    (reading,) = read(name, data)
    assert (reading.status, word in reading.reason) == ("unread", True)


def test_some_files_need_not_be_loaded():
    assert [supported(name) for name in ("a.MP4", "a.pdf", "a.001", "README")] == [False, True, True, True]
    assert "unsupported" in unsupported("a.mp4").reason
    assert "limit" in too_large(2**40).reason
    assert [is_clutter(name) for name in ("~$a.docx", "x/Thumbs.db", ".DS_Store", "a.docx")] == [True] * 3 + [False]


def test_rtf_has_its_numbers_and_header_but_no_deleted_or_hidden_text():
    assert paragraphs_of("a.rtf", RTF) == ["4.2 Pay in thirty days.", "Letterhead"]


def test_odt_has_its_numbers_frames_and_notes_but_no_comments_or_deletions():
    assert paragraphs_of("a.odt", SAMPLES["odt"]) == [
        "1. Rent",
        "1.1 Due now.",
        "Plain text.",
        "Boxed.",
        "2. Term",
        "Note.",
    ]


def test_html_gives_what_a_browser_shows():
    page = """<meta charset="windows-1251"><script>var x</script><h1>Договор</h1><div style="display: none">x</div>
        <ol type="a" start="2"><li><p>Пер<b>вый</b>\nпункт<li>Второй</ol>Адрес<br>Москва"""
    expected = ["Договор", "b. Первый пункт", "c. Второй", "Адрес", "Москва"]
    assert paragraphs_of("a.htm", page.encode("cp1251")) == paragraphs_of("a.htm", page.encode("utf-8-sig")) == expected


def test_html_with_thousands_of_unclosed_tags_is_read_to_its_end():
    assert paragraphs_of("a.html", b"<font><p>Line" * 3000 + b"<p>End")[-1] == "End"


@pytest.mark.parametrize("odd", [rb"{\pict\bin4 }\v{}", rb"{\*\path C:\\bin4}"])
def test_rtf_with_raw_bytes_still_hides_what_was_deleted(odd):
    assert paragraphs_of("a.rtf", RTF.replace(b"Pay", odd + b"Pay")) == ["4.2 Pay in thirty days.", "Letterhead"]
