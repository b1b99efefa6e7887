"""Correcting documents' titles and dates."""

from __future__ import annotations

import re
from collections.abc import Collection

from explorer.errors import InputError
from explorer.messages import Message
from explorer.operations.deciding.gate import editing
from explorer.operations.workspace import Workspace
from explorer.store import documents
from explorer.store.journal import Entry
from explorer.store.records import Kind
from explorer.values.dates import read_date

NO_DATE = "-"  # says that a document has none, whatever was read from it


def set_title(workspace: Workspace, keys: Collection[int], title: str) -> None:
    """An empty title takes the correction back."""
    _correct(workspace, Message("Correct the title"), Kind.TITLE, keys, " ".join(title.split()) or None)


def set_date(workspace: Workspace, keys: Collection[int], written: str) -> None:
    """A day, a month or a year, as people write them. An empty date takes the correction back."""
    _correct(workspace, Message("Correct the date"), Kind.DATE, keys, _iso_date(written.strip()))


def correct(workspace: Workspace, keys: Collection[int], title: str | None, date: str | None) -> None:
    """Either or both, as one edit."""
    with editing(workspace, Message("Correct the title") if date is None else Message("Correct the date")):
        if date is not None:
            set_date(workspace, keys, date)
        if title is not None:
            set_title(workspace, keys, title)


def _iso_date(written: str) -> str | None:
    if written in ("", NO_DATE) or re.fullmatch(r"[12][0-9]{3}", written):
        return "" if written == NO_DATE else written or None
    found = read_date(written, "cs" if "." in written else "")  # dots put the day first everywhere
    if found and found.value:
        return found.value
    raise InputError(
        Message(
            "“{text}” is not a date, or can be read in two ways. Write it as 2016-05-08 or 8 May 2016.", text=written
        )
    )


def _correct(workspace: Workspace, title: str, kind: Kind, keys: Collection[int], value: str | None) -> None:
    with editing(workspace, title) as gate:
        for key in sorted(documents.existing(workspace.database, keys)):
            gate.set_value(Entry(kind, key, value=value))
