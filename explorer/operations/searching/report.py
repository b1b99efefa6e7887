"""A search-term report: what each query of a list finds, as parties exchange it when they agree on terms."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from explorer.errors import InputError, QueryError
from explorer.messages import Message
from explorer.operations.running.jobs import Job
from explorer.operations.searching.finding import run
from explorer.store import catalogue
from explorer.store.database import Database


@dataclass(frozen=True)
class ReportRow:
    """The counts are None for a query that cannot be read; `reading` then says why."""

    query: str
    documents: int | None
    with_attachments: int | None  # with their attachments, the mail that they are attached to, and its others
    alone: int | None  # found by no other query of the list
    reading: str


def report(database: Database, job: Job, lines: Iterable[str]) -> list[ReportRow]:
    """A row for each line that is not empty, and a last one for all of them together."""
    queries = list(dict.fromkeys(filter(None, map(str.strip, lines))))
    if not queries:
        raise InputError(Message("The list has no queries. Write one on each line."))
    found: dict[str, list[int]] = {}
    readings: dict[str, str] = {}
    for done, text in enumerate(queries):
        job.report(Message("Searching"), done, len(queries))
        try:
            search = run(database, text)
            found[text], readings[text] = search.documents, search.reading
        except QueryError as error:
            readings[text] = error.message
    holders = catalogue.families(database)
    attachments = Counter(holders.values())
    finders = Counter(key for keys in found.values() for key in keys)

    def row(text: str, keys: list[int] | None, reading: str) -> ReportRow:
        if keys is None:
            return ReportRow(text, None, None, None, reading)
        families = {holders.get(key, key) for key in keys}
        whole = len(families) + sum(attachments[holder] for holder in families)
        return ReportRow(text, len(keys), whole, sum(finders[key] == 1 for key in keys), reading)

    rows = [row(text, found.get(text), readings[text]) for text in queries]
    return [*rows, row(Message("All together"), list(finders), "")]
