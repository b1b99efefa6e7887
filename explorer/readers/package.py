"""A ZIP of XML parts, which is what DOCX and ODT files are."""

import posixpath
from collections.abc import Iterator
from functools import cache
from io import BytesIO
from typing import Any, TypeAlias
from zipfile import ZipFile

from lxml import etree

from explorer.readers.archive import load
from explorer.readers.limits import MOST_XML_BYTES, oversize

Element: TypeAlias = Any  # of lxml, which ships no types


class Package:
    """The parts of a file. Each is parsed once, so changes to the nodes of a walk can be saved from here."""

    def __init__(self, data: bytes) -> None:
        self._archive = ZipFile(BytesIO(data))
        self._entries = {entry.filename.lower().replace("\\", "/"): entry for entry in self._archive.infolist()}
        self.root, self.linked = cache(self._parse), cache(self._linked)

    def read(self, part: str) -> bytes:
        """Empty if there is no such part."""
        if not (entry := self._entries.get(part.lower())):
            return b""
        if entry.file_size > MOST_XML_BYTES:
            raise oversize(entry.file_size, MOST_XML_BYTES)
        return load(self._archive, entry)

    def size(self, part: str) -> int:
        """0 if there is no such part."""
        return entry.file_size if (entry := self._entries.get(part.lower())) else 0

    def _parse(self, part: str) -> Element:
        data = self.read(part)
        return etree.fromstring(data, etree.XMLParser(resolve_entities=False)) if data else None

    def each(self, part: str, *names: str) -> Iterator[Element]:
        """The elements with these names, of a part too large to hold as a tree. Each is emptied after its turn."""
        if data := self.read(part):
            for _, node in etree.iterparse(BytesIO(data), tag=["{*}" + name for name in names], resolve_entities=False):
                yield node
                node.clear()

    def related(self, part: str, kind: str) -> list[str]:
        """The parts that `part` ("" for the package) refers to by this kind of relationship."""
        return sorted(self.targets(part, kind).values())

    def targets(self, part: str, kind: str) -> dict[str, str]:
        """The same parts, by the id of the relationship."""
        folder, links = posixpath.dirname(part), self.root(links_of(part))
        found = [] if links is None else [link for link in links if link.get("Type", "").endswith("/" + kind)]
        return {link.get("Id"): _resolved(folder, link.get("Target")) for link in found}

    def _linked(self, part: str) -> dict[str, str]:
        """All the parts that this one refers to, by the id of the relationship."""
        folder, links = posixpath.dirname(part), self.root(links_of(part))
        inner = [] if links is None else [link for link in links if link.get("TargetMode") != "External"]
        return {link.get("Id"): _resolved(folder, link.get("Target", "")) for link in inner}

    def within(self, folder: str) -> list[str]:
        start = folder.lower() + "/"
        return [
            entry.filename for name, entry in self._entries.items() if name.startswith(start) and not entry.is_dir()
        ]

    def first(self, part: str, kind: str) -> Element:
        return next(map(self.root, self.related(part, kind)), None)


def _resolved(folder: str, target: str) -> str:
    return posixpath.normpath(posixpath.join("/", folder, target)).lstrip("/")


def links_of(part: str) -> str:
    """The part that lists this one's relationships."""
    folder, name = posixpath.split(part)
    return posixpath.join(folder, "_rels", name + ".rels")


def named_children(parent: Element) -> Iterator[tuple[str, Element]]:
    """Child elements with their names, less the namespace."""
    return ((node.tag.rpartition("}")[2], node) for node in parent.iterchildren("{*}*"))
