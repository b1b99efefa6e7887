"""Gives a container's known members their new names before it is stored again, so that each keeps its decisions."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count, pairwise

from explorer.operations.adding.members import Place, Seen, kept_out, match, with_the_lost
from explorer.operations.adding.preparing import Prepared
from explorer.operations.originals.walking import shown
from explorer.store import contents, documents, withholding
from explorer.store.database import Database
from explorer.store.records import PASTED, Document
from explorer.store.removals import Removals

MOST = 0.75  # of its pairs of words; two one-line mails share less, even with the same headers


@dataclass(frozen=True)
class Realigned:
    known: dict[Place, int]  # the documents that the members already are, by their new places
    out: set[Place]  # those that a person has removed
    renamed: int
    heirs: set[Place]  # new members with a withheld one's name and most of its words: edited copies of it


def member_name(file: str, place: Place, kind: str) -> str:
    """Scanned pages repeat their file's name, since lists, citations and exported files show only the last part."""
    parts = [file, *map(shown, place)]
    if kind == PASTED and place:
        parts[-1] = f"{parts[-2].rpartition('/')[2]} ({parts[-1]})"
    return "/".join(parts)


def free_name(database: Database, wanted: str) -> str:
    wishes = (f"{wanted} ({n})" if n > 1 else wanted for n in count(1))
    return next(name for name in wishes if not documents.by_name(database, name))


def realign(database: Database, file: int, name: str, readings: Sequence[Prepared], removals: Removals) -> Realigned:
    own = documents.of_file(database, file)
    stored = sorted((d for d in own if d.member), key=lambda d: d.missing)
    old = [Seen(d.member, d.digest, d.text_digest) for d in stored]
    new = [Seen(p.reading.member, p.reading.digest, p.text.digest) for p in readings if p.reading.member]
    out = kept_out(removals.members(name, file), old, new)
    new = [member for member in new if member.place not in out]
    found = match(old, new)
    places = with_the_lost(found, (d.member for d in stored), (member.place for member in new))
    moving = [d for d in stored if places[d.member] != d.member]
    withheld = withholding.withheld(database) if moving else set()
    matched = set(found.values())
    come = {p.reading.member: p for p in readings if p.reading.member not in matched}
    heirs = {
        d.member for d in moving if d.id in withheld and d.member in come and _repeats(database, come[d.member], d)
    }
    documents.set_aside(database, (d.id for d in moving))
    for d in moving:
        place = places[d.member]
        documents.move_member(database, d.id, free_name(database, member_name(name, place, d.kind)), place)
    return Realigned({found[d.member]: d.id for d in stored if d.member in found}, out, len(moving), heirs)


def _repeats(database: Database, new: Prepared, old: Document) -> bool:
    """True also where there is no text yet to tell by."""
    texts = contents.text_of(database, old.id), new.text.unpack()
    before, now = (set(pairwise(text.body.split())) for text in texts)
    return not now or len(before & now) >= MOST * len(before)
