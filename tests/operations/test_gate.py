"""The same decisions give the same state by whichever route they arrive, and none is a side effect of another."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from explorer import Collection, CollectionWarning, InputError
from explorer.operations import workspace
from explorer.store import backups, decisions, withholding
from tests.documents import contract, contracts, lines, span, taught, write
from tests.store.test_safety import everything_in

TEXT = "The mill is let for ten years. The rent is due at Easter. The tenant keeps the sluice in repair."
RUBRICS = ["A", "A/B", "C"]
spans = st.tuples(st.integers(0, 60), st.integers(4, 30)).map(lambda pair: (pair[0], sum(pair)))
passages = st.lists(
    st.tuples(st.sampled_from(RUBRICS), spans, st.booleans(), st.sampled_from(["", "one", "two\nlines"])), max_size=6
)
labels = st.dictionaries(st.sampled_from(RUBRICS), st.booleans())


def state(collection):
    """All that stands, without ids, names of reviewers or times."""
    (row,) = collection.documents()
    database = collection.workspace.database
    names = {rubric.id: rubric.path for rubric in collection._tree()}
    decided = [(names[d.rubric], d.start, d.end, d.status, d.quote) for d in decisions.of_documents(database, [1])]
    noted = [(n.rubric, n.start, n.end, n.note) for n in collection.notes()]
    return (
        row.rubrics,
        row.absent,
        row.fields,
        row.withheld,
        sorted(decided),
        sorted(noted),
        list(collection.conflicts()),
    )


@settings(max_examples=25)
@given(labels, passages, st.booleans())
def test_every_route_gives_the_same_state(tmp_path_factory, labelled, decided, withheld):
    folder = tmp_path_factory.mktemp("routes")
    in_order = sorted(labelled.items(), key=lambda label: label[1])

    def fresh(name, **line):
        collection = Collection(folder / f"{name}.rubrics")
        for path in RUBRICS:
            collection.add_rubric(path)
        collection.add(lines(folder / f"{name}.jsonl", {"id": "deed", "text": TEXT, **line}))
        return collection

    def by_hand(collection):
        for rubric, (start, end), yes, note in decided:
            (collection.confirm if yes else collection.reject)("deed", rubric, start, end, note=note)
        collection.set_field("deed", "Box", "7")
        collection.withhold("deed", withheld)

    with fresh("keys") as keys:
        for rubric, present in in_order:
            keys.label("deed", rubric, present=present)
        by_hand(keys)
        expected = state(keys)
    with fresh("sheet") as sheet:
        for rubric, present in in_order:
            sheet.import_labels(
                write(folder, {"s.csv": f"File,{rubric}\ndeed,{'yes' if present else 'no'}\n"}) / "s.csv"
            )
        by_hand(sheet)
        assert state(sheet) == expected
    line = {
        "labels": [rubric for rubric, present in in_order if present],
        "absent": [rubric for rubric, present in in_order if not present],
        "passages": [
            {"rubric": rubric, "start": start, "end": end, "status": "confirmed" if yes else "rejected", "note": note}
            for rubric, (start, end), yes, note in decided
        ],
    }
    with fresh("lines", **line, fields={"Box": "7"}, withheld=withheld) as imported:
        assert state(imported) == expected
    with fresh("restored") as restored:
        restored.restore(backups.available(folder / "keys.rubrics")[0].path)
        assert state(restored) == expected
    with fresh("merged") as merged:
        merged.merge(folder / "keys.rubrics")
        assert state(merged) == expected


@pytest.fixture
def deed(collection, tmp_path):
    collection.add(write(tmp_path / "In", {"deed.txt": TEXT, "other.txt": "A note on lunch."}))
    collection.add_rubric("Rent")
    return collection


def test_a_note_confirms_nothing_and_outlives_every_decision(deed):
    deed.note("deed.txt", "Ask the partner.\nUrgent.", "Rent", 31, 57, flag=True)
    assert not list(deed.passages())
    deed.confirm("deed.txt", "Rent", 20, 50)
    deed.reject("deed.txt", "Rent", 0, 90)
    deed.take_back("deed.txt", "Rent", 0, 90)
    assert [(n.note, n.flag, n.text) for n in deed.notes()] == [("Ask the partner.\nUrgent.", True, TEXT[31:57])]


def test_the_history_tells_what_was_taken_back_and_undone(deed, monkeypatch):
    deed.workspace.reviewer = "Ann"
    deed.confirm("deed.txt", "Rent", 31, 57)
    deed.workspace.reviewer = "Bob"
    deed.take_back("deed.txt", "Rent", 31, 57)
    deed.undo()
    deed.delete_rubric("Rent")
    assert [(row.who, row.action, row.rubric, row.text) for row in deed.history("deed.txt")] == [
        (who, action, "Rent", TEXT[31:57])
        for who, action in [
            ("Ann", "confirmed"),
            ("Bob", "taken back: confirmed"),
            ("Bob", "put back: confirmed"),
            ("Bob", "taken back: confirmed"),
        ]
    ]
    assert [row.action for row in deed.history() if not row.document] == ["rubric made", "rubric deleted"]


def test_a_review_speaks_only_for_its_rubrics_and_not_over_an_unanswered_suggestion(collection, tmp_path):
    taught(collection, tmp_path / "In").add_rubric("Insurance", query="insurance")
    collection.mark()
    law = next(p for p in collection.passages("Law") if p.status == "suggested")
    assert collection.set_reviewed(law.document, rubrics="Law") == ["Disputes/Law"]
    assert collection.set_reviewed("06.txt", rubrics="Insurance") == ["Insurance"]
    collection.confirm("06.txt", "Insurance", *span(contract(6), "insurance"))
    assert collection.set_reviewed("06.txt", rubrics="Insurance") == []
    collection.add_rubric("Tax")
    assert collection.set_reviewed(law.document, rubrics="Tax") == [] and law in list(collection.passages("Law"))


def test_a_sheet_that_denies_a_confirmed_passage_is_told_so(deed, tmp_path):
    deed.confirm("deed.txt", "Rent", 31, 57)
    result = deed.import_labels(write(tmp_path, {"s.csv": "File,Rent\ndeed.txt,no\nother.txt,no\n"}) / "s.csv")
    assert "deed.txt" in result.problems[0] and [row.absent for row in deed.documents()] == [[], ["Rent"]]
    with pytest.raises(InputError, match="confirmed passage"):
        deed.label("deed.txt", "Rent", present=False)


def test_a_line_that_is_read_again_does_not_bring_back_what_was_taken_back(collection, tmp_path):
    line = {
        "id": "a",
        "text": TEXT,
        "labels": ["A"],
        "passages": [{"start": 0, "end": 8, "rubric": "A"}],
        "fields": {"Box": "1"},
    }
    collection.add(lines(tmp_path / "in.jsonl", line))
    collection.take_back("a", "A", 0, 8)
    collection.label("a", "A", present=False)
    collection.set_field("a", "Box", "2")
    collection.add(lines(tmp_path / "in.jsonl", line | {"date": "2020-01-01"}))
    assert state(collection)[:5] == ([], ["A"], {"Box": "2"}, False, [])


def test_deleted_work_has_a_backup_that_ordinary_ones_do_not_push_out(deed):
    deed.confirm("deed.txt", "Rent", 31, 57)
    assert deed.delete_rubric("Rent").decisions == 1
    for _ in range(10):
        deed.workspace.back_up(after=0)
    (kept,) = (backup for backup in deed.backups() if backup.before)
    deed.restore(kept.path)
    assert [p.text for p in deed.passages("Rent")] == [TEXT[31:57]]


def test_a_program_is_backed_up_as_it_works_and_hears_of_a_failure(deed, monkeypatch):
    monkeypatch.setattr(workspace, "BACKUP_EVERY", 4)
    for number in range(4):
        deed.set_field("deed.txt", "Box", str(number))
    assert len(deed.backups()) == 1
    (backups.folder(deed.workspace.database.path) / "unfinished").mkdir()
    with pytest.warns(CollectionWarning, match="could not be backed up"):
        deed.close()


def test_removal_wipes_the_name_and_the_quotations_from_the_history_and_the_backups(deed, tmp_path, private_home):
    deed.add(write(tmp_path / "In", {"Quuxington affair.txt": "The informant is Xylophage."}))
    deed.confirm("Quuxington affair.txt", "Rent", 0, 27, note="Zyzzyva says so")
    deed.confirm("deed.txt", "Rent", 31, 57)
    deed.workspace.back_up(before="deleting")
    deed.take_back("Quuxington affair.txt", "Rent", 0, 27)
    deed.withhold("Quuxington affair.txt")
    deed.remove("Quuxington affair.txt")
    deed.close()
    left = b"".join(
        everything_in(p.read_bytes()) for p in [tmp_path / "test.rubrics", *private_home.rglob("*.decisions")]
    )
    assert b"easter" in left and not [word for word in (b"uuxington", b"xylophag", b"yzzyva") if word in left]
    with Collection(tmp_path / "test.rubrics") as again:
        assert again.add().left_out == 1 and again.restore(again.backups()[-1].path) == []
        assert len(list(again.passages())) == 1


def test_withholding_follows_the_text_through_removal_and_recovery(deed, tmp_path):
    deed.withhold("deed.txt")
    deed.remove("deed.txt")
    deed.close()
    write(tmp_path / "In", {"resaved.html": f"<p>{TEXT}</p>", "wrapped.txt": TEXT.replace(". ", ".\r\n")})
    with Collection(tmp_path / "new.rubrics") as rebuilt:
        rebuilt.add(tmp_path / "In")
        rebuilt.restore(backups.available(tmp_path / "test.rubrics")[0].path)
        assert {row.id: row.withheld for row in rebuilt.documents()} == {
            "In/other.txt": False,
            "In/resaved.html": True,
            "In/wrapped.txt": True,
        }
        rebuilt.withhold("wrapped.txt", False)
        assert not withholding.withheld(rebuilt.workspace.database)


def test_a_restore_keeps_black_outs_that_are_newer_than_the_backup(deed):
    deed.workspace.back_up(after=0)
    (backup,) = deed.backups()
    deed.add_rubric("Private", black_out=True)
    deed.add_rubric("Private/Names")
    deed.confirm("deed.txt", "Names", 4, 8)
    deed.confirm("deed.txt", "Rent", 31, 57)
    deed.restore(backup.path)
    assert [(p.rubric, p.text) for p in deed.passages()] == [("Private/Names", "mill")]
    assert [row.black_out for row in deed.rubrics()] == [False, True, False]


@settings(max_examples=25)
@given(st.permutations(range(6)), st.sets(st.integers(0, 3), max_size=2))
def test_labels_stay_with_their_content_however_files_are_renumbered(tmp_path_factory, numbers, deleted):
    folder = tmp_path_factory.mktemp("renumbered")
    with Collection(folder / "c.rubrics") as collection:
        collection.add(contracts(folder / "In", 4))
        for n in range(4):
            collection.add_rubric(f"Order {n}")
            collection.label(f"{n:02}.txt", f"Order {n}")
        for path in (folder / "In").iterdir():
            path.unlink()
        collection.add(
            write(folder / "In", {f"{numbers[n]:02}.txt": contract(n) for n in range(4) if n not in deleted})
        )
        rows = {int(row.text.split()[2]): row for row in collection.documents(text=True)}
        assert {n: (row.rubrics, row.missing) for n, row in rows.items()} == {
            n: ([f"Order {n}"], n in deleted) for n in range(4)
        }
        assert all(rows[n].id == f"In/{numbers[n]:02}.txt" for n in range(4) if n not in deleted)


def test_labels_lose_their_place_when_quite_another_text_takes_the_name(deed, tmp_path):
    deed.label("deed.txt", "Rent", present=False)
    deed.add(write(tmp_path / "In", {"deed.txt": "Loan to the farm, at five per cent, to be repaid by Michaelmas."}))
    assert not next(deed.documents()).absent and [row.status for row in deed.unplaced()] == ["confirmed absent"]
    deed.add(write(tmp_path / "In", {"deed.txt": TEXT}))
    assert next(deed.documents()).absent == ["Rent"] and not list(deed.unplaced())
