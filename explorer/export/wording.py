"""An export's own words, in the language of the person who exports.

They come from the window's translations, which are read here without Qt.
"""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from typing import Any
from xml.etree import ElementTree

from explorer.messages import Message
from explorer.resources import shipped

LANGUAGES = ("en", "ru", "cs")
_language = ContextVar("language", default="en")


@contextmanager
def speaking(language: str) -> Iterator[None]:
    """Whatever is written inside the block is worded in this language."""
    before = _language.set(language)
    try:
        yield
    finally:
        _language.reset(before)


def spoken() -> str:
    return _language.get()


def tr(template: str, plural: str | None = None, /, **values: Any) -> str:
    """Like `Message`, in the export's language. Templates are literals, so that they can be extracted."""
    return said(Message(template, plural, **values))


def said(text: str) -> str:
    """A message in the export's language. Any other text stays as it is."""
    if not isinstance(text, Message) or spoken() == "en":
        return text
    values = {name: said(value) if isinstance(value, str) else value for name, value in text.values.items()}
    if not (forms := _translations(spoken()).get(text.template)):
        return str(text)
    return forms[_plural_form(text.values["n"]) if text.plural else 0].format(**values)


def _plural_form(n: int) -> int:
    """Both languages have a form for one, for a few and for many. In Russian the last digits decide."""
    if spoken() == "ru" and not 11 <= n % 100 <= 14:
        n %= 10
    return 0 if n == 1 else 1 if 2 <= n <= 4 else 2


@cache
def _translations(language: str) -> dict[str, list[str]]:
    found = {}
    for message in ElementTree.parse(shipped("resources", "translations", f"explorer_{language}.ts")).iter("message"):
        nodes = message.findall("translation/numerusform") or message.findall("translation")
        if all(forms := [node.text or "" for node in nodes]):
            found[message.findtext("source", "")] = forms
    return found
