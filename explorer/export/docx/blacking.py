"""Black-outs in a Word file that has been freshened, and the last look at the file that is written."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain, groupby, islice

from explorer.errors import InputError
from explorer.export.blackout.removal import Removal
from explorer.export.blackout.secrets import Secrets, key_of
from explorer.export.docx.package import WordPackage, kind_of, local, remove, set_text, target, unwrap
from explorer.messages import Message
from explorer.readers.office.docx import Piece, walk
from explorer.readers.package import Element

LONGEST_NUMBER = 24  # characters of a clause's number, such as "Article XIV."
STYLE_NAMES = ("pStyle", "rStyle", "tblStyle", "basedOn", "next", "link", "styleLink", "numStyleLink")
# Attributes in which a page shows people's words: a watermark, a clause number's pattern, a drop-down's choice.
SHOWN_VALUES = {"textpath": "string", "lvlText": "val", "listEntry": "val"}
FONTS = ("rFonts", "font", "altName", "latin", "ea", "cs", "sym", "mathFont", "buFont", "lsdException")


def black_out(package: WordPackage, pieces: Sequence[Piece], blacked: str, removal: Removal) -> None:
    """`blacked` is the stored text with its black-outs."""
    _require_pieces(pieces, removal)
    roots = dict(_xml_parts(package))
    letters = _letters(pieces, blacked, removal)
    read = {piece.part for piece in pieces}
    # Of headers with the same words only one is read, and the others follow it.
    models = {_words(package, roots[part]): _written(package, roots[part], letters) for part in read & roots.keys()}
    for part, root in roots.items():
        new = iter(_written(package, root, letters) if part in read else models.get(_words(package, root), ()))
        for node in root.iter(package.tag("t")):  # what was not read, such as struck words, could not be checked
            set_text(node, "".join(islice(new, len(node.text or ""))))
        for node in letters.keys() & set(root.iter("{*}t")) - set(root.iter(package.tag("t"))):  # a formula's
            node.text = "".join(letters[node])
        _scrub(package, part, root, removal.secrets, letters)
    _rename_styles(package, list(roots.values()), removal.secrets)


def _require_pieces(pieces: Sequence[Piece], removal: Removal) -> None:
    """Only a clause's number may have no characters of its own in the file, as Word counts it."""
    text = removal.text
    for gap_start, gap_end in zip([0, *(p.end for p in pieces)], [*(p.start for p in pieces), len(text)], strict=True):
        if not any(map(str.isalnum, gap := text[gap_start:gap_end])):
            continue
        is_number = (gap_start == 0 or gap.startswith(("\n", "\t"))) and len(gap.strip()) <= LONGEST_NUMBER
        hidden = "".join(text[max(start, gap_start) : min(end, gap_end)] for start, end in removal.spans)
        if any(map(str.isalnum, hidden)) and not (is_number and gap_end < len(text) and gap.endswith(" ")):
            raise InputError(Message("A black-out lies in a chart, a diagram or a form's field."))


def _letters(pieces: Sequence[Piece], blacked: str, removal: Removal) -> dict[Element, list[str]]:
    """For each node of text that was read, what each of its characters becomes."""
    found: dict[Element, list[str]] = {}
    for piece in (piece for piece in pieces if local(piece.node.tag) == "t"):
        letters = found.setdefault(piece.node, list(piece.node.text))
        if blacked[piece.start : piece.end] != removal.text[piece.start : piece.end]:
            for place in (n for n in range(piece.start, piece.end) if blacked[n] != removal.text[n]):
                letters[piece.offset + place - piece.start] = blacked[place]
    return found


def _words(package: WordPackage, root: Element) -> str:
    return "".join(node.text or "" for node in root.iter(package.tag("t")))


def _written(package: WordPackage, root: Element, letters: dict[Element, list[str]]) -> list[str]:
    def unread(text: str) -> list[str]:
        return [letter if letter.isspace() else "" for letter in text]

    return [*chain.from_iterable(letters.get(node) or unread(node.text or "") for node in root.iter(package.tag("t")))]


