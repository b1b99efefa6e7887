"""Reads and writes a tree of rubrics."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from pathlib import PurePath

from explorer.errors import InputError
from explorer.messages import Message
from explorer.sheets import tree_skos, tree_table, tree_text
from explorer.sheets.heading import Heading, check_depth
from explorer.sheets.names import Path, RubricNames
from explorer.sheets.tables import WORKBOOKS, check_size
from explorer.sheets.wording import DETAILS

__all__ = ["READERS", "WRITERS", "Heading", "read_tree", "write_tree"]

_XML = (".rdf", ".xml", ".owl", ".skos")
READERS: dict[str, Callable[[str, bytes], Iterable[Heading]]] = {
    **dict.fromkeys((".txt", ".md"), tree_text.read),
    **dict.fromkeys((".csv", ".tsv", *WORKBOOKS), tree_table.read),
    **dict.fromkeys((".ttl", ".nt"), tree_skos.read_turtle),
    **dict.fromkeys(_XML, tree_skos.read_xml),
}
WRITERS: dict[str, Callable[[Sequence[Heading]], bytes]] = {
    ".txt": tree_text.write,
    ".csv": tree_table.write,
    ".ttl": tree_skos.write_turtle,
    **dict.fromkeys(_XML, tree_skos.write_xml),
}
_COLOUR = re.compile(r"#?([0-9a-fA-F]{6})")


def read_tree(name: str, data: bytes) -> list[Heading]:
    """Every rubric once, each followed by its descendants. A colour is `#rrggbb` or empty."""
    check_size(name, len(data))
    if not (reader := READERS.get(PurePath(name).suffix.lower())):
        raise InputError(Message("Rubrics cannot be read from {name}. Use a TXT, CSV, XLSX or SKOS file.", name=name))
    headings = [replace(h, path=check_depth(name, h.path), colour=_colour(h.colour)) for h in reader(name, data)]
    if not (tree := _whole_tree(headings)):
        raise InputError(Message("{name} holds no rubrics. Choose another file.", name=name))
    return tree


def write_tree(headings: Sequence[Heading], suffix: str) -> bytes:
    if not (writer := WRITERS.get("." + suffix.lower().lstrip("."))):
        raise InputError(Message("Rubrics cannot be saved as “{suffix}”. Use .txt, .csv, .ttl or .rdf.", suffix=suffix))
    return writer(_whole_tree(headings))


def _colour(text: str) -> str:
    return "#" + found[1].lower() if (found := _COLOUR.fullmatch(text)) else ""


def _whole_tree(headings: Iterable[Heading]) -> list[Heading]:
    """Adds the ancestors that were only implied, and merges repeats: the first to give a detail wins."""
    names = RubricNames()
    tree: dict[Path, Heading] = {}
    for heading in headings:
        if path := names.spell(heading.path):
            for depth in range(1, len(path) + 1):
                tree.setdefault(path[:depth], Heading(path[:depth]))
            tree[path] = Heading(path, **{key: getattr(tree[path], key) or getattr(heading, key) for key in DETAILS})
    place = {path: number for number, path in enumerate(tree)}
    return sorted(tree.values(), key=lambda h: [place[h.path[: depth + 1]] for depth in range(len(h.path))])
