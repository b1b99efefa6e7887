"""Cuts a query into text, operators, fields and brackets, telling the grammar's punctuation from that of the text."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass

from explorer.errors import QueryError
from explorer.messages import Message
from explorer.text.terms import field_key

QUOTES = '"“”„‟«»'
_QUOTED = rf"[{QUOTES}][^{QUOTES}]*[{QUOTES}]"
_PLAIN = rf"[^\s(){QUOTES}]"
_END = rf"(?!{_PLAIN})"
_OPERATOR = rf"(?:(?i:and|or)|NOT){_END}"
_TOKEN = re.compile(
    rf"""(?P<NOT>(?:(?i:(?:and|but)\s+not)|NOT){_END})
    |(?P<AND>(?i:and){_END})
    |(?P<OR>(?i:or){_END})
    |(?P<near>(?i:w|pre)?/(?i:[0-9]+|s|p|sent|para){_END})
    |(?P<quoted>=?{_QUOTED}|(?<!\S)['‘][^'‘’]+\s[^'‘’]+['’]{_END}|\[[*\s]+\]{_END})
    |(?P<unclosed>[{QUOTES}])
    |(?P<text>(?:[§№¶$€£]+\s+(?=\d))?  # § 5
        (?:{_PLAIN}|\(\w+\)(?=\(\w+\)|(?!{_OPERATOR})\w))(?:{_PLAIN}|\({_PLAIN}*\))*  # 5(a), (a)(1)
        (?:(?<=\d)\s[%‰€₽]{_END})?)  # 5 %
    |(?P<bracket>[()])""",
    re.VERBOSE,
)
_FIELD = re.compile(rf"([^\W\d][\w.#-]*|{_QUOTED}):")
_VISIBLE = re.compile(r"\S")


@dataclass(frozen=True)
class Token:
    kind: str  # text, quoted, field, near, end, an operator or a bracket
    position: int
    text: str = ""


def tokens(text: str, fields: Collection[str]) -> Iterator[Token]:
    """`fields` are the names that may stand before a colon."""
    keys = set(map(field_key, fields))
    depth, word_end, place, is_value = 0, -1, 0, False
    while visible := _VISIBLE.search(text, place):
        position = visible.start()
        if not is_value and (named := _FIELD.match(text, position)) and _is_field(named, keys, fields):
            yield Token("field", position, named[1].strip(QUOTES))
            place, is_value = named.end(), True
            continue
        match = _TOKEN.match(text, position)
        assert match and match.lastgroup  # the last three choices take any visible character
        kind, written, place = match.lastgroup, match[0], match.end()
        if kind == "unclosed":
            raise QueryError(Message("This quotation mark is never closed. Add one after the phrase."), position)
        if kind != "bracket":
            yield Token("text" if is_value and kind != "quoted" else kind, position, written)
            word_end = place if kind == "text" else -1
        elif not (written == ")" and not depth and position == word_end):  # as in `písm. a)`
            depth += 1 if written == "(" else -1
            yield Token(written, position, written)
        is_value = False
    yield Token("end", len(text))


def _is_field(named: re.Match[str], keys: set[str], fields: Collection[str]) -> bool:
    if field_key(named[1]) in keys:
        return True
    if named.string[named.end() : named.end() + 1].strip() in ("", "/", "\\"):  # `Re: lease`, `https://`
        return False
    raise QueryError(
        Message(
            "There is no field “{name}”. The fields are: {fields}. To find these words, put them in quotation marks.",
            name=named[1].strip(QUOTES),
            fields=", ".join(fields),
        ),
        named.start(),
    )
