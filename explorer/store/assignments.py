"""What sharing documents out needs to know."""

from __future__ import annotations

from explorer.store.database import Database
from explorer.store.records import PASTED


def to_review(database: Database) -> list[int]:
    """In the order of their names, without containers that have no text of their own."""
    return database.many("id", "SELECT id FROM documents WHERE length > 0 OR status != 'ok' ORDER BY name")


def field(database: Database, name: str) -> dict[int, str]:
    """What people have entered under this name, by document."""
    return dict(database.many("document, value", "SELECT document, value FROM fields WHERE name = ?", name))


def pasted_pages(database: Database) -> dict[int, int]:
    """The file that each set of scanned pages was pasted into."""
    sql = "SELECT m.id, d.id FROM documents m JOIN documents d ON d.name = m.folder WHERE m.kind = ?"
    return dict(database.rows(sql, PASTED))
