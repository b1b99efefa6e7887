"""Sharing documents out. Assignee and Status are ordinary fields."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from explorer.errors import InputError
from explorer.messages import Message
from explorer.operations.deciding.gate import editing
from explorer.operations.viewing import related
from explorer.operations.workspace import Workspace
from explorer.rubric_paths import name_key
from explorer.store import assignments, catalogue, documents
from explorer.store.database import Database

ASSIGNEE, STATUS = "Assignee", "Status"
TO_DO, DONE, SECOND_LOOK = Message("to do"), Message("done"), Message("needs a second look")


@dataclass(frozen=True)
class Progress:
    who: str  # "" for the documents that nobody has
    documents: int
    done: int
    second_look: int
    to_do: int


def assign(workspace: Workspace, keys: Collection[int] | None, people: Sequence[str]) -> dict[str, int]:
    """Gives documents to one person, or evenly to several. With `keys` None, those that nobody has yet.

    A thread, its attachments and near-copies go to one person, whether or not all of them were chosen. Returns how many
    documents each person got.
    """
    database = workspace.database
    known = {name_key(name): name for name in assignments.field(database, ASSIGNEE).values()}
    names = list(
        {name_key(name): known.get(name_key(name), " ".join(name.split())) for name in people if name.strip()}.values()
    )
    if not names:
        raise InputError(Message("Name at least one person."))
    readable, holders = set(assignments.to_review(database)), assignments.field(database, ASSIGNEE)
    chosen = readable - holders.keys() if keys is None else readable & documents.with_members(database, keys)
    shares, fields = Counter(dict.fromkeys(names, 0)), {}
    for family in sorted(_families(database, chosen), key=lambda family: (-len(family), min(family))):
        # A late arrival goes to whoever has the rest of its thread.
        earlier = next((holders[key] for key in sorted(family) if keys is None and key in holders), None)
        who = earlier or min(names, key=shares.__getitem__)
        given = {key for key in family & readable if not (earlier and key in holders)}
        shares[who] += len(given)
        fields.update({key: {ASSIGNEE: who} for key in given})
    statuses = assignments.field(database, STATUS)
    for key in fields.keys() - statuses.keys():
        fields[key][STATUS] = str(TO_DO)
    with editing(workspace, Message("Assign {n} document", "Assign {n} documents", n=len(fields))) as gate:
        gate.set_fields(fields)
    return dict(shares)


def _families(database: Database, keys: set[int]) -> list[set[int]]:
    """The groups of documents that belong together, for those that hold one of these."""
    links = defaultdict(list)
    for relation in (
        related.threads(database),
        related.groups(database),
        catalogue.families(database),
        assignments.pasted_pages(database),
    ):
        for one, other in relation.items():
            links[one].append(other)
            links[other].append(one)
    families, seen = [], set[int]()
    for key in sorted(keys):
        family, waiting = set(), [key]
        while waiting:
            if (member := waiting.pop()) not in seen:
                seen.add(member)
                family.add(member)
                waiting += links.get(member, ())
        families += [family] if family else []
    return families


def assigned_to(database: Database, names: Collection[str]) -> set[int]:
    wanted = set(map(name_key, names))
    return {key for key, name in assignments.field(database, ASSIGNEE).items() if name_key(name) in wanted}


def share_of(database: Database, name: str) -> set[int]:
    """A person's documents with what is inside them, but for any attachment that somebody else has."""
    theirs = assigned_to(database, [name])
    inside = documents.with_members(database, theirs) - theirs
    return theirs | inside - documents.with_members(database, inside & assignments.field(database, ASSIGNEE).keys())


def my_names(workspace: Workspace) -> list[str]:
    """The reviewer's own, and the one that this copy was made for, which the lead may have spelt otherwise."""
    return [name for name in (workspace.reviewer, workspace.database.fact("made for")) if name]


def set_status(workspace: Workspace, keys: Collection[int], status: str) -> None:
    with editing(workspace, Message("Set “{name}”", name=STATUS)) as gate:
        gate.set_fields({key: {STATUS: str(status)} for key in keys})


def next_to_do(workspace: Workspace, after: int | None) -> int | None:
    """By name, round to the first. Of the reviewer's own documents or, if there are none, of all."""
    database = workspace.database
    statuses, order = assignments.field(database, STATUS), assignments.to_review(database)
    mine = assigned_to(database, my_names(workspace)) or set(order)
    place = order.index(after) + 1 if after in order else 0
    waiting = (key for key in order[place:] + order[:place] if key in mine and key != after)
    return next((key for key in waiting if name_key(statuses.get(key, "")) not in (DONE, SECOND_LOOK)), None)


def progress(workspace: Workspace) -> list[Progress]:
    database = workspace.database
    holders, statuses = (assignments.field(database, field) for field in (ASSIGNEE, STATUS))
    tallies: dict[str, Counter[str]] = defaultdict(Counter)
    spellings: dict[str, str] = {}
    for key in assignments.to_review(database):
        holder = holders.get(key, "")
        tallies[spellings.setdefault(name_key(holder), holder)][name_key(statuses.get(key, ""))] += 1
    return [
        Progress(who, tally.total(), tally[DONE], tally[SECOND_LOOK], tally.total() - tally[DONE] - tally[SECOND_LOOK])
        for who, tally in sorted(tallies.items(), key=lambda entry: (not entry[0], entry[0]))
    ]
