"""All stored vectors of one edition, kept in memory from the first question on."""

from __future__ import annotations

from threading import Lock
from weakref import WeakKeyDictionary

import numpy as np

from explorer.arrays import Floats, Ints
from explorer.meaning.editions import Edition
from explorer.meaning.encoder import Vectors
from explorer.store import vectors
from explorer.store.database import Database

PIECE = 4096  # vectors that are turned into floats at a time, within the processor's cache


class _Stock:
    def __init__(self, texts_replaced: object) -> None:
        self.texts_replaced, self.last = texts_replaced, 0
        self.pieces: list[tuple[vectors.Rows, Floats]] = []  # with the vectors' lengths


_stocks = WeakKeyDictionary[Database, dict[Edition, _Stock]]()
_loading = Lock()


def cosines(database: Database, edition: Edition, question: Vectors) -> tuple[Ints, Floats]:
    """Every stored span, as a row of document, start and end; and how close each is to the question."""
    pieces = _pieces(database, edition)
    spans = [np.column_stack([rows["document"], rows["start"], rows["end"]]) for rows, _ in pieces]
    closeness = [rows["vector"].astype(np.float32) @ question / lengths for rows, lengths in pieces]
    return np.concatenate([np.empty((0, 3), np.int64), *spans]), np.concatenate([np.empty(0), *closeness])


def _pieces(database: Database, edition: Edition) -> list[tuple[vectors.Rows, Floats]]:
    with _loading:
        stocks, replaced = _stocks.setdefault(database, {}), database.fact("texts replaced")
        if edition not in stocks or stocks[edition].texts_replaced != replaced:
            stocks[edition] = _Stock(replaced)
        stock = stocks[edition]
        for last, rows in vectors.since(database, edition.version, stock.last):
            for piece in np.split(rows, range(PIECE, len(rows), PIECE)):
                numbers = piece["vector"].astype(np.float32)
                stock.pieces.append((piece, np.sqrt(np.einsum("ij,ij->i", numbers, numbers))))
            stock.last = last
        return list(stock.pieces)
