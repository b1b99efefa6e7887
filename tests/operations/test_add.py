import json
import os
import shutil

import pytest

from explorer import Collection, InputError
from explorer.operations import shelf
from explorer.operations.adding import add, preparing
from explorer.readers.ocr import tesseract
from tests.documents import contract, contracts, lines, span, write
from tests.readers import builders

LAW = "This Agreement is governed by the laws of the State of Ontario."
needs_tesseract = pytest.mark.skipif(bool(tesseract.missing()), reason="needs Tesseract")


def by_id(collection):
    return {row.id: row for row in collection.documents(text=True)}


def confirmed(collection):
    return [(p.document, p.text) for p in collection.passages() if p.status == "confirmed"]


def test_bad_files_are_listed_with_their_reasons_and_the_rest_are_added(collection, tmp_path):
    good = builders.pdf(LAW)
    files = {
        "good.PDF": good,
        "sub/word.docx": builders.docx(LAW),
        "empty.txt": b"",
        "cut.pdf": good[:200],
        "locked.pdf": builders.altered(good, password="secret"),
        "film.mp4": b"\0\1",
        "Thumbs.db": b"x",
        "box.zip": builders.archive({"inner/letter.txt": LAW.encode()}),
    }
    result = collection.add(write(tmp_path / "In", files))
    rows = by_id(collection)
    assert {name for name, row in rows.items() if LAW in row.text} == {
        "In/good.PDF",
        "In/sub/word.docx",
        "In/box.zip/inner/letter.txt",
    }
    assert {d.name for d in result.problems} == {"In/empty.txt", "In/cut.pdf", "In/locked.pdf", "In/film.mp4"}
    assert "password" in rows["In/locked.pdf"].reason
    assert "In/Thumbs.db" not in rows

    with pytest.raises(InputError, match="does not open"):
        collection.unlock("In/locked.pdf", "wrong")
    collection.unlock("In/locked.pdf", "secret")
    assert LAW in by_id(collection)["In/locked.pdf"].text
    collection.close()
    assert b"secret" not in (tmp_path / "test.rubrics").read_bytes()


def test_folders_become_a_complete_labelling_also_for_files_added_later(collection, tmp_path):
    folder = write(tmp_path / "In", {"A/x/1.txt": LAW, "B/2.txt": LAW, "3.txt": LAW})
    collection.add(folder, folders_as_rubrics=True)
    collection.add(write(folder, {"B/4.txt": LAW}))
    assert [row.rubrics for row in collection.documents()] == [[], ["A/x"], ["B"], ["B"]]


def test_two_sources_of_one_name_do_not_collide(collection, tmp_path):
    collection.add(write(tmp_path / "a/In", {"x.txt": "One."}), write(tmp_path / "b/In", {"x.txt": "Two."}))
    collection.add(tmp_path / "a/In/x.txt", lines(tmp_path / "1.jsonl", {"id": "In/x.txt", "text": "Three."}))
    assert {name: row.text for name, row in by_id(collection).items()} == {
        "In/x.txt": "One.",
        "In (2)/x.txt": "Two.",
        "1.jsonl/In/x.txt": "Three.",
    }


def test_adding_again_reads_only_what_changed(collection, tmp_path, monkeypatch):
    folder = contracts(tmp_path / "In", 5)
    collection.add(folder)
    read, prepare = [], preparing.prepare
    monkeypatch.setattr(preparing, "prepare", lambda items: read.extend(i.name for i in items) or prepare(items))
    os.utime(folder / "00.txt", (1, 1))
    write(folder, {"01.txt": "Quite different now.", "new.txt": "A newcomer."})
    result = collection.add()
    assert (sorted(read), result.added, result.changed) == (["01.txt", "new.txt"], 1, 1)
    assert [hit.document for hit in collection.search('"supply order 1" OR different')] == ["In/01.txt"]
    assert not list(collection.search('"supply order 1"'))


@pytest.fixture
def decided(collection, tmp_path):
    folder = contracts(tmp_path / "In", 3)
    collection.add(folder)
    collection.add_rubric("Law")
    collection.confirm("In/00.txt", "Law", *span(contract(0), "laws"), note="check")
    return folder, confirmed(collection)[0][1]


