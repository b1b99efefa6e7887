"""Rubric sets: a tree of rubrics with their models, in a file. It holds terms and weights, and no passages."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from explorer.errors import InputError
from explorer.learning.auto.context import FEATURES
from explorer.learning.auto.models import SET_FORMAT, Model, Models
from explorer.messages import Message
from explorer.packing import pack, unpack

_KIND = "rubric set"
PROPERTIES = ("answer", "question", "choices", "finder")  # what a rubric takes along, beside its description


@dataclass(frozen=True)
class SetRubric:
    path: tuple[str, ...]
    description: str
    base: bytes  # for `Evidence.base`; empty for a mere heading
    properties: dict[str, str] = field(default_factory=dict)  # of `PROPERTIES`


@dataclass(frozen=True)
class RubricSet:
    name: str
    description: str
    entries: tuple[SetRubric, ...]


def save_set(
    name: str,
    rubrics: Sequence[tuple[tuple[str, ...], str, int]],
    models: Models,
    description: str = "",
    properties: Mapping[int, Mapping[str, str]] | None = None,
) -> bytes:
    """`rubrics` are each one's path, description and id. `properties` are by id."""
    bases = {str(place): np.frombuffer(models.packed(rubric), np.uint8) for place, (*_, rubric) in enumerate(rubrics)}
    rows = [[path, about, *filter(None, [(properties or {}).get(rubric)])] for path, about, rubric in rubrics]
    return pack([_KIND, SET_FORMAT, name, description, rows], bases)


def load_set(data: bytes) -> RubricSet:
    try:
        (kind, version, *facts), bases = unpack(data)
        if kind != _KIND:
            raise ValueError(kind)
        if version <= SET_FORMAT:
            return _read(facts, [base.tobytes() for base in bases.values()])
    except (InputError, ValueError, TypeError, KeyError) as error:
        raise InputError(Message("This file is not a rubric set, or it is damaged. Ask for a new copy.")) from error
    raise InputError(Message("This rubric set is from a newer version of the program. Update the program to use it."))


def _read(facts: list[Any], bases: list[bytes]) -> RubricSet:
    name, description, rubrics = facts
    entries = tuple(
        SetRubric(tuple(path), about, base, dict(*more))
        for (path, about, *more), base in zip(rubrics, bases, strict=True)
    )
    texts = [name, description, *(text for entry in entries for text in (*entry.path, entry.description))]
    texts += (value for entry in entries for value in entry.properties.values())
    named = _are_texts(texts) and all(entry.path and all(entry.path) for entry in entries)
    if not (named and all(_is_sound(Model.from_bytes(base)) for base in bases if base)):
        raise ValueError(name)
    return RubricSet(name, description, entries)


def _is_sound(model: Model) -> bool:
    """A file that somebody sent must fail here, not later in the middle of marking."""
    features, summary = model.scorer.features, model.summary
    terms, pairs = features.terms, features.pairs
    numbers = np.concatenate([features.idf, model.layer, [model.scorer.bias, model.gate, summary.quality or 0]])
    return bool(
        _are_texts([*terms, *summary.terms, *summary.languages])
        and terms == sorted(set(terms))
        and pairs.dtype == np.int64
        and np.all(np.diff(pairs, prepend=-1, append=len(terms) ** 2) > 0)
        and len(features) == len(terms) + len(pairs)
        and (model.by_sections or len(model.layer) == FEATURES)
        and np.isfinite(numbers).all()
        and 0 < summary.floor <= summary.cutoff < 1
        and summary.scope in ("clause", "topic")
        and not summary.lacks
    )


def _are_texts(values: list[Any]) -> bool:
    return all(isinstance(value, str) for value in values)
