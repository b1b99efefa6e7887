"""Leaving in a Word file only what its pages show. Parts, settings and text are kept by lists of what is allowed."""

from __future__ import annotations

import re

from lxml import etree

from explorer.export.docx.changes import accept
from explorer.export.docx.fields import keep_harmless_fields
from explorer.export.docx.package import WordPackage, kind_of, local, remove, target, unwrap
from explorer.messages import Message
from explorer.readers.package import Element


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


XML_PARTS = _words(
    "officeDocument styles numbering settings fontTable theme themeOverride header footer footnotes endnotes chart "
    "chartEx chartStyle chartColorStyle chartUserShapes diagramData diagramLayout diagramQuickStyle diagramColors "
    "diagramDrawing"
)
SETTINGS = _words(
    "zoom mirrorMargins bordersDoNotSurroundHeader bordersDoNotSurroundFooter gutterAtTop defaultTabStop "
    "autoHyphenation consecutiveHyphenLimit hyphenationZone doNotHyphenateCaps evenAndOddHeaders bookFoldPrinting "
    "displayBackgroundShape characterSpacingControl printTwoOnOne footnotePr endnotePr compat mathPr themeFontLang "
    "clrSchemeMapping decimalSymbol listSeparator"
)
WITH_TEXT = _words(
    "t instrText v f pt formatCode separator posOffset align pctWidth pctHeight pctPosHOffset pctPosVOffset"
)
NAMESPACES = (
    "http://schemas.openxmlformats.org/",
    "http://purl.oclc.org/ooxml/",
    "http://schemas.microsoft.com/office/",
    "urn:schemas-microsoft-com:",
    "http://www.w3.org/XML/",
)
# Within those namespaces, what holds people's own words that no page shows.
WRAPPERS = _words("sdt sdtContent smartTag customXml")
NOTES = _words(
    "sdtPr sdtEndPr smartTagPr customXmlPr permStart permEnd proofErr tblCaption tblDescription aliases fldData "
    "signatureline OLEObject objectEmbed objectLink control binData"
)
DESCRIPTIONS = _words("descr title alt href althref src tooltip gfxdata docLocation tgtFrame")
NAMED = _words("docPr cNvPr theme clrScheme fontScheme fmtScheme")  # their names must be there, and may be empty
OWN_BOOKMARK = re.compile(r"_(Ref|Toc)\d+")  # Word's own, for cross-references and the table of contents


def freshen(package: WordPackage) -> list[str]:
    """Returns Messages that name what there was."""
    found, embedded = accept(package), 0
    waiting, seen = [""], {""}
    while waiting:
        part = waiting.pop()
        links, root = package.links(part), package.edit(part) if part else None
        embedded += sum(kind_of(link) in ("oleObject", "package") for link in links)
        kept = {link.get("Id") for link in links if _may_stay(part, link, root)}
        if root is not None:
            _prune(package, root, kept)
        used = set() if root is None else {value for node in root.iter() for _, value in _references(node)}
        for link in links:
            # A picture goes with the text that held it.
            if link.get("Id") not in kept or (kind_of(link) not in XML_PARTS and link.get("Id") not in used):
                package.unlink(part, link)
            elif kind_of(link) in XML_PARTS and (inner := target(part, link)) not in seen:
                seen.add(inner)
                waiting.append(inner)
    if embedded:
        found.append(Message("{n} embedded file", "{n} embedded files", n=embedded))
    return found


def _may_stay(part: str, link: Element, root: Element) -> bool:
    """A link to the web stays only where the page spells out its address."""
    kind, address = kind_of(link), str(link.get("Target", ""))
    if kind == "hyperlink" and root is not None:
        shown = [node for node in root.iter("{*}hyperlink") if link.get("Id") in node.attrib.values()]
        return bool(shown) and all(_bare("".join(node.itertext("{*}t"))) == _bare(address) for node in shown)
    is_picture = kind == "image" and not target(part, link).lower().endswith(".svg")  # which has a PNG beside it
    return link.get("TargetMode") != "External" and (kind in XML_PARTS or is_picture)


def _bare(address: str) -> str:
    return re.sub("^(https?://|mailto:)", "", address.strip().lower()).rstrip("/")


def _references(node: Element) -> list[tuple[str, str]]:
    """The attributes that name a link."""
    return [(key, value) for key, value in node.items() if "/relationships}" in key or local(key) == "relid"]


def _prune(package: WordPackage, root: Element, links: set[str]) -> None:
    etree.strip_elements(root, etree.Comment, etree.ProcessingInstruction, etree.Entity, with_tail=False)
    if local(root.tag) == "settings":
        root[:] = [node for node in root if local(node.tag) in SETTINGS]
    keep_harmless_fields(package, root)
    bookmarks = {node.get(package.tag("id")) for node in root.iter(package.tag("bookmarkStart")) if _is_own(node)}
    for node in list(root.iter()):
        name = local(node.tag)
        broken = [key for key, value in _references(node) if value and value not in links]
        if name in WRAPPERS or (name == "hyperlink" and (broken or not (_references(node) or _is_own(node)))):
            unwrap(node)
        elif broken and name not in ("blip", "imagedata", "fill"):
            remove(next((outer for outer in node.iterancestors("{*}ext")), node))
        elif _is_unseen(node) or (name.startswith("bookmark") and node.get(package.tag("id")) not in bookmarks):
            remove(node)
        else:
            _blank(node, broken)


def _is_own(node: Element) -> bool:
    return any(OWN_BOOKMARK.fullmatch(value) for key, value in node.items() if local(key) in ("name", "anchor"))


def _is_unseen(node: Element) -> bool:
    return local(node.tag) in NOTES or not node.tag[1:].startswith(NAMESPACES) or _is_second_copy(node)


def _is_second_copy(node: Element) -> bool:
    """Of a text box, for Word 2007. Nobody sees it, and other programs leave it as it was before their edits."""
    return local(node.tag) == "Fallback" and next(node.iter("{*}txbxContent"), None) is not None


def _blank(node: Element, broken: list[str]) -> None:
    name = local(node.tag)
    node.text, node.tail = node.text if name in WITH_TEXT else None, None
    if name == "f" and node.text:  # a chart's cells, by the name of their workbook and sheet
        node.text = re.sub(r"('[^']*'|[^\s,(!]+)!", "Sheet1!", node.text)
    for key in list(node.attrib):
        foreign = key[0] == "{" and not key[1:].startswith(NAMESPACES)
        if foreign or key in broken or local(key) in DESCRIPTIONS or local(key).startswith("rsid"):
            del node.attrib[key]
    if name in NAMED and "name" in node.attrib:
        node.set("name", "")
