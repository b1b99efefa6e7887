"""A tree as an indented list of names."""

import re
from collections.abc import Iterator, Sequence

from explorer.readers.decoding import decode
from explorer.rubric_paths import join_path, split_path
from explorer.sheets.heading import Heading, check_depth

_BULLET = re.compile(r"^[-*+•◦▪–—]\s+")


def read(name: str, data: bytes) -> Iterator[Heading]:
    above: list[tuple[int, tuple[str, ...]]] = [(-1, ())]
    for line in decode(data).splitlines():
        if names := split_path(_BULLET.sub("", line.lstrip())):
            spaced = line.expandtabs(4)
            indent = len(spaced) - len(spaced.lstrip())
            while above[-1][0] >= indent:
                above.pop()
            above.append((indent, check_depth(name, above[-1][1] + names)))
            yield Heading(above[-1][1])


def write(headings: Sequence[Heading]) -> bytes:
    lines = []
    for heading in headings:
        name = " ".join(join_path(heading.path[-1:]).splitlines())
        lines.append("    " * (len(heading.path) - 1) + ("- " if _BULLET.match(name) else "") + name + "\n")
    return "".join(lines).encode("utf-8-sig")
