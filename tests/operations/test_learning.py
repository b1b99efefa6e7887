import pytest

from explorer import Collection
from explorer.learning.settings import METHODS
from explorer.operations.models import mark, teach, train, trained
from explorer.operations.models.dossier import Dossier
from explorer.operations.viewing import inspection, similar
from explorer.store import rubrics
from tests.documents import contract, contracts, lines, span, taught, write


def test_three_examples_find_the_other_clauses(collection, tmp_path):
    taught(collection, tmp_path / "In").mark()
    found = [p for p in collection.passages("Law") if p.status == "suggested"]
    assert len(found) >= 6 and all("laws" in p.text for p in found[:6])
    assert all(p.text == contract(int(p.document[3:5]))[p.start : p.end] for p in found)
    assert {row.id: row.suggested for row in collection.documents()}[found[0].document] == ["Disputes/Law"]


def test_only_what_changed_is_trained_and_marked_again(collection, tmp_path):
    taught(collection, tmp_path / "In").add_rubric("Insurance")
    assert collection.mark() == 24
    before = list(collection.passages("Law"))
    collection.confirm("In/03.txt", "Insurance", *span(contract(3), "insurance"))
    tree = rubrics.tree(collection.workspace.database)
    assert train.train(collection.workspace, collection.job) == {tree.find("Insurance").id}
    collection.mark()
    collection.add(write(tmp_path / "In", {"new.txt": contract(100)}))
    assert collection.mark() == 1
    assert [p for p in collection.passages("Law") if p.document != "In/new.txt"] == before


def test_a_query_marks_its_sentences(collection, tmp_path):
    taught(collection, tmp_path / "In").add_rubric("Cover", query="insurance NOT certificate")
    collection.mark()
    matched = [p.text for p in collection.passages("Cover") if p.status == "matched"]
    assert len(matched) == sum("reputable" in contract(n) for n in range(24)) > 0
    assert all("reputable" in text for text in matched)


def test_a_query_rubric_learns_only_from_an_example_that_it_does_not_match(collection, tmp_path):
    taught(collection, tmp_path / "In").add_rubric("Cover", query="reputable")
    collection.mark()
    match = next(collection.passages("Cover"))
    collection.confirm(match.document, "Cover", match.start, match.end)
    collection.mark()
    assert {p.status for p in collection.passages("Cover")} == {"matched", "confirmed"}
    other = next(n for n in range(24) if "reputable" not in contract(n))
    collection.confirm(f"In/{other:02}.txt", "Cover", *span(contract(other), "insurance"))
    collection.add_rubric("Cover", reach=1)
    collection.mark()
    assert "suggested" in {p.status for p in collection.passages("Cover")}


def test_models_of_another_release_are_learned_again(collection, tmp_path):
    taught(collection, tmp_path / "In").mark()
    database = collection.workspace.database
    with database.transaction():
        database.set_fact("training", database.fact("training") | {"format": 0})
    collection.add(write(tmp_path / "In", {"new.txt": contract(100)}))
    mark.mark(collection.workspace, collection.job)
    assert "In/new.txt" in {p.document for p in collection.passages("Law")}
    assert not trained.is_stale(collection.workspace)


@pytest.mark.parametrize("name", ["Law", "Disputes", "Cover"])
def test_the_hmm_path_rises_where_any_kind_of_rubric_has_its_passages(collection, tmp_path, name):
    taught(collection, tmp_path / "In").add_rubric("Cover", query="insurance")
    collection.mark()
    best = next(p for p in collection.passages(name) if p.status != "confirmed")
    rubric = rubrics.tree(collection.workspace.database).find(name).id
    curves = inspection.curves(collection.workspace, int(best.document[3:5]) + 1, rubric)
    assert curves.states[curves.scores.argmax()] > 0 and curves.states[curves.scores.argmin()] == 0


def test_the_tree_and_completeness_decide_what_is_negative(collection, tmp_path):
    records = [{"rubrics": ["P/A"]}, {"rubrics": ["P/B"]}, {"rubrics": ["P"]}, {"rubrics": []}, {}]
    collection.add(lines(tmp_path / "in.jsonl", *(record | {"text": "Some words."} for record in records)))
    collection.add_rubric("Later")
    evidence = Dossier(collection.workspace.database).evidence([1, 2, 3, 4, 5])
    assert {e.name: e.labels.tolist() for e in evidence} == {
        "P": [1, 1, 1, -1, 0],
        "A": [1, -1, 0, -1, 0],
        "B": [-1, 1, 0, -1, 0],
        "Later": [0] * 5,
    }


