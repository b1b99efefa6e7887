"""Answers in the window, by clicks and keys."""

import openpyxl
import pytest
from PySide6.QtCore import QPoint

from explorer.operations.answering.listing import list_amendments, list_answers
from explorer.ui.selection.filter_popup import FilterPopup
from tests.answers.contracts import AMENDMENT, RUSSIAN, SUPPLY, filled

CONTRACTS = {
    "a": SUPPLY,
    "b": SUPPLY.replace("Birch", "Dogwood").replace("three (3)", "twelve (12)").replace("ninety (90)", "thirty (30)"),
    "c": SUPPLY.replace("Birch", "Elm").replace("the State of New York", "England").replace("three (3)", "one (1)"),
    "d": AMENDMENT,
}


@pytest.fixture
def lawyer(user, collection, tmp_path):
    filled(collection, tmp_path, "commercial-contracts", **CONTRACTS).close()
    return user.open(tmp_path / "test.rubrics")


def said(user, rubric):
    return {row.document[5]: (row.value, row.status) for row in list_answers(user.bench.session.workspace, rubric)}


def files(user):
    return "".join(user.bench.session.look.document(key).name[5] for key in user.bench.table.model.keys.tolist())


def column(user, title):
    return next(known for known in user.bench.table.model.columns if known.title == title)


def go_to_cell(user, title):
    user.bench.centre.turn_to("table")
    table = user.settle().bench.table
    table.grid.setFocus()
    table.grid.setCurrentIndex(table.model.index(0, table.model.columns.index(column(user, title))))
    user.settle()


def filter_by(user, title, since):
    FilterPopup(user.bench.table, user.bench.session, user.bench.focus, column(user, title)).show_at(QPoint())
    user.settle().dialog.since.setText(since)
    user.click("Apply")


def test_a_column_is_checked_with_a_key_a_cell(lawyer):
    go_to_cell(lawyer, "Governing law")
    assert files(lawyer) == "adbc"  # the amendment stands under its agreement
    assert "▶New York◀" in lawyer.bench.table.preview.quote.text()
    lawyer.press("Y", "N", "I")
    lawyer.dialog.typed.setFocus()
    lawyer.type("ohio")
    lawyer.press("Return")
    assert said(lawyer, "Governing law") == {
        "a": ("New York", "confirmed"),
        "d": ("", "confirmed"),
        "b": ("Ohio", "confirmed"),
        "c": ("England", "suggested"),
    }
    lawyer.press("Return")
    assert "laws of England" in lawyer.quote(lawyer.current)


def test_answers_sort_and_filter_as_dates_and_periods_and_the_export_follows(lawyer, tmp_path):
    go_to_cell(lawyer, "Expiry")
    lawyer.bench.table.grid.sort_asked.emit(column(lawyer, "Expiry"))
    assert files(lawyer.settle()) == "cabd"
    filter_by(lawyer, "Notice of non-renewal", "2 months")
    assert files(lawyer) == "ca"
    lawyer.click("Export")
    lawyer.dialog.choices.target.setText(str(tmp_path / "chart.xlsx"))
    lawyer.settle().click("Export")
    _, heading, *rows = openpyxl.load_workbook(tmp_path / "chart.xlsx").active.values
    assert [row[0] for row in rows] == ["c.txt", "a.txt"]
    assert list(heading[2:]) == [known.title for known in lawyer.bench.table.model.columns]


def test_the_buttons_beside_the_table_act_on_the_answer_that_they_show(lawyer):
    lawyer.click_rubric("Governing law")
    go_to_cell(lawyer, "Renewal")
    assert lawyer.bench.answers.box.value.text() == "Renewal: 1 year"
    lawyer.click("Right")
    assert said(lawyer, "Renewal")["a"] == ("P1Y", "confirmed")


def test_which_expire_after_2025(lawyer):
    go_to_cell(lawyer, "Expiry")
    filter_by(lawyer, "Expiry", "2026")
    assert files(lawyer) == "b"


def test_counts_stand_above_the_list_and_the_answer_beside_the_text(lawyer):
    lawyer.click_rubric("Governing law")
    assert [part.text() for part in lawyer.bench.passages.counts.flow.parts[:2]] == ["New York (2)", "England (1)"]
    lawyer.click("England")
    assert len(lawyer.rows) == 1 and lawyer.bench.answers.box.value.text() == "Answer: England"
    lawyer.press("Shift+Y")
    assert said(lawyer, "Governing law")["c"] == ("England", "confirmed")


def test_copies_of_a_clause_are_confirmed_at_once_and_the_odd_one_shows_its_difference(lawyer):
    lawyer.click_rubric("Governing law")
    lawyer.click("Which ones differ?")
    dialog = lawyer.dialog
    assert [len(group.passages) for group in dialog.groups] == [2, 1]
    lawyer.click("Make it the standard")
    lawyer.press("Y")
    assert "the State of New York England" in " ".join(dialog.text.toPlainText().split())
    lawyer.click("Close")
    assert sorted(passage.status for passage in lawyer.rows) == ["confirmed", "confirmed", "suggested"]


def test_an_amendment_is_put_under_another_agreement(lawyer):
    lawyer.click_document("d.txt")
    lawyer.menu("amends")
    lawyer.dialog.search.setText("b.txt")
    lawyer.settle().click("Save")
    assert [row.amends for row in list_amendments(lawyer.bench.session.workspace)] == ["deal/b.txt"]


def test_the_sets_on_offer_fit_the_folder(user, collection, tmp_path):
    filled(collection, tmp_path, "", a=RUSSIAN).close()
    offers = user.open(tmp_path / "test.rubrics").bench.right.offers
    assert offers["russian-contracts"].isVisible() and not offers["commercial-contracts"].isVisible()
