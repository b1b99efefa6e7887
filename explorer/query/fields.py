"""Testing the values of a field against what a query asks of it."""

import re
import unicodedata
from collections.abc import Sequence

import numpy as np

from explorer.arrays import Bools, offsets
from explorer.errors import QueryError
from explorer.messages import Message
from explorer.query.tree import Field
from explorer.text.words import fold
from explorer.values.dates import read_date

_BETWEEN_VALUES = "\0"
_LETTER = r"[^\W_\u3005-\u9fff\uac00-\ud7af]"  # of a script that has spaces between its words
_NO_FIGURE = _LETTER.replace("_", r"_\d")
_PIECE = re.compile(rf"(?:{_LETTER}|[*?!])+|\w(?<!_)")
_AFTER_ALL, _BEFORE_ALL = "\U0010ffff", ""


def fitting(condition: Field, values: Sequence[str]) -> Bools:
    """The words must stand in a row in the value. `=Value` is the whole value, and `a..b` a range."""
    wanted = condition.value
    if wanted.startswith("="):
        return np.array([value == wanted[1:] for value in values], bool)
    if ".." in wanted:
        low, _, high = _plain(wanted).partition("..")
        return _in_range(low, high, list(map(_plain, values)))
    # One search through all the values is many times faster than one in each.
    joined = _plain(_BETWEEN_VALUES.join(values))
    pieces = joined.split(_BETWEEN_VALUES)
    if len(pieces) > len(values) > 0:
        return fitting(condition, [value.replace(_BETWEEN_VALUES, " ") for value in values])
    starts = [match.start() for match in re.finditer(_expression(wanted, condition.name.lower() == "name"), joined)]
    found = np.zeros(len(values), bool)
    found[np.searchsorted(offsets(np.fromiter(map(len, pieces), np.int64) + 1), starts, "right") - 1] = True
    return found


def _plain(text: str) -> str:
    return fold(unicodedata.normalize("NFKC", text).lower())


def _expression(wanted: str, is_file_name: bool) -> str:
    """In the name of a file, a word also ends where letters meet figures: Lease2016.pdf."""
    kinds = (_NO_FIGURE, r"\d") if is_file_name else (_LETTER,)
    words = _PIECE.findall(_plain(wanted))
    if not "".join(words).strip("*"):  # any value at all, or one with these signs
        return (re.escape(wanted.replace("*", "")) or r"[^\0]") + r"[^\0]*"
    wild = {"*": f"{_LETTER}*", "!": f"{_LETTER}*", "?": _LETTER}
    first = words[0].lstrip("*")
    body = r"(?:[^\w\0]|_)*".join("".join(wild.get(sign, sign) for sign in word) for word in [first, *words[1:]])
    if first == words[0] and (kind := next((kind for kind in kinds if re.match(kind, first)), "")):
        # The test of the word's start comes after its first letter, which lets the engine skip to that letter.
        body = f"{body[0]}(?<!{kind}.){body[1:]}"
    return body + "".join(f"(?!(?<={kind}){kind})" for kind in kinds) + r"[^\0]*"


def _in_range(low: str, high: str, values: list[str]) -> Bools:
    if (low + high).isdecimal():
        least, most = int(low or 0), int(high) if high else float("inf")
        # A number is also the year of a date: signed:2016..2018.
        numbers = (re.match(r"\d{1,30}(?=$|[.-])", value) for value in values)
        return np.array([bool(number and least <= int(number[0]) <= most) for number in numbers], bool)
    return np.array([bool(value) and low <= value <= high + _AFTER_ALL for value in values], bool)


def date_range(condition: Field) -> tuple[str, str]:
    """The first and the last that an ISO date may be, as text."""
    wanted = condition.value.removeprefix("=")
    if wanted == "*":
        return _BEFORE_ALL, _AFTER_ALL
    if compared := re.fullmatch(r"([<>])(=?)(.*)", wanted):
        day = _iso(compared[3], condition)
        if compared[1] == ">":
            return (day if compared[2] else day + _AFTER_ALL), _AFTER_ALL
        # Just under "2016" lies "2015" with any ending.
        return _BEFORE_ALL, (day if compared[2] else day[:-1] + chr(ord(day[-1]) - 1)) + _AFTER_ALL
    low, dots, high = re.sub(r"^(\d{4})[-–](\d{4})$", r"\1..\2", wanted).partition("..")
    first, last = (
        _iso(end, condition) if end or not (dots and low + high) else "" for end in (low, high if dots else low)
    )
    if last and first > last + _AFTER_ALL:
        raise QueryError(Message("This range of dates ends before it begins."), condition.position)
    return first, last + _AFTER_ALL


def _iso(written: str, condition: Field) -> str:
    if re.fullmatch(r"[0-9]{4}", written):
        return written
    found = read_date(written, "cs" if "." in written else "")  # dots put the day first everywhere
    if found and found.value and not written[: found.start].strip() and not written[found.end :].strip(" ."):
        return found.value
    message = Message(
        "“{text}” is not a date, or can be read in two ways. Write it as 2016, 2016-05-08, 2016.. or 2014..2016-05.",
        text=written,
    )
    raise QueryError(message, condition.position)
