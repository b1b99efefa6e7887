from tests.cli.test_commands import explorer, rows
from tests.documents import write


def test_own_words_and_patterns_are_found_and_decided_by_value(tmp_path):
    c, folder = tmp_path / "c.rubrics", write(tmp_path / "In", {"a.txt": "Отчёт по Ромашке: EMP-00042, а ещё Ромашка."})
    (tmp_path / "list.txt").write_bytes("Ромашка\r\n\r\nЛютик\r\n".encode("utf-16"))  # as Notepad can save it
    explorer("add", c, folder)
    assert explorer("rubrics", c, "--add", "Firms", "--words", tmp_path / "list.txt").returncode == 0
    assert explorer("rubrics", c, "--add", "Staff", "--pattern", r"EMP-\d{5}").returncode == 0
    assert explorer("rubrics", c, "--add", "Both", "--pattern", "a", "--word", "b").returncode == 2
    explorer("mark", c)
    assert "Rejected: 2" in explorer("values", c, "--reject", "ромашке").stderr
    listed = [(row["value"], row["times"], row["status"]) for row in rows("values", c)]
    assert listed == [("Ромашка", 2, "rejected"), ("EMP-00042", 1, "matched")]
