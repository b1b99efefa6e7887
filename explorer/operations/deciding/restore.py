"""Putting back the decisions of a backup, into this collection or into one rebuilt from the same files."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

from explorer.messages import Message
from explorer.operations.deciding.gate import Gate, editing
from explorer.operations.deciding.guarding import keep_guards, protects
from explorer.operations.deciding.translating import Translation, translate
from explorer.operations.originals.files import read_file
from explorer.operations.workspace import Workspace
from explorer.store import documents, journal, logbook, removals
from explorer.store.database import Database
from explorer.store.journal import Entry
from explorer.store.logbook import Logbook
from explorer.store.records import LASTING, Kind
from explorer.store.resolving_rubrics import EXISTS
from explorer.store.rubrics import GUARDS, Tree


@dataclass(frozen=True)
class Restored:
    taken: int  # decisions made since the backup, which no longer stand
    returned: int
    lost: list[str]  # the documents that have decisions in the backup and are not here

    @property
    def summary(self) -> str:
        return Message(
            "Decisions that go: {taken}. Decisions that come back: {returned}.",
            taken=self.taken,
            returned=self.returned,
        )


def restore(workspace: Workspace, backup: Path) -> Restored:
    """Replaces all decisions, in one step of Undo and after a backup that stays.

    What is withheld, blacked out or not shown in exports now stays so.
    """
    saved = logbook.unpacked(read_file(backup))
    workspace.database.require_writable()
    workspace.back_up(before="restoring")
    with editing(workspace, Message("Restore decisions")) as gate:
        return _restore(workspace.database, gate, saved)


def preview(workspace: Workspace, backup: Path) -> Restored:
    """What `restore` would do."""
    saved = logbook.unpacked(read_file(backup))
    with workspace.history.trial():
        return _restore(workspace.database, Gate(workspace), saved)


def _restore(database: Database, gate: Gate, saved: Logbook) -> Restored:
    tree, before = gate.tree, _standing(database)
    blacked_out = {rubric.id for rubric in tree if tree.is_blacked_out(rubric.id)}
    theirs = translate(database, saved, trust_names=True)
    then = {entry.uid for entry in theirs.entries if entry.standing and not entry.cancels}
    known, rubrics_then = {entry.uid for entry in theirs.entries}, set(theirs.rubrics.values())

    def stays(entry: Entry) -> bool:
        # A rubric that is newer than the backup keeps its name and properties on record, as a deleted one does.
        is_detail = entry.kind == Kind.RUBRIC and entry.name != EXISTS and entry.rubric not in rubrics_then
        return entry.kind in LASTING or is_detail or protects(entry, blacked_out)

    wanted = then | {uid for uid, entry in before.items() if stays(entry)}
    # What has been merged since goes without a trace, so that it can be merged again.
    merged = (e for e in journal.everything(database) if e.merged and e.uid not in known and e.uid not in wanted)
    gate.erase(entry for entry in merged if entry.kind not in LASTING)
    gate.admit([entry._replace(merged=False) for entry in theirs.new])
    now = _standing(database)
    gate.take_back(entry for uid, entry in now.items() if uid not in wanted)
    cancellations = journal.cancelling(database, wanted - now.keys())
    gate.take_back(entry for entry in cancellations if entry.standing and entry.kind != Kind.REMOVED)
    keep_guards(gate, tree)
    if saved.format == 1:
        _keep_guards_by_id(database, gate, tree, saved, theirs)
    _remove_again(database, gate, [entry for entry in theirs.new if entry.kind == Kind.REMOVED and entry.uid in then])
    after = _standing(database)
    taken, returned = (
        sum(bool(one[uid].document) for uid in one.keys() - other.keys())
        for one, other in ((before, after), (after, before))
    )
    gate.record([Entry(Kind.EVENT, name="restore", value={"taken": taken, "returned": returned})])
    return Restored(taken, returned, theirs.lost)


def _standing(database: Database) -> dict[int, Entry]:
    return {entry.uid: entry for kind in journal.kinds(database) for entry in journal.standing(database, kind)}


def _keep_guards_by_id(database: Database, gate: Gate, before: Tree, saved: Logbook, theirs: Translation) -> None:
    """A backup of format 1 knows a rubric that was renamed afterwards only by its id in this very collection."""
    here = documents.by_ids(database, saved.documents)
    if all(d.name == saved.documents[key].name or d.digest == saved.documents[key].digest for key, d in here.items()):
        for old in (rubric.id for rubric in before if rubric.id not in gate.tree and rubric.id in theirs.rubrics):
            if theirs.rubrics[old] in gate.tree:
                gate.describe(theirs.rubrics[old], **{guard: True for guard in GUARDS if before.is_guarded(old, guard)})


def _remove_again(database: Database, gate: Gate, entries: list[Entry]) -> None:
    """A rebuilt collection has read what was removed from the old one."""
    wanted = {(entry.name, *entry.value[:2]) for entry in entries}
    names = {name for name, place, digest in wanted if not place and not digest}
    gone = (
        [key for name, key in documents.names(database).items() if removals.name_digest(name) in names] if names else []
    )
    alike = documents.with_digests(database, {digest for _, _, digest in wanted} - {""})
    for d, entry in zip(alike, removals.entries_for(database, alike, ()), strict=True):
        gone += [d.id] if (entry.name, *entry.value[:2]) in wanted else []
    if gone:
        gate.remove(documents.with_members(database, gone))
