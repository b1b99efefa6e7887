"""How documents are related: threads of mail, groups of near-copies, and the differences between any two.

These depend on the whole collection, so they are worked out when first asked for, and kept until it changes.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable
from functools import wraps
from typing import TypeVar
from weakref import WeakKeyDictionary

from explorer.catalogue.differences import Difference, differences
from explorer.catalogue.near_copies import find_groups
from explorer.catalogue.threads import Mail, find_contained, find_threads
from explorer.store import catalogue, contents, documents
from explorer.store.database import Database

T = TypeVar("T")


def _kept(work: Callable[[Database], T]) -> Callable[[Database], T]:
    results: WeakKeyDictionary[Database, tuple[object, T]] = WeakKeyDictionary()

    @wraps(work)
    def recalled(database: Database) -> T:
        stamp = catalogue.stamp(database)
        if database not in results or results[database][0] != stamp:
            results[database] = stamp, work(database)
        return results[database][1]

    return recalled


@_kept
def _threads(database: Database) -> list[list[Mail]]:
    return find_threads(
        [
            Mail(key, message_id, tuple(replies_to.splitlines()), subject, people)
            for key, message_id, replies_to, subject, people in catalogue.mails(database)
        ]
    )


@_kept
def threads(database: Database) -> dict[int, int]:
    """For each mail, the first message of its thread."""
    return {mail.document: thread[0].document for thread in _threads(database) for mail in thread}


@_kept
def contained(database: Database) -> set[int]:
    """The mails that need not be read, since another holds all their words and attachments; and those attachments."""
    attached: dict[int, set[str]] = defaultdict(set)
    for mail, digest in catalogue.attached_digests(database):
        attached[mail].add(digest)

    def text_of(mail: int) -> str:
        return contents.text_of(database, mail).body

    several = (thread for thread in _threads(database) if len(thread) > 1)
    mails = set().union(*(find_contained(thread, text_of, attached.__getitem__) for thread in several))
    # What was not read cannot be shown to be anywhere else.
    mails -= set(documents.ids_not_fully_read(database))
    # A message that is itself attached goes with the mail that carries it.
    families = catalogue.families(database)
    mails -= families.keys()
    return mails | {attachment for attachment, holder in families.items() if holder in mails}


@_kept
def groups(database: Database) -> dict[int, int]:
    """For each document that has copies or near-copies, the one of them that was added first."""
    keys, joined = catalogue.sketches(database)
    firsts = find_groups(joined).tolist()
    sizes = Counter(firsts)
    return {key: keys[first] for key, first in zip(keys, firsts, strict=True) if sizes[first] > 1}


def compare(database: Database, old: int, new: int) -> list[Difference]:
    return differences(*(contents.text_of(database, documents.require(database, key).id).body for key in (old, new)))
