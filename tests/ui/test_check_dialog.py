import pytest
from PySide6.QtCore import Qt

from explorer.operations.deciding import rubric_edits
from explorer.store import checks, documents, labels, passages
from explorer.ui.dialogs.check_dialog import CheckDialog
from explorer.ui.kit import pickers
from tests.ui.dialogs import agree, open_dialog, press


@pytest.fixture
def leases(session):
    return session.tree.find("Leases").id


@pytest.fixture
def begin(qtbot, session, settle, leases, monkeypatch):
    monkeypatch.setattr("secrets.randbelow", lambda _: 0)  # the same sample on every run

    def begin_check(found, other):
        dialog = open_dialog(qtbot, CheckDialog, session, leases)
        settle(session)
        dialog.found_sample.setValue(found)
        dialog.other_sample.setValue(other)
        press(qtbot, dialog.start_button)
        settle(session)
        return dialog

    return begin_check


@pytest.fixture
def key(qtbot, session, settle):
    def type_key(dialog, letter, modifier=Qt.KeyboardModifier.NoModifier):
        qtbot.keyClick(dialog.focusWidget(), letter, modifier)
        settle(session)

    return type_key


def test_judging_everything_gives_exact_figures_and_names_the_miss(begin, key, qtbot, session, settle, leases):
    dialog = begin(100, 100)
    found = passages.documents_with(session.database, [leases])
    missed = next(document for document in dialog.judging.answers if document not in found)
    for document in list(dialog.judging.answers):
        assert not dialog.judging.view.highlights
        assert dialog.judging.view.toPlainText() == session.opened(document).text
        assert leases not in labels.entries(session.database, [missed])[missed].labels
        key(dialog, "y" if document in found or document == missed else "n")
    agree(qtbot, dialog)
    settle(session)
    report = dialog.report_view.toPlainText()
    assert f"this rubric, {100 * len(found) // (len(found) + 1)}% were found" in report
    assert "Documents missed: 1." in report and documents.require(session.database, missed).name in report
    assert "early" not in report
    assert leases in labels.entries(session.database, [missed])[missed].labels


def test_a_check_is_corrected_resumed_and_finished_early(begin, key, qtbot, session, settle, leases):
    dialog = begin(3, 4)
    for letter in "ynbyn":
        key(dialog, letter)
    dialog.close()
    assert [a.present for a in checks.latest(session.database, leases).answers] == [True, True, False, *[None] * 4]
    dialog = open_dialog(qtbot, CheckDialog, session, leases)
    settle(session)
    assert "3 of 7" in dialog.earlier.text()
    press(qtbot, dialog.earlier_button)
    settle(session)
    assert dialog.judging.count.text() == "Document 4 of 7"
    press(qtbot, dialog.finish_button)
    assert "4 documents have no answer" in agree(qtbot, dialog)
    settle(session)
    assert "finished early: 3 of 7" in dialog.report_view.toPlainText()


def test_letters_typed_to_find_are_not_answers(begin, key, qtbot):
    dialog = begin(2, 2)
    key(dialog, "f", Qt.KeyboardModifier.ControlModifier)
    field = dialog.focusWidget()
    qtbot.keyClicks(field, "yn")
    assert field.text() == "yn" and not dialog.judging.judged
    field.clear()
    qtbot.keyClicks(field, ".")
    assert dialog.judging.view.highlights
    key(dialog, Qt.Key.Key_Escape)
    key(dialog, "n")
    assert dialog.isVisible() and dialog.judging.judged == 1


def test_the_saved_report_keeps_names_as_text_and_spares_the_collection(
    begin, qtbot, session, settle, leases, tmp_path, monkeypatch
):
    session.edit(rubric_edits.update, leases, name="<b>Leases & more")
    settle(session)
    dialog = begin(2, 2)
    press(qtbot, dialog.finish_button)
    agree(qtbot, dialog)
    settle(session)
    for target in (session.database.path, tmp_path / "report.html"):
        monkeypatch.setattr(pickers, "choose_target", lambda *_, target=target: target)
        press(qtbot, dialog.save_button)
        settle(session)
        assert ("own files" in dialog.fault.text()) == (target == session.database.path)
    saved = (tmp_path / "report.html").read_text("utf-8")
    assert "&lt;b&gt;Leases &amp; more" in saved and "<b>" not in saved and "cannot be estimated" in saved
