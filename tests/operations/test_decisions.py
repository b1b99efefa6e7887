import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from explorer import Collection, InputError
from explorer.operations.deciding import decide, label
from explorer.store import decisions, rubrics
from tests.documents import contract, contracts, span, taught, write


def state(collection):
    database = collection.workspace.database
    tables = ("rubrics", "labels", "decisions", "rosters", "coverage", "fields", "documents")
    return [list(collection.documents()), *(database.rows(f"SELECT * FROM {table} ORDER BY id") for table in tables)]


names, paths = st.sampled_from(["In/00.txt", "In/01.txt", "In/02.txt"]), st.sampled_from(["A", "A/B", "A/C", "D"])
spans = st.tuples(st.integers(0, 60), st.integers(1, 40)).map(lambda own: (own[0], sum(own)))
edits = st.one_of(
    st.tuples(st.sampled_from(["confirm", "reject"]), st.tuples(names, paths, spans).map(lambda e: (*e[:2], *e[2]))),
    st.tuples(st.just("label"), st.tuples(names, paths)),
    st.tuples(st.sampled_from(["set_reviewed", "withhold", "remove"]), st.tuples(names)),
    st.tuples(st.sampled_from(["add_rubric", "delete_rubric"]), st.tuples(paths)),
    st.tuples(st.just("merge_rubric"), st.tuples(paths, paths)),
)


@settings(max_examples=40)
@given(st.lists(edits, min_size=4, max_size=14))
def test_undo_and_redo_retrace_any_edits(tmp_path_factory, steps):
    folder = tmp_path_factory.mktemp("undo")
    with Collection(folder / "c.rubrics") as collection:
        collection.add(contracts(folder / "In", 3))
        for path in ("A/B", "A/C", "D"):
            collection.add_rubric(path)
        collection.workspace.history.forget()
        states = [state(collection)]
        for name, arguments in steps:
            edits_before = collection.workspace.history.edits
            try:
                getattr(collection, name)(*arguments)
            except InputError:
                assert state(collection) == states[-1]
            if collection.workspace.history.edits > edits_before:
                states.append(state(collection))
        for expected in states[-2::-1]:
            assert collection.undo() and state(collection) == expected
        for expected in states[1:]:
            assert collection.redo() and state(collection) == expected


@settings(max_examples=30)
@given(st.lists(st.tuples(st.booleans(), spans), min_size=1, max_size=8))
def test_the_last_word_on_each_character_stands(tmp_path_factory, steps):
    folder = tmp_path_factory.mktemp("overlap")
    with Collection(folder / "c.rubrics") as collection:
        collection.add(write(folder / "In", {"x.txt": "x" * 100}))
        collection.add_rubric("A")
        expected = {}
        for yes, own in steps:
            (collection.confirm if yes else collection.reject)("In/x.txt", "A", *own)
            expected |= dict.fromkeys(range(*own), "confirmed" if yes else "rejected")
        stored = [
            (n, d.status) for d in decisions.of_rubric(collection.workspace.database, 1) for n in range(d.start, d.end)
        ]
        assert stored == sorted(expected.items())


@pytest.fixture
def marked(collection, tmp_path):
    taught(collection, tmp_path / "In").mark()
    return collection


def suggested(collection, rubric="Disputes"):
    return [p for p in collection.passages(rubric) if p.status == "suggested"]


def test_a_rejection_hides_its_suggestion_at_once_and_for_good(marked):
    p = suggested(marked)[0]
    marked.reject(p.document, "Law", p.start, p.end)
    assert p.document not in {other.document for other in suggested(marked)}
    marked.undo()
    assert suggested(marked)[0] == p
    marked.redo()
    marked.mark()
    assert not [o for o in suggested(marked) if (o.document, o.start) == (p.document, p.start)]


def test_a_review_or_an_absence_overrules_a_documents_suggestions(marked):
    one, other = list(dict.fromkeys(p.document for p in suggested(marked)))[:2]
    assert marked.set_reviewed(one) == ["Disputes", "Disputes/Law"] and one in {p.document for p in suggested(marked)}
    keys = [marked._document(one)]
    assert not label.set_reviewed(marked.workspace, keys, shown=label.unanswered(marked.workspace, keys, None))
    marked.label(other, "Disputes", present=False)
    assert not {one, other} & {p.document for p in suggested(marked)}
    with pytest.raises(InputError, match="confirmed passage"):
        marked.label("In/00.txt", "Disputes", present=False)


