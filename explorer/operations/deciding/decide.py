"""Decisions on passages. Each is one transaction and one step of Undo."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from explorer.errors import InputError
from explorer.messages import Message
from explorer.operations.workspace import Workspace
from explorer.store import contents, decisions, documents, labels, rubrics
from explorer.store.records import Decision, Passage


def title(count: int, confirm: bool) -> str:
    if confirm:
        return Message("Confirm {n} passage", "Confirm {n} passages", n=count)
    return Message("Reject {n} passage", "Reject {n} passages", n=count)


def decide(workspace: Workspace, passages: Iterable[Passage], confirm: bool) -> None:
    chosen = sorted(passages, key=lambda passage: passage.document)
    database, by, current = workspace.database, workspace.signature(), 0
    with workspace.history.edit(title(len(chosen), confirm)):
        tree = rubrics.tree(database)
        for passage in chosen:
            if passage.document != current:
                current, text = passage.document, _text(workspace, passage.document)
            if not 0 <= passage.start < passage.end <= len(text):
                raise InputError(
                    Message(
                        "The passage from {start} to {end} does not lie within its text.",
                        start=passage.start,
                        end=passage.end,
                    )
                )
            new = decisions.made(replace(passage, status="confirmed" if confirm else "rejected"), text, by)
            place(workspace, new, text)
            if confirm:
                # It cannot be absent any more.
                labels.clear(database, [current], [passage.rubric, *tree[passage.rubric].ancestors], present=False)


def _text(workspace: Workspace, document: int) -> str:
    documents.require(workspace.database, document)
    return contents.text_of(workspace.database, document).body


def place(workspace: Workspace, new: Decision, text: str) -> None:
    """Joins a decision with the like ones that it overlaps, and cuts it out of the opposite ones. No note is lost."""
    database = workspace.database
    touched = [d for d in decisions.touching(database, new) if d.id != new.id]
    start, end, notes, remains = new.start, new.end, [new.note], []
    for old in touched:
        spans = [(a, b) for a, b in ((old.start, new.start), (new.end, old.end)) if a < b and text[a:b].strip()]
        if old.status == new.status:
            start, end, spans = min(start, old.start), max(end, old.end), []
        remains += [decisions.placed_at(replace(old, id=0), text, *span) for span in spans]
        notes += [] if spans else [old.note]
    decisions.delete(database, (old.id for old in touched))
    note = "\n".join(dict.fromkeys(filter(None, notes)))
    decisions.put(database, [*remains, decisions.placed_at(replace(new, note=note), text, start, end)])


def decision_on(workspace: Workspace, passage: Passage) -> Decision | None:
    touched = decisions.touching(workspace.database, passage)
    return next((d for d in touched if d.start <= passage.start and passage.end <= d.end), None)


def withdraw(workspace: Workspace, passage: Passage) -> None:
    """Takes a decision back, so that the model's word counts again."""
    with workspace.history.edit(Message("Take back a decision")):
        if old := decision_on(workspace, passage):
            decisions.delete(workspace.database, [old.id])


def adjust(workspace: Workspace, passage: Passage, start: int, end: int) -> None:
    """Moves a passage's ends. That confirms it."""
    with workspace.history.edit(Message("Adjust a passage")):
        old, moved = decision_on(workspace, passage), replace(passage, start=start, end=end)
        withdraw(workspace, passage)
        decide(workspace, [moved], confirm=True)
        if old and old.note and (new := decision_on(workspace, moved)):
            annotate(workspace, moved, "\n".join(filter(None, [old.note, new.note])))


def annotate(workspace: Workspace, passage: Passage, note: str) -> None:
    """A note belongs to a decision, so it confirms a passage that has none yet."""
    with workspace.history.edit(Message("Write a note")):
        if not decision_on(workspace, passage):
            decide(workspace, [passage], confirm=True)
        if old := decision_on(workspace, passage):
            decisions.put(workspace.database, [replace(old, note=note.strip())])


def discard(workspace: Workspace, ids: Iterable[int]) -> None:
    """Deletes decisions by their ids, such as those that could not be placed in an edited file."""
    with workspace.history.edit(Message("Discard decisions")):
        decisions.delete(workspace.database, ids)
