import shutil

import pytest

from explorer import Cancelled, Collection, InputError
from explorer.operations.deciding import rubric_edits
from explorer.operations.meaning import asking, encoding, filling
from explorer.operations.viewing import similar
from tests.documents import contracts, write
from tests.meaning import tiny

RISES = {
    "en.txt": "The supplier is free to increase its charges whenever it sees fit, and need give no reason.",
    "ru.txt": "Поставщик вправе в любое время повысить цены, и покупатель обязан с этим согласиться.",
    "cs.txt": "Dodavatel je oprávněn kdykoli zvýšit ceny a kupující s tím musí bez námitek souhlasit.",
}
QUESTION = "Can they raise the charges?"


@pytest.fixture
def mixed(collection, tmp_path):
    collection.add(write(contracts(tmp_path / "In", 12), RISES))
    return collection


def firsts(replies):
    return {row.document.removeprefix("In/") for row in list(replies)[:3]}


def test_a_question_finds_other_wordings_and_languages_and_encodes_nothing_twice(mixed, monkeypatch):
    tiny.install()
    rows = list(mixed.ask(QUESTION, top=10))
    assert firsts(rows) == set(RISES) and len(rows) == 10 and rows[0].text in RISES.values()
    assert [row.score for row in rows] == sorted((row.score for row in rows), reverse=True)
    monkeypatch.setattr(encoding, "texts_of", None)
    assert list(mixed.ask(QUESTION, top=10)) == rows
    assert "in all documents" in asking.ask(mixed.workspace, QUESTION).reach


def test_without_the_model_it_goes_by_words_and_says_so(mixed, private_home):
    tiny.install()
    list(mixed.ask(QUESTION))
    shutil.rmtree(private_home / "meaning")
    assert firsts(mixed.ask("increased charges")) == {"en.txt"}
    assert "By words alone" in asking.ask(mixed.workspace, QUESTION).reach
    with pytest.raises(InputError, match="Type a question"):
        mixed.ask(" ? ")


def test_a_large_collection_answers_from_its_words_at_once_and_is_filled_in_resumably(mixed, monkeypatch):
    tiny.install()
    monkeypatch.setattr(asking, "SMALL", 0)
    monkeypatch.setattr(filling, "BATCH", 1000)
    assert next(mixed.ask("increase the prices")).document == "In/en.txt"
    assert asking.ask(mixed.workspace, QUESTION).encoded == 0

    def stop(_, done, total):
        if done:
            raise Cancelled("")

    mixed.job.on_progress = stop
    with pytest.raises(Cancelled):
        mixed.encode()
    assert 0 < (encoded := asking.ask(mixed.workspace, QUESTION).encoded) < 15
    mixed.job.on_progress = lambda *_: None
    assert mixed.encode() == 15 - encoded and firsts(mixed.ask(QUESTION)) == set(RISES)


def test_vectors_go_with_their_text(mixed, tmp_path):
    tiny.install()
    list(mixed.ask(QUESTION))
    mixed.add(write(tmp_path / "In", {"en.txt": "Notices go by post."}))
    mixed.remove("ru.txt")
    assert firsts(mixed.ask(QUESTION)) & set(RISES) == {"cs.txt"}
    mixed.close()
    with Collection(tmp_path / "test.rubrics") as again:
        database = again.workspace.database
        assert not database.rows("SELECT 1 FROM vectors WHERE document NOT IN (SELECT id FROM documents)")


def test_more_like_this_reaches_other_languages(mixed):
    tiny.install()
    mixed.encode()
    liked = similar.passages_like(mixed.workspace, mixed._document("en.txt"), 0, len(RISES["en.txt"]))
    assert {like.document for like in liked[:2]} == {mixed._document("ru.txt"), mixed._document("cs.txt")}


def test_a_name_is_found_in_the_other_alphabet(mixed, tmp_path):
    mixed.add(write(tmp_path / "In", {"gas.txt": "Этот договор заключён с компанией «Газпром» на срок в три года."}))
    assert next(mixed.ask("Gazprom")).document == "In/gas.txt"


def test_more_like_this_does_not_favour_what_merely_stands_beside_the_passage(mixed, tmp_path):
    tiny.install()
    rise = " ".join([RISES["en.txt"]] * 3)
    beside = " ".join(["All notices go by post to the address that is given above, and to no other."] * 3)
    mixed.add(write(tmp_path / "In", {"two.txt": f"{rise}\n\n{beside}"}))
    mixed.encode()
    liked = similar.passages_like(mixed.workspace, key := mixed._document("two.txt"), 0, len(rise))
    assert liked and key not in {like.document for like in liked}


def test_a_question_made_a_rubric_leaves_a_namesake_alone(collection):
    collection.add_rubric("Governing law", description="The courts and the law that apply")
    made = [rubric_edits.from_question(collection.workspace, "Governing law?") for _ in range(2)]
    assert made[0] == made[1]
    assert [r.description for r in collection.rubrics()] == ["The courts and the law that apply", "Governing law?"]


@pytest.mark.parametrize("name", ["ours.rubricset", "ours.csv"])
def test_a_pasted_clause_of_a_withheld_document_does_not_leave_as_a_description(mixed, tmp_path, name):
    rubric_edits.from_question(mixed.workspace, RISES["en.txt"].replace(" ", "\n"))
    mixed.add(write(tmp_path / "In", {"blank.txt": ""}))
    mixed.withhold("blank.txt")
    mixed.export_rubrics(tmp_path / f"open {name}")
    mixed.withhold("en.txt")
    with pytest.raises(InputError, match="quotes a withheld document"):
        mixed.export_rubrics(tmp_path / name)
    assert not (tmp_path / name).exists()
