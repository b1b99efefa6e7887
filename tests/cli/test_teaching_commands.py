from tests.cli.test_commands import explorer, rows
from tests.documents import contracts


def test_a_rubric_is_taught_by_documents_and_then_checked(tmp_path):
    path = tmp_path / "c.rubrics"
    explorer("add", path, contracts(tmp_path / "In", 12))
    explorer("rubrics", path, "--add", "Cover", "--query", "insurance", "--query-unit", "paragraph")
    first, second = (row["document"] for row in rows("queue", path, "Cover", "--count", 2))
    assert rows("queue", path, "Cover", "--yes", first, "--count", 1) == [{"document": second}]
    answers = [word for row in rows("check", path, "Cover", "--begin") for word in ("--yes", row["document"])]
    recall = rows("check", path, "Cover", *answers, "--finish")[-1]
    assert recall["measure"] == "recall" and recall["low"] == recall["high"] < 1
    assert "kept as it was checked" in explorer("mark", path).stderr
    assert rows("changes", path) == []
