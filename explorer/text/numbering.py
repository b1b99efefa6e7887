"""What the first words of a sentence say of a document's structure: a clause number, a list marker, a heading."""

from __future__ import annotations

import re
from dataclasses import dataclass

from explorer.text.sentences import DIVISION, HEADING_LENGTH

MOST_WORDS = 14  # of a heading
_ONES = ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")
ROMAN = ["x" * tens + ones for tens in range(4) for ones in _ONES]
ALPHABETS = ("abcdefghijklmnopqrstuvwxyz", "абвгдежзиклмнопрстуфхцчшщэюя")

# Converters often lose the space after a number, so a letter may follow at once.
_NUMBER = re.compile(
    rf"(?P<word>{DIVISION}\s{{0,3}})?"
    r"(?P<path>\d{1,3}(?:\.\d{1,3}){0,5}(?:[A-Za-z](?=\.)|(?(word)[a-z](?=\s)|(?!)))?|[IVX]{1,6}(?(word)\b|(?=\.)))"
    r"(?P<dot> ?[.:])?(?=\s|$|[“\"]|[^\W\d_][^\s\d.)])"
)
_MARKER = re.compile(r"\(?(\d{1,2}|([^\W\d_])\2?|[ivx]{1,6}|[IVX]{1,6})\)|([^\W\d_]|[ivx]{1,6}) ?\.(?!\w\.)")
_ANNEX = re.compile(r"(?i:schedule|exhibit|annex|appendix|attachment|приложение|příloha)\s+\W?(?:\d|[A-ZIVX]+\b)")
_TITLE_END = re.compile(r"(?<!\.[A-Z])[.:](?:\s|$)|\s[-–—]+\s|[\n\r]|$")
_VERB = re.compile(r"(?i)(?<!at.)\b(?:shall|will|must|means|agrees?|hereby)\b")
_SMALL = re.compile(r"[^\W\d_]{1,4}\b|(?:under|after|before|between|against|during|without|among|through)\b")
_HANGING = re.compile(r"\s(?!etc)[a-z]+$")  # "Notice to" begins a sentence
# Signature blocks, addresses, dates, running lines and the cells of forms look like headings.
_NO_HEADING = re.compile(r"(?i)[\d_/@*\[(]|:\s*\S|\b(?:inc|llc|ltd|corp|initial\w+|confidential$)\b|^[^\w#]")


@dataclass(frozen=True)
class Label:
    """Such as `Section 4.2` or `(b)`. `4.` can be a clause's number or a list's marker, and `I.` a letter too."""

    text: str  # without its brackets and its dot
    end: int
    path: tuple[int, ...] = ()  # as a clause's number
    style: str = ""  # of that number: its division's word, "1", "I", or nothing where a bare figure may be anything
    places: tuple[tuple[str, int], ...] = ()  # as a marker: each style of list that it fits, and its place from 1

    def follows(self, other: Label) -> bool:
        """Whether it can be the next number, if one was left out or not read."""
        for depth, (own, before) in enumerate(zip(self.path, other.path, strict=False)):
            if own != before:
                return 0 < own - before <= 2 and all(step <= 2 for step in self.path[depth + 1 :])
        return len(self.path) > len(other.path) and all(step <= 2 for step in self.path[len(other.path) :])

    def is_under(self, other: Label) -> bool:
        return len(self.path) > len(other.path) > 0 and self.path[: len(other.path)] == other.path


def label_of(words: str) -> Label | None:
    if number := _NUMBER.match(words):
        return None if _ANNEX.match(words) else _number(number)
    if marker := _MARKER.match(words):
        sign = marker[1] or marker[3]
        return Label(sign, marker.end(), places=_places(sign, marker.group()[-1]))
    return None


def _number(match: re.Match[str]) -> Label | None:
    word, own, ahead = (match["word"] or "").strip(), match["path"], match.string[match.end() :].lstrip()[:1]
    path = [int(step) for step in re.findall(r"\d+", own)] or [ROMAN.index(own.lower()) if own.lower() in ROMAN else 0]
    if word and ahead.islower():  # "Section 5 survives"
        return None
    style = word.lower() or ("" if own.isdigit() and not match["dot"] else "1" if own[0].isdigit() else "I")
    if len(path) > 1 and not path[-1]:  # "27.0" heads "27.1"
        path.pop()
    places = _places(own, ".") if match["dot"] and not word and own.isalnum() else ()
    return Label(" ".join(match.string[: match.end("path")].split()), match.end(), tuple(path), style, places)


def _places(sign: str, closer: str) -> tuple[tuple[str, int], ...]:
    if sign.isdigit():
        return (("1" + closer, int(sign)),)
    low, case = sign.lower(), str.upper if sign.isupper() else str.lower
    found = [(case("i") + closer, ROMAN.index(low))] if low in ROMAN else []
    for letters in ALPHABETS:
        if low[0] in letters and len(set(low)) == 1:  # "aa" comes after "z"
            found.append((case("a") + closer, letters.index(low[0]) + 1 + len(letters) * (len(low) - 1)))
    return tuple(found)


def title_of(words: str, heading: bool) -> str:
    """The heading that the words after a label begin with, if any. `heading` says that they may be all of one."""
    words = words.lstrip("#*_.:-–— \t\r\n")
    cut = len(words) if heading else next(_TITLE_END.finditer(words)).start()
    title = " ".join(words[:cut].split()).strip("#*_.:-–— ")
    own = title.split()
    if not 0 < len(own) <= MOST_WORDS or len(title) > HEADING_LENGTH or title[-1] in ",;" or _VERB.search(title):
        return ""
    if not title.lstrip('“"[')[:1].isupper() or title.count("(") > title.count(")"):
        return ""
    if heading:
        return title
    capitalised = all(not word[0].islower() or _SMALL.match(word) for word in own) and not _HANGING.search(title)
    return title if capitalised and not (title.isupper() and len(own) > MOST_WORDS // 2 + 2) else ""


def is_annex(line: str) -> bool:
    return bool(_ANNEX.match(line)) and not re.search(r"\d\.\d", line)  # "Exhibit 10.2" is a filing's stamp


def plain_heading(line: str) -> str:
    """The heading, if a short line with no number can be trusted to be one."""
    line = line.strip("#*_ ")
    return title_of(line, heading=True) if is_annex(line) or not _NO_HEADING.search(line) else ""
