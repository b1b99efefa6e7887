"""The errors that a person can act on. Each carries a Message that names the thing and the remedy."""

import errno

from explorer.messages import Message


class ExplorerError(Exception):
    """The base of every expected failure."""

    @property
    def message(self) -> str:
        return self.args[0]  # type: ignore[no-any-return]


class InputError(ExplorerError):
    """A file, name or value that the person gave cannot be used."""


class QueryError(InputError):
    """A malformed query. `position` is the offset of the fault."""

    def __init__(self, message: str, position: int) -> None:
        super().__init__(message, position)
        self.position = position

    def __str__(self) -> str:
        return self.message


class CollectionError(ExplorerError):
    """The collection cannot be opened or written."""


class CollectionWarning(UserWarning):
    """The work was done, but a backup or a wiping beside it was not."""


class Cancelled(ExplorerError):
    """The person stopped a job. What it had finished is kept."""


def cause(error: OSError) -> str:
    """The system's reason; for the usual ones, in words that can be translated."""
    usual = {
        errno.ENOENT: Message("there is no such file or folder"),
        errno.EACCES: Message("permission was denied"),
        errno.ENOSPC: Message("the disk is full"),
        errno.EROFS: Message("the disk is read-only"),
        errno.ENAMETOOLONG: Message("the name is too long"),
        errno.EISDIR: Message("it is a folder"),
        errno.EIO: Message("the disk reports a fault"),
    }
    return usual.get(error.errno or 0, error.strerror or str(error))
