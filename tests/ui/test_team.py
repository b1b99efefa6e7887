"""The Team menu, by clicks and keys."""

from PySide6.QtWidgets import QDialog

from explorer import Collection
from explorer.operations.workspace import chosen_name
from tests.documents import contract, span


def cells(dialog, column):
    return [dialog.table.topLevelItem(row).text(column) for row in range(dialog.table.topLevelItemCount())]


def test_the_name_is_asked_for_once(user, sample_path, monkeypatch):
    monkeypatch.delenv("RUBRIC_EXPLORER_REVIEWER")
    user.open(sample_path)
    user.press("Ctrl+A")
    user.type("Ann")
    user.press("Return")
    assert chosen_name() == user.bench.session.workspace.reviewer == "Ann"
    user.menu("close")
    user.open(sample_path)
    assert not [dialog for dialog in user.window.findChildren(QDialog) if dialog.isVisible()]


def test_work_is_shared_out_done_merged_and_settled(reviewer, tmp_path):
    reviewer.menu("assign documents")
    reviewer.type("Bob, Reviewer")
    reviewer.press("Return")
    reviewer.menu("make copy")
    reviewer.will_choose(tmp_path / "Bob.rubrics")
    reviewer.click("Save…")
    assert "20 documents" in reviewer.dialog.text()
    reviewer.press("Return")

    with Collection(tmp_path / "Bob.rubrics") as bob:
        bob.workspace.reviewer = "Bob"
        name = next(row.id for row in bob.documents() if int(row.id[3:5]) % 2 == 0 and int(row.id[3:5]) > 4)
        place = span(contract(int(name[3:5])), "laws")
        bob.reject(name, "Law", *place)
        bob.set_field(name, "Status", "done")
    reviewer.click_rubric("Law")
    reviewer.bench.focus.show_document(reviewer.bench.session.look.document_named(name).id)
    reviewer.settle().select(*place)
    reviewer.press("Y")

    reviewer.will_choose(tmp_path / "Bob.rubrics")
    reviewer.menu("merge copies")
    assert "Disagreements to settle: 1" in reviewer.dialog.text()
    reviewer.click("Merge")
    assert cells(reviewer.dialog, 3) == ["Bob: rejected · Reviewer: confirmed"]
    reviewer.press("2")
    assert reviewer.dialog.quote.text() == "Everything is settled."
    reviewer.click("Close")
    reviewer.menu("document history")
    assert cells(reviewer.dialog, 2)[0] == "taken back: rejected"
    reviewer.click("Close")

    reviewer.press("X")
    following = reviewer.bench.focus.document
    reviewer.press("Shift+X")
    assert reviewer.bench.focus.document != following
    reviewer.menu("progress")
    assert [cells(reviewer.dialog, column) for column in (0, 2, 3)] == [["Bob", "Reviewer"], ["1", "0"], ["0", "1"]]
    reviewer.click("Close")


def test_a_flag_on_a_suggestion_confirms_nothing_and_is_listed(reviewer):
    reviewer.click_rubric("Law")
    reviewer.press("T")
    reviewer.type("Ask the partner")
    reviewer.press("Return")
    reviewer.type("before Friday")
    reviewer.press("Tab", "Space", "Ctrl+Return")
    assert reviewer.current.status == "suggested"
    reviewer.menu("notes")
    assert (cells(reviewer.dialog, 0), cells(reviewer.dialog, 4)) == (["⚑"], ["Ask the partner before Friday"])
    reviewer.click("Close")
