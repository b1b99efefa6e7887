"""The wheel works away from the checkout. Its dependencies are this environment's, so nothing is downloaded."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent
CLAUSE = "This Agreement shall be governed by and construed in accordance with the laws of the State of New York."


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    target = tmp_path_factory.mktemp("installed")
    offline = ["--no-index", "--no-deps", "--no-build-isolation", "--disable-pip-version-check"]
    subprocess.run([sys.executable, "-m", "pip", "install", *offline, "--no-compile", "-t", target, ROOT], check=True)
    return target


@pytest.fixture
def run(installed, tmp_path):
    def run(*command):
        environment = {**os.environ, "PYTHONPATH": str(installed)}
        done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, encoding="utf-8")
        assert done.returncode == 0, done.stderr
        return done.stdout

    return run


@pytest.fixture
def command(installed):
    return next(installed.glob("*/rubric-explorer*"))


def test_the_code_and_every_data_file_come_from_the_installed_copy(installed, run):
    where = "import explorer.resources as r; print(r.__file__); print(r.shipped())"
    code, data = (Path(line).resolve() for line in run(sys.executable, "-X", "utf8", "-c", where).splitlines())
    assert code.is_relative_to(installed) and data.is_relative_to(installed)
    files = [path for name in ("resources", "models") for path in (ROOT / name).rglob("*") if path.is_file()]
    assert files and [path for path in files if not (data / path.relative_to(ROOT)).is_file()] == []


def test_the_demo_writes_annotated_documents(run, command, tmp_path):
    assert "passages" in run(command, "demo", "out")
    assert (tmp_path / "out" / "index.html").is_file()
    assert any("<mark" in page.read_text("utf-8") for page in (tmp_path / "out").rglob("*.html"))


def test_a_ready_made_set_finds_a_clause(run, command, tmp_path):
    (tmp_path / "supply.txt").write_text(f"The Supplier delivers bricks on Mondays.\n\n{CLAUSE}\n", "utf-8")
    run(command, "add", "own.rubrics", "supply.txt")
    run(command, "rubrics", "own.rubrics", "--import", "commercial-contracts")
    run(command, "mark", "own.rubrics")
    passages = map(json.loads, run(command, "passages", "own.rubrics", "--format", "jsonl").splitlines())
    assert any("governing law" in passage["rubric"].lower() and CLAUSE in passage["text"] for passage in passages)
