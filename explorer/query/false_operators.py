"""What is an operator in other search systems, or looks like one, and is none here."""

import re

from explorer.errors import QueryError
from explorer.messages import Message
from explorer.query.tokens import Token

_REFUSED = [
    (
        r"(?:NEAR|ADJ\d*|SAME|WITHIN|XOR|ONEAR)(?:\(.*)?|(?i:near|adj|within|onear|n|p|not/?w?|same)/\w+"
        r"|(?i:w|pre)?/\w*|(?i:w|pre)/.*|\+[sSpP]|[wWnN]\\\d+",
        lambda text: Message(
            "“{text}” is not an operator here. For words near each other use /10, pre/10, /s or /p.", text=text
        ),
    ),
    (
        r"&&?|\|\|?|.*\w\|.*|[+!%-]|[!+–−-][^\W\d].*|ANDNOT|AND_NOT|BUT|EXCEPT",
        lambda text: Message(
            "“{text}” is not an operator here. Use AND, OR and NOT, or put it in quotation marks to find it.", text=text
        ),
    ),
    (
        r"[~^<>=]+\d*|[~^].*|.*[~^][\d.]*|(?i:atleast\d*|allcaps|nocaps|caps|singular|plural)\(.*|[*?]+|.*\w\*\*+\w*",
        lambda text: Message(
            "“{text}” has no meaning here. In a word, ? stands for one letter and * for any. =Word is literal.",
            text=text,
        ),
    ),
]
# These are ordinary words too, so they are searched for, with a remark.
_WORDS_TOO = {"not", "near", "within", "adj", "и", "или", "не", "nebo", "ne", "und", "oder"}
_NEARLY_OPERATORS = re.compile(r"(?i)\+\d\d?|w\d\d?|and/or|[^\W\d]{3,}/(?:\d\d?|s|p)")  # notice/5 lacks its space


def refuse_false_operator(token: Token, following: Token) -> None:
    """`token` is text outside quotation marks."""
    if token.text == "-" and following.position != token.position + 1:  # a dash between words
        return
    for pattern, message in _REFUSED:
        if re.fullmatch(pattern, token.text):
            raise QueryError(message(token.text), token.position)


def remark_on(written: str) -> str:
    """For a word outside quotation marks, in a query of several."""
    if written.lower() in _WORDS_TOO or _NEARLY_OPERATORS.fullmatch(written):
        return Message(
            "“{text}” was searched for as a word. The operators are AND, OR, NOT, /10, pre/10, /s and /p.", text=written
        )
    return ""
