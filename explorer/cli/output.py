"""Listings on standard output; progress and messages on standard error."""

from __future__ import annotations

import json
import re
import sys
from collections.abc import Iterable, Mapping, Sequence
from enum import StrEnum
from itertools import chain, islice
from time import monotonic
from typing import Any

QUIET_SECONDS = 0.5  # a job shorter than this shows no bar
WIDEST = 70  # characters of a column for people
_CONTROL = re.compile(r"[\s\x00-\x1f\x7f-\x9f]+")


class OutputFormat(StrEnum):
    table = "table"
    jsonl = "jsonl"


def say(text: str) -> None:
    print(_CONTROL.sub(" ", text), file=sys.stderr)


def show(rows: Iterable[Any], form: OutputFormat, columns: Sequence[str], without: str = "") -> None:
    """JSON Lines has every field; the table only `columns`, as wide as its first rows need."""
    records = (row if isinstance(row, Mapping) else vars(row) for row in rows)
    if form is OutputFormat.jsonl:
        encode = json.JSONEncoder(ensure_ascii=False).encode
        sys.stdout.writelines(encode({k: v for k, v in r.items() if k != without}) + "\n" for r in records)
        return
    lines = ([_cell(record[column]) for column in columns] for record in records)
    head = [list(columns), *islice(lines, 200)]
    widths = [min(max(len(line[n]) for line in head), WIDEST) for n in range(len(columns))]
    for line in chain(head, lines):
        print("  ".join(cell.ljust(width) for cell, width in zip(line, widths, strict=True)).rstrip())


def _cell(value: Any) -> str:
    """A document's text must not be able to steer the terminal."""
    if isinstance(value, float):
        return f"{value:.2f}"
    return _CONTROL.sub(" ", "; ".join(value) if isinstance(value, list) else "" if value is None else str(value))


class ProgressBar:
    """Progress, when a person is watching."""

    def __init__(self) -> None:
        self._began = monotonic()
        self._bar: Any = None

    def __call__(self, doing: str, done: int, total: int) -> None:
        if self._bar is None:
            if not sys.stderr.isatty() or monotonic() - self._began < QUIET_SECONDS:
                return
            from tqdm import tqdm

            self._bar = tqdm(leave=False, miniters=0, bar_format="{desc} {percentage:3.0f}%|{bar}| {elapsed}")
        self._bar.total = total or None
        self._bar.set_description_str(doing, refresh=False)
        self._bar.update(done - self._bar.n)

    def close(self) -> None:
        if self._bar is not None:
            self._bar.close()