@pytest.mark.parametrize("method", METHODS)
def test_every_method_finds_the_samples_subjects(sample_path, method):
    with Collection(sample_path) as sample:
        sample.add_rubric("Zzz")
        sample.mark(method=method)
        assert "Zzz" in sample.lacks()
        best = [p for p in sample.passages("Leases") if "New arrivals" in p.document]
        assert best and any(word in best[0].text.lower() for word in ("tenant", "rent", "lease"))


def test_trained_rubrics_work_in_another_collection_with_no_passage_in_the_file(collection, tmp_path):
    taught(collection, tmp_path / "In").add_rubric("Secret matter", internal=True)
    collection.export_rubrics(tmp_path / "ours.rubricset")
    with Collection(tmp_path / "other.rubrics") as other:
        other.add(write(tmp_path / "Other", {"a.txt": contract(50), "b.txt": contract(51)}))
        other.import_rubrics(tmp_path / "ours.rubricset")
        other.mark()
        assert [row.rubric for row in other.rubrics()] == ["Disputes", "Disputes/Law"]
        assert "laws" in next(other.passages("Law")).text


def test_teaching_asks_only_what_is_undecided(collection, tmp_path):
    taught(collection, tmp_path / "In").mark()
    asked = teach.questions(collection.workspace, rubrics.tree(collection.workspace.database).find("Law").id)
    decided = {(n + 1, span(contract(n), "laws")[0]) for n in (0, 2, 4)}
    assert asked and not decided & {(p.document, p.start) for p in asked}


@pytest.mark.parametrize("budget", [similar.BUDGET, 3000])
def test_more_like_this(collection, tmp_path, monkeypatch, budget):
    monkeypatch.setattr(similar, "BUDGET", budget)
    taught(collection, tmp_path / "In").add(write(tmp_path / "In", {"zz.txt": contract(0) + "One more line."}))
    like = similar.passages_like(collection.workspace, 1, *span(contract(0), "insurance"))
    assert (like[0].document, like[0].score) != (1, 1)
    assert "insurance" in contract((like[0].document - 1) % 24)[like[0].start : like[0].end]
    assert similar.documents_like(collection.workspace, 1)[0].document == 25


@pytest.mark.parametrize(
    ("query", "hit"),
    [
        ("smlouve", "smlouvou"),
        ("елка", "Ёлки"),
        ("§ 5(a)", "§ 5(a)"),
        ("AT&T", "AT&T"),
        ("terminat*", "terminates"),
        ("termination /3 notices", "terminates on notice"),
    ],
)
def test_search_finds_words_as_people_type_them(collection, tmp_path, query, hit):
    files = {
        "cs.txt": "Strany se řídí touto smlouvou a ve smlouvě se nic nemění bez jejich souhlasu.",
        "ru.txt": "Ёлки и другие деревья должны быть сохранены арендатором участка.",
        "en.txt": "😀 Under § 5(a), AT&T terminates on notice to the other party.",
    }
    collection.add(write(tmp_path / "In", files))
    assert next(collection.search(query)).text == hit


def test_confirming_the_best_suggestions_does_not_shrink_the_list(collection, tmp_path):
    collection.add(contracts(tmp_path / "In", 60))
    collection.add_rubric("Law", description="governed by the laws of the state")
    counts = []
    for _ in range(7):
        collection.mark()
        counts.append(sum("laws" in p.text for p in collection.passages()))
        best = next(p for p in collection.passages() if p.status == "suggested")
        collection.confirm(best.document, "Law", best.start, best.end)
    assert min(counts) >= 0.9 * counts[0] >= 10


def test_the_sample_marks_no_scraps_and_no_rubric_against_a_label(sample_path):
    with Collection(sample_path) as sample:
        labels = {row.id: row.rubrics for row in sample.documents()}
        found = list(sample.passages())
    assert all(len(p.text.split()) >= 10 and p.rubric in (labels[p.document] or [p.rubric]) for p in found)


def test_the_samples_topics_change_between_paragraphs(sample_path):
    with Collection(sample_path) as sample:
        texts = {row.id: row.text for row in sample.documents(text=True)}
        inner = [texts[p.document][p.start - 1] for p in sample.passages() if p.start]
    assert inner.count("\n") > 0.9 * len(inner)


def test_a_name_that_the_documents_hardly_use_finds_its_mentions_and_nothing_else(sample_path):
    with Collection(sample_path) as sample:
        sample.add_rubric("Animals", description="horses and dogs")
        sample.add_rubric("Astronomy", description="comets and the planets")
        sample.train()
        sample.mark()
        found = [p.text for p in sample.passages("Animals")]
        assert found and all("dog" in text for text in found)
        assert not list(sample.passages("Astronomy")) and "resembles" in sample.lacks()["Astronomy"]
