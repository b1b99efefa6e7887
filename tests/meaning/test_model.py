import hashlib
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from explorer import ExplorerError, InputError
from explorer.meaning import installing, passages
from explorer.meaning.conversion import convert
from explorer.meaning.editions import ENGLISH, GRAPH, WEIGHTS
from explorer.meaning.encoder import Encoder, encoder
from explorer.text.corpus import tokenise
from tests.meaning import tiny

WORDS = " ".join(tiny.SENSES).split()


@pytest.fixture(scope="module")
def noisy(tmp_path_factory):
    folder = tiny.publish(tmp_path_factory.mktemp("model"), noise=0.03)
    convert(folder / WEIGHTS, folder)
    return Encoder(folder)


@settings(max_examples=20)
@given(st.lists(st.lists(st.sampled_from(WORDS), min_size=1, max_size=200).map(" ".join), min_size=1, max_size=12))
def test_a_texts_vector_hardly_depends_on_its_neighbours_in_the_batch(noisy, texts):
    together, alone = noisy.encode(texts), np.concatenate([noisy.encode([text]) for text in texts])
    assert np.all((together * alone).sum(axis=1) > 0.995) and np.allclose(np.linalg.norm(together, axis=1), 1)


@given(
    st.lists(st.sampled_from(["Short. ", "A Heading\n\n", "word " * 90 + "ends. ", "\n\n", "Some few words here. "]))
)
def test_passages_are_in_order_and_leave_out_no_sentence_of_the_body(pieces):
    corpus = tokenise(["".join(pieces), "Another text."], ["en", "en"])
    runs = passages.cut(corpus)
    covered = [sentence for first, stop in runs.tolist() for sentence in range(first, stop)]
    assert covered == sorted(set(covered))
    assert set(np.flatnonzero(~corpus.kinds & passages.FURNITURE).tolist()) <= set(covered)
    assert np.array_equal(corpus.sentence_documents[runs[:, 0]], corpus.sentence_documents[runs[:, 1] - 1])


@pytest.fixture
def edition(tmp_path, monkeypatch):
    folder = tiny.publish(tmp_path / "all-MiniLM-L6-v2")
    checksums = tuple((name, hashlib.sha256((folder / name).read_bytes()).hexdigest()) for name, _ in ENGLISH.checksums)
    monkeypatch.setattr(installing, "EDITIONS", [made := replace(ENGLISH, checksums=checksums)])
    return made


def test_a_model_installs_from_a_folder_only_if_it_is_the_published_one(edition, tmp_path):
    with pytest.raises(InputError, match="should hold"):
        installing.install(tmp_path / "elsewhere", lambda *_: None)
    (weights := tmp_path / "all-MiniLM-L6-v2" / WEIGHTS).write_bytes((right := weights.read_bytes())[:-1] + b"x")
    with pytest.raises(InputError, match="not the published file"):
        installing.install(tmp_path, lambda *_: None)
    assert not edition.folder()
    weights.write_bytes(right)
    installing.install(tmp_path, lambda *_: None)
    raised, increased, insured = encoder(edition).encode(["raise prices", "increase charges", "insurance"])
    assert raised @ increased > 0.99 > 0.3 > raised @ insured


def test_a_fetch_asks_for_the_pinned_revision_and_says_so_if_it_fails(edition, tmp_path, monkeypatch):
    def unreachable(repository, file, **given):
        assert (repository, given["revision"], given["token"]) == (edition.repository, edition.revision, False)
        asked.append(file)
        raise ConnectionError

    asked = []
    monkeypatch.setattr("huggingface_hub.hf_hub_download", unreachable)
    with pytest.raises(InputError, match="could not be fetched"):
        installing.install(None, lambda *_: None)
    assert asked and not edition.folder()


def test_a_damaged_model_gets_a_message():
    tiny.install()
    (ENGLISH.folder() / GRAPH).write_bytes(b"cut short")
    with pytest.raises(ExplorerError, match="damaged"):
        encoder(ENGLISH)
