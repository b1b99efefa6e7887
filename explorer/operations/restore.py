"""Putting back the decisions of a backup, into this collection or into one rebuilt from the same files."""

from __future__ import annotations

from pathlib import Path

from explorer.messages import Message
from explorer.operations.anchoring import follow
from explorer.operations.files import read_file
from explorer.operations.workspace import Workspace
from explorer.store import backups, contents, decisions


def restore(workspace: Workspace, backup: Path) -> list[str]:
    """Replaces all decisions, in one step of Undo. Returns the documents that had some and are not here."""
    database, data = workspace.database, read_file(backup)
    workspace.back_up(after=0)
    with workspace.history.edit(Message("Restore decisions")):
        keys, lost = backups.restore(database, data)
        for key in keys:
            if own := decisions.of_documents(database, [key]):
                text = contents.text_of(database, key).body
                decisions.put(database, (follow(decision, text) for decision in own))
    return lost
