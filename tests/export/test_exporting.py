"""What leaves, and what happens to the files around an export."""

import os
import subprocess
import sys

import pytest

from explorer import Collection
from explorer.errors import Cancelled, InputError
from explorer.export import FORMATS, html
from explorer.operations.exporting import rendering
from explorer.operations.exporting import writing as exporting
from explorer.operations.originals import locating
from explorer.readers import walk
from tests.export.reading_back import AFTER, BEFORE, LAW, TEXT, everything_in, mark
from tests.readers import builders


@pytest.fixture
def matter(shelf):
    secret = f"SECRET-WITHHELD. {LAW}".encode()
    collection = shelf(
        {
            "lease.txt": TEXT,
            "idle.txt": "UNMARKED text.",
            "advice.txt": secret,
            "SECRET-copy.txt": secret,
            "letter.eml": builders.mail(TEXT, attachments={"x.txt": b"UNMARKED attachment."}),
            "bundle.pdf": builders.altered(builders.pdf(TEXT), attach={"SECRET-member.txt": secret}),
        }
    )
    collection.workspace.reviewer = "PRIVATE-NAME"
    for name in ("lease.txt", "advice.txt", "SECRET-copy.txt", "letter.eml", "bundle.pdf"):
        mark(collection, f"in/{name}", "governed by the laws", note="PRIVATE-NOTE")
    mark(collection, "in/lease.txt", BEFORE, "SECRET-rubric/SECRET-child")
    mark(collection, "in/lease.txt", AFTER, confirm=False)
    collection.label("in/lease.txt", "SECRET-child")
    collection.change_rubric("SECRET-rubric", internal=True)
    collection.withhold("in/advice.txt")
    return collection


@pytest.mark.parametrize("form", [name for name, form in FORMATS.items() if form.highlights])
def test_nothing_leaves_by_accident(matter, tmp_path, form):
    suffix, charts = FORMATS[form].suffix, FORMATS[form].charts  # a chart has a row for every chosen document
    seen = matter.export_preview(out := tmp_path / f"out.{suffix}", form)
    assert seen.left_out == [
        "3 withheld documents stay out.",
        "These rubrics are not shown, but their text stays: SECRET-rubric; SECRET-rubric/SECRET-child.",
        *["2 documents with no passage stay out."] * (not charts),
    ]
    result = matter.export(out, form)
    assert (result.documents, result.passages) == (seen.documents, seen.passages) == (5 if charts else 3, 3)
    assert set(seen.files) == {path for path in (out, *out.rglob("*")) if path.is_file()}
    found = everything_in(out)
    assert "governed by the laws" in found
    assert not [word for word in ("SECRET", "PRIVATE", "UNMARKED", "ejected", str(tmp_path)) if word in found]

    matter.export(
        more := tmp_path / f"more.{suffix}",
        form,
        all_documents=True,
        notes=True,
        names=True,
        everything=form == "jsonl",
    )
    found = everything_in(more)
    assert "PRIVATE-NOTE" in found and "PRIVATE-NAME" in found and "SECRET" not in found


def test_documents_rubrics_and_suggestions_can_be_chosen(matter, tmp_path):
    matter.add_rubric("Money/Rent", query="rent")
    matter.mark()

    def amount(**choices):
        result = matter.export(tmp_path / "out.csv", "csv", overwrite=True, **choices)
        return result.documents, result.passages

    assert amount(rubric="money") == (3, 3)
    assert amount(rubric="money", suggestions=False) == (0, 0)
    assert amount(rubric=["Law", "Rent"], documents=["in/lease.txt", "in/advice.txt"], suggestions=False) == (1, 1)
    assert amount(rubric="SECRET-child") == (0, 0)


def test_sources_are_never_overwritten_and_other_files_only_with_leave(shelf, tmp_path):
    original = builders.pdf(TEXT)
    mark(collection := shelf({"a.pdf": original}), "in/a.pdf", LAW)
    for out, form in ((tmp_path, "pdf"), (tmp_path / "in/a.pdf", "csv"), (tmp_path / "test.rubrics", "jsonl")):
        with pytest.raises(InputError, match="own files"):
            collection.export(out, form, overwrite=True)
    assert (tmp_path / "in/a.pdf").read_bytes() == original
    collection.export(out := tmp_path / "out", "html")
    (out / "in/a.html").unlink()
    with pytest.raises(InputError, match="exists already"):
        collection.export(out, "html")
    assert not (out / "in/a.html").exists()
    collection.export(out, "html", overwrite=True)
    assert [path.name for path in (out / "in").iterdir()] == ["a.html"]
    with pytest.raises(InputError, match="is a folder"):
        collection.export(out, "csv", overwrite=True)
    assert "inside a folder of the collection" in collection.export_preview(tmp_path / "in/x.csv", "csv").cautions[0]


