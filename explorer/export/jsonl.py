"""A document on each line, in the form that `add` reads."""

from __future__ import annotations

import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from explorer.export.records import Columns, Exhibit, Mark, Note


def part(exhibits: Iterable[Exhibit], columns: Columns) -> bytes:
    lines = "".join(json.dumps(_record(exhibit, columns), ensure_ascii=False) + "\n" for exhibit in exhibits)
    for separator in "\x85\u2028\u2029":  # some programs end a line at these
        lines = lines.replace(separator, f"\\u{ord(separator):04x}")
    return lines.encode(errors="backslashreplace")  # which spells a lone surrogate as JSON does


def join(parts: Iterable[bytes], _columns: Columns, _scratch: Path) -> Iterable[bytes]:
    return parts


def _record(exhibit: Exhibit, columns: Columns) -> dict[str, Any]:
    card = exhibit.card
    record: dict[str, Any] = {"id": exhibit.name, "text": exhibit.text}
    # `rubrics` and `reviewed` tell a reader that whatever is not listed is absent.
    if columns.tags and len(card.complete_for) == len(columns.tags):
        record["rubrics"] = card.labels
    optional = {
        "lang": exhibit.language,
        "date": exhibit.date,
        "pages": exhibit.pages,
        "labels": () if "rubrics" in record else card.labels,
        "absent": card.absent,
        "complete_for": card.complete_for,
        "reviewed": columns.tags and len(card.reviewed_for) == len(columns.tags),
        "reviewed_for": card.reviewed_for,
        "suggested": card.suggested,
        "fields": card.fields,
        "notes": [*map(_note, exhibit.notes)],
    }
    passages = [_passage(exhibit, mark) for mark in (*exhibit.marks, *exhibit.rejected)]
    return record | {key: value for key, value in optional.items() if value} | {"passages": passages}


def _note(note: Note) -> dict[str, Any]:
    span = {"start": note.start, "end": note.end} if note.end else {}
    optional = {"rubric": note.tag and note.tag.path, "flag": note.flag, "who": note.who, "time": note.time}
    return {"note": note.text} | span | {key: value for key, value in optional.items() if value}


def _passage(exhibit: Exhibit, mark: Mark) -> dict[str, Any]:
    record = {"rubric": mark.tag.path, "start": mark.start, "end": mark.end, "status": mark.status}
    if mark.confidence is not None:
        record["confidence"] = round(mark.confidence, 4)
    optional = {
        "page": exhibit.page(mark),
        "text": exhibit.quote(mark),
        "note": mark.note,
        "who": mark.who,
        "time": mark.time,
    }
    return record | {key: value for key, value in optional.items() if value}
