"""The folders of the tree with their counts."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass

from explorer.store import catalogue, documents, passages, withholding
from explorer.store.database import Database, listed
from explorer.store.passages import among
from explorer.store.records import Document

IS_COPY = "(d.length > 0 AND EXISTS (SELECT 1 FROM documents e WHERE e.digest = d.digest AND e.id < d.id))"
_IS_REVIEWED = "EXISTS (SELECT 1 FROM coverage WHERE document = d.id AND kind = 'reviewed')"


def within(keys: Collection[int] | None) -> str:
    """A subquery of these documents, or "" for all."""
    return "" if keys is None else f"(SELECT value FROM json_each('{listed(map(int, keys))}'))"


def folders(database: Database) -> list[tuple[str, list[int]]]:
    """Each folder with its readable documents, which come as one text: a row a document would take far longer."""
    rows = database.rows("SELECT folder, group_concat(id) FROM documents WHERE status != 'unread' GROUP BY folder")
    return [(folder, _numbers(keys)) for folder, keys in rows]


def having(database: Database, family: tuple[int, ...]) -> tuple[list[int], list[int]]:
    """The document of each passage of these rubrics, and of each label."""
    labelled = f"SELECT document FROM labels WHERE {among('rubric', family)} AND present = 1"
    return database.many("document", f"SELECT document FROM {passages.select(family)}"), database.many(
        "document", labelled
    )


def _numbers(joined: str | None) -> list[int]:
    return list(map(int, joined.split(","))) if joined else []


def in_name_order(database: Database, folder: str | None, keys: Collection[int], most: int) -> list[int]:
    """The first of these documents, which all lie in this folder if one is given."""
    order = "ORDER BY name COLLATE NOCASE LIMIT ?"
    if folder is None or len(keys) <= 10 * most:
        return database.column(f"SELECT id FROM documents WHERE {among('id', keys)} {order}", most)
    # Of many, it is quicker to walk the folder's index until there are enough.
    reach = most
    while True:
        reach *= 4
        walked = database.column(f"SELECT id FROM documents WHERE folder = ? {order}", folder, reach)
        if len(found := [key for key in walked if key in keys]) >= most or len(walked) < reach:
            return found[:most]


@dataclass(frozen=True)
class Badge:
    """A document as the tree shows it."""

    document: Document
    copy: bool
    reviewed: bool
    withheld: bool
    labels: tuple[int, ...]
    title: str  # its own, or ""


def badges(database: Database, keys: list[int]) -> dict[int, Badge]:
    withheld = withholding.withheld(database) if keys else set()
    rows = database.rows(
        f"SELECT {documents.COLUMNS}, {IS_COPY}, {_IS_REVIEWED}, "
        "(SELECT group_concat(rubric) FROM labels WHERE document = d.id AND present) "
        f"FROM documents d WHERE {among('d.id', keys)}"
    )
    described = catalogue.entries(database, keys)
    found = {}
    for *columns, copy, reviewed, labels in rows:
        d = documents.from_row(columns)
        title = described[d.id].title if d.id in described else ""
        found[d.id] = Badge(d, bool(copy), bool(reviewed), d.id in withheld, tuple(_numbers(labels)), title)
    return found


def ids_outside(database: Database, languages: Collection[str], keys: Collection[int] | None) -> list[int]:
    """Documents in none of these languages."""
    return database.column(
        "SELECT id FROM documents WHERE language NOT IN (SELECT value FROM json_each(?)) "
        f"AND {'1' if keys is None else among('id', keys)}",
        listed(languages),
    )
