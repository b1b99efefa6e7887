"""One line of a JSON Lines source: a document with its decisions."""

from __future__ import annotations

import json
import re
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from explorer.errors import InputError
from explorer.messages import Message
from explorer.rubric_paths import split_path
from explorer.store.records import PassageStatus, Signature
from explorer.store.rubrics import DEEPEST

Names = tuple[str, ...]


@dataclass(frozen=True)
class GivenPassage:
    rubric: Names
    start: int
    end: int
    status: PassageStatus
    note: str
    by: Signature | None


@dataclass(frozen=True)
class GivenNote:
    rubric: Names  # empty if it has none
    start: int
    end: int  # 0 for the whole document
    text: str
    flag: bool
    by: Signature | None


@dataclass(frozen=True)
class Given:
    """What a line says beside its text."""

    name: str = ""
    language: str = ""
    date: str = ""
    pages: tuple[int, ...] = ()
    labels: list[Names] = field(default_factory=list)
    absent: list[Names] = field(default_factory=list)
    passages: list[GivenPassage] = field(default_factory=list)
    notes: list[GivenNote] = field(default_factory=list)
    # The rubrics that a complete labelling, or a review, speaks for. True is all those of this import.
    labelled: list[Names] | bool = False
    reviewed: list[Names] | bool = False
    fields: dict[str, str] = field(default_factory=dict)
    withheld: bool = False

    @property
    def decides(self) -> bool:
        about_rubrics = self.labels, self.absent, self.passages, self.labelled, self.reviewed
        return any((*about_rubrics, self.notes, self.fields, self.withheld))


def parse_line(line: bytes) -> tuple[str, Given]:
    try:
        record = json.loads(line)
    except UnicodeDecodeError as error:
        raise InputError(Message("It is not UTF-8 text. Save the file as UTF-8.")) from error
    except (ValueError, RecursionError) as error:
        raise InputError(Message("It is not valid JSON.")) from error
    record = _object(record, "text")
    if record.get("text") is None:
        raise InputError(Message("It has no “text”."))
    text = _get(record, "text", str)
    pages = tuple(map(_whole, _get(record, "pages", list)))
    if not all(type(page) is int and 0 <= page <= len(text) for page in pages) or list(pages) != sorted(pages):
        raise _wrong("pages")
    passages = (_passage(_object(entry, "passages"), len(text)) for entry in _get(record, "passages", list))
    return text, Given(
        name=_words(record, "id"),
        language=_words(record, "lang"),
        date=_date(_words(record, "date").strip()),
        pages=pages,
        labels=_paths(record, "rubrics") + _paths(record, "labels"),
        absent=_paths(record, "absent"),
        passages=[passage for passage in passages if passage],
        notes=_notes(record.get("notes"), len(text)),
        labelled=_paths(record, "complete_for") or record.get("rubrics") is not None,
        reviewed=_paths(record, "reviewed_for") or _get(record, "reviewed", bool),
        fields={_clean(name): _clean(str(value)) for name, value in _get(record, "fields", dict).items()},
        withheld=_get(record, "withheld", bool),
    )


def _wrong(key: str) -> InputError:
    return InputError(Message("Its “{key}” is not of the right kind.", key=key))


def _object(value: Any, key: str) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise _wrong(key)
    return {name.strip().lower(): inner for name, inner in value.items()}


def _get(record: dict[str, Any], key: str, kind: type) -> Any:
    value = _whole(record.get(key)) if kind is int else record.get(key)
    if value is not None and type(value) is not kind:
        raise _wrong(key)
    return kind() if value is None else value


def _whole(value: Any) -> Any:
    """Tables of data write 7 as 7.0, and some as "7"."""
    if type(value) is str and re.fullmatch(r"\s*[0-9]{1,15}(\.0*)?\s*", value):
        value = float(value)
    return int(value) if type(value) is float and value.is_integer() else value


def _clean(text: str) -> str:
    return text.encode("utf-8", "replace").decode()


def _words(record: dict[str, Any], key: str) -> str:
    is_number = type(record.get(key)) in (int, float)
    return str(_whole(record[key])) if is_number else _clean(_get(record, key, str))


def _date(text: str) -> str:
    with suppress(ValueError):
        return text and datetime.fromisoformat(text).date().isoformat()
    from explorer.values.dates import read_date

    found = read_date(text)
    if found and found.readings and not found.value:
        first, second = found.readings
        raise InputError(
            Message(
                "Its date “{date}” may be {first} or {second}. Write it as YYYY-MM-DD.",
                date=text,
                first=first,
                second=second,
            )
        )
    if not found:
        raise InputError(Message("Its date “{date}” is not written as YYYY-MM-DD.", date=text))
    return found.value


def _path(value: Any, key: str) -> Names:
    names = split_path(_clean(str(value))) if type(value) in (str, int) else ()
    if not 0 < len(names) <= DEEPEST:
        raise _wrong(key)
    return names


def _paths(record: dict[str, Any], key: str) -> list[Names]:
    return [_path(value, key) for value in _get(record, key, list)]


def _passage(entry: dict[str, Any], length: int) -> GivenPassage | None:
    """None for a suggestion, which is never taken as a decision."""
    status = _words(entry, "status").strip().lower() or "confirmed"
    if status in ("suggested", "matched"):
        return None
    if status not in ("confirmed", "rejected"):
        raise _wrong("status")
    (start, end), by = _span(entry, length), _signature(entry)
    kind: PassageStatus = "confirmed" if status == "confirmed" else "rejected"
    return GivenPassage(_path(entry.get("rubric"), "rubric"), start, end, kind, _words(entry, "note"), by)


def _notes(value: Any, length: int) -> list[GivenNote]:
    """Other programs' files have a key of this name too, so anything but our own form is passed over."""
    found = []
    for entry in (_object(entry, "notes") for entry in value if type(entry) is dict) if type(value) is list else ():
        if "note" in entry:
            rubric = _path(entry["rubric"], "rubric") if entry.get("rubric") else ()
            start, end = _span(entry, length) if entry.get("end") else (0, 0)
            text, flag = _words(entry, "note"), _get(entry, "flag", bool)
            found.append(GivenNote(rubric, start, end, text, flag, _signature(entry)))
    return found


def _span(entry: dict[str, Any], length: int) -> tuple[int, int]:
    start, end = _get(entry, "start", int), _get(entry, "end", int)
    if "start" not in entry or not 0 <= start < end <= length:
        raise InputError(
            Message("The passage from {start} to {end} does not lie within its text.", start=start, end=end)
        )
    return start, end


def _signature(entry: dict[str, Any]) -> Signature | None:
    return Signature(_words(entry, "who"), _words(entry, "time")) if "time" in entry else None
