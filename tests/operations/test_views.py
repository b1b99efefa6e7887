"""Saved views are decisions, and what leaves the table or the chart keeps to the rules of exports."""

import csv
import shutil

import pytest

from explorer import Collection, InputError
from explorer.operations.exporting.picture_words import picture_words
from explorer.operations.exporting.table_sheet import export_table
from explorer.operations.running.jobs import Job
from explorer.operations.table import views
from explorer.operations.table.rubric_columns import rubric_key
from explorer.operations.table.selection import Condition
from explorer.operations.table.views import View
from explorer.store import documents, rubrics
from tests.documents import contracts, write

LEASE = "LEASE TO HAWTHORN\n\n1. Rent of Quillfeather\n\nThe rent is due monthly.\n\n2. Repairs\n\nThe tenant repairs."


def view_of(collection, rubric, name="Mine"):
    key = rubrics.tree(collection.workspace.database).find(rubric).id
    conditions = Condition(rubric_key(key), ("confirmed",)), Condition("labels", (str(key), ""))
    return View(name, conditions, {rubric_key(key): True, "folder": True}, rubric_key(key), True, "law", key, (key,))


def test_a_view_is_saved_replaced_and_deleted_in_steps_of_undo(collection):
    workspace, first, second = collection.workspace, View("Mine", query="a"), View("Mine", query="b")
    views.save(workspace, first)
    views.save(workspace, second)
    views.delete(workspace, "Mine")
    for expected in ([], [second], [first], []):
        assert views.saved(workspace) == expected
        collection.undo()
    assert {row.action for row in collection.history()} >= {"view saved"}


def test_a_merge_brings_views_with_their_own_rubrics_and_loses_no_namesake(tmp_path):
    with Collection(tmp_path / "Lead.rubrics") as lead:
        lead.add(contracts(tmp_path / "In", 2))
    shutil.copy(tmp_path / "Lead.rubrics", tmp_path / "Ann.rubrics")
    with Collection(tmp_path / "Ann.rubrics") as ann:
        ann.workspace.reviewer = "Ann"
        ann.add_rubric("Law")
        views.save(ann.workspace, view_of(ann, "Law"))
    with Collection(tmp_path / "Lead.rubrics") as lead:
        lead.add_rubric("Rent")  # it has the id that Law has in the other copy
        views.save(lead.workspace, view_of(lead, "Rent"))
        lead.merge(tmp_path / "Ann.rubrics")
        assert views.saved(lead.workspace) == [view_of(lead, "Rent"), view_of(lead, "Law", "Mine (Ann)")]
        assert not list(lead.conflicts())
        views.delete(lead.workspace, "Mine")
        lead.delete_rubric("Law")
        (left,) = views.saved(lead.workspace)
        assert (left.query, left.sort, left.rubric, left.ticked, left.columns) == (
            "law",
            "",
            None,
            (),
            {"folder": True},
        )


def test_a_backup_has_the_views(collection, tmp_path):
    collection.add(contracts(tmp_path / "In", 1))
    views.save(collection.workspace, View("Mine", query="law"))
    collection.workspace.back_up(after=1)
    kept = shutil.copy(collection.backups()[0].path, tmp_path)
    views.delete(collection.workspace, "Mine")
    collection.restore(kept)
    assert views.saved(collection.workspace) == [View("Mine", query="law")]


def test_a_copy_of_some_documents_has_no_view_since_it_may_quote_the_others(collection, tmp_path):
    collection.add(contracts(tmp_path / "In", 2))
    collection.assign("Ann", "Bob")
    views.save(collection.workspace, View("Mine", query="quillfeather"))
    collection.make_copy(tmp_path / "Ann.rubrics", assignee="Ann")
    assert b"quillfeather" not in (tmp_path / "Ann.rubrics").read_bytes()


def test_a_picture_of_the_chart_has_no_blacked_out_word_and_no_internal_rubric(collection, tmp_path):
    collection.add(write(tmp_path / "In", {"Hawthorn lease.txt": LEASE}))
    collection.add_rubric("Doubts", internal=True)
    workspace = collection.workspace
    (key,), doubts = documents.names(workspace.database).values(), rubrics.tree(workspace.database).find("Doubts").id

    def words():
        found = picture_words(workspace, Job(), key, doubts, range(5))
        return " ".join([*found.names, *found.headings.values()]).lower()

    assert "hawthorn" in words() and "quillfeather" in words() and "doubts" not in words()
    for secret in ("HAWTHORN", "Quillfeather"):
        collection.black_out("Hawthorn lease.txt", at := LEASE.index(secret), at + len(secret), reason="Name")
    assert "repairs" in words() and "hawthorn" not in words() and "quillfeather" not in words()
    collection.withhold("Hawthorn lease.txt")
    with pytest.raises(InputError, match="withheld"):
        words()


def test_an_exported_thread_has_the_name_that_is_shown_unless_that_must_stay_in(collection, tmp_path):
    first = "From: a@x.example\nSubject: The boat\nMessage-ID: <1@x>\n\nIs it for sale?"
    reply = "From: b@x.example\nSubject: Price\nMessage-ID: <2@x>\nIn-Reply-To: <1@x>\n\nIt is."
    collection.add(write(tmp_path / "In", {"1.eml": first, "2.eml": reply}))
    keys = sorted(documents.names(collection.workspace.database).values())

    def threads():
        export_table(collection.workspace, Job(), tmp_path / "t.csv", keys, ["thread"])
        return [cell for (cell,) in csv.reader((tmp_path / "t.csv").read_text("utf-8-sig").splitlines())][1:]

    assert threads() == ["The boat (2)"] * 2
    collection.withhold("1.eml")
    assert threads() == [str(keys[0])]
