"""Encoding every passage of the collection, so that questions reach them all. It can be stopped, and goes on later."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from contextlib import nullcontext
from dataclasses import dataclass

from explorer.errors import InputError
from explorer.meaning import passages
from explorer.meaning.editions import ENGLISH, MULTILINGUAL, Edition, is_installed
from explorer.messages import Message
from explorer.operations.meaning.encoding import WORTH_PROCESSES, vectors_for
from explorer.operations.running.jobs import Job, batches
from explorer.operations.running.pool import Pool
from explorer.operations.workspace import Workspace
from explorer.store import contents, documents, vectors
from explorer.store.database import Database
from explorer.store.tokens import block_documents, thaw

BATCH = 200_000  # characters between two notes of which documents are done


@dataclass(frozen=True)
class Share:
    """The documents that one edition of the model reads."""

    edition: Edition
    languages: tuple[str, ...]


def shares(languages: Collection[str], english_question: bool) -> list[Share]:
    """English against English has a model of its own, which is better at that and twice as fast."""
    english = ("en",) if english_question and "en" in languages else ()
    others = tuple(language for language in languages if language not in english)
    return [share for share in (Share(ENGLISH, english), Share(MULTILINGUAL, others)) if share.languages]


def lacking(database: Database, share: Share) -> list[tuple[int, int]]:
    """Documents and their lengths."""
    return vectors.lacking(database, share.edition.version, share.languages)


def fill_all(workspace: Workspace, job: Job, any_language: bool) -> int:
    """For English questions, or for those in `any_language`."""
    workspace.database.require_writable()
    if not is_installed():
        raise InputError(Message("The meaning model is not installed."))
    kinds = (True, False) if any_language else (True,)
    return sum(fill(workspace, job, shares(documents.languages(workspace.database), english)) for english in kinds)


def fill(workspace: Workspace, job: Job, wanted: Sequence[Share]) -> int:
    """Returns how many documents it encoded."""
    database, done = workspace.database, 0
    waiting = [(share.edition, lacking(database, share)) for share in wanted]
    total = sum(len(rows) for _, rows in waiting)
    is_long = sum(length for _, rows in waiting for _, length in rows) > WORTH_PROCESSES * passages.LONGEST
    # The window's has a process of its own, so that giving way does not end those that have the rubrics' models loaded.
    with (
        Pool(1, background=True) if workspace.interactive else nullcontext(workspace.pool if is_long else None) as pool
    ):
        for edition, batch in ((e, part) for e, rows in waiting for part in batches(rows, lambda row: row[1], BATCH)):
            job.report(Message("Reading for meaning: {done} of {total}", done=done, total=total), done, total)
            corpus = thaw(blocks := contents.blocks_of(database, keys := [key for key, _ in batch]))
            spans = passages.spans(corpus, passages.cut(corpus), block_documents(blocks))
            vectors_for(workspace, job, edition, spans, executor=pool)
            with database.transaction():
                vectors.set_whole(database, edition.version, keys)
            done += len(keys)
    return done
