"""Answers from a folder to their listing, through the Python API."""

import shutil
import unicodedata

import pytest

from explorer import Collection, InputError
from tests.answers.contracts import AMENDMENT, CZECH, RUSSIAN, SUPPLY, filled


def values(collection, document="supply.txt"):
    found = {}
    for row in collection.answers():
        if row.document.endswith(document):
            found.setdefault(row.rubric.rpartition("/")[2], []).append(row.value)
    return found


@pytest.fixture
def deal(collection, tmp_path):
    return filled(collection, tmp_path, "commercial-contracts", supply=SUPPLY, amendment=AMENDMENT)


def test_a_ready_made_set_answers_with_no_teaching_and_points_at_the_words(deal):
    assert values(deal) | {"Title": ""} == {
        "Title": "",
        "Parties": ["Acme Gas and Electric Company", "Birch Foods, Inc."],
        "Agreement date": ["2014-04-08"],
        "Effective date": ["2014-05-01"],
        "Expiry": ["2017-05-01"],
        "Renewal": ["P1Y"],
        "Notice of non-renewal": ["P90D"],
        "Cap on liability": ["1500000 USD"],
        "Assignment": ["consent needed"],
        "Governing law": ["New York"],
    }
    [expiry] = (row for row in deal.answers("Expiry") if row.document.endswith("supply.txt"))
    assert (SUPPLY[expiry.start : expiry.end], expiry.sum) == ("three (3) years", "1 May 2014 + 3 years")
    assert {row.status for row in deal.answers()} == {"suggested"}


def test_a_corrected_start_moves_the_expiry_and_undo_moves_it_back(deal):
    deal.set_answer("supply.txt", "Effective date", "1 июня 2014 г.")
    assert values(deal)["Expiry"] == ["2017-06-01"]
    deal.undo()
    assert values(deal)["Expiry"] == ["2017-05-01"]


def test_confirming_an_answer_confirms_no_passage_and_rejecting_the_passage_ends_a_suggestion(deal):
    deal.confirm_answer("supply.txt", "Governing law")
    assert [row.status for row in deal.answers("Governing law")] == ["confirmed"]
    assert {passage.status for passage in deal.passages("Governing law")} == {"suggested"}
    for passage in list(deal.passages("Cap on liability")):
        deal.reject(passage.document, "Cap on liability", passage.start, passage.end)
    assert list(deal.answers("Cap on liability")) == []


def test_a_person_can_say_that_there_is_none_and_nonsense_is_refused(deal):
    deal.set_answer("supply.txt", "Renewal", "")
    with pytest.raises(InputError, match="not a length of time"):
        deal.set_answer("supply.txt", "Renewal", "blue")
    assert [(row.value, row.status) for row in deal.answers("Renewal") if "supply" in row.document] == [
        ("", "confirmed")
    ]
    with pytest.raises(InputError, match="Choose from"):
        deal.add_rubric("Colour", answer="colour")


def test_colleagues_who_answer_differently_have_a_dispute_until_one_decides_again(deal, tmp_path, monkeypatch):
    deal.close()
    theirs = shutil.copy(tmp_path / "test.rubrics", tmp_path / "theirs.rubrics")
    for who, path, law in (("B", theirs, "texas"), ("A", tmp_path / "test.rubrics", "New York")):
        monkeypatch.setenv("RUBRIC_EXPLORER_REVIEWER", who)
        with Collection(path) as copy:
            copy.set_answer("supply.txt", "Governing law", law)
    with Collection(tmp_path / "test.rubrics") as ours:
        ours.merge(theirs)
        assert {(r.value, r.status) for r in ours.answers("Governing law")} == {
            ("Texas", "disputed"),
            ("New York", "disputed"),
        }
        assert [conflict.kind for conflict in ours.conflicts()] == ["answer"]
        ours.set_answer("supply.txt", "Governing law", "New York")
        assert (values(ours)["Governing law"], list(ours.conflicts())) == (["New York"], [])


def test_an_amendment_stands_under_its_agreement_and_puts_its_term_in_doubt(deal):
    assert [(row.document, row.amends) for row in deal.amendments()] == [("deal/amendment.txt", "deal/supply.txt")]
    assert {row.rubric.rpartition("/")[2] for row in deal.answers() if row.amended_by} == {"Expiry"}
    deal.set_amends("amendment.txt", None)
    assert list(deal.amendments()) == []
    assert not any(row.amended_by for row in deal.answers())


def test_a_rubric_of_ones_own_learns_which_sum_is_meant(collection, tmp_path):
    leases = {
        f"lease{n}": f"The tenant leaves a deposit of ${n}00 and pays a monthly rent of ${n}50." for n in (1, 2, 3)
    }
    collection.add_rubric("Rent", query="rent", answer="amount")
    filled(collection, tmp_path, "", **leases)
    collection.set_answer("lease1.txt", "Rent", "$150")
    assert [row.value for row in collection.answers()] == ["150 USD", "250 USD", "350 USD"]


def test_a_saved_set_takes_its_answers_along(deal, tmp_path):
    deal.export_rubrics(tmp_path / "ours.rubricset")
    with Collection(tmp_path / "next.rubrics") as other:
        assert values(filled(other, tmp_path, tmp_path / "ours.rubricset"))["Expiry"] == ["2017-05-01"]


def test_a_newer_set_adds_answers_to_older_rubrics_and_loses_no_decision(collection, tmp_path):
    collection.add_rubric("Disputes/Governing law", description="Ours")
    filled(collection, tmp_path, "", supply=SUPPLY)
    collection.confirm("supply.txt", "Governing law", SUPPLY.index("This Agreement shall be gov"), len(SUPPLY) - 1)
    assert values(filled(collection, tmp_path, "commercial-contracts"))["Governing law"] == ["New York"]
    assert [passage.status for passage in collection.passages("Governing law")] == ["confirmed"]
    assert [row.description for row in collection.rubrics() if row.answer == "place"] == ["Ours"]


def test_the_russian_set(collection, tmp_path):
    found = values(filled(collection, tmp_path, "russian-contracts", supply=RUSSIAN))
    assert [found[name] for name in ("Дата договора", "Цена", "Срок действия", "Расторжение")] == [
        ["2014-05-08"], ["1200000 RUB"], ["2016-12-31"], ["P30D"],
    ]  # fmt: skip
    assert ["пеню" in passage.text for passage in collection.passages("Неустойка")] == [True]


@pytest.mark.parametrize("text", [CZECH, unicodedata.normalize("NFD", CZECH).replace(". ", ".\u00a0")])
def test_the_czech_set_however_accents_and_spaces_were_saved(collection, tmp_path, text):
    found = values(filled(collection, tmp_path, "czech-contracts", supply=text))
    assert found["Smluvní strany"] == ["Bříza a syn s.r.o.", "Severní cedr a.s."]
    [notice], [stored] = collection.answers("Ukončení"), collection.documents(text=True)
    assert unicodedata.normalize("NFC", stored.text[notice.start : notice.end]) == "tři měsíce"
    assert [found[name] for name in ("Datum smlouvy", "Cena", "Doba trvání", "Ukončení")] == [
        ["2014-05-08"], ["150000 CZK"], ["2016-12-31"], ["P3M"],
    ]  # fmt: skip
