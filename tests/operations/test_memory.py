import pytest
from hypothesis import given
from hypothesis import strategies as st

from explorer.operations.adding import preparing
from explorer.store import contents
from explorer.text import corpus
from explorer.text.words import split_words, word_form
from tests.documents import write

FILES = {"a.txt": "The mill is let.", "big.txt": "A narwhal clause." + " " * 1_600_000, "c.txt": "The barn is let."}


@given(
    st.lists(st.sampled_from(["Rent ", "is", "due. ", "\n\n", "\n", ", ", "租金", "co\u00ad\nop ", " "]), max_size=80)
)
def test_a_text_split_in_stretches_has_the_same_words(pieces):
    text = "".join(pieces)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(corpus, "STRETCH", 8)
        found = corpus.tokenise([text, "End."], ["en", "en"])
    words = [word_form(word) for word in split_words(text)[0]]
    assert [found.lexicon.forms[word] for word in found.words] == [*words, "end"]
    spans = list(zip(found.starts, found.ends, strict=True))[: found.document_sentences[1]]
    assert "".join("".join(text[start:end] for start, end in spans).split()) == "".join(text.split())


@pytest.mark.parametrize(
    ("module", "step", "error", "cause"),
    [
        (preparing, "tokenise", MemoryError, "memory"),
        (contents, "put_block", MemoryError, "memory"),
        (preparing, "tokenise", IndexError, "crash"),
    ],
)
def test_a_file_that_cannot_be_taken_in_costs_only_itself(
    collection, tmp_path, monkeypatch, module, step, error, cause
):
    real = getattr(module, step)

    def failing(*arguments):
        if "narwhal" in str(arguments):
            raise error
        return real(*arguments)

    folder = write(tmp_path / "In", FILES)
    with monkeypatch.context() as patch:
        patch.setattr(module, step, failing)
        (problem,) = collection.add(folder).problems
    assert (problem.name, cause in problem.reason) == ("In/big.txt", True)
    assert [row.text for row in collection.documents(text=True)] == [FILES["a.txt"], "", FILES["c.txt"]]
    if error is MemoryError:
        assert not collection.add(folder).problems