def test_a_moved_file_keeps_its_decisions(collection, decided):
    folder, quote = decided
    (folder / "Old").mkdir()
    (folder / "00.txt").rename(folder / "Old/first.txt")
    assert collection.add(folder).moved == 1
    assert confirmed(collection) == [("In/Old/first.txt", quote)]
    assert len(by_id(collection)) == 3


def test_decisions_follow_their_words_or_are_listed_until_the_words_return(collection, decided):
    folder, quote = decided
    collection.set_reviewed("In/00.txt")
    collection.add(write(folder, {"00.txt": "A new preamble 😀.\r\n" + contract(0)}))
    assert confirmed(collection) == [("In/00.txt", quote)]
    assert not by_id(collection)["In/00.txt"].reviewed

    collection.add(write(folder, {"00.txt": contract(0).replace("laws", "statutes")}))
    assert not confirmed(collection)
    assert [(row.text, row.note) for row in collection.unplaced()] == [(quote, "check")]

    collection.add(write(folder, {"00.txt": contract(0)}))
    assert confirmed(collection) == [("In/00.txt", quote)]


def test_an_unplugged_drive_deletes_nothing(collection, decided, tmp_path):
    folder, quote = decided
    folder.rename(tmp_path / "away")
    assert collection.add().missing == 3
    assert all(row.missing and row.text for row in by_id(collection).values())
    (tmp_path / "away").rename(folder)
    collection.add()
    assert not any(row.missing for row in by_id(collection).values())
    assert confirmed(collection) == [("In/00.txt", quote)]


@pytest.mark.parametrize("told", [True, False])
def test_a_copied_collection_finds_its_folder_again(collection, decided, tmp_path, told):
    folder, quote = decided
    collection.close()
    moved = folder.rename(tmp_path / "Elsewhere")
    with Collection(shutil.copy(tmp_path / "test.rubrics", tmp_path / "copy.rubrics")) as copy:
        if told:
            copy.relocate("In", moved)
        assert copy.add(moved).added == 0
        assert confirmed(copy) == [("In/00.txt", quote)]


def test_a_removed_document_stays_out_until_it_is_chosen_by_itself(collection, decided):
    folder, _ = decided
    collection.remove("In/01.txt")
    assert collection.add(write(folder, {"01.txt": contract(1).replace("\n", "\r\n")})).left_out == 1
    (folder / "01.txt").rename(folder / "one.txt")
    assert collection.add(folder).left_out == 1 and len(by_id(collection)) == 2
    collection.add(folder / "one.txt")
    assert "order 1" in by_id(collection)["In/one.txt"].text


@pytest.mark.skipif(os.name == "nt", reason="links and pipes")
def test_link_loops_broken_links_pipes_and_odd_names_end_well(collection, tmp_path):
    folder = write(tmp_path / "In", {"a/x.txt": LAW, "Cafe\u0301.txt": LAW})
    (folder / "a/loop").symlink_to(folder)
    (folder / "broken.txt").symlink_to(folder / "nothing")
    os.mkfifo(folder / "pipe.txt")
    collection.add(folder)
    assert {name: row.status for name, row in by_id(collection).items()} == {
        "In/a/x.txt": "ok",
        "In/Café.txt": "ok",
        "In/broken.txt": "unread",
        "In/pipe.txt": "unread",
    }


