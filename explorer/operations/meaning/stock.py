"""All stored vectors of one edition, kept in memory from the first question on."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from threading import Lock
from weakref import WeakKeyDictionary

import numpy as np

from explorer.arrays import Floats, Ints
from explorer.meaning.editions import Edition
from explorer.meaning.encoder import Vectors
from explorer.store import vectors
from explorer.store.database import Database

PIECE = 1024  # vectors that are turned into floats at a time, within the processor's cache


@dataclass(frozen=True)
class Stock:
    texts_replaced: object  # as the collection counted them when it was loaded
    last: int  # the last row that it has
    rows: vectors.Rows
    lengths: Floats  # of the vectors

    @cached_property
    def spans(self) -> Ints:
        """Rows of document, start and end."""
        return np.column_stack([self.rows["document"], self.rows["start"], self.rows["end"]])

    def cosines(self, question: Vectors) -> Floats:
        return np.concatenate([piece @ question for piece in _floats(self.rows)]) / self.lengths

    def take(self, places: Ints) -> Vectors:
        return vectors.unpacked(self.rows[places])

    def centre(self) -> Vectors:
        return vectors.unpacked(self.rows[:: len(self.rows) // PIECE + 1]).mean(axis=0)  # type: ignore[no-any-return]


_stocks = WeakKeyDictionary[Database, dict[Edition, Stock]]()
_loading = Lock()


def of(database: Database, edition: Edition) -> Stock:
    """Only what has been stored since the last call is read."""
    with _loading:
        stocks, replaced = _stocks.setdefault(database, {}), database.fact("texts replaced")
        if edition not in stocks or stocks[edition].texts_replaced != replaced:
            stocks[edition] = Stock(replaced, 0, np.empty(0, vectors.ROW), np.empty(0, np.float32))
        old = stocks[edition]
        if pages := list(vectors.since(database, edition.version, old.last)):
            rows = np.concatenate([old.rows, *(page for _, page in pages)])
            lengths = (np.sqrt(np.einsum("ij,ij->i", piece, piece)) for piece in _floats(rows[len(old.rows) :]))
            stocks[edition] = Stock(replaced, pages[-1][0], rows, np.concatenate([old.lengths, *lengths]))
        return stocks[edition]


def _floats(rows: vectors.Rows) -> Iterator[Vectors]:
    """At least one piece."""
    return (rows["vector"][first : first + PIECE].astype(np.float32) for first in range(0, len(rows) or 1, PIECE))
