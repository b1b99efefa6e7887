"""Learning leaves a trace, a checked rubric stays as it was, and a choice of method can be taken back."""

import zipfile
from pathlib import Path

import pytest

from explorer import Collection
from explorer.errors import InputError
from explorer.operations.deciding import method_choice
from explorer.operations.viewing.verdicts import verdict
from explorer.store import models, rubrics
from explorer.store.passages import Tally
from tests.documents import contract, contracts, span, taught, write


def suggested(collection, rubric):
    return {(p.document, p.start) for p in collection.passages(rubric) if p.status == "suggested"}


def changed(collection, side):
    return {(row.document, row.start) for row in collection.changes() if row.change == side}


@pytest.fixture
def turned(collection, tmp_path):
    """A rubric that first found the clauses on law, and then those on insurance."""
    collection.add(contracts(tmp_path / "In", 40))
    collection.add_rubric("Ours", description="governed by the laws")
    collection.mark()
    assert not list(collection.changes())
    before = suggested(collection, "Ours")
    collection.change_rubric("Ours", description="insurance")
    collection.mark()
    return before, suggested(collection, "Ours")


def test_what_learning_adds_and_drops_is_listed_until_it_is_dismissed(collection, turned):
    before, after = turned
    assert changed(collection, "dropped") == before - after != set()
    assert changed(collection, "new") == after - before != set()
    collection.dismiss_changes()
    assert not list(collection.changes())


def test_answers_the_slider_and_new_files_are_not_put_down_to_learning(collection, turned, tmp_path):
    row = next(row for row in collection.changes() if row.change == "dropped")
    dropped, new = changed(collection, "dropped"), changed(collection, "new")
    collection.add(write(tmp_path / "In", {"late.txt": contract(100)}))
    collection.mark()
    collection.change_rubric("Ours", reach=1)
    assert changed(collection, "new") == new
    collection.change_rubric("Ours", reach=-1)
    collection.confirm(row.document, "Ours", row.start, row.end)
    assert changed(collection, "dropped") == dropped - {(row.document, row.start)}


def test_a_checked_rubric_keeps_its_passages_until_it_is_let_go(collection, tmp_path):
    taught(collection, tmp_path / "In").mark()
    before = suggested(collection, "Law")
    found = {p.document for p in collection.passages("Law")}
    for document in collection.begin_check("Law", sizes=(3, 3)):
        collection.answer_check(document, "Law", document in found)
    report = collection.finish_check("Law")
    assert report.estimate.recall.value == 1 and f"at least {report.assured}%" in report.finding()
    for number in [n for n in range(8) if "insurance" in contract(n)]:
        collection.confirm(f"In/{number:02}.txt", "Law", *span(contract(number), "insurance"))
    collection.mark()
    assert suggested(collection, "Law") == before and collection.check("Law").is_current
    with pytest.raises(InputError, match="kept as it was checked"):
        collection.change_rubric("Law", reach=1)
    collection.change_rubric("Law", held=False)
    collection.mark()
    assert not collection.check("Law").is_current


def test_another_method_names_the_rubrics_that_it_stops_and_can_be_undone(collection, tmp_path):
    taught(collection, tmp_path / "In").add_rubric("Cover", description="insurance")
    collection.mark()
    before, settings, database = suggested(collection, "Cover"), collection.configure(), collection.workspace.database
    after = collection.configure(method="hmm")
    stopped, _ = method_choice.effects(rubrics.tree(database), models.learned(database), settings, after)
    assert "suggest nothing: Cover." in stopped
    collection.mark()
    assert not suggested(collection, "Cover") and changed(collection, "dropped") >= before
    assert collection.undo() == "Change the settings"
    collection.mark()
    assert suggested(collection, "Cover") == before != set()


def test_the_queue_offers_every_unjudged_document_once_the_likeliest_first(collection, tmp_path):
    taught(collection, tmp_path / "In").mark()
    best = next(p.document for p in collection.passages("Law") if p.status == "suggested")
    waiting = collection.queue("Law", 100)
    assert waiting[0] == best and len(set(waiting)) == len(waiting) == 21
    collection.judge(waiting[0], "Law", True)
    collection.judge(waiting[1], "Law", False)
    assert collection.queue("Law", 100) == waiting[2:]
    assert collection.harvest("Law").said() == "Found 1 of 2 judged."
    collection.export(tmp_path / "sure.jsonl", "jsonl", suggestions=False)
    exported = (tmp_path / "sure.jsonl").read_text("utf-8")
    assert waiting[0] in exported and waiting[1] not in exported
    collection.undo()
    assert collection.queue("Law", 1) == [waiting[1]] and len(collection.harvest("Law").answers) == 1


@pytest.mark.parametrize(("unit", "documents"), [("sentence", "a"), ("paragraph", "ab"), ("document", "abc")])
def test_a_query_is_tested_on_the_chosen_unit(collection, tmp_path, unit, documents):
    texts = {
        "a": "The rent is due with the deposit.",
        "b": "The rent is due in May. The deposit is kept.",
        "c": "The rent is due in May.\n\nThe deposit is kept by the owner.",
    }
    collection.add(write(tmp_path / "In", {f"{name}.txt": text for name, text in texts.items()}))
    collection.add_rubric("Both", query="rent AND deposit", query_unit=unit)
    collection.mark()
    assert {p.document for p in collection.passages()} == {f"In/{name}.txt" for name in documents}


