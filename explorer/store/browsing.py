"""Filtering documents, and the folders of the tree with their counts."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass
from typing import Literal

from explorer.store import documents, passages, withholding
from explorer.store.database import Database, listed
from explorer.store.passages import among
from explorer.store.records import Document

LabelState = Literal["", "labelled", "unlabelled"]

IS_COPY = "(d.length > 0 AND EXISTS (SELECT 1 FROM documents e WHERE e.digest = d.digest AND e.id < d.id))"
_IS_REVIEWED = "EXISTS (SELECT 1 FROM coverage WHERE document = d.id AND kind = 'reviewed')"


@dataclass(frozen=True)
class Filter:
    """Empty values let everything through."""

    label: tuple[int, ...] = ()  # labelled with one of these rubrics
    label_state: LabelState = ""
    reviewed: bool | None = None
    kind: str = ""
    language: str = ""
    since: str = ""  # YYYY-MM-DD
    until: str = ""
    hide_duplicates: bool = False


def _literal(text: str) -> str:
    """As hex, so that no text can be read as SQL."""
    return f"CAST(x'{text.encode().hex()}' AS TEXT)"


def _condition(f: Filter) -> str:
    labelled = "EXISTS (SELECT 1 FROM labels WHERE document = d.id AND present{})"
    tests = [
        (f.label, labelled.format(" AND " + among("+rubric", f.label))),
        (f.label_state, "NOT " * (f.label_state == "unlabelled") + labelled.format("")),
        (f.reviewed is not None, "NOT " * (not f.reviewed) + _IS_REVIEWED),
        (f.kind, f"d.kind = {_literal(f.kind)}"),
        (f.language, f"d.language = {_literal(f.language)}"),
        (f.since, f"d.date >= {_literal(f.since)}"),
        (f.until, f"d.date != '' AND d.date <= {_literal(f.until)}"),
        (f.hide_duplicates, f"NOT {IS_COPY}"),
    ]
    return " AND ".join(test for wanted, test in tests if wanted) or "1"


def within(f: Filter) -> str:
    """A subquery of the documents that pass, or "" if all do."""
    return f"(SELECT id FROM documents d WHERE {_condition(f)})" if f != Filter() else ""


def folders(database: Database) -> list[tuple[str, list[int]]]:
    """Each folder with its readable documents, which come as one text: a row a document would take far longer."""
    rows = database.rows("SELECT folder, group_concat(id) FROM documents WHERE status != 'unread' GROUP BY folder")
    return [(folder, _numbers(keys)) for folder, keys in rows]


def passing(database: Database, f: Filter) -> list[int]:
    return database.many("id", f"SELECT id FROM documents d WHERE {_condition(f)}")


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


def badges(database: Database, keys: list[int]) -> dict[int, Badge]:
    withheld = withholding.withheld(database) if keys else set()
    rows = database.rows(
        f"SELECT {documents.COLUMNS}, {IS_COPY}, {_IS_REVIEWED}, "
        "(SELECT group_concat(rubric) FROM labels WHERE document = d.id AND present) "
        f"FROM documents d WHERE {among('d.id', keys)}"
    )
    return {
        row[0]: Badge(
            documents.from_row(row[:-3]), bool(row[-3]), bool(row[-2]), row[0] in withheld, tuple(_numbers(row[-1]))
        )
        for row in rows
    }


def ids_outside(database: Database, languages: Collection[str], keys: Collection[int] | None) -> list[int]:
    """Documents in none of these languages."""
    return database.column(
        "SELECT id FROM documents WHERE language NOT IN (SELECT value FROM json_each(?)) "
        f"AND {'1' if keys is None else among('id', keys)}",
        listed(languages),
    )


def rows_of_table(database: Database, f: Filter) -> list[int]:
    """In the order of their names, without containers that have no text of their own."""
    return database.column(
        f"SELECT id FROM documents d WHERE (length > 0 OR status != 'ok') AND {_condition(f)} ORDER BY name"
    )
