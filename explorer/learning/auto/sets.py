"""Rubric sets: a tree of rubrics with their models, in a file. It holds terms and weights, and no passages."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from explorer.errors import InputError
from explorer.learning.auto.models import FORMAT, Model, Models
from explorer.messages import Message
from explorer.packing import pack, unpack
from explorer.resources import shipped

SUFFIX = ".rubricset"
_KIND = "rubric set"


@dataclass(frozen=True)
class Entry:
    path: tuple[str, ...]
    description: str
    base: bytes  # for `Evidence.base`; empty for a mere heading


@dataclass(frozen=True)
class RubricSet:
    name: str
    description: str
    entries: tuple[Entry, ...]


def ready_made() -> dict[str, Path]:
    return {path.stem: path for path in sorted(shipped("models").glob(f"*{SUFFIX}"))}


def save_set(
    name: str, rubrics: Sequence[tuple[tuple[str, ...], str, int]], models: Models, description: str = ""
) -> bytes:
    """`rubrics` are each one's path, description and id."""
    bases = {str(place): np.frombuffer(models.packed(rubric), np.uint8) for place, (*_, rubric) in enumerate(rubrics)}
    return pack([_KIND, FORMAT, name, description, [[path, about] for path, about, _ in rubrics]], bases)


def load_set(data: bytes) -> RubricSet:
    try:
        (kind, version, *facts), bases = unpack(data)
        found = (
            _read(facts, [base.tobytes() for base in bases.values()]) if (kind, version) == (_KIND, FORMAT) else None
        )
    except (InputError, ValueError, TypeError, KeyError) as error:
        raise InputError(Message("This file is not a rubric set, or it is damaged. Ask for a new copy.")) from error
    if not found:
        raise InputError(
            Message("This rubric set was saved by another version of the program. Save it again with this one.")
        )
    return found


def _read(facts: list, bases: list[bytes]) -> RubricSet:  # type: ignore[type-arg]
    name, description, rubrics = facts
    entries = tuple(Entry(tuple(path), about, base) for (path, about), base in zip(rubrics, bases, strict=True))
    texts = [name, description, *(text for entry in entries for text in (*entry.path, entry.description))]
    if not all(isinstance(text, str) for text in texts) or not all(entry.path and all(entry.path) for entry in entries):
        raise ValueError("not names")
    for base in filter(None, bases):
        Model.from_bytes(base)
    return RubricSet(name, description, entries)
