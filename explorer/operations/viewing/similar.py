"""More like this. In a large collection the index first picks the documents that share the rarest words."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass

from explorer.meaning.editions import is_installed
from explorer.operations.meaning import asking
from explorer.operations.running.jobs import Job, Task, run
from explorer.operations.searching.shortlist import shortlist
from explorer.operations.workspace import Workspace
from explorer.store import contents, documents
from explorer.store.tokens import Block, block_documents, thaw
from explorer.text.corpus import Corpus, join, tokenise

BUDGET = 8_000_000  # characters compared closely: a third of a second
LEAST = 0.15  # cosines under this share only everyday words


@dataclass(frozen=True)
class Like:
    document: int
    start: int
    end: int
    score: float


def passages_like(
    workspace: Workspace, document: int, start: int, end: int, most: int = 100, among: Collection[int] | None = None
) -> list[Like]:
    """With the meaning model, also in other words and other languages."""
    language = documents.require(workspace.database, document).language
    text = contents.text_of(workspace.database, document).body[start:end]
    if is_installed() and any(map(str.isalnum, text)):
        replies = asking.ask(workspace, text[: asking.LONGEST_QUESTION], most + 1, among, (document, start, end)).best
        found = [Like(reply.document, reply.start, reply.end, reply.score) for reply in replies]
    else:
        sample = tokenise([text], [language])
        blocks = shortlist(workspace.database, sample, BUDGET, among)
        ids, runs = block_documents(blocks), run(Job(), workspace.desk, Task(_passages, (sample, blocks, most + 1)))
        found = [Like(ids[place - 1], first, stop, score) for place, first, stop, score in runs]
    return [f for f in found if f.score >= LEAST and not (f.document == document and f.start < end and start < f.end)]


def documents_like(
    workspace: Workspace, document: int, most: int = 50, among: Collection[int] | None = None
) -> list[Like]:
    sample = thaw(contents.blocks_of(workspace.database, [document])).compact()
    if not sample.sentence_count:
        return []
    blocks = shortlist(workspace.database, sample, BUDGET, among)
    scores = run(Job(), workspace.desk, Task(_documents, (sample, blocks)))
    ranked = sorted(zip(scores, block_documents(blocks), strict=True), reverse=True)
    return [Like(key, 0, 0, score) for score, key in ranked if key != document and score > 0][:most]


def _passages(sample: Corpus, blocks: list[Block], most: int) -> list[tuple[int, int, int, float]]:
    from explorer.learning.similarity import like_passage

    return like_passage(join([sample, thaw(blocks)]), most)


def _documents(sample: Corpus, blocks: list[Block]) -> list[float]:
    from explorer.learning.similarity import like_document

    return like_document(join([sample, thaw(blocks)])).tolist()  # type: ignore[no-any-return]
