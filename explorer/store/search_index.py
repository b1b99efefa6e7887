"""The full-text index."""

from __future__ import annotations

from functools import cached_property

from explorer.store.database import Database

_LAST = "\U0010ffff"


class Spellings:
    """The collection's words, as `explorer.query` asks for them."""

    def __init__(self, database: Database) -> None:
        self._database = database

    @cached_property
    def languages(self) -> list[str]:
        return self._database.column("SELECT DISTINCT language FROM lexicons ORDER BY 1")

    def keys(self, folded_form: str) -> set[str]:
        return set(self._database.column("SELECT key FROM spellings WHERE form = ?", folded_form))

    def keys_with_prefix(self, folded_prefix: str) -> set[str]:
        sql = "SELECT key FROM spellings WHERE form BETWEEN ? AND ?"
        return set(self._database.column(sql, folded_prefix, folded_prefix + _LAST))


def matching(database: Database, expression: str, most: int = -1) -> list[int]:
    """The documents that satisfy an FTS5 expression, in the order in which they were added."""
    # Only while a removal waits for its purge can the index hold a document that is gone.
    alive = "AND EXISTS (SELECT 1 FROM documents WHERE id = search.rowid)" * bool(database.fact("purge"))
    return database.many("id", f"SELECT rowid AS id FROM search WHERE search MATCH ? {alive} LIMIT ?", expression, most)
