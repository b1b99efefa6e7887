"""Vectors of the examples that the ready-made rubrics learned from. They stand in where a collection has no English."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache

import numpy as np

from explorer.arrays import Floats
from explorer.meaning.editions import DIMENSIONS, MULTILINGUAL
from explorer.packing import pack, unpack
from explorer.resources import shipped

PATH = shipped("models", "examples.vectors")
STEPS = 256  # of a byte, in one; no component of these vectors reaches a half


def packed(by_description: Mapping[str, Floats]) -> bytes:
    """Each vector is less the mean of ordinary text in its corpus."""
    arrays = {key: np.round(rows * STEPS).clip(-127, 127).astype(np.int8) for key, rows in by_description.items()}
    return pack(MULTILINGUAL.version, arrays)


def examples(description: str) -> Floats:
    """A rubric is known by its description: it keeps these through renaming, and loses them with a new meaning."""
    return _stored().get(description, np.empty((0, DIMENSIONS))).astype(np.float32) / STEPS


@cache
def _stored() -> dict[str, Floats]:
    version, arrays = unpack(PATH.read_bytes())
    return arrays if version == MULTILINGUAL.version else {}
