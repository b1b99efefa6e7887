"""Which member is which when a container is read again. A name alone is no guide: namesakes are numbered by place."""

from __future__ import annotations

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import count, groupby

from explorer.store.removals import Removed, member_digest

Place = tuple[str, ...]  # as `Reading.member`


@dataclass(frozen=True)
class Seen:
    """A member as one reading of its container found it."""

    place: Place
    digest: str  # "" if it could not be unpacked
    text: str = ""  # a digest of its text


# What two members must share, given the present place of each one's container. Nothing, if it is false.
Likeness = Callable[[Seen, Place | None], Hashable]
SAME_BYTES: list[Likeness] = [
    lambda m, parent: m.digest and (parent, m.digest, m.place[-1]),
    lambda m, parent: m.digest and (parent, m.digest),
]
MOVED: list[Likeness] = [lambda m, _: m.digest]
# A mail program rewrites a message's headers when it is read or flagged.
SAME_TEXT: list[Likeness] = [
    lambda m, parent: m.text and (parent, m.text, m.place[-1]),
    lambda m, parent: m.text and (parent, m.text),
]
SAME_NAME: list[Likeness] = [lambda m, parent: (parent, m.place[-1])]


def match(old: Sequence[Seen], new: Sequence[Seen]) -> dict[Place, Place]:
    """The new place of each old member that is still there: by its bytes, then its text, then its name."""
    found: dict[Place, Place] = {(): ()}
    free = {member.place: member for member in new}
    lasting = ({member.digest for member in old} & {member.digest for member in new}) - {""}

    def pair(level: list[Seen], tests: list[Likeness], spared: set[str]) -> None:
        for alike in tests:
            if not (left := [m for m in level if m.place not in found and m.digest not in spared]):
                return
            waiting = defaultdict[Hashable, deque[Place]](deque)
            for m in free.values():
                if m.digest not in spared and (key := alike(m, m.place[:-1])):
                    waiting[key].append(m.place)
            for m in left:
                if places := waiting.get(alike(m, found.get(m.place[:-1]))):
                    found[m.place] = free.pop(places.popleft()).place

    # Containers before their members, so that of two equal attachments each stays with its own mail.
    levels = [list(level) for _, level in groupby(sorted(old, key=lambda m: len(m.place)), lambda m: len(m.place))]
    for level in levels:
        pair(level, SAME_BYTES, set())
        pair(level, SAME_TEXT + SAME_NAME, lasting)
    for tests in (SAME_BYTES + MOVED, SAME_TEXT + SAME_NAME):
        for level in levels:
            pair(level, tests, set())
    return found


def with_the_lost(found: Mapping[Place, Place], old: Iterable[Place], new: Iterable[Place]) -> dict[Place, Place]:
    """Adds places for the members that are gone. Each stays under its own container, and gives up its name if asked."""
    places, taken = dict(found), set(new)
    for place in sorted((place for place in old if place not in found), key=len):
        parent, name = places.get(place[:-1], place[:-1]), place[-1]
        wishes = ((*parent, f"{name} ({n})" if n > 1 else name) for n in count(1))
        places[place] = next(wish for wish in wishes if wish not in taken)
        taken.add(places[place])
    return places


def kept_out(removed: Sequence[Removed], old: Sequence[Seen], new: Sequence[Seen]) -> set[Place]:
    """The places of the members that a person took out of the collection, and of all that is inside them."""
    if not removed:
        return set()
    contents = {digest for r in removed for digest in (r.digest, r.text_digest)} - {""}
    names = {r.place for r in removed if not r.digest}

    def is_removed(m: Seen) -> bool:
        return m.digest in contents or m.text in contents or (not m.digest and member_digest(m.place) in names)

    # A copy that was not removed stays in.
    stay = {digest for member in old for digest in (member.digest, member.text)} - {""}
    known = set(match(old, [m for m in new if m.digest in stay or m.text in stay or not is_removed(m)]).values())
    out: set[Place] = set()
    for m in new:
        if m.place[:-1] in out or (m.place not in known and is_removed(m)):
            out.add(m.place)
    return out
