from explorer.ui.dialogs.queue_dialog import QueueDialog
from explorer.ui.rubrics.rubric_card import RubricCard
from tests.ui.dialogs import open_dialog


def test_each_key_judges_a_document_and_back_corrects_it(qtbot, session, settle):
    leases = session.tree.find("Leases").id
    dialog = open_dialog(qtbot, QueueDialog, session, leases)
    settle(session)
    seen = []
    for letter in "ynby":
        seen.append(dialog.judging.document)
        qtbot.keyClick(dialog.focusWidget(), letter)
        settle(session)
    assert seen[3] == seen[1] and len(set(seen)) == 3
    assert dialog.judging.curve.found == [0, 1, 2]
    assert all(leases in said.labels for said in session.look.said_of(seen[:2]).values())


def test_a_dropped_passage_is_a_click_away_and_y_brings_it_back(reviewer):
    session, card = reviewer.bench.session, reviewer.window.findChild(RubricCard)
    reviewer.click_rubric("Law")
    assert not card.shift.isVisible()
    reviewer.bench.session.configure(method="none", fewest_documents=1000)
    reviewer.settle()
    assert "Law" in card.method_notice.text.text()
    reviewer.click(card.shift.dropped.text())
    dropped = reviewer.current
    assert dropped in reviewer.rows and f"{len(reviewer.rows)} dropped" == card.shift.dropped.text()
    reviewer.press("Y")
    assert session.look.passages_in([dropped.document], [dropped.rubric], ["confirmed"])
    reviewer.click("Go back")
    assert session.settings.method == "auto" and not card.method_notice.isVisible()