def test_a_parent_shows_its_childrens_passages_once(marked):
    listed = list(marked.passages("Disputes"))
    assert len({(p.document, p.start) for p in listed}) == len(listed) >= len(list(marked.passages("Law"))) > 3


def test_the_slider_moves_the_cut_off_with_no_training(marked):
    counts = []
    for reach in (-1, 0, 1):
        marked.change_rubric("Disputes", reach=reach)
        counts.append(len(suggested(marked)))
    assert counts == sorted(counts) and counts[0] < counts[2]
    assert marked.mark() == 0


def test_merging_counts_nothing_twice_and_keeps_notes(collection, tmp_path):
    collection.add(contracts(tmp_path / "In", 1))
    start, end = span(contract(0), "laws")
    for rubric, first in (("A", start), ("B", start + 5)):
        collection.add_rubric(f"{rubric}/Child")
        collection.label("In/00.txt", rubric)
        collection.confirm("In/00.txt", f"{rubric}/Child", first, end, note=rubric)
    collection.merge_rubric("A", "B")
    assert [(r.rubric, r.passages, r.labels) for r in collection.rubrics()] == [("B", 1, 1), ("B/Child", 1, 0)]
    database = collection.workspace.database
    (only,) = decisions.of_rubric(database, rubrics.tree(database).find("Child").id)
    assert (only.start, only.end, sorted(only.note.split())) == (start, end, ["A", "B"])
    assert only.who and only.time


def test_adjusting_keeps_the_note(marked):
    start, end = span(contract(0), "laws")
    marked.confirm("In/00.txt", "Law", start, end, note="odd")
    old = decisions.of_documents(marked.workspace.database, [1])[0]
    decide.adjust(marked.workspace, decide.Passage(1, old.rubric, start, end, 1, "confirmed"), start + 5, end)
    assert [(d.start, d.note) for d in decisions.of_documents(marked.workspace.database, [1])] == [(start + 5, "odd")]


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"parent": "A/B"}, "inside itself"),
        ({"name": "d"}, "already"),
        ({"query": "a AND"}, "query"),
        ({"colour": "red"}, "colour"),
    ],
)
def test_impossible_changes_to_a_rubric_are_refused(collection, change, fault):
    collection.add_rubric("A/B")
    collection.add_rubric("D")
    with pytest.raises(InputError, match=fault):
        collection.change_rubric("A", **change)


def test_a_sheet_labels_documents_and_is_undone_in_one_step(collection, tmp_path):
    collection.add(contracts(tmp_path / "In", 3))
    write(tmp_path, {"s.csv": "File;Rubrics;Shelfmark\n00.TXT;Law, Tax;A/1\n01.txt;Law;\n99.txt;Law;\n"})
    result = collection.import_labels(tmp_path / "s.csv", rubric_column="Rubrics")
    assert len(result.problems) == 1
    assert [(r.rubrics, r.fields) for r in collection.documents()] == [
        (["Law", "Tax"], {"Shelfmark": "A/1"}),
        (["Law"], {}),
        ([], {}),
    ]
    collection.undo()
    assert not list(collection.rubrics()) and not any(r.fields for r in collection.documents())


def test_what_is_internal_through_its_parent_stays_so_when_moved_or_merged(collection):
    for path in ("Secret/Moved", "Secret/Merged", "Open"):
        collection.add_rubric(path)
    collection.change_rubric("Secret", internal=True)
    collection.change_rubric("Moved", parent=None)
    collection.merge_rubric("Merged", "Open")
    assert {row.rubric: row.internal for row in collection.rubrics()} == {"Secret": True, "Moved": True, "Open": True}


def test_a_restored_review_does_not_cover_text_that_has_changed_since(collection, tmp_path):
    collection.add(folder := contracts(tmp_path / "In", 2))
    collection.add_rubric("Law")
    for name in ("00.txt", "01.txt"):
        collection.set_reviewed(name)
    collection.workspace.back_up(after=0)
    collection.add(write(folder, {"00.txt": "New text."}))
    collection.restore(collection.backups()[0].path)
    assert [row.reviewed for row in collection.documents()] == [False, True]