def test_a_set_saved_by_the_first_release_still_finds_passages(collection, tmp_path):
    with zipfile.ZipFile(Path(__file__).parents[1] / "released" / "0.1.0.zip") as released:
        released.extractall(tmp_path)
    with Collection(next(tmp_path.rglob("deal.rubrics"))) as old:
        texts = {f"{n}.txt": row.text for n, row in enumerate(old.documents(text=True)) if row.text}
        old.mark()
        assert suggested(old, "Delivery")
    collection.add(write(tmp_path / "Again", texts))
    collection.import_rubrics(next(tmp_path.rglob("own.rubricset")))
    collection.mark()
    assert suggested(collection, None)


def test_the_card_measures_a_rubric_on_its_answers_until_a_check_outranks_that(collection, tmp_path):
    collection.add(contracts(tmp_path / "In", 40))
    collection.add_rubric("Law")
    for number in range(30):
        for word, decide in (("laws", collection.confirm), ("insurance", collection.reject)):
            if word in contract(number):
                decide(f"In/{number:02}.txt", "Law", *span(contract(number), word))
    collection.mark()
    workspace, tree = collection.workspace, rubrics.tree(collection.workspace.database)
    facts = tree, tree.find("Law"), models.learned(workspace.database), Tally(), workspace.settings, {"en": 40}
    assert "Tried on answers that it did not learn from" in verdict(*facts).quality
    for document in collection.begin_check("Law", sizes=(40, 40)):
        collection.answer_check(document, "Law", True)
    report = collection.finish_check("Law")
    assert f"{report.assured}% were found" in verdict(*facts, report).quality and report.assured < 100


def test_a_newer_set_takes_nothing_from_an_older_collection(collection, tmp_path):
    collection.add(contracts(tmp_path / "In", 4))
    collection.add_rubric("Liability/Cap on liability", description="In our words")
    collection.add_rubric("Licences/Unlimited licence")
    for rubric in ("Cap on liability", "Unlimited licence"):
        collection.confirm("In/00.txt", rubric, *span(contract(0), "laws"))
    collection.import_rubrics("commercial-contracts")
    collection.mark()
    tree = rubrics.tree(collection.workspace.database)
    assert tree.find("Cap on liability").description == "In our words" and tree.find("Exclusion of indirect loss").base
    assert sum(p.status == "confirmed" for p in collection.passages()) == 2


@pytest.mark.parametrize("unit", ["sentence", "paragraph"])
@pytest.mark.parametrize("gap", [" ", "\n\n"])
def test_a_heading_is_tested_and_marked_with_the_text_under_it(collection, tmp_path, unit, gap):
    clauses = {
        "texas": f"15. Governing Law.{gap}This Agreement is governed by the laws of Texas.",
        "japan": f"15. Governing Law.{gap}This Agreement is governed by the laws of Japan.",
        "swiss": f"15. Governing Law.{gap}The Swiss code applies to this Agreement.",
    }
    texts = {f"{name}.txt": f"The rent is due in May.\n\n{clause}\n\nIt is signed." for name, clause in clauses.items()}
    collection.add(write(tmp_path / "In", texts))
    collection.add_rubric("Abroad", query="govern* AND law* NOT Texas", query_unit=unit)
    collection.mark()
    found = sorted((p.document, texts[p.document[3:]][p.start : p.end]) for p in collection.passages())
    assert found == [(f"In/{name}.txt", clauses[name]) for name in ("japan", "swiss")]


def test_a_query_sees_a_list_with_the_words_that_lead_into_it(collection, tmp_path):
    text = "This Agreement is governed by:\n\n(a) the laws of Texas; and\n\n(b) the rules of the exchange."
    collection.add(write(tmp_path / "In", {"a.txt": text}))
    collection.add_rubric("Abroad", query="governed NOT Texas")
    collection.add_rubric("At home", query="governed AND Texas")
    collection.mark()
    assert {p.rubric for p in collection.passages()} == {"At home"}


def test_a_ready_made_rubric_does_not_call_itself_good_on_documents_it_has_not_been_tried_on(collection, tmp_path):
    collection.add(contracts(tmp_path / "In", 2))
    collection.import_rubrics("commercial-contracts")
    collection.mark()
    workspace, tree = collection.workspace, rubrics.tree(collection.workspace.database)
    learned, tally = models.learned(workspace.database), Tally(confirmed=1, rejected=5)
    languages = {"en": 40, "cs": 300, "de": 1}
    said = verdict(tree, tree.find("Assignment"), learned, tally, workspace.settings, languages)
    assert "not yet measured on yours" in said.quality and "Teach" in said.next_step
    assert "in Czech, so it finds little in 301 documents" in said.blind_spots


def test_what_is_learned_beyond_a_query_still_obeys_its_not(collection, tmp_path):
    clauses = [f"This Agreement is governed by the laws of {place}." for place in ["Japan", "Texas"] * 6]
    clauses += ["This Agreement is construed by the laws of Japan."]
    filler = "The rent for unit {0} is due in May. The tenant keeps room {0} clean and warm."
    texts = {f"{n:02}.txt": f"{filler.format(n)}\n\n{clause}" for n, clause in enumerate(clauses)}
    collection.add(write(tmp_path / "In", texts))
    collection.add_rubric("Abroad", query="governed AND laws NOT Texas", beyond_query=True, reach=1)
    collection.mark()
    guesses = [p.text for p in collection.passages() if p.status == "suggested"]
    assert any("construed" in guess for guess in guesses) and not any("Texas" in guess for guess in guesses)
