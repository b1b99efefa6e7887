from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QDropEvent, QGuiApplication

from explorer.errors import CollectionError
from explorer.operations.deciding import rubric_edits
from explorer.store import decisions, labels
from tests.documents import contract, span, write


def stored(user, document):
    return [(d.status, d.quote, d.note) for d in decisions.of_documents(user.bench.session.database, [document])]


def labels_of(user, *keys):
    session = user.bench.session
    return [[session.tree[r].name for r in entry.labels] for entry in labels.entries(session.database, keys).values()]


def test_y_and_n_decide_and_move_on_and_the_rows_above_never_move(reviewer, qtmodeltester):
    reviewer.click_rubric("Law")
    first, second = reviewer.rows[3:5]
    assert reviewer.current == first and first.status == "suggested"
    version = reviewer.bench.session.learned[first.rubric].auto.version
    reviewer.press("Y")
    assert reviewer.current.overlaps(second)
    reviewer.press("N")
    assert [(p.document, p.status) for p in reviewer.rows[3:5]] == [
        (first.document, "confirmed"),
        (second.document, "rejected"),
    ]
    assert reviewer.bench.passages.view.currentIndex().row() == 5
    assert stored(reviewer, first.document) == [("confirmed", reviewer.quote(first), "")]
    assert reviewer.bench.session.learned[first.rubric].auto.version != version  # it learned, with no Train button
    assert reviewer.bench.right.tree.items[first.rubric].text(1) == "✓4"
    qtmodeltester.check(reviewer.bench.passages.model)

    reviewer.press("Ctrl+Z", "Ctrl+Z")
    assert not stored(reviewer, first.document) and reviewer.rows[3].status == "suggested"
    reviewer.press("Ctrl+Y")
    assert stored(reviewer, first.document)


def test_undo_goes_back_to_the_passage_so_that_a_slip_is_corrected_there(reviewer):
    reviewer.click_rubric("Law")
    slipped, following = reviewer.rows[3:5]
    reviewer.press("Y", "Ctrl+Z")
    assert reviewer.current.overlaps(slipped) and reviewer.current.status == "suggested"
    reviewer.press("N")
    assert [status for status, _, _ in stored(reviewer, slipped.document)] == ["rejected"]
    assert not stored(reviewer, following.document) and reviewer.bench.passages.view.currentIndex().row() == 4


def test_a_list_whose_passages_were_all_rejected_says_what_to_do(reviewer):
    session = reviewer.bench.session
    session.edit(rubric_edits.create, ("Chance",), query="insurance")
    reviewer.settle().click_rubric("Chance")
    reviewer.bench.passages.view.selectAll()
    reviewer.press("N")
    assert "Try “Teach”" in reviewer.bench.passages.title.text()


def test_counts_go_on_after_a_read_has_failed(reviewer, monkeypatch):
    def fail(*_):
        raise CollectionError("The drive is away.")

    reviewer.click_rubric("Law")
    with monkeypatch.context() as patch:
        patch.setattr(reviewer.bench.session.look, "tally", fail)
        reviewer.press("Y")
    assert reviewer.dialog.text() == "The drive is away."
    reviewer.press("Return", "Y")
    assert reviewer.bench.right.tree.items[reviewer.rubric("Law").id].text(1) == "✓5"


def test_fast_keys_lose_no_decision(reviewer):
    reviewer.click_rubric("Law")
    reviewer.press(*"YYYYY", settle=False)
    assert len(decisions.of_rubric(reviewer.settle().bench.session.database, reviewer.rubric("Law").id)) == 8


def test_selected_text_gets_a_new_rubric_by_name_then_new_ends_a_note_and_a_citation(reviewer):
    reviewer.click_document("03.txt")
    text = contract(3)
    start, end = span(text, "insurance")
    reviewer.select(start, end)
    reviewer.press("R")
    reviewer.type("Risk/Cover")
    reviewer.press("Return")
    assert stored(reviewer, 4) == [("confirmed", text[start:end], "")]

    reviewer.press("Alt+Right")
    assert stored(reviewer, 4)[0][1] == text[start : text.index("\n", end + 2)]
    reviewer.select(start + 4, end)
    reviewer.bench.focus.show_passage(next(p for p in reviewer.bench.viewer.passages if p.decided), scroll=False)
    reviewer.press("E", "T")
    reviewer.type("<b>ask</b>")
    reviewer.press("Ctrl+Return", "Ctrl+Shift+C", "C")
    quote = text[start + 4 : end].strip()
    assert stored(reviewer, 4) == [("confirmed", quote, "<b>ask</b>")]
    assert QGuiApplication.clipboard().text() == f"“… {quote}” (Supply order 3 [In/03.txt])"
    assert "clause" in {h.look for h in reviewer.bench.viewer.text.highlights}
    reviewer.press("U")
    assert not stored(reviewer, 4)


