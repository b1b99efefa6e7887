"""One fact about every document at once, for the table. Each is a single fetch, even of 100,000 rows."""

from __future__ import annotations

from explorer.store.browsing import IS_COPY
from explorer.store.database import Database

_FILE_NAME = "substr(d.name, length(d.folder) + 1 + (d.folder != ''))"
_QUERIES = {
    "title": f"SELECT d.id, coalesce(nullif(c.title, ''), {_FILE_NAME}) "
    "FROM documents d LEFT JOIN catalogue c ON c.document = d.id",
    "file name": f"SELECT id, {_FILE_NAME} FROM documents d",
    "name": "SELECT id, name FROM documents",
    "folder": "SELECT id, folder FROM documents",
    "date": "SELECT document, date FROM catalogue",
    "filing date": "SELECT document, filing_date FROM catalogue",
    "kind": "SELECT id, kind FROM documents",
    "language": "SELECT id, language FROM documents",
    "status": "SELECT id, status FROM documents WHERE status != 'ok'",
    "labels": "SELECT document, group_concat(rubric, ' ') FROM labels WHERE present GROUP BY document",
    "reviewed": "SELECT DISTINCT document, 'yes' FROM coverage WHERE kind = 'reviewed'",
    "duplicate": f"SELECT id, 'yes' FROM documents d WHERE {IS_COPY}",
}


def read(database: Database, name: str) -> dict[int, str]:
    return _by_document(database, _QUERIES[name])


def field(database: Database, name: str) -> dict[int, str]:
    return _by_document(database, "SELECT document, value FROM all_fields WHERE name = ?", name)


def ids(database: Database) -> list[int]:
    return database.many("id", "SELECT id FROM documents")


def ids_to_judge(database: Database) -> list[int]:
    """All but containers that have no text of their own."""
    return database.many("id", "SELECT id FROM documents WHERE length > 0 OR status != 'ok'")


def _by_document(database: Database, query: str, *values: str) -> dict[int, str]:
    named = f"WITH pairs (key, value) AS ({query}) SELECT * FROM pairs"
    return dict(zip(*database.table("key, value", named, *values), strict=True))
