"""One document of a production, and its files packed into one run of bytes, which can be read like any file's."""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import accumulate
from typing import Any

from explorer.readers.formats import RECORD_START

LENGTH = 8  # bytes that give the length of the description


@dataclass
class Record:
    """Paths are below the added folder."""

    number: str
    fields: dict[str, str] = field(default_factory=dict)
    date: str = ""
    native: str = ""
    images: list[str] = field(default_factory=list)
    text_file: str = ""
    text: str = ""  # where the load file itself holds it
    absent: list[str] = field(default_factory=list)  # paths, as written, that lead to no file
    attachments: list[Record] = field(default_factory=list)

    @property
    def name(self) -> str:
        """The number, fit to be a file's name."""
        return re.sub(r"[/\\\x00-\x1f]|^[.~]", "_", self.number)

    def own_paths(self) -> list[str]:
        """The best first."""
        return [path for path in (self.native, *self.images, self.text_file) if path]

    def paths(self) -> Iterator[str]:
        yield from self.own_paths()
        for attachment in self.attachments:
            yield from attachment.paths()

    def dumps(self) -> str:
        return json.dumps(self, default=vars)

    @classmethod
    def loads(cls, description: str) -> Record:
        return cls._of(json.loads(description))

    @classmethod
    def _of(cls, values: dict[str, Any]) -> Record:
        values["attachments"] = [cls._of(inner) for inner in values["attachments"]]
        return cls(**values)


def pack(record: Record, load: Callable[[str], bytes]) -> bytes:
    files = {path: load(path) for path in dict.fromkeys(record.paths())}
    head = json.dumps([record.dumps(), {path: len(data) for path, data in files.items()}]).encode()
    return b"".join([RECORD_START, len(head).to_bytes(LENGTH), head, *files.values()])


def unpack(data: bytes) -> tuple[Record, Callable[[str], bytes]]:
    """The record, and what gives the bytes at each of its paths."""
    start = len(RECORD_START) + LENGTH
    end = start + int.from_bytes(data[len(RECORD_START) : start])
    description, sizes = json.loads(data[start:end])
    starts = dict(zip(sizes, accumulate(sizes.values(), initial=end), strict=False))
    return Record.loads(description), lambda path: data[starts[path] : starts[path] + sizes[path]]
