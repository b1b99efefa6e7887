"""Changing some parts of a Word file, and saving all that it still links to."""

from __future__ import annotations

import posixpath
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from lxml import etree

from explorer.export.spans import printable
from explorer.readers.limits import MOST_FILE_BYTES, oversize
from explorer.readers.office.docx import main_part
from explorer.readers.package import Element, Package, links_of

TYPES = "[Content_Types].xml"
WORD_TYPE = "application/vnd.openxmlformats-officedocument.wordprocessingml.{}+xml"
LINKS = "http://schemas.openxmlformats.org/package/2006/relationships"
KEEP_SPACES = "{http://www.w3.org/XML/1998/namespace}space"


class WordPackage(Package):
    def __init__(self, data: bytes) -> None:
        super().__init__(data)
        self._edited: dict[str, Element] = {}
        self._new: dict[str, bytes] = {}
        self.main = main_part(self)
        self.namespace = etree.QName(self.root(self.main)).namespace  # Strict files have their own

    def tag(self, name: str) -> str:
        return f"{{{self.namespace}}}{name}"

    def make(self, name: str, /, **attributes: str) -> Element:
        values = {self.tag(key): value for key, value in attributes.items()}
        return etree.Element(self.tag(name), values, nsmap={"w": self.namespace})

    def add(self, parent: Element, name: str, /, **attributes: str) -> Element:
        return etree.SubElement(parent, self.tag(name), {self.tag(key): value for key, value in attributes.items()})

    def add_text(self, paragraph: Element, text: str) -> Element:
        """A new run. Returns its `w:t`."""
        set_text(node := self.add(self.add(paragraph, "r"), "t"), printable(text))
        return node

    def edit(self, part: str) -> Element:
        """The part's XML, which will be saved as it is then."""
        if part not in self._edited and (root := self.root(part)) is not None:
            self._edited[part] = root
        return self._edited.get(part)

    def read(self, part: str) -> bytes:
        return self._new[part] if part in self._new else super().read(part)

    def put(self, part: str, data: bytes, content_type: str) -> None:
        self._new[part] = data
        self._declare(part, content_type)

    def links(self, part: str) -> list[Element]:
        root = self._edited.get(links_of(part), self.root(links_of(part)))
        return [] if root is None else list(root.iterchildren("{*}Relationship"))

    def unlink(self, part: str, link: Element) -> None:
        """A part that nothing links to any more is not saved."""
        self.edit(links_of(part)).remove(link)

    def reachable(self) -> set[str]:
        found, waiting = set[str](), [""]
        while waiting:
            part = waiting.pop()
            new = {target(part, link) for link in self.links(part) if link.get("TargetMode") != "External"} - found
            found |= new
            waiting += new
        return found

    def comments(self) -> Element:
        """Made if there are none yet."""
        for link in self.links(self.main):
            if kind_of(link) == "comments" and (root := self.edit(target(self.main, link))) is not None:
                return root
        part, links = posixpath.join(posixpath.dirname(self.main), "comments.xml"), links_of(self.main)
        if self.edit(links) is None:
            self._edited[links] = etree.Element(f"{{{LINKS}}}Relationships", nsmap={None: LINKS})
        family = (
            next(link for link in self.links("") if kind_of(link) == "officeDocument").get("Type").rpartition("/")[0]
        )
        taken = {link.get("Id") for link in self.links(self.main)}
        key = next(f"rId{n}" for n in range(1, len(taken) + 2) if f"rId{n}" not in taken)
        etree.SubElement(
            self.edit(links), f"{{{LINKS}}}Relationship", Id=key, Type=f"{family}/comments", Target="comments.xml"
        )
        self._declare(part, WORD_TYPE.format("comments"))
        self._edited[part] = self.make("comments")
        return self._edited[part]

    def save(self) -> bytes:
        """As a plain document, since Word refuses a template, or a file with macros, that is named .docx."""
        self._declare(self.main, WORD_TYPE.format("document.main"))
        for link in self.links(self.main):
            if kind_of(link) in ("vbaProject", "keyMapCustomizations"):
                self.unlink(self.main, link)
        parts = ["", *sorted(self.reachable())]
        wanted = {name.lower(): name for part in parts for name in (part, links_of(part))}
        types = self.edit(TYPES)
        types[:] = [entry for entry in types if entry.get("PartName", "/")[1:].lower() in wanted]
        edited = {part.lower(): root for part, root in self._edited.items()}
        with ZipFile(out := BytesIO(), "w", ZIP_DEFLATED, compresslevel=3) as archive:
            for key, name in {TYPES.lower(): TYPES, **wanted}.items():
                if key in edited:
                    archive.writestr(name, etree.tostring(edited[key], encoding="UTF-8", standalone=True))
                elif name in self._new:
                    archive.writestr(name, self._new[name])
                elif entry := self._entries.get(key):
                    if entry.file_size > MOST_FILE_BYTES:
                        raise oversize(entry.file_size, MOST_FILE_BYTES)
                    archive.writestr(name, self._archive.read(entry))
        return out.getvalue()

    def _declare(self, part: str, kind: str) -> None:
        types = self.edit(TYPES)
        types[:] = [entry for entry in types if entry.get("PartName", "").lower() != f"/{part.lower()}"]
        if kind:
            etree.SubElement(
                types, f"{{{etree.QName(types).namespace}}}Override", PartName=f"/{part}", ContentType=kind
            )


def kind_of(link: Element) -> str:
    return str(link.get("Type", "")).rpartition("/")[2]


def target(part: str, link: Element) -> str:
    return posixpath.normpath(posixpath.join("/", posixpath.dirname(part), str(link.get("Target", "")))).lstrip("/")


def remove(node: Element) -> None:
    if (parent := node.getparent()) is not None:
        parent.remove(node)


def unwrap(node: Element) -> None:
    """Its children take its place."""
    for inner in list(node):
        node.addprevious(inner)
    remove(node)


def local(name: object) -> str:
    """Of a tag or an attribute, less its namespace."""
    return str(name).rpartition("}")[2]


def set_text(node: Element, text: str) -> None:
    node.text = text
    node.set(KEEP_SPACES, "preserve")
