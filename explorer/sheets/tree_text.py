"""A tree as an indented list of names."""

import re
from collections.abc import Iterator, Sequence

from explorer.readers.decoding import decode
from explorer.rubric_paths import join_path, split_path
from explorer.sheets.heading import Heading, check_depth
from explorer.sheets.tables import FENCE

DEEPEST_TITLE = 6
_TITLE = re.compile(r"(#{1,6})\s+")
_RULE = re.compile(r"[-*_=]{3,}")
_EMPHASIS = re.compile(r"(\*\*|`)(.+?)\1")
_BULLET = re.compile(r"^[-*+•◦▪–—]\s+")


def read(name: str, data: bytes) -> Iterator[Heading]:
    above: list[tuple[int, tuple[str, ...]]] = [(-DEEPEST_TITLE - 1, ())]
    for indent, text in _entries(decode(data), name.lower().endswith(".md")):
        if names := split_path(text):
            while above[-1][0] >= indent:
                above.pop()
            above.append((indent, check_depth(name, above[-1][1] + names)))
            yield Heading(above[-1][1])


def _entries(text: str, is_markdown: bool) -> Iterator[tuple[int, str]]:
    """Each line's indent and name. A Markdown title stands left of the margin, so that what follows goes under it."""
    for number, stretch in enumerate(stretches := FENCE.split(text)):
        is_beside_fence = len(stretches) > 1 and number % 2 == 0
        for line in stretch.expandtabs(4).splitlines():
            words = line.strip()
            is_remark = is_beside_fence and words.endswith((":", ".", "!", "?")) and not _BULLET.match(words)
            if is_remark or _RULE.fullmatch(words):
                continue
            title = _TITLE.match(words) if is_markdown else None
            words = words[title.end() :] if title else _BULLET.sub("", words)
            indent = len(title[1]) - DEEPEST_TITLE - 1 if title else len(line) - len(line.lstrip())
            yield indent, _EMPHASIS.sub(r"\2", words) if is_markdown else words


def write(headings: Sequence[Heading]) -> bytes:
    lines = []
    for heading in headings:
        name = " ".join(join_path(heading.path[-1:]).splitlines())
        lines.append(
            "    " * (len(heading.path) - 1)
            + ("- " if _BULLET.match(name) or _RULE.fullmatch(name) or FENCE.match(name) else "")
            + name
            + "\n"
        )
    return "".join(lines).encode("utf-8-sig")
