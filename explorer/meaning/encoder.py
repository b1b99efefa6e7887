"""Texts to vectors of length one, whose products say how close their meanings are."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from explorer.errors import ExplorerError
from explorer.meaning.editions import DIMENSIONS, EMBEDDINGS, GRAPH, TOKENIZER, Edition
from explorer.messages import Message

Vectors = NDArray[np.float32]
MOST_TOKENS = 128  # the length that these models were trained on; the rest of a text is not read
MOST_CHARACTERS = 1500  # more than that many tokens take, so that a huge sentence is not even split
BATCH_TOKENS = 1024  # a batch that still fits the processor's cache


class Encoder:
    """It uses one core, so that each worker process can have its own."""

    def __init__(self, folder: Path) -> None:
        import onnxruntime
        from tokenizers import Tokenizer, Truncation

        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads, options.log_severity_level = 1, 3
        self._session = onnxruntime.InferenceSession(folder / GRAPH, options, providers=["CPUExecutionProvider"])
        self._embeddings = np.load(folder / EMBEDDINGS, mmap_mode="r")
        self._tokenizer = Tokenizer.from_file(folder / TOKENIZER).compile()
        self._cut = Truncation(max_length=MOST_TOKENS)

    def encode(self, texts: Sequence[str]) -> Vectors:
        tidy = (" ".join(text[:MOST_CHARACTERS].encode("utf-8", "replace").decode().split()) for text in texts)
        tokens = [self._tokenizer.encode(text, padding=None, truncation=self._cut).ids for text in tidy]
        vectors = np.empty((len(texts), DIMENSIONS), np.float32)
        for batch in _batches([len(ids) for ids in tokens]):
            vectors[batch] = self._mean_states([tokens[place] for place in batch])
        return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)  # type: ignore[no-any-return]

    def _mean_states(self, tokens: list[list[int]]) -> Vectors:
        lengths = np.array([len(ids) for ids in tokens], np.int32)
        positions = np.arange(lengths.max(), dtype=np.int32)
        is_token = positions < lengths[:, None]
        padded = np.zeros(is_token.shape, np.int64)
        padded[is_token] = np.concatenate(tokens)
        rows = self._embeddings[padded]
        words = rows["values"] * rows["scale"][..., None]
        (states,) = self._session.run(None, {"words": words, "positions": positions, "lengths": lengths})
        return (states * is_token[..., None]).sum(axis=1)  # type: ignore[no-any-return]


def _batches(lengths: list[int]) -> Iterator[list[int]]:
    """Texts of like length go together, since each is padded to the longest."""
    order, first = sorted(range(len(lengths)), key=lengths.__getitem__, reverse=True), 0
    while first < len(order):
        yield (batch := order[first : first + BATCH_TOKENS // lengths[order[first]]])
        first += len(batch)


def encoder(edition: Edition) -> Encoder:
    """Loaded once in each process."""
    if not (folder := edition.folder()):
        raise ExplorerError(Message("The meaning model is not installed."))
    return _loaded(folder)


@lru_cache(maxsize=2)
def _loaded(folder: Path) -> Encoder:
    try:
        return Encoder(folder)
    except Exception as error:  # its three libraries each raise their own kind, and one a bare Exception
        raise ExplorerError(
            Message("The meaning model is damaged. Delete the folder {path}, and install it again.", path=folder)
        ) from error
