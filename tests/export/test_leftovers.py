"""What a killed export leaves behind, and what clears it."""

import os
import subprocess
import sys

import pytest

from explorer.operations.originals.files import staging, write_file
from tests.export.reading_back import LAW, TEXT, mark

KILLED = """
import os, sys
from explorer import Collection

collection = Collection(sys.argv[1], write=False, progress=lambda _, done, total: done and os._exit(77))
collection.export(sys.argv[2], sys.argv[3])
"""


@pytest.mark.parametrize("form", ["csv", "xlsx", "jsonl", "html"])
def test_the_next_export_clears_what_a_killed_one_left(shelf, tmp_path, form):
    mark(collection := shelf({"a.txt": TEXT}), "in/a.txt", LAW)
    out, temporary = tmp_path / "out", tmp_path / "temporary"
    temporary.mkdir()
    arguments = [tmp_path / "test.rubrics", out if form == "html" else out / f"first.{form}", form]
    ended = subprocess.run([sys.executable, "-c", KILLED, *arguments], env=os.environ | {"TMPDIR": str(temporary)})
    assert ended.returncode == 77 and list(out.glob(".*.unfinished")) and not list(temporary.iterdir())
    (out / "mine.unfinished").write_text("Not ours.")
    collection.export(out / "second.csv", "csv")
    assert {path.name for path in out.iterdir()} - {"in"} == {"mine.unfinished", "second.csv"}


def test_an_export_that_is_still_running_is_left_alone(tmp_path):
    def chunks():
        yield b"one, "
        write_file(tmp_path / "quick", [b"quick"])
        yield b"two"

    write_file(tmp_path / "slow", chunks())
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == {"slow": b"one, two", "quick": b"quick"}


def test_a_file_is_on_the_disk_before_it_gets_its_name(tmp_path, monkeypatch):
    seen = []
    with staging(tmp_path) as stage:
        monkeypatch.setattr(os, "fsync", lambda own: seen.append((os.fstat(own).st_size, (tmp_path / "a").exists())))
        write_file(tmp_path / "a", [b"whole"], stage)
    assert seen == [(5, False)] and (tmp_path / "a").read_bytes() == b"whole"
