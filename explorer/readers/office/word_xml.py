"""Word files saved as one XML file: that of Word 2003, and the later flat package. Each is made a DOCX, and read so."""

import zlib
from base64 import b64decode
from collections.abc import Iterator
from io import BytesIO
from zipfile import ZipFile

from lxml import etree
from olefile import OleFileIO

from explorer.readers import xml
from explorer.readers.content import Content, Input
from explorer.readers.limits import MOST_XML_BYTES
from explorer.readers.office import docx
from explorer.readers.office.doc_styles import FORMATS
from explorer.readers.office.docx_styles import attribute, child
from explorer.readers.package import Element, links_of

MAIN, LINK = "word/document.xml", "{link}id"
RENAMED = {"listDef": "abstractNum", "list": "num", "ilst": "abstractNumId", "listPr": "numPr", "ilfo": "numId"}
RENAMED |= {"nfc": "numFmt", "listStyleLink": "numStyleLink"}
RENAMED_ATTRIBUTES = {"listDefId": "abstractNumId", "ilfo": "numId"}
REMOVED = ("Word.Deletion", "Word.Comment")  # kinds of annotation
SIDE_PARTS = {"footnote": "footnotes", "endnote": "endnotes", "hdr": "header", "ftr": "footer"}


def read(source: Input) -> Content:
    root = xml.parse(source.data)
    with ZipFile(packed := BytesIO(), "w") as archive:
        for name, data in dict(_flat(root) if root.tag.endswith("}package") else _of_2003(root)).items():
            archive.writestr(name, data)
    return docx.read(Input(packed.getvalue()))


def _flat(root: Element) -> Iterator[tuple[str, bytes]]:
    for part in root.iterchildren("{*}part"):
        inner = child(part, "xmlData", "*")
        data = b64decode(part.findtext("{*}binaryData", "")) if inner is None else _written(inner)
        yield attribute(part, "name").lstrip("/"), data


def _of_2003(root: Element) -> Iterator[tuple[str, bytes]]:
    _modernise(root)
    files = {attribute(node, "name"): b64decode(node.text or "") for node in root.iter("{*}binData")}
    etree.strip_elements(root, "{*}binData")
    parts = [("oleObject", name, data) for name, data in _objects(files.pop("oledata.mso", b""))]
    parts += [("image", name, data) for name, data in files.items()]
    for node in root.iter("{*}imagedata", "{*}OLEObject"):
        node.set(LINK, node.get("src") or node.get("ObjectID", ""))
    for tag, kind in SIDE_PARTS.items():
        for number, node in enumerate(list(child(root, "body").iter("{*}" + tag))):
            parts.append((kind, f"{kind}{number:06}.xml", _written(node)))
            node.getparent().remove(node)
    for tag, kind in (("styles", "styles"), ("lists", "numbering")):
        parts += [(kind, f"{kind}.xml", _written(node)) for node in root.iterchildren("{*}" + tag)]
    yield MAIN, _written(child(root, "body"))
    yield from ((_path(key), data) for _, key, data in parts)
    yield links_of(MAIN), _links([(kind, key) for kind, key, _ in parts])
    etree.SubElement(facts := etree.Element("facts"), "created").text = root.findtext(
        "{*}DocumentProperties/{*}Created"
    )
    yield _path("facts.xml"), _written(facts)
    yield links_of(""), _links([("core-properties", "facts.xml")])


def _modernise(root: Element) -> None:
    word = root.tag.removesuffix("wordDocument")
    for note in root.iter("{*}annotation"):
        if note.get(word + "type") in REMOVED:
            note.tag = word + "del"
    for node in list(root.iter(*(word + name for name in RENAMED))):
        node.tag = word + RENAMED[node.tag.removeprefix(word)]
        for old, new in RENAMED_ATTRIBUTES.items():
            node.set(word + new, node.get(word + old, ""))
    for node in root.iter(word + "numFmt"):
        code = attribute(node, "val")
        node.set(word + "val", FORMATS.get(int(code), "decimal") if code.isdecimal() else code)


def _objects(data: bytes) -> Iterator[tuple[str, bytes]]:
    """Each stream of this OLE file is the size of an object, and the object compressed."""
    if data:
        with OleFileIO(BytesIO(data)) as storage:
            for path in storage.listdir():
                yield path[-1], zlib.decompressobj().decompress(storage.openstream(path).read()[4:], MOST_XML_BYTES)


def _path(key: str) -> str:
    return "parts/" + key.rpartition("/")[2]


def _links(parts: list[tuple[str, str]]) -> bytes:
    links = etree.Element("Relationships")
    for kind, key in parts:
        etree.SubElement(links, "Relationship", Id=key, Type="/" + kind, Target="/" + _path(key))
    return _written(links)


def _written(node: Element) -> bytes:
    return bytes(etree.tostring(node, encoding="utf-8", with_tail=False))
