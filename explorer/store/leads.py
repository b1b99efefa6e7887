"""What the meaning model picked for each rubric to learn from. Derived, like the models, and kept among their parts."""

from __future__ import annotations

from collections.abc import Mapping

import numpy as np

from explorer.arrays import Ints
from explorer.packing import pack, unpack
from explorer.store import models
from explorer.store.database import Database

_SPANS, _BASES = "leads", "bases of leads"  # families of parts, which are named by their rubric


def digests(database: Database) -> dict[int, str]:
    """Of the rubrics that have any."""
    return {int(name): digest for name, digest in models.manifest(database, _SPANS)}


def spans(database: Database) -> dict[int, Ints]:
    """By rubric: rows of document, start and end."""
    return {rubric: unpack(data)[1]["spans"] for rubric, data in _parts(database, _SPANS).items()}


def bases(database: Database) -> dict[int, str]:
    """By rubric: a digest of all that its leads were picked by, even if there were none."""
    return {rubric: data.decode() for rubric, data in _parts(database, _BASES).items()}


def put(database: Database, found: Mapping[int, Ints], picked_by: Mapping[int, str]) -> None:
    """Rubrics that are in `picked_by` and not in `found` keep their leads. Those in neither lose them."""
    parts: dict[str, bytes | None] = {str(rubric): None for rubric in picked_by if rubric not in found}
    parts |= {str(key): pack(None, {"spans": rows.astype(np.int64)}) for key, rows in found.items() if len(rows)}
    models.put_parts(database, _SPANS, parts)
    models.put_parts(database, _BASES, {str(rubric): basis.encode() for rubric, basis in picked_by.items()})


def _parts(database: Database, family: str) -> dict[int, bytes]:
    return {int(name): data for name, data in database.rows("SELECT name, data FROM parts WHERE family = ?", family)}
