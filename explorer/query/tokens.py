"""Cuts a query into phrases, operators and brackets, telling the grammar's punctuation from that of the text."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from explorer.errors import QueryError
from explorer.messages import Message
from explorer.query.tree import Phrase, Word
from explorer.text.words import fold, split_words, word_form

_QUOTES = '"“”„‟«»'
_PLAIN = rf"[^\s(){_QUOTES}]"
_OPERATOR = rf"(?:AND|OR|NOT)(?!{_PLAIN})"
_TOKEN = re.compile(
    rf"""(?P<operator>{_OPERATOR})
    |(?P<near>[wW]?/[0-9]+(?!{_PLAIN}))
    |(?P<foreign>/[sp](?!{_PLAIN})|-(?=[^\W\d]|[({_QUOTES}]))
    |(?P<quoted>[{_QUOTES}][^{_QUOTES}]*[{_QUOTES}])
    |(?P<unclosed>[{_QUOTES}])
    |(?P<text>(?:{_PLAIN}|\(\w+\)(?=\(\w+\)|(?!{_OPERATOR})\w))(?:{_PLAIN}|\({_PLAIN}*\))*)  # 5(a), (a)(1)
    |(?P<bracket>[()])""",
    re.VERBOSE,
)


@dataclass(frozen=True)
class Token:
    kind: str  # phrase, near, end, an operator or a bracket
    position: int
    text: str = ""
    phrase: Phrase | None = None


def tokens(text: str) -> Iterator[Token]:
    depth, word_end = 0, -1
    for match in _TOKEN.finditer(text):
        kind, written, position = match.lastgroup, match.group(), match.start()
        if kind == "unclosed":
            raise QueryError(Message("This quotation mark is never closed. Add one after the phrase."), position)
        if kind == "foreign":
            raise QueryError(
                Message(
                    "“{text}” has no meaning here. Use NOT to leave a word out, and /10 for words near each other.",
                    text=written,
                ),
                position,
            )
        if kind in ("text", "quoted"):
            word_end = match.end() if kind == "text" else -1
            if words := _words(written, position):
                yield Token("phrase", position, written, Phrase(words))
        elif kind == "near":
            yield Token("near", position, written)
        elif not (written == ")" and not depth and position == word_end):  # as in `písm. a)`
            depth += (written == "(") - (written == ")")
            yield Token(written, position, written)
    yield Token("end", len(text))


def _words(text: str, position: int) -> tuple[Word, ...]:
    written, starts, ends = split_words(text)
    for star in re.finditer(r"\*", text):
        if star.start() not in ends or star.end() in starts:
            raise QueryError(Message("A star can stand only at the end of a word: terminat*"), position + star.start())
    return tuple(
        Word(form, fold(form) if text.startswith("*", end) else None)
        for form, end in zip(map(word_form, written), ends.tolist(), strict=True)
    )
