"""Sentences meant for people. They read as English, and keep their template so that the window can translate them."""

from __future__ import annotations

import json
from typing import Any, Self


class Message(str):
    """`Message("{n} page", "{n} pages", n=3)`. Templates are string literals, so that they can be extracted.

    With a plural template, the value `n` chooses the form. A value may itself be a Message.
    """

    template: str
    plural: str | None
    values: dict[str, Any]

    def __new__(cls, template: str, plural: str | None = None, /, **values: Any) -> Self:
        self = super().__new__(cls, (plural if plural and values["n"] != 1 else template).format(**values))
        self.template, self.plural, self.values = template, plural, values
        return self

    def __getnewargs_ex__(self) -> tuple[tuple[str, str | None], dict[str, Any]]:
        return (self.template, self.plural), self.values


def dump_message(text: str) -> str:
    """A message or a plain string, in a form that can be stored."""
    return json.dumps(_flatten(text)) if text else ""


def load_message(stored: str) -> str:
    return _rebuild(json.loads(stored)) if stored else ""


def _flatten(value: Any) -> Any:
    if isinstance(value, Message):
        return [value.template, value.plural, {name: _flatten(inner) for name, inner in value.values.items()}]
    return value if isinstance(value, int | float) else str(value)


def _rebuild(value: Any) -> Any:
    if not isinstance(value, list):
        return value
    template, plural, values = value
    return Message(template, plural, **{name: _rebuild(inner) for name, inner in values.items()})
