"""Decisions on passages. Each is one transaction and one step of Undo."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from explorer.messages import Message
from explorer.operations.deciding.gate import editing
from explorer.operations.workspace import Workspace
from explorer.store import contents, decisions, documents, journal, notes
from explorer.store.journal import Entry
from explorer.store.notes import FLAG
from explorer.store.records import Decision, Kind, Passage


def title(count: int, confirm: bool) -> str:
    if confirm:
        return Message("Confirm {n} passage", "Confirm {n} passages", n=count)
    return Message("Reject {n} passage", "Reject {n} passages", n=count)


def decide(workspace: Workspace, passages: Iterable[Passage], confirm: bool, note: str = "") -> None:
    chosen, current = sorted(passages, key=lambda passage: passage.document), 0
    with editing(workspace, title(len(chosen), confirm)) as gate:
        for p in chosen:
            if p.document != current:
                current, text = p.document, _text(workspace, p.document)
            gate.tree.require(p.rubric)
            status = "confirmed" if confirm else "rejected"
            gate.decide(Entry(Kind.PASSAGE, p.document, p.rubric, "", status, p.start, p.end), text)
            if note:
                gate.note(Entry(Kind.NOTE, p.document, p.rubric, "", note, p.start, p.end), text)


def _text(workspace: Workspace, document: int) -> str:
    documents.require(workspace.database, document)
    return contents.text_of(workspace.database, document).body


def decision_on(workspace: Workspace, passage: Passage) -> Decision | None:
    touched = decisions.touching(workspace.database, passage)
    return next((d for d in touched if d.start <= passage.start and passage.end <= d.end), None)


def withdraw(workspace: Workspace, passage: Passage) -> None:
    """Takes a decision back, so that the model's word counts again. Its notes stay."""
    with editing(workspace, Message("Take back a decision")) as gate:
        if old := decision_on(workspace, passage):
            said = journal.standing(workspace.database, Kind.PASSAGE, [old.document], old.rubric)
            gate.take_back(entry for entry in said if entry.overlaps(old.start, old.end))


def adjust(workspace: Workspace, passage: Passage, start: int, end: int) -> None:
    """Moves a passage's ends. That confirms it, and its notes move along."""
    with editing(workspace, Message("Adjust a passage")) as gate:
        withdraw(workspace, passage)
        decide(workspace, [replace(passage, start=start, end=end)], confirm=True)
        gate.take_back(moving := notes.touching(workspace.database, passage))
        gate.restate(note.at(_text(workspace, passage.document), start, end) for note in moving)


def add_note(workspace: Workspace, passage: Passage, note: str, flag: bool = False) -> None:
    """On a span, with or without a rubric; with an `end` of 0, on the whole document. It confirms nothing."""
    with editing(workspace, Message("Write a note")) as gate:
        entry = Entry(Kind.NOTE, passage.document, passage.rubric, FLAG * flag, note, passage.start, passage.end)
        gate.note(entry, _text(workspace, passage.document))


def annotate(workspace: Workspace, passage: Passage, note: str, flag: bool = False) -> None:
    """Rewrites the note that `notes.text_of` shows. A note whose lines all stay keeps its author."""
    with editing(workspace, Message("Write a note")) as gate:
        rest, kept = f"\n{note.strip()}\n", []
        for old in (said := notes.touching(workspace.database, passage)):
            if (flag or old.name != FLAG) and (not old.value or f"\n{old.value}\n" in rest):
                rest = rest.replace(f"\n{old.value}\n", "\n", 1) if old.value else rest
                kept.append(old)
        gate.take_back(old for old in said if old not in kept)
        add_note(workspace, passage, rest, flag and all(old.name != FLAG for old in kept))


def discard(workspace: Workspace, uids: Iterable[int]) -> None:
    """Takes entries back, such as those that could not be placed in an edited file."""
    with editing(workspace, Message("Discard decisions")) as gate:
        gate.take_back(journal.by_uids(workspace.database, uids))
