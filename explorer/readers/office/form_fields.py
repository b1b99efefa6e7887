"""What the tick boxes and drop-downs of Word's forms show. Each format keeps the same facts in its own way."""

from collections.abc import Sequence

from explorer.readers.symbols import tick

TICK_BOX, DROP_DOWN = 1, 2
UNSET = 25  # the result of a field that has its default


def shown(kind: int, result: int, default: int, choices: Sequence[str]) -> str | None:
    """None for a field of text, which the document holds like any other."""
    state = default if result == UNSET else result
    if kind == TICK_BOX:
        return tick(bool(state))
    return "".join(choices[state : state + 1]) if kind == DROP_DOWN else None


def shown_by_record(record: bytes) -> str | None:
    """From the structure FFData of [MS-DOC]."""
    at = 4

    def word() -> int:
        nonlocal at
        at += 2
        return int.from_bytes(record[at - 2 : at], "little")

    def text(terminator: int) -> str:
        nonlocal at
        size = 2 * word()
        at += size + terminator
        return record[at - size - terminator : at - terminator].decode("utf-16-le", "replace")

    if not record.startswith(b"\xff" * 4):
        return None
    flags = word()
    at += 4  # the longest entry, and the size of the box
    text(2)  # the name
    default = word()
    for _ in range(5):  # the format, two texts of help and two macros
        text(2)
    _, count, _ = word(), word(), word()
    choices = [text(0) for _ in range(min(count, UNSET))]
    return shown(flags & 0x3, flags >> 2 & 0x1F, default, choices)
