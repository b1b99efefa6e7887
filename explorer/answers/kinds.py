"""The kinds of answer: how each is found in any passage, and understood when a person types it."""

import re
from collections.abc import Callable

from explorer.answers.candidates import Span, even, moved
from explorer.answers.contract import Contract
from explorer.errors import InputError
from explorer.messages import Message
from explorer.values.amounts import find_amounts
from explorer.values.companies import find_names, has_legal_form, without_alias
from explorer.values.dates import read_date
from explorer.values.found import PERPETUAL, REDACTED, Found, plain
from explorer.values.periods import find_periods
from explorer.values.places import find_places

SHORT = 160  # characters: a passage no longer than this can itself be the answer
_STANDARD = {
    "period": r"P(?:\d{1,4}[YMWD]){1,2}",
    "amount": r"\d+(?:\.\d+)? [A-Z]{3}|(?:.+ or )?(?:[\d.]+x )?fees(?: P\w+)?",
}
_SPECIAL = {PERPETUAL: r"perpetual|indefinite|бессрочн\w+|na dobu neurcitou", REDACTED: "redacted|скрыто|zacerneno"}


def _in_span(find: Callable[[str], list[Found]]) -> Callable[[Contract, Span], list[Found]]:
    return lambda contract, span: moved(find(contract.text[span[0] : span[1]]), span[0])


def _places(contract: Contract, span: Span) -> list[Found]:
    return moved(find_places(contract.text[span[0] : span[1]], contract.language), span[0])


def _whole(contract: Contract, span: Span) -> list[Found]:
    return [Found(*span, even(contract.text[span[0] : span[1]]))] if span[1] - span[0] <= SHORT else []


def _names(contract: Contract, span: Span) -> list[Found]:
    """A passage of a few words is a name, whatever its form. In a longer one, those with a legal form count."""
    words = without_alias(contract.text[span[0] : span[1]])
    if len(words.split()) <= 10 and not words.islower():
        formal = [name for name in find_names(words) if has_legal_form(name.value)]
        return formal if len(formal) > 1 else _whole(contract, span)
    return [name for name in find_names(contract.text, *span) if has_legal_form(name.value)]


FINDERS: dict[str, Callable[[Contract, Span], list[Found]]] = {
    "date": Contract.dates_in,
    "period": _in_span(find_periods),
    "amount": _in_span(find_amounts),
    "place": _places,
    "names": _names,
    "text": _whole,
    "choice": lambda contract, span: [],
}


def understood(kind: str, text: str, language: str = "") -> tuple[str, ...]:
    """What a person typed, in standard form. Names are separated by semicolons. Nothing typed means "none"."""
    text = " ".join(text.split())
    if kind == "names" or not text:
        return tuple(filter(None, map(str.strip, text.split(";"))))
    for value, words in _SPECIAL.items():
        if re.fullmatch(words, " ".join(map(plain, text.split()))) and (
            value == REDACTED or kind in ("date", "period")
        ):
            return (value,)
    if kind in ("text", "choice") or re.fullmatch(_STANDARD.get(kind, ""), text):
        return (text,)
    if kind == "place":
        known = [one for tongue in ("en", "ru", "cs") for one in find_places(text.title(), tongue)]
        return (next((one.value for one in known if one.end - one.start == len(text)), text),)
    found = (
        read_date(text, language)
        if kind == "date"
        else next(iter(FINDERS[kind](Contract(text, ""), (0, len(text)))), None)
    )
    if not found:
        raise InputError(_not_understood(kind, text))
    if not found.value:
        first, second = found.readings
        raise InputError(
            Message("“{text}” could be {one} or {other}. Type one of these.", text=text, one=first, other=second)
        )
    return (found.value,)


def _not_understood(kind: str, text: str) -> Message:
    if kind == "date":
        return Message("“{text}” is not a date. Type one such as 8 May 2014, or “perpetual”.", text=text)
    if kind == "period":
        return Message("“{text}” is not a length of time. Type one such as 30 days or 2 years.", text=text)
    return Message("“{text}” is not a sum of money. Type one with its currency, such as 50,000 USD.", text=text)
