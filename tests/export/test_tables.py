import csv
import json
from dataclasses import replace

import openpyxl
import pytest

from explorer import Collection
from explorer.export import jsonl
from explorer.export.records import Columns, Exhibit, Mark, Tag
from explorer.text.clauses import Outline
from tests.export.reading_back import AFTER, BEFORE, LAW, TEXT, mark, office, poppler_words
from tests.readers import builders

LONG = "".join(f"Clause {n} is very long 😀. " for n in range(2000)).strip()


def rows(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file))


def records(path):
    return {record["id"]: record for record in map(json.loads, path.read_text("utf-8").splitlines())}


def add_lines(collection, folder, *lines):
    (folder / "lines.jsonl").write_text("\n".join(map(json.dumps, lines)))
    collection.add(folder / "lines.jsonl")


@pytest.fixture
def awkward(shelf):
    collection = shelf(
        {
            "a.pdf": builders.pdf(BEFORE, "\f", "14. Governing Law", LAW),
            "b.txt": f"=SUM(A1) is text.\n\n<r>Право &</r>\n\nOne\fpage. {AFTER}",
            "long.txt": LONG,
        }
    )
    collection.add_rubric("Law")
    collection.add_rubric("=B2")
    collection.add_rubric("Notice", query="notices")
    collection.mark()  # before any decision, so that only the query finds passages
    mark(collection, "in/a.pdf", LAW)
    mark(collection, "in/b.txt", "=SUM(A1)", "=B2")
    mark(collection, "in/b.txt", "<r>Право &</r>")
    mark(collection, "in/b.txt", "One\fpage.")
    mark(collection, "in/long.txt", LONG)
    collection.label("in/a.pdf", "Law")
    return collection


def test_libreoffice_reads_the_sheets_as_text(awkward, tmp_path):
    awkward.export(tmp_path / "book.xlsx", "xlsx")
    office(
        "csv:Text - txt - csv (StarCalc):44,34,76,1,,0,false,true,false,false,false,-1",
        tmp_path,
        tmp_path / "book.xlsx",
    )
    heading, *passages = rows(tmp_path / "book-Passages.csv")
    assert heading == ["Rubric", "Document", "Page", "Clause", "Quote", "Status", "Confidence"]
    assert passages[0] == ["Law", "in/a.pdf", "2", "14 Governing Law", LAW, "Confirmed", ""]
    assert [(row[0], row[4], row[5]) for row in passages[1:5]] == [
        ("=B2", "=SUM(A1)", "Confirmed"),
        ("Law", "<r>Право &</r>", "Confirmed"),
        ("Law", "One page.", "Confirmed"),
        ("Notice", AFTER, "Matched by query"),
    ]
    assert "".join(row[4] for row in passages[5:]) == LONG and "part 1 of" in passages[5][5]
    _, *chart = rows(tmp_path / "book-Summary.csv")
    assert chart[:2] == [["Document", "Law", "=B2", "Notice"], ["a.pdf", "yes, p. 2", "not searched", "–"]]
    quotations = rows(tmp_path / "book-Quotations.csv")
    assert (
        quotations[1][4:] == ["Checked", "14 Governing Law", "2", LAW] and "too long for one cell" in quotations[-1][7]
    )
    assert rows(tmp_path / "book-Catalogue.csv")[1][3:8] == ["2 pages", "Law", "", "in/a.pdf", "pdf"]
    for sheet in openpyxl.load_workbook(tmp_path / "book.xlsx"):
        assert sheet.freeze_panes and sheet.auto_filter.ref and sheet["A2"].alignment.wrap_text
        texts = [cell for row in sheet for cell in row if isinstance(cell.value, str)]
        assert all(cell.data_type != "f" and len(cell.value.encode("utf-16-le")) <= 2 * 32_767 for cell in texts)


def test_csv_announces_its_encoding_and_holds_no_formula(awkward, tmp_path):
    awkward.export(out := tmp_path / "table.csv", "csv")
    assert out.read_bytes().startswith(b"\xef\xbb\xbf")
    assert [rows(out)[2][column] for column in (0, 4)] == ["'=B2", "'=SUM(A1)"]
    assert "".join(row[4] for row in rows(out) if row[1] == "in/long.txt") == LONG


