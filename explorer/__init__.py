"""Rubric Explorer: find, correct and export passages in large document collections. See docs/python-api.md."""

from typing import TYPE_CHECKING, Any

from explorer.errors import Cancelled, CollectionError, CollectionWarning, ExplorerError, InputError, QueryError

if TYPE_CHECKING:
    from explorer.api import Collection

__all__ = [
    "Cancelled",
    "Collection",
    "CollectionError",
    "CollectionWarning",
    "ExplorerError",
    "InputError",
    "QueryError",
]


def __getattr__(name: str) -> Any:
    """Worker processes import this package too, and should not pay for the API."""
    if name != "Collection":
        raise AttributeError(name)
    from explorer.api import Collection

    return Collection
