import io
from datetime import date

import openpyxl
import pytest

from explorer.errors import InputError
from explorer.sheets.labels import read_labels
from tests.readers.builders import archive

A, B = "Deeds/Mill/acme.pdf", "Deeds/Dvůr.docx"
DOCUMENTS = [A, B, "Deeds/2019/report.txt", "Deeds/2021/report.txt"]
LEASE, TAX = ("Lease",), ("Tax",)


def read(text, known=(), encoding="utf-8", **columns):
    return read_labels("labels.csv", text.encode(encoding), DOCUMENTS, known, **columns)


@pytest.mark.parametrize(
    "text",
    [
        "File,Rubrics\nacme.pdf,Lease; Tax\nDvůr.docx,tax",
        'File,Rubrics\nacme.pdf,"Lease, Tax"\nDvůr.docx,Tax',
        "Our deeds, 2021\r\n\r\nSoubor;Rubriky\r\nACME;Lease;Tax\r\n;\r\nDvu\u030ar;Tax",
        "Рубрика\tФайл\nLease\tC:\\Work\\Deeds\\Mill\\acme.pdf\nTax\t./Mill/acme.pdf\nTax\t/srv/Deeds/Dvůr.docx",
        "acme.pdf,Lease; Tax\nDvůr.docx,Tax",
        "acme.pdf;Lease, Tax\nDvůr.docx;Tax",
        "Item,Lease,Tax\nacme.pdf,x,ano\nDvůr.docx,,да",
        ",Lease,Tax\nacme.pdf,1,TRUE\nDvůr.docx,?,1",
        "File,Tag 1,Tag 2\nacme.pdf,Lease,Tax\nDvůr.docx,Tax,",
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_every_layout_gives_the_same_labels(text, encoding):
    sheet = read(text, encoding=encoding)
    assert sheet.labels == {A: {LEASE: True, TAX: True}, B: {TAX: True}}
    assert (sheet.rubrics, sheet.fields, sheet.problems) == ([LEASE, TAX], {}, [])


def test_only_an_explicit_no_is_negative():
    sheet = read("File,Lease,Tax,Crate\nacme.pdf,no,maybe,1\nDvůr.docx,,yes,2")
    assert sheet.labels == {A: {LEASE: False}, B: {TAX: True}}
    assert sheet.fields == {A: {"Crate": "1"}, B: {"Crate": "2"}}
    assert sheet.problems == ["Row 2: “maybe” is neither yes nor no."]


def test_pairs_may_carry_an_answer_and_contradictions_cancel():
    sheet = read("File,Category,Applies\nacme,Lease,no\nacme,Tax,yes\nacme,Tax,no")
    assert sheet.labels == {A: {LEASE: False}}
    assert "Row 4 contradicts" in sheet.problems[0]


def test_rows_that_fit_no_document_or_several_are_listed():
    sheet = read("gone.pdf,Tax\n\nreport.txt,Tax\n2020/report.txt,Tax\n2019/report.txt,")
    assert sheet.labels == {"Deeds/2019/report.txt": {}}
    assert [problem.values["row"] for problem in sheet.problems] == [1, 3, 4]


def test_names_find_the_rubrics_that_exist():
    known = [("Land", "Lease"), ("Wills, trusts",), ("A/B",), ("Land", "Other"), ("Tax", "Other")]
    sheet = read('File,Rubrics\nacme,"LEASE; wills, trusts; a/b; land/Sale; Other"', known)
    assert sheet.rubrics == [*known[:3], ("Land", "Sale")]
    assert "Land/Other, Tax/Other" in sheet.problems[0]


def test_an_unclear_rubric_column_is_asked_about():
    text = "File,Kind,Keeper\nacme.pdf,Lease,Ann"
    with pytest.raises(InputError, match="Kind, Keeper"):
        read(text)
    for sheet in (read(text, rubric_column="kind"), read(text, rubric_column=2, file_column=1), read(text, [LEASE])):
        assert (sheet.labels, sheet.fields) == ({A: {LEASE: True}}, {A: {"Keeper": "Ann"}})


def test_a_workbook_keeps_its_dates_and_numbers():
    book, saved = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["Read me"])
    page = book.create_sheet()
    for row in ([], ["File", "Rubrics", "Date", "Box"], ["acme", "Tax", date(1921, 3, 4), 7], ["gone", "Tax"]):
        page.append(row)
    book.save(saved)
    sheet = read_labels("Labels.XLSX", saved.getvalue(), DOCUMENTS, [])
    assert sheet.fields == {A: {"Date": "1921-03-04", "Box": "7"}}
    assert sheet.problems[0].values["row"] == 4


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.csv", b"", "empty"),
        ("a.csv", b"x,y", "No row"),
        ("a.csv", b'acme,"Tax\nx,y', "quotation"),
        ("a.xlsx", b"PK broken", "damaged"),
        ("a.xlsx", b"junk", "damaged"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(name, data, cause):
    with pytest.raises(InputError, match=cause):
        read_labels(name, data, DOCUMENTS, [])


def test_a_comma_in_a_sheet_of_pairs_is_pointed_out():
    sheet = read('File,Rubric\nacme,Tax\nacme,"Wills, trusts"')
    assert sheet.rubrics == [TAX, ("Wills, trusts",)]
    assert "one rubric" in sheet.problems[0]


def test_autocorrected_punctuation_still_names_the_file():
    assert list(read_labels("a.csv", "Ann’s – will,Tax".encode(), ["Ann's - will.pdf"]).labels) == ["Ann's - will.pdf"]


def merged_workbook():
    book, saved = openpyxl.Workbook(), io.BytesIO()
    for row in (["Our deeds"], ["File", "Rubrics"], [None, "Lease", "Tax"], ["acme", "x"], ["Dvůr"]):
        book.active.append(row)
    for cells in ("A1:C1", "A2:A3", "B2:C2", "B4:C5"):
        book.active.merge_cells(cells)
    book.save(saved)
    return saved.getvalue()


def test_a_merged_cell_speaks_for_all_its_rows():
    sheet = read_labels("a.xlsx", merged_workbook(), DOCUMENTS)
    assert (sheet.labels, sheet.problems) == ({A: {LEASE: True, TAX: True}, B: {LEASE: True, TAX: True}}, [])


def test_a_merged_cell_of_an_ods_file_does_too():
    def row(*cells):
        cell = '<table:table-cell {1} office:value-type="string"><text:p>{0}</text:p></table:table-cell>'
        return "<table:table-row>" + "".join(cell.format(*parts) for parts in cells) + "</table:table-row>"

    spaces = " ".join(f'xmlns:{n}="urn:oasis:names:tc:opendocument:xmlns:{n}:1.0"' for n in ("office", "table", "text"))
    rows = row(("acme", ""), ("Tax", 'table:number-rows-spanned="2"')) + row(("Dvůr", ""))
    content = f'<office:body {spaces}><table:table table:name="S">{rows}</table:table></office:body>'
    kind = "application/vnd.oasis.opendocument.spreadsheet"
    data = archive({"mimetype": kind, "META-INF/manifest.xml": "<manifest/>", "content.xml": content})
    assert read_labels("a.ods", data, DOCUMENTS).labels == {A: {TAX: True}, B: {TAX: True}}


def sheet_of(header, cells):
    names = [f"{n}.txt" for n in range(60)]
    rows = "".join(f"{name},{cells(n)}\n" for n, name in enumerate(names))
    return read_labels("a.csv", f"File,{header}\n{rows}".encode(), names)


@pytest.mark.parametrize(
    ("header", "cells"),
    [
        ("Custodian,BegBates", lambda n: f"Chen,ABC{n:06}"),
        ("Stamp,Department", lambda n: f"ABC{n // 2:06},Sales"),
        ("Custodian Name,Received", lambda n: "Chen,5/21/2001"),
        ("From,Subject", lambda n: "Chen,Lunch"),
        ("Abstract", lambda n: "About " + "abcdefgh"[n // 8] + "abcdefgh"[n % 8]),
    ],
)
def test_particulars_are_fields_and_make_no_rubrics(header, cells):
    sheet = sheet_of(header, cells)
    assert (sheet.rubrics, list(sheet.fields["7.txt"])) == ([], header.split(","))


@pytest.mark.parametrize(
    ("header", "cells", "count"),
    [("BegBates,Category", lambda n: f"ABC{n:06},Lease", 1), ("Kind", lambda n: f"E{n % 5}1", 5), ("Tags", str, 60)],
)
def test_rubrics_beside_particulars_are_still_found(header, cells, count):
    assert len(sheet_of(header, cells).rubrics) == count