def test_everything_comes_back_from_json_lines(collection, tmp_path):
    odd = f"\ufeff😀 {TEXT}\r\n\u2028\x00\x85\ud800"
    by = {"who": "reviewer", "time": "2020-01-02T03:04:05+00:00"}
    passages = [
        {"start": 3, "end": 20, "rubric": "A/B\\/C", "note": "Почему?", **by},
        {"start": 30, "end": 40, "rubric": "D", "status": "rejected", "note": "Not this", **by},
    ]
    add_lines(
        collection, tmp_path,
        {"id": "x/1", "text": odd, "pages": [0, 50], "date": "2001-02-03", "passages": passages, "reviewed": True},
        {"id": "2", "text": BEFORE, "rubrics": [], "fields": {"Box": "7"}},
        {"id": "3", "text": LAW, "lang": "cs", "labels": ["D"], "absent": ["A"]},
        {"id": "4", "text": AFTER},
    )  # fmt: skip
    collection.add_rubric("Later", query="notices")
    collection.mark()
    collection.export(first := tmp_path / "first.jsonl", "jsonl", everything=True)
    found = records(first)
    assert found["x/1"]["text"] == odd and "matched" in [p["status"] for p in found["4"]["passages"]]
    # No labelling speaks for the rubric that was made later.
    assert not any("rubrics" in record or "reviewed" in record for record in found.values())
    collection.export(decided := tmp_path / "decided.jsonl", "jsonl", everything=True, suggestions=False)
    for own, original in zip(records(decided)["x/1"]["passages"], passages, strict=True):
        assert own.items() >= original.items()
    with Collection(tmp_path / "new.rubrics") as new:
        new.add(first)
        assert list(new.documents(text=True)) == [replace(d, suggested=[]) for d in collection.documents(text=True)]
        assert [p.status for p in new.passages()] == ["confirmed"]
        new.export(again := tmp_path / "again.jsonl", "jsonl", everything=True)

    def unordered(path):
        """The new collection has no rubric that the labellings leave open, so it may use the short keys."""
        return [
            {k: sorted(v) if k.endswith("_for") else v for k, v in record.items() if k not in ("rubrics", "reviewed")}
            for record in records(path).values()
        ]

    assert unordered(again) == unordered(decided)


def test_a_label_that_stays_behind_does_not_become_a_negative_for_its_parent(collection, tmp_path):
    add_lines(
        collection,
        tmp_path,
        {"id": "1", "text": LAW, "rubrics": ["Risk/Ours"]},
        {"id": "2", "text": AFTER, "rubrics": ["Other"]},
    )
    collection.change_rubric("Risk/Ours", internal=True)
    collection.export(tmp_path / "out.jsonl", "jsonl", everything=True)
    one, two = records(tmp_path / "out.jsonl").values()
    assert "rubrics" not in one and one["complete_for"] == ["Other"]
    assert two["rubrics"] == ["Other"] and two["complete_for"] == ["Risk", "Other"]


def test_a_percentage_is_given_only_where_it_is_calibrated(sample_path, tmp_path):
    from explorer.store import models, rubrics

    with Collection(sample_path) as sample:
        database = sample.workspace.database
        learned, tree = models.learned(database), rubrics.tree(database)
        chosen = tree.find(next(p.rubric for p in sample.passages() if p.status == "suggested"))
        with database.transaction():
            models.put_learned(
                database, {k: replace(v, auto=replace(v.auto, calibrated=k == chosen.id)) for k, v in learned.items()}
            )
        sample.export(tmp_path / "out.csv", "csv")
    found = rows(tmp_path / "out.csv")[1:]
    assert all(bool(row[6]) == (row[0] == chosen.path and row[5] == "Suggested") for row in found)
    assert any(row[6] for row in found)


def test_json_lines_keep_a_confidence_of_zero():
    marks = tuple(Mark(Tag("Law", "#000000"), 0, 3, "suggested", sure) for sure in (0.0, None))
    line = jsonl.part([Exhibit("a", Outline(TEXT, [], [], []), marks)], Columns(()))
    assert [passage.get("confidence", "none") for passage in json.loads(line)["passages"]] == [0.0, "none"]


def test_the_chart_prints_several_rubrics_on_a_page_each_beside_its_document(shelf, tmp_path):
    collection = shelf({"a.txt": TEXT})
    for n in range(24):
        mark(collection, "in/a.txt", LAW, f"Quoted{n}")
    collection.export(tmp_path / "book.xlsx", "xlsx")
    office("pdf", tmp_path, tmp_path / "book.xlsx")
    pages = [[word for word, *_ in page] for page in poppler_words(tmp_path / "book.pdf")]
    chart = [page for page in pages if "Summary," in page]
    assert [sum(word.startswith("Quoted") for word in page) for page in chart] == [12, 12]
    assert all("a.txt" in page for page in chart)
