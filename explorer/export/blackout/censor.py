"""Blacking out an exhibit, before any writer sees it.

Every string in the record is scrubbed unless it is listed here, so a new field is safe before anyone thinks of it.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import fields, is_dataclass, replace
from typing import Any, TypeVar

from explorer.export.blackout.secrets import Secrets, Span, blacked_out
from explorer.export.records import BlackOut, Exhibit, Tag
from explorer.messages import Message
from explorer.text.clauses import Outline
from explorer.values.dates import find_dates

T = TypeVar("T")
# The program's own codes, and what was scrubbed for the whole export at once: names of files, rubrics and fields.
AS_THEY_ARE = frozenset(
    {"kind", "language", "status", "time", "outline", "pages", "name", "place", "black_outs"}
    | {"labels", "suggested", "absent", "complete_for", "reviewed_for", "blanks"}
)


def censored(exhibit: Exhibit, spans: Sequence[Span], secrets: Secrets) -> Exhibit:
    """`spans` are in order, and apart."""
    if not (spans or secrets):
        return exhibit
    old, hidden = exhibit.outline, [exhibit.text[start:end] for start, end in spans]
    dates = {found.value for text in hidden for found in find_dates(text, exhibit.language)}
    return replace(
        scrubbed(exhibit, secrets),
        outline=Outline(blacked_out(old.text, spans), old.starts, old.ends, old.kinds),
        date="" if exhibit.date in dates else secrets.scrub(exhibit.date),
        black_outs=tuple(BlackOut(*span) for span in spans),
    )


def scrubbed(value: T, secrets: Secrets) -> T:
    return _scrubbed(value, secrets)  # type: ignore[no-any-return]


def _scrubbed(value: Any, secrets: Secrets) -> Any:
    if isinstance(value, Message):  # its template is ours
        return Message.__new__(Message, value.template, value.plural, **_scrubbed(value.values, secrets))
    if isinstance(value, str):
        return secrets.scrub(value)
    if isinstance(value, Mapping):
        return {key: _scrubbed(inner, secrets) for key, inner in value.items()}
    if isinstance(value, tuple | list):
        return type(value)(_scrubbed(inner, secrets) for inner in value)
    if is_dataclass(value) and not isinstance(value, type | Tag):
        names = [field.name for field in fields(value) if field.name not in AS_THEY_ARE]
        return replace(value, **{name: _scrubbed(getattr(value, name), secrets) for name in names})
    return value
