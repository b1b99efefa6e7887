import pytest

from explorer import Collection
from explorer.store import documents, labels
from explorer.ui.dialogs.sheet_dialog import SheetDialog
from tests.ui.dialogs import open_dialog, press


@pytest.fixture
def session(open_session, tmp_path):
    for name in ("a.txt", "b.txt"):
        (tmp_path / name).write_text(f"The text of {name}.")
    with Collection(tmp_path / "own.rubrics") as collection:
        collection.add(tmp_path / "a.txt", tmp_path / "b.txt")
    return open_session(tmp_path / "own.rubrics")


def entry(session, name):
    key = documents.by_name(session.database, name).id
    return labels.entries(session.database, [key])[key]


@pytest.mark.parametrize("complete", [False, True])
def test_a_sheet_is_imported_and_its_stray_rows_are_listed(qtbot, session, settle, tmp_path, complete):
    (sheet := tmp_path / "labels.csv").write_text("File;Rubrics\nA.TXT;Leases\n<i>gone.txt;Wills\n")
    dialog = open_dialog(qtbot, SheetDialog, session, sheet)
    if complete:
        press(qtbot, dialog.complete)
    press(qtbot, dialog.ok)
    settle(session)
    assert entry(session, "a.txt").labels == [session.tree.find("Leases").id]
    assert bool(entry(session, "a.txt").coverage) == complete
    assert "column “File”" in dialog.summary.text() and "<i>gone.txt" in dialog.problems.toPlainText()
    with qtbot.waitSignal(dialog.accepted):
        press(qtbot, dialog.ok)


def test_an_ambiguous_sheet_asks_for_its_column(qtbot, session, settle, tmp_path):
    (sheet := tmp_path / "labels.csv").write_text("File,Heap,Pile\na.txt,Leases,Red\nb.txt,Wills,Blue\n")
    dialog = open_dialog(qtbot, SheetDialog, session, sheet)
    press(qtbot, dialog.ok)
    settle(session)
    assert "Heap, Pile" in dialog.fault.text() and not len(session.tree)
    qtbot.keyClicks(dialog.focusWidget(), "heap")
    press(qtbot, dialog.ok)
    settle(session)
    assert [rubric.name for rubric in session.tree] == ["Leases", "Wills"]
    assert entry(session, "b.txt").fields == {"Pile": "Blue"}
