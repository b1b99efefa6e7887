"""Putting back the decisions of a backup, into this collection or into one rebuilt from the same files."""

from __future__ import annotations

from pathlib import Path

from explorer.messages import Message
from explorer.operations.deciding.anchoring import follow
from explorer.operations.originals.files import read_file
from explorer.operations.workspace import Workspace
from explorer.store import backups, contents, decisions, labels, rubrics


def restore(workspace: Workspace, backup: Path) -> list[str]:
    """Replaces all decisions, in one step of Undo. Returns the documents that had some and are not here.

    What is withheld or internal now stays so.
    """
    database, data = workspace.database, read_file(backup)
    workspace.back_up(after=0)
    with workspace.history.edit(Message("Restore decisions")):
        withheld, internal = labels.all_withheld(database), [r.names for r in rubrics.tree(database) if r.internal]
        keys, lost = backups.restore(database, data)
        labels.set_withheld(database, withheld - labels.all_withheld(database), True)
        for rubric in rubrics.tree(database):
            if rubric.names in internal:
                rubrics.update(database, rubric.id, internal=True)
        for key in keys:
            if own := decisions.of_documents(database, [key]):
                text = contents.text_of(database, key).body
                decisions.put(database, (follow(decision, text) for decision in own))
    return lost
