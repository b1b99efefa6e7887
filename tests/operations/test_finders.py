"""Finder rubrics, their review by value, and what a saved rubric set may hold. All people are invented."""

import pytest

from explorer import Collection
from explorer.errors import InputError
from explorer.learning.auto.models import Model
from explorer.learning.auto.sets import load_set
from tests.documents import write

TEXTS = {
    "a.txt": "Žalobce Jan Novák podal žalobu. Soud Novákovi vyhověl, protože Petr Svoboda dluh uznal.",
    "b.txt": "Dopis pro pana Jana Nováka je založen ve spisu, telefon +420 601 123 456. Projekt Úsvit skončil.",
}


@pytest.fixture
def collection(tmp_path):
    with Collection(tmp_path / "c.rubrics") as opened:
        opened.add(write(tmp_path / "in", TEXTS))
        opened.import_rubrics("personal-data")
        opened.mark()
        yield opened


def found(collection, rubric):
    return sorted((passage.text, passage.status) for passage in collection.passages(rubric))


def test_the_set_matches_the_exact_words_and_blacks_them_out(collection):
    assert found(collection, "Phone") == [("+420 601 123 456", "matched")]
    assert {words for words, _ in found(collection, "Person")} == {
        "Jan Novák",
        "Novákovi",
        "Jana Nováka",
        "Petr Svoboda",
    }
    heading, *finders = collection.rubrics()
    assert all(rubric.black_out for rubric in finders) and not heading.black_out
    assert collection.lacks() == {}


def test_importing_again_keeps_a_rubric_that_was_let_out(collection):
    collection.change_rubric("Phone", black_out=False)
    collection.import_rubrics("personal-data")
    assert [rubric.rubric for rubric in collection.rubrics() if not rubric.black_out][1:] == ["Personal data/Phone"]


def test_confirmed_matches_teach_nothing(collection):
    collection.confirm("a.txt", "Person", 8, 17)
    assert collection.mark() == 0
    assert {passage.status for passage in collection.passages()} == {"matched", "confirmed"}


def test_a_value_is_decided_by_any_of_its_spellings(collection):
    first = next(collection.values())
    assert (first.value, first.times, first.documents, first.status) == ("Jan Novák", 3, 2, "matched")
    assert collection.reject_value("novakovi") == 3
    assert found(collection, "Person") == [("Petr Svoboda", "matched")]
    assert collection.confirm_value("Jan Novák", "Person") == 3
    assert next(collection.values("Person")).status == "confirmed"
    with pytest.raises(InputError, match="No finder has matched"):
        collection.reject_value("Jan Novák", "Phone")


def test_a_rejected_value_leaves_in_an_export_and_an_unanswered_one_does_not(collection, tmp_path):
    collection.reject_value("Petr Svoboda")
    collection.export(tmp_path / "out", "html")
    sent = "".join(page.read_text("utf-8") for page in (tmp_path / "out").rglob("*.html"))
    assert "Petr Svoboda" in sent and "Novák" not in sent and "601 123" not in sent


def test_a_list_of_words_is_marked_again_when_it_changes(collection):
    collection.add_rubric("Code names", finder="words:projektu Úsvit")
    collection.mark()
    assert found(collection, "Code names") == [("Projekt Úsvit", "matched")]
    collection.change_rubric("Code names", finder="words:žaloba")
    collection.mark()
    assert found(collection, "Code names") == [("žalobu", "matched")]
    collection.change_rubric("Code names", finder="")
    collection.mark()
    assert found(collection, "Code names") == []


def test_what_would_lose_a_finder_is_refused(collection):
    with pytest.raises(InputError, match="query or a finder"):
        collection.change_rubric("Person", query="novák")
    with pytest.raises(InputError, match="finder of its own"):
        collection.merge_rubric("Person", "Phone")
    with pytest.raises(InputError, match="pattern"):
        collection.add_rubric("Files", finder="pattern:(")
    assert len(list(collection.rubrics())) == 13


def saved_words(collection, path):
    collection.export_rubrics(path, overwrite=True)
    models = [Model.from_bytes(entry.base) for entry in load_set(path.read_bytes()).entries if entry.base]
    features = [(model.scorer.features, model.summary.terms) for model in models]
    return {" ".join(known.parts(n)) for known, _ in features for n in range(len(known))}.union(
        *(t for _, t in features)
    )


@pytest.mark.parametrize("guard", ["withheld", "internal", "black_out", "person"])
def test_a_saved_set_holds_no_word_that_may_not_leave(tmp_path, guard):
    secret = "Payment is due to Mr Zorblatt days after Mr Zorblatt asks."
    texts = {f"{n}.txt": f"Supply terms {n}. Payment is due in {n + 10} days. The goods are blue." for n in range(8)}
    with Collection(tmp_path / "c.rubrics") as collection:
        collection.add(write(tmp_path / "in", texts | {"secret.txt": f"Memo. {secret} Keep it."}))
        collection.add_rubric("Payment")
        collection.confirm("secret.txt", "Payment", 6, 6 + len(secret))
        collection.confirm("1.txt", "Payment", 16, 42)
        assert {"zorblatt", "mr zorblatt"} <= saved_words(collection, tmp_path / "own.rubricset")
        if guard == "withheld":
            collection.withhold("secret.txt")
        elif guard == "person":
            collection.import_rubrics("personal-data")
        else:
            collection.add_rubric("Secrets", **{guard: True})
            collection.confirm("secret.txt", "Secrets", 6 + secret.index("Mr"), 6 + len(secret))
        words = saved_words(collection, tmp_path / "own.rubricset")
    assert "payment" in words and not any("zorblatt" in term for term in words)
