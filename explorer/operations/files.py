"""Reading a file that the person named, and writing one whole or not at all."""

from __future__ import annotations

import secrets
from collections.abc import Iterable
from pathlib import Path

from explorer.errors import InputError
from explorer.messages import Message
from explorer.operations.workspace import Workspace
from explorer.store import sources

MOST_BYTES = 500_000_000  # of a sheet, a tree or a rubric set


def read_file(path: Path) -> bytes:
    try:
        if path.stat().st_size > MOST_BYTES:
            raise InputError(
                Message("{name} is over {most} MB, too large for this.", name=path.name, most=MOST_BYTES // 10**6)
            )
        return path.read_bytes()
    except OSError as error:
        raise InputError(Message("{name} cannot be opened: {cause}.", name=path, cause=error.strerror)) from error


def check_target(workspace: Workspace, path: Path, overwrite: bool) -> None:
    """Sources and the collection are never written over, and nothing else without leave."""
    database, real = workspace.database, path.resolve()
    if not real.exists():
        return
    own = real.samefile(database.path) or any(
        sources.has_file(database, source.id, "/".join(real.relative_to(source.path).parts))
        for source in sources.all_sources(database)
        if real.is_relative_to(source.path)
    )
    if own:
        raise InputError(Message("{name} is one of the collection's own files. Choose another name.", name=path.name))
    if not overwrite:
        raise InputError(Message("{name} exists already. Choose another name, or use --overwrite.", name=path))


def write_file(path: Path, chunks: Iterable[bytes]) -> None:
    unfinished = path.with_name(f".{secrets.token_hex(4)}.unfinished")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with unfinished.open("wb") as file:
                file.writelines(chunks)
            unfinished.replace(path)
        finally:
            unfinished.unlink(missing_ok=True)
    except PermissionError as error:
        advice = Message("{name} cannot be written. Close it if it is open, or choose another folder.", name=path)
        raise InputError(advice) from error
    except OSError as error:
        raise InputError(Message("{name} cannot be written: {cause}.", name=path, cause=error.strerror)) from error
