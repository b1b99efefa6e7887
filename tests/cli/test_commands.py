import json
import os
import subprocess
import sys

import psutil
import pytest

from tests.documents import contract, contracts, lines, write


def explorer(*arguments, **environment):
    command = [sys.executable, "-m", "explorer", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", env=os.environ | environment)


def rows(*arguments):
    done = explorer(*arguments, "--format", "jsonl", PYTHONIOENCODING="ascii")
    assert done.returncode == 0, done.stderr
    return [json.loads(line) for line in done.stdout.split("\n") if line]


def test_the_whole_job(tmp_path):
    c, folder = tmp_path / "c.rubrics", write(contracts(tmp_path / "In"), {"empty.txt": "", "ж.txt": "Ёж \x1b[2J."})
    added = explorer("add", c, folder)
    assert added.returncode == 3 and "In/empty.txt" in added.stderr and not added.stdout
    sheet = "File,Rubrics\n" + "".join(f"{n:02}.txt,{'Law' * (n % 2 == 0)}\n" for n in range(16))
    assert explorer("label", c, write(tmp_path, {"s.csv": sheet}) / "s.csv", "--complete").returncode == 0
    assert explorer("rubrics", c, "--add", "Risk/Cover", "--query", "insurance").returncode == 0
    assert explorer("mark", c, "--classifier", "bayes").returncode == 0

    listed = {row["id"]: row for row in rows("documents", c, "--text")}
    assert listed["In/00.txt"]["rubrics"] == ["Law"] and "Law" in listed["In/20.txt"]["suggested"]
    found = rows("passages", c)
    assert [p["score"] for p in found] == sorted((p["score"] for p in found), reverse=True)
    assert all(p["text"] == listed[p["document"]]["text"][p["start"] : p["end"]] and p["page"] is None for p in found)
    assert {p["status"] for p in found} == {"matched", "suggested"}
    assert [hit["text"] for hit in rows("search", c, "еж")] == ["Ёж"]
    assert {row["document"] for row in rows("segments", c, "--method", "tile")} == listed.keys() - {"In/empty.txt"}
    assert {"setting": "classifier", "value": "bayes"} in rows("settings", c)


def test_a_table_keeps_control_characters_from_the_terminal(tmp_path):
    explorer("add", tmp_path / "c.rubrics", lines(tmp_path / "in.jsonl", {"id": "\x1b[2J", "text": "a\x07"}))
    table = explorer("documents", tmp_path / "c.rubrics", "--text").stdout
    assert "[2J" in table and not {"\x1b", "\x07"} & set(table)


def test_evaluate_gives_figures_for_each_rubric(sample_path):
    found = rows("evaluate", sample_path, "--method", "none")
    assert {row["over"] for row in found} == {"micro", "macro", "rubric"} and all(0 <= row["f"] <= 1 for row in found)


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (["passages", "none.rubrics"], 1, "There is no collection"),
        (["add", "new.rubrics", "nowhere"], 1, "There is no file or folder"),
        (["passages", "Sample.rubrics", "--rubric", "Nope"], 1, "There is no rubric"),
        (["search", "Sample.rubrics", "lease AND (rent"], 1, "\n          ^"),
        (["mark", "Sample.rubrics", "--method", "magic"], 2, "magic"),
        (["trian"], 2, "trian"),
    ],
)
def test_mistakes_get_a_message_and_make_no_file(sample_path, monkeypatch, arguments, status, message):
    monkeypatch.chdir(sample_path.parent)
    done = explorer(*arguments)
    assert (done.returncode, message in done.stderr, "Traceback" in done.stderr) == (status, True, False)
    assert [path.name for path in sample_path.parent.glob("*.rubrics")] == ["Sample.rubrics"]


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_the_sample_runs_in_the_terminal(private_home):
    done = explorer("open", "--sample", DISPLAY="", WAYLAND_DISPLAY="", QT_QPA_PLATFORM="")
    assert done.returncode == 0 and "no display" in done.stderr and "Land/Leases" in done.stdout
    assert (private_home / "demo" / "index.html").is_file()


def test_killing_the_program_leaves_no_worker_behind(tmp_path):
    script = (
        "import os, time; from explorer.operations.running.pool import Pool; pool = Pool(1)\n"
        "pid = pool.submit(os.getpid).result(); pool.submit(time.sleep, 600); print(pid, flush=True); time.sleep(600)"
    )
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE) as program:
        worker = psutil.Process(int(program.stdout.readline()))
        program.kill()
        program.stdout.read()  # ends only when every process that shares the pipe has gone
    assert (
        not worker.is_running()
        or worker.status() in (psutil.STATUS_ZOMBIE, psutil.STATUS_DEAD)
        or not psutil.wait_procs([worker], 10)[1]
    )


WATCHER = """
import os, sys
def watch(event, arguments):
    if event.startswith("socket.") and event not in ("socket.__new__", "socket.gethostname"):
        with open(os.environ["NETWORK_LOG"], "a") as log:
            print(event, file=log)
sys.addaudithook(watch)
with open(os.environ["NETWORK_LOG"], "a") as log:
    print("watching", file=log)
"""


def test_the_whole_job_uses_no_network_and_leaves_no_text_in_temporary_files(tmp_path, private_home):
    from tests.readers import builders

    page = '<img src="http://localhost:9/x.png"><link href="http://localhost:9/s.css"><p>The laws of Xylophagia apply.'
    files = {
        "a.pdf": builders.pdf(contract(0)),
        "b.docx": builders.docx(contract(2)),
        "c.html": page,
        "d.eml": builders.mail(html=page),
    }
    c, scratch, log = tmp_path / "c.rubrics", tmp_path / "scratch", tmp_path / "network.log"
    scratch.mkdir()
    watcher = write(tmp_path / "watcher", {"sitecustomize.py": WATCHER})
    environment = {
        "PYTHONPATH": str(watcher),
        "NETWORK_LOG": str(log),
        **dict.fromkeys(("TMPDIR", "TEMP", "TMP"), str(scratch)),
    }
    steps = [
        ("add", c, write(tmp_path / "In", files)),
        ("rubrics", c, "--import", "commercial-contracts", "--add", "Law", "--query", "laws"),
        ("mark", c),
        *(("export", c, tmp_path / f"out.{form}", "--as", form) for form in ("pdf", "docx", "html", "xlsx")),
    ]
    for step in steps:
        done = explorer(*step, **environment)
        assert done.returncode == 0, done.stderr
    seen = log.read_text().split()
    assert set(seen) == {"watching"} and len(seen) > len(steps)  # the worker processes were watched too
    assert not list(scratch.iterdir())
    assert not [path for path in private_home.rglob("*") if path.is_file() and b"Xylophagia" in path.read_bytes()]