def test_a_digit_marks_the_selected_text_or_labels_the_selected_documents(reviewer):
    reviewer.click_document("01.txt")
    reviewer.click_document("03.txt", Qt.KeyboardModifier.ControlModifier)
    reviewer.press("1")
    assert labels_of(reviewer, 2, 3, 4) == [["Law"], [], ["Law"]]
    reviewer.select(0, 6)
    reviewer.press("1")
    assert stored(reviewer, 4) == [("confirmed", "Supply", "")]


def test_documents_are_labelled_by_name_or_by_dragging_and_unlabelled(reviewer):
    reviewer.click_document("05.txt")
    reviewer.press("L")
    reviewer.type("law")
    reviewer.press("Return")
    assert "Labels: Law" in reviewer.bench.left.card.labels.text()
    tree, data = reviewer.bench.right.tree, reviewer.bench.documents.mimeData([])
    place = QPointF(tree.visualItemRect(tree.items[reviewer.rubric("Disputes").id]).center())
    tree.dropEvent(
        QDropEvent(place, Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier)
    )
    assert labels_of(reviewer.settle(), 6) == [["Disputes", "Law"]]
    reviewer.press("Shift+L", "Down", "Return")
    assert labels_of(reviewer, 6) == [["Disputes"]]


def test_reviewing_a_document_warns_of_unanswered_suggestions_and_the_filter_finds_it(reviewer):
    reviewer.click_rubric("Law")
    document = reviewer.current.document
    reviewer.press("D")
    assert "laws" in reviewer.dialog.table.topLevelItem(0).text(2)
    reviewer.click("They are all wrong")
    assert not reviewer.bench.viewer.passages
    reviewer.click("Law  ✕")
    reviewer.bench.left.selection.filter_by(reviewer.bench.session.table.columns["reviewed"])
    reviewer.settle().dialog.values.setFocus()
    reviewer.press("Home", "Space", "Return")
    assert reviewer.bench.documents.total == 1 and reviewer.document_item(f"{document - 1:02}.txt").text(0).startswith(
        "✓"
    )
    reviewer.click("Reviewed: Yes")
    assert reviewer.bench.documents.total == 40


def test_search_hits_are_listed_highlighted_and_confirmed_into_a_rubric(reviewer):
    reviewer.search("insurers AND (oops")
    assert reviewer.bench.search.fault.isVisible() and reviewer.bench.search.selectedText() == "("
    reviewer.search("reputable /1 insurers")
    hit, holders = reviewer.current, sum("reputable" in contract(n) for n in range(40))
    assert len(reviewer.rows) == reviewer.bench.documents.total == holders
    assert reviewer.quote(hit) == "reputable insurer" and "hit" in {
        h.look for h in reviewer.bench.viewer.text.highlights
    }
    reviewer.press("Y")
    reviewer.type("Cover")
    reviewer.press("Return")
    assert any(quote.startswith("The supplier shall") for _, quote, _ in stored(reviewer, hit.document))
    assert reviewer.rows[0].status == "confirmed" and reviewer.current == reviewer.rows[1]
    reviewer.press("Esc")
    assert (reviewer.bench.search.text(), reviewer.bench.documents.total) == ("", 40)


def test_find_in_the_document_ignores_case_and_diacritics(user, tmp_path):
    user.open(write(tmp_path / "In", {"a.txt": "😀 Žaloba se zamítá. Jiná ŽALOBA ne."})).click_document("a.txt")
    user.press("Ctrl+F")
    user.type("zaloba")
    user.press("Return")
    assert user.bench.viewer.finder.count.text() == "2 of 2"
    assert [(h.start, h.current) for h in user.bench.viewer.text.highlights] == [(2, False), (25, True)]
    user.press("Esc")
    assert not user.bench.viewer.text.highlights


def test_the_slider_acts_at_once_and_is_one_step_of_undo(reviewer):
    reviewer.click_rubric("Law")
    many, slider = len(reviewer.rows), reviewer.bench.right.card.slider
    slider.setFocus()
    reviewer.press("PgDown", "Home")
    assert len(reviewer.rows) < many
    reviewer.press("Ctrl+Z")
    assert (len(reviewer.rows), slider.value()) == (many, slider.maximum())


