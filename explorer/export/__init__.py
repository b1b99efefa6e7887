"""Annotated documents and tables. Pure functions of records and bytes, one module a format.

A format that writes a file for each document has `render(exhibit, original) -> Rendered`.
A table has `part(exhibits, columns)`, which may run anywhere, and `join(parts, columns, scratch)`, which gives the
file's bytes and may keep files in the folder `scratch` meanwhile.
"""

from dataclasses import dataclass
from importlib import import_module
from types import ModuleType

from explorer.errors import InputError
from explorer.messages import Message
from explorer.readers.formats import IMAGES


@dataclass(frozen=True)
class Format:
    module: str
    folder: bool  # a file for each document, rather than one table
    originals: frozenset[str] = frozenset()  # the kinds of document whose own file is annotated

    def load(self) -> ModuleType:
        return import_module(f"{__package__}.{self.module}")


FORMATS = {
    "pdf": Format("pdf", True, IMAGES | {"pdf"}),
    "docx": Format("docx", True, frozenset({"docx"})),
    "html": Format("html", True),
    "xlsx": Format("xlsx", False),
    "csv": Format("csv", False),
    "jsonl": Format("jsonl", False),
}


def format_named(name: str) -> Format:
    if name not in FORMATS:
        raise InputError(
            Message("There is no format “{name}”. Choose from: {known}.", name=name, known=", ".join(FORMATS))
        )
    return FORMATS[name]