def test_json_lines_keep_their_text_and_report_bad_lines_by_number(collection, tmp_path):
    odd = "\ufeffA\r\n\0 😀 \ud800 b"
    records = [
        json.dumps(
            {"id": "a", "text": odd, "rubrics": ["P/C", "P"], "passages": [{"start": 1, "end": 2, "rubric": "P/C"}]}
        ),
        "",
        "{not json",
        json.dumps({"id": "a", "text": "Again."}),
        json.dumps({"text": "Short.", "passages": [{"start": 0, "end": 99, "rubric": "X"}]}),
        json.dumps({"Text": "No id.", "passages": [{"start": 0, "end": 2, "rubric": "P", "status": "suggested"}]}),
    ]
    source = write(tmp_path, {"in.jsonl": "\r\n".join(records)}) / "in.jsonl"
    result = collection.add(source)
    rows = by_id(collection)
    assert (rows["a"].text, rows["a"].rubrics, rows["in.jsonl/6"].text) == (odd, ["P/C"], "No id.")
    assert [d.reason.split(":")[0] for d in result.problems] == ["Line 3", "Line 4", "Line 5"]
    assert confirmed(collection) == [("a", "A")]

    write(tmp_path, {"in.jsonl": "\n".join([records[0], json.dumps({"id": "b", "text": "Mended."})])})
    result = collection.add(source)
    assert (result.added, result.changed, result.problems) == (1, 0, [])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_json_lines_as_windows_saves_them(collection, tmp_path, encoding):
    collection.add(write(tmp_path, {"in.JSONL": '{"id": 7, "text": "Žaloba"}\r\n'.encode(encoding)}) / "in.JSONL")
    assert {name: row.text for name, row in by_id(collection).items()} == {"7": "Žaloba"}


@needs_tesseract
def test_a_scan_waits_for_recognition_and_is_picked_up_later(collection, tmp_path, monkeypatch):
    folder = write(tmp_path / "In", {"scan.pdf": builders.scan(builders.pdf(*[LAW] * 4))})
    assert "turned off" in collection.add(folder, ocr=False).problems[0].reason
    with monkeypatch.context() as patch:
        patch.setattr(tesseract, "missing", lambda: "Install it.")
        reason = collection.add(folder).problems[0].reason
        assert reason.endswith("Install it.") and "turned off" not in reason
    assert not collection.add(folder).problems
    assert [hit.page for hit in collection.search("Ontario")] == [1] * 4


def test_lines_without_ids_keep_their_decisions_when_many_are_put_in_front(collection, tmp_path, monkeypatch):
    monkeypatch.setattr(add, "BATCH", 1)
    old = {"text": LAW, "rubrics": ["Law"]}
    collection.add(lines(tmp_path / "in.jsonl", old))
    collection.add(lines(tmp_path / "in.jsonl", *({"text": f"New {n}."} for n in range(20)), old))
    assert [row.text for row in by_id(collection).values() if row.rubrics] == [LAW] and len(by_id(collection)) == 21


@pytest.mark.parametrize(
    ("content", "cause"),
    [('[\n{"text": "a"},\n{"text": "b"}\n]', "one JSON list"), ('{"text": "a", "date": "04/03/2020"}', "YYYY-MM-DD")],
)
def test_json_lines_in_another_shape_get_one_message(collection, tmp_path, content, cause):
    (problem,) = collection.add(write(tmp_path, {"in.jsonl": content}) / "in.jsonl").problems
    assert cause in problem.reason


def test_opening_a_moved_folder_finds_its_collection(tmp_path):
    folder = contracts(tmp_path / "In", 3)
    with Collection(path := shelf.collection_for(folder)) as own:
        own.add(folder)
    moved = folder.rename(tmp_path / "Moved")
    assert shelf.collection_for(write(tmp_path / "Other", {"00.txt": "Else."})) != path
    assert shelf.collection_for(moved) == path


def test_what_is_withheld_stays_so_through_removal_and_restoring(collection, tmp_path):
    folder = write(tmp_path / "In", {"a.txt": LAW, "copy.txt": LAW, "b.txt": "Other."})
    collection.add(folder)
    collection.add_rubric("Secret")
    collection.workspace.back_up(after=0)
    collection.withhold("a.txt")
    collection.change_rubric("Secret", internal=True)
    collection.restore(collection.backups()[0].path)
    collection.remove("a.txt")
    assert [row.id for row in collection.documents() if row.withheld] == ["In/copy.txt"]
    assert next(collection.rubrics()).internal
    (folder / "copy.txt").unlink()
    assert "In/copy.txt" in collection.add(write(folder, {"renamed.txt": LAW + " Edited."})).warning
