"""A user's own regular expression. RE2 never backtracks, so no pattern can hang the program."""

from __future__ import annotations

import re
from functools import lru_cache
from typing import Any

import re2

from explorer.errors import InputError
from explorer.messages import Message
from explorer.values.found import Found
from explorer.values.personal.spans import without_overlaps

# One search is linear, but each may scan all the rest for a longer match. Overlapping windows bound that.
WINDOW = 4000
OVERLAP = 1000  # a match up to this long is always found whole
MEMORY = 4 << 20  # bytes for the compiled pattern
# RE2's own classes are ASCII only.
_CLASSES = {r"\w": r"\pL\pN_"}
_PIECE = re.compile(r"\[\^?\]?(?:\\.|\[:\w+:\]|[^\]\\])*\]|\\.", re.DOTALL)
_ESCAPE = re.compile(r"\\.", re.DOTALL)
_EDGES = re.compile(r"(\(\?[a-z]+\))?(\\b)?(.*?)((?<!\\)\\b)?", re.DOTALL)


def find_pattern(pattern: str, text: str, language: str) -> list[Found]:
    compiled, word_start, word_end = compile_pattern(pattern)
    found = []
    for first in range(0, len(text), WINDOW - OVERLAP):
        # One character before the window lets `^` and `\b` see that it is not the start.
        lead = min(first, 1)
        window = text[first - lead : first + WINDOW]
        for match in compiled.finditer(window, lead):
            start, end = (first - lead + place for place in match.span())
            if start >= first + WINDOW - OVERLAP:
                break
            if text[start:end].strip() and not (
                (word_start and _in_word(text, start)) or (word_end and _in_word(text, end))
            ):
                found.append(Found(start, end, " ".join(match[0].casefold().split())))
    return without_overlaps(found)


@lru_cache(maxsize=64)
def compile_pattern(pattern: str) -> tuple[Any, bool, bool]:
    """Also whether it begins and ends with `\\b`, which we check: RE2's knows no Russian or Czech letter."""
    edges = _EDGES.fullmatch(pattern)
    assert edges
    options = re2.Options()
    options.log_errors, options.max_mem, options.never_capture = False, MEMORY, True
    try:
        compiled = re2.compile("(?m)" + (edges[1] or "") + _PIECE.sub(_for_all_letters, edges[3]), options)
    except (re2.error, UnicodeError) as error:
        fault = error.args[0].decode(errors="replace") if isinstance(error.args[0], bytes) else str(error)
        raise InputError(Message("This pattern cannot be used: {fault}", fault=fault)) from error
    if compiled.fullmatch(""):
        raise InputError(Message("This pattern also matches no text at all. Make at least one character required."))
    return compiled, bool(edges[2]), bool(edges[4])


def _for_all_letters(piece: re.Match[str]) -> str:
    if piece[0].startswith("["):
        return _ESCAPE.sub(lambda escape: _CLASSES.get(escape[0], escape[0]), piece[0])
    inside = _CLASSES.get(piece[0].lower())
    return f"[{'^' * piece[0].isupper()}{inside}]" if inside else piece[0]


def _in_word(text: str, place: int) -> bool:
    return 0 < place < len(text) and text[place - 1].isalnum() and text[place].isalnum()
