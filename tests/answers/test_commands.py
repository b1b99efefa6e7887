import json

from typer.testing import CliRunner

from explorer.cli.commands import app
from tests.answers.contracts import filled


def run(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)))


def test_an_answer_is_asked_for_listed_and_corrected_on_the_command_line(collection, tmp_path):
    filled(
        collection, tmp_path, "", lease="The tenant gives notice of ten business days. The rent is paid monthly."
    ).close()
    path = tmp_path / "test.rubrics"

    def listed():
        rows = map(json.loads, run("answers", path, "--format", "jsonl").stdout.splitlines())
        return [(row["value"], row["working_days"], row["status"]) for row in rows]

    run("rubrics", path, "--add", "Notice", "--query", "notice", "--answer", "period")
    run("mark", path)
    assert listed() == [("P10D", True, "suggested")]
    deciding = ("answers", path, "--rubric", "Notice", "--document", "lease.txt")
    run(*deciding, "--set", "two weeks")
    assert listed() == [("P2W", False, "confirmed")]
    run(*deciding, "--take-back")
    run(*deciding, "--confirm")
    assert listed() == [("P10D", True, "confirmed")]
    assert run("answers", path, "--confirm").exit_code == 2
