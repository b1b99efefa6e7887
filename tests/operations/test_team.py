"""Sharing the work out, copies for colleagues, and how far it has come."""

import csv
import shutil

import pytest

from explorer import Collection, InputError
from explorer.operations.deciding import settling
from explorer.operations.team import assigning
from explorer.operations.viewing import records_of_work
from tests.documents import contract, contracts, span, taught, write
from tests.readers import builders
from tests.store.test_safety import everything_in


def mail(number, body, replies_to="", **attachments):
    headers = f"Message-ID: <{number}@x>\n" + f"In-Reply-To: <{replies_to}@x>\n" * bool(replies_to)
    files = {f"{name}.txt": text.encode() for name, text in attachments.items()}
    return headers.encode() + builders.mail(body, attachments=files).replace(
        b"Subject: Lease", b"Subject: On " + body[:9].encode()
    )


def holders(collection):
    return {row.id.removeprefix("In/"): row.fields.get("Assignee") for row in collection.documents()}


def test_shares_are_even_and_relatives_stay_together(collection, tmp_path):
    long = " ".join(f"Clause {n} binds the party number {n * n} for ever." for n in range(60))
    files = {"a.eml": mail(1, "Is the boat ready?", memo="The narwhal memo."), "z.eml": mail(2, "Yes it is.", "1")}
    collection.add(
        write(tmp_path / "In", files | {"b.txt": long, "y.txt": long + " Signed.", "m.txt": "Lunch at noon."})
    )
    assert collection.assign("Ann", " Bob ") == {"Ann": 3, "Bob": 3}
    given = holders(collection)
    assert given["a.eml"] == given["a.eml/memo.txt"] == given["z.eml"] != given["b.txt"] == given["y.txt"]
    assert not list(collection.rubrics())

    collection.add(write(tmp_path / "In", {"late.eml": mail(3, "Then we sail.", "2")}))
    collection.assign("Cyril")
    assert holders(collection)["late.eml"] == "Ann"
    assert collection.assign("bob", documents="z.eml") == {"Bob": 4}


def test_done_goes_on_to_my_next_document_and_the_lead_sees_progress(collection, tmp_path):
    collection.add(contracts(tmp_path / "In", 4))
    collection.assign("Ann", documents=["00.txt", "02.txt", "03.txt"])
    workspace = collection.workspace
    workspace.reviewer = "ann"
    assigning.set_status(workspace, [3], assigning.DONE)
    assert assigning.next_to_do(workspace, 3) == 4
    assigning.set_status(workspace, [4], assigning.SECOND_LOOK)
    assert (assigning.next_to_do(workspace, 4), assigning.next_to_do(workspace, 1)) == (1, None)
    assert [tuple(vars(row).values()) for row in collection.progress()] == [("Ann", 3, 1, 1, 1), ("", 1, 0, 0, 1)]


def test_a_partial_copy_holds_no_word_of_the_others_and_travels_with_its_originals(collection, tmp_path):
    secret = "The informant Xylophage says that the laws of Quuxland govern, says Xylophage."
    box = builders.archive(
        {"mine.pdf": builders.pdf("The laws of Ohio govern this deed."), "Zyzzyva.txt": secret.encode()}
    )
    folder = write(tmp_path / "In", {"box.zip": box, "Zyzzyva too.txt": secret + " Again."})
    taught(collection, folder, 8).confirm("Zyzzyva too.txt", "Law", 0, len(secret), note="Kumquat")
    collection.mark()
    collection.withhold("box.zip")
    collection.assign("Ann", documents=["00.txt", "mine.pdf"])
    collection.set_field("Zyzzyva too.txt", "Custodian", "Wombat")
    assert collection.make_copy(tmp_path / "Out/Ann.rubrics", assignee="ann", originals=True).documents == 2

    sent = shutil.move(tmp_path / "Out", tmp_path / "Laptop")
    shutil.rmtree(folder)
    held = b" ".join(everything_in(p.read_bytes()) + p.name.encode() for p in sent.rglob("*") if p.is_file())
    assert b"ohio" in held and not [w for w in (b"ylophag", b"uuxland", b"yzzyva", b"umquat", b"ombat") if w in held]
    with Collection(sent / "Ann.rubrics") as copy:
        result = copy.add()
        assert (result.added, result.changed, result.missing) == (0, 0, 0)
        assert {row.id: row.withheld for row in copy.documents()} == {"In/00.txt": False, "In/box.zip/mine.pdf": True}
        assert [hit.document for hit in copy.search("deed")] == ["In/box.zip/mine.pdf"]
        copy.confirm("mine.pdf", "Law", 0, 16)
        copy.mark()
        copy.save_decisions(tmp_path / "Ann.decisions")
    merged = collection.merge(tmp_path / "Ann.decisions")
    assert (merged.taken_back, merged.lost) == (0, [])
    assert ("In/box.zip/mine.pdf", "The laws of Ohio") in {(p.document, p.text) for p in collection.passages()}
    with pytest.raises(InputError, match="No document is assigned to Bob"):
        collection.make_copy(tmp_path / "Bob.rubrics", assignee="Bob")


