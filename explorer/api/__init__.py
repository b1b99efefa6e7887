"""The Python API: the operations of the window and the command line, by the names of documents and rubrics."""

from explorer.api.collection import Collection

__all__ = ["Collection"]