def test_one_failure_is_reported_and_the_rest_go_on(matter, tmp_path, monkeypatch):
    render = html.render
    monkeypatch.setattr(html, "render", lambda own, original: 1 / 0 if "lease" in own.name else render(own, original))
    result = matter.export(tmp_path / "out", "html")
    assert result.documents == 2 and [failure.document for failure in result.failures] == ["in/lease.txt"]
    assert "lease" not in (tmp_path / "out/index.html").read_text("utf-8")


@pytest.mark.parametrize("form", ["html", "xlsx"])
def test_cancelling_leaves_whole_files_or_none(matter, tmp_path, monkeypatch, form):
    monkeypatch.setattr(exporting, "BATCH", 1)
    matter.job.on_progress = lambda _, done, total: done and matter.job.cancel()
    with pytest.raises(Cancelled):
        matter.export(tmp_path / "out" / form, form)
    written = [path for path in (tmp_path / "out").rglob("*") if path.is_file()]
    assert [path.read_bytes()[-7:] for path in written] == [b"</html>"] * (form == "html")


def test_worker_processes_write_the_same_and_one_that_dies_costs_one_document(matter, tmp_path, monkeypatch):
    matter.export(tmp_path / "inline", "html")
    matter.workspace.executor = lambda *_: matter.workspace.pool
    matter.export(tmp_path / "pool", "html")
    assert sorted(everything_in(tmp_path / "pool").split()) == sorted(everything_in(tmp_path / "inline").split())
    make = rendering.task

    def deadly(*arguments):
        return rendering.Task(die, arguments) if any("lease" in i.name for i in arguments[1]) else make(*arguments)

    monkeypatch.setattr(rendering, "task", deadly)
    result = matter.export(tmp_path / "lost", "html")
    assert result.documents == 2 and [failure.document for failure in result.failures] == ["in/lease.txt"]


def die(*_):
    os._exit(1)


def test_the_command_previews_exports_and_refuses_to_overwrite(sample_path, tmp_path):
    def command(*flags):
        arguments = [
            sys.executable,
            "-m",
            "explorer",
            "export",
            sample_path,
            tmp_path / "out.csv",
            "--as",
            "CSV",
            *flags,
        ]
        return subprocess.run(arguments, capture_output=True, encoding="utf-8", check=False)

    with Collection(sample_path) as sample:
        count = len(list(sample.passages()))
    assert f"{count} passages" in command("--preview").stdout and not (tmp_path / "out.csv").exists()
    assert f"{count} passages" in command().stderr
    assert (refused := command()).returncode == 1 and "exists already" in refused.stderr


def test_each_container_is_opened_once_however_many_members_go_out(shelf, tmp_path, monkeypatch):
    def members(*numbers):
        return {f"{n}.pdf": builders.pdf(f"Lease {n}. {TEXT}") for n in numbers}

    letter = builders.mail(TEXT, attachments=members(3, 4, 5))
    collection = shelf({"box.zip": builders.archive(members(1, 2, 9) | {"5.eml": letter})})
    opened, read_as, file_bytes = [], walk.read_as, locating.file_bytes
    monkeypatch.setattr(walk, "read_as", lambda kind, source: opened.append(kind) or read_as(kind, source))
    monkeypatch.setattr(locating, "file_bytes", lambda *own: opened.append("file") or file_bytes(*own))
    assert not collection.export(tmp_path / "out", "pdf", all_documents=True).remarks
    assert opened == ["file", "zip", "eml"]
    copies = {path.stem: path for path in (tmp_path / "out").rglob("*.pdf") if "eml" not in path.name}
    assert all(f"Lease {n}." in everything_in(copies[str(n)]) for n in (1, 2, 3, 4, 9))
    (tmp_path / "in/box.zip").write_bytes(b"changed")
    opened.clear()
    remarks = collection.export(tmp_path / "again", "pdf", all_documents=True).remarks
    assert opened == ["file"] and len(remarks) == 7 and all("box.zip has changed" in own.text for own in remarks)


def test_a_word_file_that_cannot_keep_its_hidden_parts_is_named(shelf, tmp_path):
    collection = shelf({"a.rtf": rf"{{\rtf1 {TEXT}}}", "b.txt": TEXT})
    for name in ("in/a.rtf", "in/b.txt"):
        mark(collection, name, LAW)
    assert not collection.export_preview(tmp_path / "out", "docx").warnings
    (warning,) = collection.export_preview(tmp_path / "out", "docx", keep_hidden=True).warnings
    assert warning.document == "in/a.rtf" and "Only a .docx file" in warning.text
    assert collection.export(tmp_path / "out", "docx", keep_hidden=True).remarks == [warning]
