"""Wiping every trace of removed documents: their words and their names, from the collection and from its backups."""

from __future__ import annotations

from pathlib import Path

from explorer.store import backups, contents, journal, logbook, removals
from explorer.store.database import Database
from explorer.store.logbook import Logbook
from explorer.store.records import Kind
from explorer.store.tokens import freeze, read_lexicon, spellings, thaw

_GONE = "document != 0 AND document NOT IN (SELECT id FROM documents)"


def wipe(database: Database) -> None:
    """Models go too, since they hold words; they are learned again."""
    with database.transaction():
        gone = database.column(f"SELECT document FROM texts WHERE {_GONE}")
        if gone:
            contents.drop(database, gone)
            _clean_lexicons(database)
            delete_leftovers(database)
            database.run("DELETE FROM parts")
            database.run("DELETE FROM learned")
            database.run("INSERT INTO search (search) VALUES ('optimize')")
            database.set_fact("rewrite", True)
    if database.fact("rewrite"):
        # Free pages, and rows that moved between pages, hold copies that only a rewrite clears.
        database.rewrite()
    with database.transaction():
        database.set_fact("rewrite", False)


def delete_leftovers(database: Database) -> None:
    """Every row about a document that is gone, in whatever table. They outlive it until now, so that Undo works."""
    database.run(f"UPDATE journal SET document = 0 WHERE {_GONE} AND kind IN ('withheld', 'removed')")
    for table in database.column("SELECT name FROM sqlite_schema WHERE type = 'table'"):
        if "document" in database.columns_of(table):
            database.run(f'DELETE FROM "{table}" WHERE {_GONE}')
    _forget_files(database)
    database.run("DELETE FROM recognised WHERE digest NOT IN (SELECT digest FROM documents)")


def wipe_backups(database: Database) -> list[Path]:
    """Returns the files that may still hold something of a removed document."""
    here = logbook.known_documents(database)
    alive = {d.birthmark for d in here} | {(d.name, d.digest) for d in here} | {(d.id, d.digest) for d in here}
    entries = journal.of_kind(database, Kind.REMOVED)
    if not entries:
        return []
    names = {entry.name for entry in entries}
    digests = {removals.Removed(*entry.value).digest for entry in entries}
    ids = {d.id for d in here}

    def without_them(backup: Logbook) -> Logbook:
        absent = (
            d
            for d in backup.documents.values()
            if alive.isdisjoint({d.birthmark, (d.name, d.digest), (d.id, d.digest)})
        )
        return backup.without(
            {d.id for d in absent if d.id not in ids or d.digest in digests or removals.name_digest(d.name) in names}
        )

    return backups.rewrite(database.path, without_them) + backups.whole_copies(database.path)


def _forget_files(database: Database) -> None:
    """And a source that was that one file."""
    unused = "DELETE FROM files WHERE id NOT IN (SELECT file FROM documents) RETURNING source, path"
    alone = [(source,) for source, path in database.rows(unused) if not path]
    database.run_many("DELETE FROM sources WHERE id = ?1 AND NOT EXISTS (SELECT 1 FROM files WHERE source = ?1)", alone)


def _clean_lexicons(database: Database) -> None:
    for lexicon in database.fact("stale lexicons", []):
        users = database.column("SELECT document FROM tokens WHERE lexicon = ?", lexicon)
        for old in contents.blocks_of(database, users):
            new = freeze(thaw([old]).compact(), old.documents)
            fresh = database.run("INSERT INTO lexicons (language, data) VALUES (?, ?)", new.language, new.lexicon)
            rows = ((fresh, words, document) for words, document in zip(new.words, new.documents, strict=True))
            database.run_many("UPDATE tokens SET lexicon = ?, words = ? WHERE document = ?", rows)
        database.run("DELETE FROM lexicons WHERE id = ?", lexicon)
    database.set_fact("stale lexicons", [])
    database.run("DELETE FROM spellings")
    entries: set[str] = set()
    for lexicon in database.column("SELECT id FROM lexicons"):
        entries.update(
            spellings(read_lexicon(*database.rows("SELECT data, language FROM lexicons WHERE id = ?", lexicon)[0]))
        )
    contents.put_spellings(database, entries)
