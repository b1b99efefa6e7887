"""Where collections live by default: in the user's own folder, since they hold the documents' text."""

from __future__ import annotations

import json
from contextlib import closing
from itertools import count
from pathlib import Path

from pathvalidate import sanitize_filename

from explorer.errors import CollectionError
from explorer.operations.originals.files import write_file
from explorer.operations.originals.locating import known_source
from explorer.operations.originals.walking import shown
from explorer.places import home
from explorer.store.opening import open_database

SUFFIX = ".rubrics"


def sample_collection() -> Path:
    return home("sample") / f"Sample{SUFFIX}"


def collection_for(source: Path) -> Path:
    """The same one each time that this folder is opened, even after a move. A small file beside it names the folder."""
    source = source.resolve()
    stem, key = sanitize_filename(shown(source.name), max_len=80) or "Collection", json.dumps(str(source)).encode()
    for note in home("collections").glob("*.source"):
        if note.read_bytes() == key:
            return note.with_suffix(SUFFIX)
    for note in sorted(home("collections").glob("*.source"), key=lambda own: -own.stat().st_mtime):
        if not Path(json.loads(note.read_bytes())).exists() and _knows(note.with_suffix(SUFFIX), source):
            write_file(note, [key])
            return note.with_suffix(SUFFIX)
    names = (home("collections") / f"{stem}{f' ({n})' if n > 1 else ''}{SUFFIX}" for n in count(1))
    path = next(own for own in names if not (own.exists() or own.with_suffix(".source").exists()))
    write_file(path.with_suffix(".source"), [key])
    return path


def _knows(collection: Path, folder: Path) -> bool:
    try:
        with closing(open_database(collection, write=False)) as database:
            return known_source(database, folder) is not None
    except CollectionError:
        return False