def test_agreement_counts_what_both_judged_also_after_it_is_settled(collection, tmp_path):
    collection.add(contracts(tmp_path / "In", 5))
    collection.add_rubric("Law")
    for name in ("Ann", "Bob"):
        collection.make_copy(tmp_path / f"{name}.rubrics")
        with Collection(tmp_path / f"{name}.rubrics") as copy:
            copy.workspace.reviewer = name
            copy.confirm("00.txt", "Law", *span(contract(0), "laws"))
            (copy.confirm if name == "Ann" else copy.reject)("02.txt", "Law", *span(contract(2), "laws"))
            copy.set_reviewed("01.txt")
            copy.label("03.txt" if name == "Ann" else "04.txt", "Law")
    collection.merge(tmp_path / "Ann.rubrics", tmp_path / "Bob.rubrics")
    (quarrel,) = records_of_work.quarrels(collection.workspace)
    settling.settle(collection.workspace, quarrel.dispute, quarrel.choices[1].side)
    assert not list(collection.conflicts()) and len(list(collection.passages())) == 1
    assert tuple(vars(collection.agreement()[0]).values()) == ("Ann", "Bob", 3, 3, 2)

    collection.save_history(tmp_path / "history.csv")
    rows = list(csv.DictReader((text := (tmp_path / "history.csv").read_text("utf-8-sig")).splitlines()))
    assert {"Ann", "Bob"} <= {row["Who"] for row in rows} and "merged" in text and "laws" not in text


def test_an_attachment_that_somebody_else_has_stays_out_of_the_copy_with_the_original_mail(collection, tmp_path):
    collection.add(write(tmp_path / "In", {"a.eml": mail(1, "See both.", mine="The boat.", other="Xylophage says.")}))
    collection.assign("Ann")
    collection.set_field("other.txt", "Assignee", "Bob")
    collection.set_field("mine.txt", "Assignee", "ANN")
    assert [(row.who, row.documents) for row in collection.progress()] == [("Ann", 2), ("Bob", 1)]
    copied = collection.make_copy(tmp_path / "Out/Ann.rubrics", assignee="Ann", originals=True)
    assert (copied.documents, len(copied.without_originals)) == (2, 1)
    assert [path.name for path in copied.folder.rglob("*") if path.is_file()] == ["mine.txt"]
    assert b"ylophag" not in (tmp_path / "Out/Ann.rubrics").read_bytes()


def test_the_history_speaks_in_sentences_and_tells_a_replacement_as_one_act(collection, tmp_path):
    collection.add(contracts(tmp_path / "In", 2))
    collection.add_rubric("Law", answer="period")
    collection.change_rubric("Law", name="Term", internal=True)
    collection.set_answer("00.txt", "Term", "30 days")
    collection.set_amends("01.txt", "00.txt")
    collection.assign("Ann")
    collection.set_field("00.txt", "Assignee", "Bob")
    collection.make_copy(tmp_path / "Ann.rubrics", assignee="Ann")
    told = [(row.action, row.text) for row in collection.history()]
    assert not [action for action, _ in told if action.startswith("taken back")]
    assert set(told) >= {
        ("rubric renamed", "Term (before: Law)"),
        ("rubric changed", "Not shown in exports: yes"),
        ("answer given", "30 days"),
        ("amendment placed", "In/00.txt"),
        ("field set", "Assignee: Bob (before: Ann)"),
        ("copy made", "1 document, for Ann"),
    }
    collection.save_history(tmp_path / "history.csv")
    sheet = (tmp_path / "history.csv").read_text("utf-8-sig")
    assert "1 document, for Ann" in sheet and "30 days" not in sheet


def test_a_listed_backup_can_be_restored_as_it_is(collection, tmp_path):
    collection.add(contracts(tmp_path / "In", 1))
    collection.add_rubric("Law")
    collection.label("00.txt", "Law")
    collection.delete_rubric("Law")
    collection.restore(collection.backups()[0])
    assert next(collection.documents()).rubrics == ["Law"]
