from datetime import date
from io import BytesIO

import openpyxl
import xlsxwriter

from explorer.readers import read
from tests.documents import write


def workbook(change=lambda book: None):
    book = openpyxl.Workbook()
    sheet = book.active
    sheet.title = "Rent"
    sheet["B3"], sheet["C3"], sheet["E3"] = "Mill\nand barn", 0.15, date(2020, 1, 2)
    sheet["B4"], sheet["C4"], sheet["B9"] = "Account", 123, "Total"
    sheet["C3"].number_format, sheet["C4"].number_format = "0%", "000000"
    change(book)
    book.save(out := BytesIO())
    return out.getvalue()


def test_a_row_is_a_paragraph_with_its_numbers_as_they_are_shown():
    (reading,) = read("a.xlsx", workbook())
    assert reading.text == "Rent\n\nMill and barn\t15%\t2020-01-02\n\nAccount\t000123\n\nTotal"
    assert reading.rows == ((0, 0), (6, 3), (reading.text.index("Total"), 9))


def test_filtered_rows_and_hidden_sheets_are_read():
    def hide(book):
        book.active.row_dimensions[4].hidden = True
        book.create_sheet("Notes").append(["Side letter"])
        book["Notes"].sheet_state = "hidden"

    assert read("a.xlsx", workbook(hide))[0].text.endswith("Account\t123\n\nTotal\n\nNotes\n\nSide letter")


def test_a_sheet_that_cannot_be_read_costs_only_itself():
    def stray(book):
        sheet = book.create_sheet("Far")
        sheet["A1"] = sheet["XFD1048576"] = "x"

    (reading,) = read("a.xlsx", workbook(stray))
    assert (reading.status, "“Far”" in reading.reason, "Total" in reading.text) == ("partial", True, True)


def test_xml_gives_its_text_and_opens_no_other_file(tmp_path):
    (secret := tmp_path / "secret.txt").write_text("Secret")
    xml = f"""<?xml version="1.0"?><!DOCTYPE a [<!ENTITY firm "Acme"><!ENTITY far SYSTEM "{secret.as_uri()}">]>
    <a><name>Ida</name><name>Jan</name><p>&firm; is <b>bo</b>und.<br/>End</p><row city="Brno"/><x>&far;</x></a>"""
    assert read("a.xml", xml.encode())[0].text == "Ida\n\nJan\n\nAcme is bound. End\n\nBrno"


def test_xml_cut_short_is_partial():
    (reading,) = read("a.xml", b"<a><b>Kept.</b><b>Cut")
    assert (reading.status, reading.text) == ("partial", "Kept.\n\nCut")


def test_text_boxes_follow_their_sheet():
    with xlsxwriter.Workbook(out := BytesIO(), {"in_memory": True}) as book:
        sheet = book.add_worksheet("Rent")
        sheet.write("A1", "Mill")
        sheet.insert_textbox("C3", "Subject to contract.")
    assert read("a.xlsx", out.getvalue())[0].text == "Rent\n\nMill\n\nSubject to contract."


def test_passages_are_cited_by_sheet_and_row_and_a_blacked_out_name_stays_out(collection, tmp_path):
    data = workbook(lambda book: book.create_sheet("Fenwick").append(["A side letter"]))
    collection.add(write(tmp_path / "In", {"a.xlsx": data}))
    (document,) = collection.documents(text=True)
    collection.add_rubric("Money")
    for words in ("Account", "000123\n\nTotal", "side letter"):
        start = document.text.index(words)
        collection.confirm(document.id, "Money", start, start + len(words))
    cited = [passage.clause for passage in collection.passages() if passage.status == "confirmed"]
    assert cited == ["Rent, row 4", "Rent, rows 4-9", "Fenwick, row 1"]
    collection.add_rubric("Names", black_out=True)
    collection.confirm(document.id, "Names", start := document.text.index("Fenwick"), start + len("Fenwick"))
    collection.export(tmp_path / "out.csv", "csv")
    table = (tmp_path / "out.csv").read_text("utf-8-sig")
    assert "Rent, row 4" in table and ", row 1" in table and "Fenwick" not in table