def test_teaching_starts_from_a_name(reviewer):
    reviewer.press("Ctrl+R")
    reviewer.type("Insurance")
    reviewer.press("Return")
    reviewer.click("Teach")
    answered = set()
    for _ in range(3):
        answered.add(reviewer.quote(reviewer.current))
        reviewer.press("Y" if "insurance" in reviewer.quote(reviewer.current) else "N")
    assert len(answered) == 3 and any("insurance" in quote for quote in answered)
    reviewer.click("Done")
    assert reviewer.bench.passages.title.text().startswith("Insurance: ")


def test_more_like_this_and_duplicates(reviewer, tmp_path):
    write(tmp_path / "In", {"copy.txt": contract(3)})
    reviewer.press("F5")
    assert reviewer.document_item("copy.txt").text(0).startswith("=")
    reviewer.click_document("03.txt")
    assert "In/copy.txt" in reviewer.bench.left.card.facts.text()
    reviewer.select(*span(contract(3), "insurance"))
    reviewer.press("M")
    assert all("insurance" in reviewer.quote(p) for p in reviewer.rows[:5])
    reviewer.click_document("03.txt")
    reviewer.press("Shift+M")
    assert reviewer.bench.viewer.opened.document.file_name == "copy.txt"


def test_rubrics_are_changed_merged_deleted_and_brought_back(reviewer):
    def paths():
        return [rubric.path for rubric in reviewer.bench.session.tree]

    reviewer.press("Ctrl+R")
    reviewer.type("R&D <i>")
    reviewer.dialog.query.setText("spare OR")
    reviewer.press("Return")
    assert reviewer.dialog.fault.isVisible() and paths() == ["Disputes", "Disputes/Law"]
    reviewer.dialog.query.setText("spare")
    reviewer.press("Return")
    assert reviewer.rows[0].status == "matched"
    reviewer.press("F2")
    reviewer.dialog.under.setCurrentIndex(1)
    reviewer.click("Save")
    assert paths()[-1] == "Disputes/R&D <i>"
    reviewer.menu("merge")
    reviewer.type("law")
    reviewer.press("Return")
    assert paths() == ["Disputes", "Disputes/Law"] and reviewer.rubric("Law").query == "spare"
    reviewer.menu("delete rubric")
    reviewer.click("Delete")
    assert paths() == ["Disputes"] and not reviewer.rows
    reviewer.press("Ctrl+Z")
    reviewer.click_rubric("Law")
    assert {p.status for p in reviewer.rows} >= {"confirmed", "matched"}


def test_ticked_rubrics_stay_highlighted(user, sample_path):
    user.open(sample_path).click_rubric("Town")
    user.press("Space")
    user.click_rubric("Leases")
    assert user.bench.focus.shown == {*user.bench.session.tree.family(user.rubric("Town").id), user.rubric("Leases").id}


def test_a_removed_document_comes_back_with_undo(reviewer):
    reviewer.click_document("00.txt")
    reviewer.menu("remove")
    reviewer.click("Remove")
    assert (reviewer.bench.documents.total, reviewer.bench.viewer.opened) == (39, None)
    reviewer.press("Ctrl+Z")
    assert reviewer.bench.documents.total == 40 and stored(reviewer, 1)


def test_decisions_that_lose_their_place_are_shown_and_backups_restore(reviewer, tmp_path):
    reviewer.click_rubric("Law")
    write(tmp_path / "In", {"00.txt": "All new."})
    reviewer.press("F5")
    assert 1 not in {p.document for p in reviewer.rows if p.decided}
    reviewer.click("Show")
    assert "laws" in reviewer.dialog.table.topLevelItem(0).text(4)
    reviewer.click("Discard")
    reviewer.click("Cancel")
    assert not stored(reviewer, 1)
    reviewer.menu("restore")
    reviewer.click("Restore")
    assert "come back: 1" in reviewer.dialog.text()
    reviewer.click("Restore")
    assert stored(reviewer, 1)


def test_rubrics_are_saved_and_imported(reviewer, tmp_path):
    reviewer.will_choose(tmp_path / "ours.rubricset")
    reviewer.menu("export set")
    assert "words from your documents" in reviewer.dialog.text()
    reviewer.click("Save")
    assert (tmp_path / "ours.rubricset").stat().st_size
    reviewer.will_choose(write(tmp_path, {"tree.txt": "Money\n  Rent\n"}) / "tree.txt")
    reviewer.menu("import rubrics")
    assert reviewer.rubric("Money/Rent").id in reviewer.bench.right.tree.items
