"""An entry of the journal in people's words."""

from __future__ import annotations

from explorer.export.bates import Numbers
from explorer.messages import Message
from explorer.store.journal import Entry
from explorer.store.notes import FLAG
from explorer.store.records import Kind
from explorer.store.resolving_rubrics import EXISTS, NAME, PARENT

# By kind and name, or else by kind alone. What is not here goes by its own kind or name.
_ACTIONS: dict[object, str] = {
    (Kind.RUBRIC, EXISTS): Message("rubric made"),
    (Kind.RUBRIC, NAME): Message("rubric renamed"),
    (Kind.RUBRIC, PARENT): Message("rubric moved"),
    Kind.RUBRIC: Message("rubric changed"),
    (Kind.NOTE, FLAG): Message("flagged"),
    Kind.NOTE: Message("note written"),
    Kind.ANSWER: Message("answer given"),
    Kind.AMENDS: Message("amendment placed"),
    Kind.STANDARD: Message("standard wording set"),
    Kind.FIELD: Message("field set"),
    Kind.TITLE: Message("title corrected"),
    Kind.DATE: Message("date corrected"),
    Kind.LABELLED: Message("labelled completely"),
    Kind.REVIEWED: Message("reviewed"),
    Kind.WITHHELD: Message("withheld"),
    Kind.REMOVED: Message("document removed"),
    Kind.RECTANGLE: Message("area blacked out"),
    Kind.BATES: Message("numbered for production"),
    Kind.SETTING: Message("setting changed"),
    (Kind.CHECK, "judged"): Message("judged in the queue"),
    Kind.CHECK: Message("recall check"),
    (Kind.EVENT, "export"): Message("exported"),
    (Kind.EVENT, "production"): Message("produced"),
    (Kind.EVENT, "merge"): Message("merged"),
    (Kind.EVENT, "restore"): Message("restored from a backup"),
}
_WITHOUT_DETAIL = (Kind.LABEL, Kind.LABELLED, Kind.REVIEWED, Kind.WITHHELD, Kind.REMOVED, Kind.CHECK, Kind.RECTANGLE)


def action_of(entry: Entry) -> str:
    if entry.kind == Kind.PASSAGE:
        return Message("confirmed") if entry.value == "confirmed" else Message("rejected")
    if entry.kind == Kind.LABEL:
        return Message("labelled") if entry.value else Message("confirmed absent")
    usual = _ACTIONS.get(entry.kind, entry.name if entry.kind == Kind.EVENT else entry.kind)
    return _ACTIONS.get((entry.kind, entry.name), usual)


def detail_of(entry: Entry) -> str:
    if entry.kind == Kind.PASSAGE:
        return entry.quote
    if entry.kind == Kind.BATES:
        return Numbers.first_given(entry.name, *entry.value).span
    if entry.kind in (*_WITHOUT_DETAIL, Kind.AMENDS) or entry.name == EXISTS:
        return ""
    named = entry.kind in (Kind.FIELD, Kind.SETTING) or (entry.kind == Kind.RUBRIC and entry.name != NAME)
    return f"{entry.name}: {_plain(entry.value)}" if named else _plain(entry.value)


def _plain(value: object) -> str:
    if isinstance(value, dict):
        return "; ".join(f"{name}: {_plain(inner)}" for name, inner in value.items())
    return ", ".join(map(_plain, value)) if isinstance(value, list) else str(value)
