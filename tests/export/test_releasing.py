"""An archivist releases a folder, and a clerk accounts for what stayed in. All people are invented."""

import csv

import pytest

from explorer import Collection
from explorer.operations.exporting.catching_up import is_behind
from explorer.operations.models import mark as marking
from tests.export.reading_back import LAW, everything_in, mark
from tests.export.test_black_outs import CLAIM, NAME, sent

LETTER = "The house of Harold Zorblatt was sold, and Alice Baker bought it."
MEMO = "Zorblatt again. We owe ZORBLATT an answer. Baker Street is closed."
ADVICE = "Our advice is to settle before the hearing, because the documents are against us."


def persons(collection, document):
    return [passage.text for passage in collection.passages("Person") if passage.document == document]


@pytest.mark.parametrize("first", ["letter.txt", "memo.txt"])
def test_a_name_from_one_document_is_found_alone_in_another(shelf, first):
    texts = {"letter.txt": LETTER, "memo.txt": MEMO}
    collection = shelf({first: texts[first]})
    collection.import_rubrics("personal-data")
    collection.mark()
    shelf(texts).mark()
    assert persons(collection, "in/memo.txt") == ["Zorblatt", "ZORBLATT"]
    assert persons(collection, "in/letter.txt") == ["Harold Zorblatt", "Alice Baker"]


def test_an_export_waits_for_the_names_from_other_documents(shelf, tmp_path):
    collection = shelf({"letter.txt": LETTER, "memo.txt": MEMO})
    collection.import_rubrics("personal-data")
    marking.mark(collection.workspace, collection.job, first=[1, 2], until=lambda: True)
    assert is_behind(collection.workspace)
    assert "zorblatt" not in everything_in(sent(collection, tmp_path, "html")[1]).lower()


@pytest.mark.parametrize(
    ("name", "file"),
    [
        ("Иванову", "ivanov"),
        ("Щербаковой", "Shcherbakova"),
        ("Щербакова", "Ščerbaková"),
        ("Михайловским", "MIKHAYLOVSKY"),
        ("Кузнецов", "kuznetsoff"),
        ("Фёдоров", "Fyodorov"),
        ("Yeltsin", "Ельцину"),
    ],
)
def test_a_name_goes_from_a_file_name_in_the_other_alphabet(shelf, tmp_path, name, file):
    collection = shelf({f"{file}_spravka.txt": f"Справка: {name}."})
    collection.black_out_everywhere(name, reason="Privacy")
    (written,) = (sent(collection, tmp_path, "html")[1] / "in").iterdir()
    assert written.name == "█" * len(file) + "_spravka.html"


def test_a_release_has_the_documents_that_need_no_black_out(shelf, tmp_path):
    collection = shelf({"a.txt": CLAIM, "b.txt": LAW})
    collection.black_out_everywhere(NAME, reason="Privacy")
    assert sent(collection, tmp_path, "html")[0].documents == 2
    assert sent(collection, tmp_path, "html", rubric="Privacy")[0].documents == 1


def mail(subject, body):
    people = "From: Ann Lee <ann@firm.example>\nTo: Bob Ray <bob@client.example>, Cy Fox <cy@client.example>"
    return f"{people}\nSubject: {subject}\n\n{body}\n"


def test_the_preview_names_a_reply_that_quotes_a_withheld_mail(shelf, tmp_path):
    chatter = " ".join(f"Room {n} is free on day {n * 3}." for n in range(20))
    quoted = "> " + ADVICE.replace("because ", "because\n> ")
    mails = {"advice": ADVICE, "reply": f"{chatter}\n\n{quoted}", "other": chatter}
    collection = shelf({f"{name}.eml": mail(name, body) for name, body in mails.items()})
    collection.withhold("in/advice.eml")
    (warning,) = collection.export_preview(tmp_path / "out", "html", all_documents=True).warnings
    assert warning.document == "in/reply.eml" and "repeats the text of in/advice.eml" in warning.text


def test_the_log_gives_a_copy_the_reason_of_its_original(shelf, tmp_path):
    collection = shelf({"a.eml": mail("Advice", ADVICE), "b.eml": "Received: by b\n" + mail("Advice", ADVICE)})
    collection.withhold("in/b.eml", reason="Privilege")
    rows = csv.DictReader(sent(collection, tmp_path, "log")[1].read_text("utf-8-sig").splitlines())
    assert [row["Reason"] for row in rows] == ["Privilege", "Privilege"]


def test_notes_on_no_passage_travel_without_blacked_out_words(shelf, tmp_path):
    collection = shelf({"a.txt": f"{CLAIM} {LAW}"})
    mark(collection, "in/a.txt", LAW, note="On the passage")
    collection.black_out_everywhere(NAME, reason="Privacy")
    collection.note("in/a.txt", "Ask Zorblatt")
    collection.note("in/a.txt", "On words", "Law", 0, 3, flag=True)
    collection.note("in/a.txt", "Stays in", "Privacy", 0, 3)
    assert "Ask" not in sent(collection, tmp_path, "jsonl")[1].read_text("utf-8")
    with Collection(tmp_path / "new.rubrics") as new:
        new.add(sent(collection, tmp_path, "jsonl", everything=True)[1])
        found = {(note.note, note.flag, note.text, note.who) for note in new.notes()}
    wanted = {("On the passage", False, LAW), ("Ask ████████", False, ""), ("On words", True, "The")}
    assert found == {(*note, "Reviewer") for note in wanted}
