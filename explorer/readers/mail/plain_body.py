"""A body of plain text as paragraphs. A quoted one starts with its `>` marks, so that it stays another's words."""

import binascii
import re
from collections.abc import Iterator
from functools import partial

from explorer.readers.content import Member, paragraphs

WRAPPED = 50  # characters; mail programs wrap at 72 to 78, so a shorter line was ended by its writer
SIGNATURE = "-- "  # ends in a space, yet never flows on
_QUOTED = re.compile(r"((?: ?>)*)(.*)", re.DOTALL)
_ITEM = re.compile(r"[-*•] |\(?\w{1,2}[.)] |[A-Z][\w-]+: ")
_UUENCODED = re.compile(r"(?m)^begin [0-7]{3,4} ([^\r\n]+)\r?\n((?:[ -`]{0,63}\r?\n)+?)end\r?$")

Line = tuple[str, str]  # its quote marks, and the rest


def plain_text(body: str, *, flowed: bool = False, delete_spaces: bool = False) -> str:
    """`flowed` and `delete_spaces` are RFC 3676's Format and DelSp."""
    lines = [(found[1], found[2]) for found in map(_QUOTED.match, body.splitlines()) if found]
    # Some servers strip the spaces at which a text flows, which leaves it wrapped like any other.
    flows = flowed and any(_flows_on(words.removeprefix(" ")) for _, words in lines)
    joined = _unflowed(lines, delete_spaces) if flows else _unwrapped(lines)
    return paragraphs(marks + words for marks, words in joined if words.strip())


def _flows_on(words: str) -> bool:
    return words.endswith(" ") and words != SIGNATURE


def _unflowed(lines: list[Line], delete_spaces: bool) -> Iterator[Line]:
    marks, pieces, runs_on = "", list[str](), False
    for line_marks, stuffed in lines:
        words = stuffed.removeprefix(" ")
        if not runs_on or line_marks != marks or words == SIGNATURE:
            yield marks, "".join(pieces)
            marks, pieces = line_marks, [" "]
        runs_on = _flows_on(words)
        pieces.append(words[:-1] if runs_on and delete_spaces else words)
    yield marks, "".join(pieces)


def _unwrapped(lines: list[Line]) -> Iterator[Line]:
    marks, pieces, runs_on = "", list[str](), False
    for line_marks, words in lines:
        same_writer = line_marks.count(">") == marks.count(">")
        if not (runs_on and same_writer and words.strip() and not _ITEM.match(words.lstrip())):
            yield marks, " ".join(pieces)
            marks, pieces = line_marks, []
        pieces.append(words)
        length = len(line_marks) + len(words)
        runs_on = length >= WRAPPED and (length < 2 * WRAPPED or words[-1:].isalpha())
    yield marks, " ".join(pieces)


def split_uuencoded(body: str) -> tuple[str, list[Member]]:
    """The body without the files that old programs wrote into it, and those files."""
    files = [Member(found[1], partial(_uudecoded, found[2])) for found in _UUENCODED.finditer(body)]
    return _UUENCODED.sub("", body) if files else body, files


def _uudecoded(lines: str) -> bytes:
    # A line's first character gives its length. Some encoders add a check digit after that.
    return b"".join(
        binascii.a2b_uu(line[: ((ord(line[0]) - 32) % 64 * 4 + 5) // 3]) for line in lines.splitlines() if line
    )
