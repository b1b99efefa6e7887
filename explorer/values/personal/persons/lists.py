"""Word lists: our own in `resources/personal`, and the names and places that the mimesis package carries."""

from __future__ import annotations

import json
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from explorer.resources import shipped
from explorer.values.found import plain

_LATIN_LOCALES = "en en-gb cs sk pl de fr es it pt nl sv da no fi hu hr tr"


@dataclass(frozen=True)
class Lists:
    """`resources/personal/en.toml` says what each holds. All are in lower case, without diacritics."""

    titles: frozenset[str]
    roles: frozenset[str]
    labels: frozenset[str]
    verbs: frozenset[str]
    things: frozenset[str]
    thing_cues: frozenset[str]
    place_cues: frozenset[str]
    never: frozenset[str]
    doubtful: frozenset[str]
    particles: frozenset[str]
    places: frozenset[str]
    given: frozenset[str] = frozenset()
    ranks: frozenset[str] = frozenset()
    surnames: frozenset[str] = frozenset()
    surname_endings: frozenset[str] = frozenset()


@cache
def lists(language: str) -> Lists:
    table = tomllib.loads(shipped("resources", "personal", f"{language}.toml").read_text("utf-8"))
    return Lists(**{name: frozenset(map(listed_form, words.split())) for name, words in table.items()})


def listed_form(word: str) -> str:
    return "-".join(plain(part) for part in word.split("-") if part) if "-" in word else plain(word)


@cache
def known(file: str, *keys: str, locales: str = _LATIN_LOCALES) -> frozenset[str]:
    """`known("person", "names/female")`: those of one word."""
    spec = find_spec("mimesis")  # its files are all that is needed, and importing it is slow
    assert spec and spec.origin
    words: set[str] = set()
    for locale in locales.split():
        table = json.loads((Path(spec.origin).parent / "datasets" / locale / f"{file}.json").read_bytes())
        words.update(word for key in keys for word in _strings(_under(table, key)) if word.isalpha())
    return frozenset(map(plain, words))


def _under(table: Any, path: str) -> Any:
    for key in path.split("/"):
        table = table.get(key, {}) if isinstance(table, dict) else {}
    return table


def _strings(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    else:
        for inner in value.values() if isinstance(value, dict) else value:
            yield from _strings(inner)