def _scrub(package: WordPackage, part: str, root: Element, secrets: Secrets, read: dict[Element, list[str]]) -> None:
    """The words of charts, diagrams and watermarks; and links, whose addresses repeat their text."""
    loose = [node for node in root.iter("{*}t", "{*}v", "{*}pt") if node not in read and node.tag != package.tag("t")]
    for _, group in groupby(loose, _paragraph_of):
        nodes = list(group)
        new = iter(secrets.scrub("".join(node.text or "" for node in nodes)))
        for node in nodes:
            node.text = "".join(islice(new, len(node.text or ""))) or None
    for node in root.iter(*(f"{{*}}{name}" for name in SHOWN_VALUES)):
        for key in (key for key in node.attrib if local(key) == SHOWN_VALUES[local(node.tag)]):
            node.set(key, secrets.scrub(node.get(key)))
    for link in (link for link in package.links(part) if kind_of(link) == "hyperlink"):
        package.unlink(part, link)
        for node in [node for node in root.iter("{*}hyperlink", "{*}hlinkClick") if link.get("Id") in node.values()]:
            (unwrap if local(node.tag) == "hyperlink" else remove)(node)


def _paragraph_of(node: Element) -> Element:
    return next(node.iterancestors("{*}p"), node) if local(node.tag) == "t" else node


def _rename_styles(package: WordPackage, roots: list[Element], secrets: Secrets) -> None:
    """A style that somebody made may be named after a client."""
    key, val, renamed = package.tag("styleId"), package.tag("val"), dict[str, str]()
    for style in (style for root in roots for style in root.iter(package.tag("style"))):
        name = style.find(package.tag("name"))
        if name is not None and _is_custom(package, style) and secrets.find(f"{name.get(val)} {style.get(key)}"):
            renamed[style.get(key)] = f"Own{len(renamed) + 1}"
            style.set(key, new := renamed[style.get(key)])
            name.set(val, new)
    for node in (node for root in roots for node in root.iter(*map(package.tag, STYLE_NAMES))):
        node.set(val, renamed.get(node.get(val, ""), node.get(val, "")))


def _is_custom(package: WordPackage, style: Element) -> bool:
    return style.get(package.tag("customStyle")) in ("1", "true")


def _xml_parts(package: WordPackage) -> Iterator[tuple[str, Element]]:
    """But for the comments, which are ours."""
    kinds = defaultdict(set)
    for part in ("", *package.reachable()):
        for link in package.links(part):
            kinds[target(part, link)].add(kind_of(link))
    for part in sorted(package.reachable()):
        if not kinds[part] & {"image", "comments"} and (root := package.edit(part)) is not None:
            yield part, root


def require_gone(data: bytes, removal: Removal) -> None:
    """Raises Unsafe. It reads the text as a collection would, then every other text, and names among the attributes."""
    package = WordPackage(data)
    removal.require_gone(walk(package).text)
    values = set[str]()
    for _, root in _xml_parts(package):
        texts = groupby(root.iter("{*}t", "{*}v", "{*}pt"), _paragraph_of)
        drawn = [nodes for _, group in texts if (nodes := list(group))[0].tag != package.tag("t")]
        removal.require_gone("\n".join("".join(node.text or "" for node in nodes) for nodes in drawn))
        if local(root.tag) in ("document", "hdr", "ftr", "footnotes", "endnotes"):
            described = (node for node in root.iter() if local(node.tag) not in (*FONTS, *STYLE_NAMES, "textpath"))
            values.update(value for node in described for value in node.values() if "://" not in value)
    names = (word for value in values for word in re.findall(r"[^\W\d_]+", value) if word.istitle())
    removal.require_gone("\n".join(name for name in names if key_of(name) in removal.secrets.inner))
