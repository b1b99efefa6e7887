"""Taking out of a Word file what the viewer never showed. The text that was read stays exactly as it is."""

from __future__ import annotations

from collections import Counter

from explorer.export.docx.package import WordPackage, kind_of, target
from explorer.messages import Message
from explorer.readers.office.docx import SIDE_PARTS
from explorer.readers.office.docx_styles import Styles, child, value
from explorer.readers.package import Element

# Earlier comments and their authors, a picture of the first page as it was, and the template's path.
PRIVATE_LINKS = frozenset(
    {"comments", "commentsExtended", "commentsIds", "commentsExtensible", "people", "thumbnail", "attachedTemplate"}
)
# What only records who changed what, and where comments were.
TRACES = (
    "rPrChange", "pPrChange", "tblPrChange", "tblPrExChange", "tblGridChange", "trPrChange", "tcPrChange",
    "sectPrChange", "numberingChange", "cellIns", "cellMerge", "moveFromRangeStart", "moveFromRangeEnd",
    "moveToRangeStart", "moveToRangeEnd", "commentRangeStart", "commentRangeEnd", "commentReference",
    "customXmlInsRangeStart", "customXmlInsRangeEnd", "customXmlDelRangeStart", "customXmlDelRangeEnd",
    "attachedTemplate",
)  # fmt: skip
CHANGING_PARTS = (*SIDE_PARTS, "glossaryDocument", "styles", "numbering", "settings")


def clean(package: WordPackage) -> list[str]:
    """Returns Messages that name what there was."""
    main, styles, found = package.main, Styles(package.first(package.main, "styles")), Counter[str]()
    comments = package.first(main, "comments")
    for part in (main, *(part for kind in CHANGING_PARTS for part in package.related(main, kind))):
        if (root := package.edit(part)) is not None:
            used = _links_in(root)
            found["deleted"] += _accept_changes(package, root)
            found["hidden"] += _drop_hidden(package, root, styles)
            # A picture or an embedded file goes with the text that held it.
            unused = used - _links_in(root)
            for link in package.links(part):
                if link.get("Id") in unused:
                    package.unlink(part, link)
    for part in ("", *package.reachable()):
        for link in package.links(part):
            if kind_of(link) in PRIVATE_LINKS:
                package.unlink(part, link)
            elif kind_of(link) == "core-properties" and (root := package.edit(target(part, link))) is not None:
                for name in root.iterchildren("{*}creator", "{*}lastModifiedBy"):
                    name.text = ""
    told: list[str] = []
    if n := found["deleted"]:
        told.append(Message("{n} tracked deletion", "{n} tracked deletions", n=n))
    if found["hidden"]:
        told.append(Message("hidden text"))
    if n := 0 if comments is None else len(comments):
        told.append(Message("{n} earlier comment", "{n} earlier comments", n=n))
    return told


def _links_in(root: Element) -> set[str]:
    return set(map(str, root.xpath("//@*[contains(namespace-uri(), '/relationships') or local-name() = 'relid']")))


def _accept_changes(package: WordPackage, root: Element) -> int:
    """Returns how many deletions there were."""
    deletions = 0
    for node in list(root.iter(*map(package.tag, TRACES))):
        node.getparent().remove(node)
    merging = []
    for node in list(root.iter(*map(package.tag, ("del", "moveFrom", "cellDel")))):
        parent = node.getparent()
        parent.remove(node)
        if parent.tag == package.tag("trPr"):
            _remove_row(parent.getparent())
        elif parent.tag == package.tag("rPr") and parent.getparent().tag == package.tag("pPr"):
            merging.append(parent.getparent().getparent())
        deletions += len(node) > 0
    for node in list(root.iter(package.tag("ins"), package.tag("moveTo"))):
        for inner in list(node):
            node.addprevious(inner)
        node.getparent().remove(node)
    for paragraph in dict.fromkeys(merging):
        _merge(paragraph, package.tag("p"))
    return deletions


def _remove_row(row: Element) -> None:
    table = next(row.iterancestors("{*}tbl"), None)
    row.getparent().remove(row)
    if table is not None and next(table.iter("{*}tr"), None) is None:
        table.getparent().remove(table)


def _merge(paragraph: Element, tag: str) -> None:
    """A paragraph whose mark is deleted runs on into the next one."""
    following = next((n for n in paragraph.itersiblings("{*}*") if "bookmark" not in n.tag), None)
    if following is not None and following.tag == tag and child(paragraph, "pPr", "sectPr") is None:
        place = int(child(following, "pPr") is not None)
        following[place:place] = [node for node in paragraph if node is not child(paragraph, "pPr")]
        paragraph.getparent().remove(paragraph)


def _drop_hidden(package: WordPackage, root: Element, styles: Styles) -> int:
    """Returns how many runs had hidden text. A field's bounds stay, since they must pair up."""
    count, kept = 0, (package.tag("rPr"), package.tag("fldChar"))
    for run in list(root.iter("{*}r")):
        paragraph = next(run.iterancestors(package.tag("p")), None)
        if styles.hides(child(run, "rPr"), value(paragraph, "pPr", "pStyle")):
            count += any((node.text or "").strip() for node in run.iter("{*}t"))
            run[:] = [node for node in run if node.tag in kept]
    return count
