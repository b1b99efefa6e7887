"""Hidden folders for unfinished or passing files. What a killed program leaves there is cleared away by the next."""

from __future__ import annotations

import secrets
import shutil
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from pathlib import Path

from filelock import FileLock

from explorer.places import home

STAGES = "." + "[0-9a-f]" * 8 + ".unfinished"
IN_USE = "in-use"  # the lock in each
NO_LOCK = (OSError, NotImplementedError)  # another program holds it, or the drive has no locks


@contextmanager
def scratch_folder(parent: Path) -> Iterator[Path]:
    """The system frees its lock if the program is killed, which tells the next one that it can be cleared away."""
    folder = parent / f".{secrets.token_hex(4)}.unfinished"
    parent.mkdir(parents=True, exist_ok=True)
    for leftover in parent.glob(STAGES):
        _clear(leftover)
    folder.mkdir()
    with ExitStack() as stack:
        stack.callback(shutil.rmtree, folder, ignore_errors=True)
        with suppress(*NO_LOCK):
            stack.enter_context(FileLock(folder / IN_USE, timeout=0, thread_local=False))
        yield folder


def private_folder() -> AbstractContextManager[Path]:
    """One that only this user can read."""
    return scratch_folder(home("reading"))


def _clear(leftover: Path) -> None:
    with suppress(*NO_LOCK):
        if leftover.is_symlink() or not leftover.is_dir():
            leftover.unlink()
        elif (leftover / IN_USE).exists():  # without it, its writer has only just begun
            with FileLock(leftover / IN_USE, timeout=0):
                pass
            shutil.rmtree(leftover)
