"""Shading and comments in a Word file. Runs are cut at the ends of passages, and keep their formatting."""

from __future__ import annotations

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Sequence
from copy import deepcopy
from itertools import chain, groupby, pairwise

from explorer.export.docx.package import WordPackage, set_text
from explorer.export.records import Exhibit, Mark
from explorer.export.spans import printable, stretches
from explorer.readers.office.docx import Piece
from explorer.readers.office.docx_styles import attribute, child
from explorer.readers.package import Element

Over = tuple[int, ...]  # the places of the marks over a stretch of text
Turns = dict[Element, list[tuple[int, Over]]]  # for a node, the offsets at which that changes
# The schema fixes the order of a run's properties, and these follow the shading.
AFTER_SHADING = (
    "fitText",
    "vertAlign",
    "rtl",
    "cs",
    "em",
    "lang",
    "eastAsianLayout",
    "specVanish",
    "oMath",
    "rPrChange",
)
# Word allows no comment in the first three, and LibreOffice can refuse a file that has one in a note.
ASIDES = ("{*}hdr", "{*}ftr", "{*}txbxContent", "{*}footnote", "{*}endnote")
AUTHOR = "Rubric Explorer"


def annotate(package: WordPackage, exhibit: Exhibit, pieces: Sequence[Piece]) -> None:
    marks = exhibit.marks
    if not marks:
        return
    turns, parts = _turns(pieces, exhibit)
    runs: dict[int, list[Element]] = defaultdict(list)
    for run in dict.fromkeys(node.getparent() for node in turns):
        if run.tag == package.tag("r"):  # not a formula's
            for own, over in _split(package, run, turns):
                _shade(package, own, marks[over[0]])
                for place in over:
                    runs[place].append(own)
    for part in parts:
        package.edit(part)
    comments = package.comments()
    earlier = (attribute(comment, "id") for comment in comments.iterchildren("{*}comment"))
    first = max((int(key) for key in earlier if key.isdecimal()), default=0) + 1
    for place, mark in enumerate(marks):
        key = str(first + place)
        lines = mark.comment if _anchor(package, key, runs[place]) else [*mark.comment, f"“{exhibit.excerpt(mark)}”"]
        comment = package.add(comments, "comment", id=key, author=printable(mark.who) or AUTHOR)
        for line in lines:
            package.add_text(package.add(comment, "p"), line)


def _turns(pieces: Sequence[Piece], exhibit: Exhibit) -> tuple[Turns, set[str]]:
    turns: Turns = defaultdict(list)
    parts, ends = set(), [piece.end for piece in pieces]
    last: dict[Element, int] = {}
    for start, end, over in stretches(exhibit.marks, len(exhibit.text)):
        place = bisect_right(ends, start)
        while over and place < len(pieces) and (piece := pieces[place]).start < end:
            shift, own = piece.offset - piece.start, turns[piece.node]
            # Between two pieces of one stretch lie only invisible characters.
            if own and (last[piece.node] == start or own[-1][0] == max(start, piece.start) + shift):
                own.pop()
            own += [(max(start, piece.start) + shift, over), (min(end, piece.end) + shift, ())]
            last[piece.node] = start
            parts.add(piece.part)
            place += 1
    return turns, parts


def _split(package: WordPackage, run: Element, turns: Turns) -> list[tuple[Element, Over]]:
    """Moves the run's content into runs that each lie under the same marks. Returns those under any."""
    properties = child(run, "rPr")
    content: list[tuple[Element, Over]] = []
    for node in [node for node in run if node is not properties]:
        if node not in turns or node.tag != package.tag("t"):
            content.append((node, turns[node][0][1] if node in turns else ()))
            continue
        text = node.text
        for (start, over), (end, _) in pairwise([(0, ()), *turns[node], (len(text), ())]):
            if start < end:
                set_text(piece := package.make("t"), text[start:end])
                content.append((piece, over))
    found = []
    for over, group in groupby(content, lambda entry: entry[1]):
        run.addprevious(own := run.makeelement(run.tag, run.attrib))
        own.extend([] if properties is None else [deepcopy(properties)])
        own.extend(node for node, _ in group)
        found += [(own, over)] if over else []
    run.getparent().remove(run)
    return found


def _shade(package: WordPackage, run: Element, mark: Mark) -> None:
    if (properties := child(run, "rPr")) is None:
        run.insert(0, properties := package.make("rPr"))
    if (old := child(properties, "shd")) is not None:
        properties.remove(old)
    later = {*map(package.tag, AFTER_SHADING)}
    own = package.tag("")
    place = next(
        (n for n, node in enumerate(properties) if node.tag in later or own not in str(node.tag)), len(properties)
    )
    properties.insert(
        place, package.make("shd", val="clear", color="auto", fill=mark.tag.tint(mark.strength)[1:].upper())
    )


def _anchor(package: WordPackage, key: str, runs: list[Element]) -> bool:
    """Whether the comment is on the passage itself."""
    hosts = [run for run in runs if next(run.iterancestors(*ASIDES), None) is None]
    start, end = package.make("commentRangeStart", id=key), package.make("commentRangeEnd", id=key)
    package.add(reference := package.make("r"), "commentReference", id=key)
    if hosts:
        hosts[0].addprevious(start)
        hosts[-1].addnext(reference)
        hosts[-1].addnext(end)
    else:
        _nearest_paragraph(package, runs).extend([start, end, reference])
    return bool(hosts)


def _nearest_paragraph(package: WordPackage, runs: list[Element]) -> Element:
    """An ordinary one with text: LibreOffice can hang on a comment in a cover page that holds only text boxes."""
    body, tag = child(package.edit(package.main), "body"), package.tag("p")
    near = runs[:1]
    for note in [note for run in near for note in run.iterancestors("{*}footnote", "{*}endnote")]:
        near = [sign for sign in body.iter(note.tag + "Reference") if attribute(sign, "id") == attribute(note, "id")]
    top = next((node for run in near for node in run.iterancestors() if node.getparent() is body), body[0])
    ordinary = (p for p in chain([top], top.itersiblings(tag)) if p.tag == tag and p.find("{*}r/{*}t") is not None)
    return next(chain(ordinary, body.iterchildren(tag, reversed=True), body.iter(tag)))
