"""More like this. In a large collection the index first picks the documents that share the rarest words."""

from __future__ import annotations

import math
from collections import Counter
from dataclasses import dataclass
from itertools import accumulate

from explorer.operations.running.jobs import Job, Task, run
from explorer.operations.workspace import Workspace
from explorer.store import contents, documents, search_index
from explorer.store.tokens import Block, block_documents, thaw
from explorer.text.corpus import Corpus, join, tokenise
from explorer.text.terms import family

BUDGET = 8_000_000  # characters compared closely: a third of a second
PROBED_WORDS, TELLING_WORDS = 150, 25
COMMON = 3000  # documents; a word in more says little, and takes long to look up
LEAST = 0.15  # cosines under this share only everyday words


@dataclass(frozen=True)
class Like:
    document: int
    start: int
    end: int
    score: float


def passages_like(workspace: Workspace, document: int, start: int, end: int, most: int = 100) -> list[Like]:
    language = documents.require(workspace.database, document).language
    sample = tokenise([contents.text_of(workspace.database, document).body[start:end]], [language])
    blocks = _shortlist(workspace, sample)
    ids = block_documents(blocks)
    runs = run(Job(), workspace.desk, Task(_passages, (sample, blocks, most + 1)))
    found = (Like(ids[place - 1], first, stop, score) for place, first, stop, score in runs)
    return [f for f in found if f.score >= LEAST and not (f.document == document and f.start < end and start < f.end)]


def documents_like(workspace: Workspace, document: int, most: int = 50) -> list[Like]:
    sample = thaw(contents.blocks_of(workspace.database, [document])).compact()
    if not sample.sentence_count:
        return []
    blocks = _shortlist(workspace, sample)
    scores = run(Job(), workspace.desk, Task(_documents, (sample, blocks)))
    ranked = sorted(zip(scores, block_documents(blocks), strict=True), reverse=True)
    return [Like(key, 0, 0, score) for score, key in ranked if key != document and score > 0][:most]


def _shortlist(workspace: Workspace, sample: Corpus) -> list[Block]:
    database = workspace.database
    lengths = documents.lengths(database)
    if sum(lengths.values()) <= BUDGET:
        return contents.blocks_of(database, lengths)
    uses = Counter(family(sample.lexicon.stems[word]) for word in sample.words.tolist())
    probed = sorted(uses, key=lambda key: -len(key) * math.log(1 + uses[key]))[:PROBED_WORDS]
    holders = sorted(
        (own for key in probed if len(own := search_index.matching(database, f'"{key}"*', COMMON)) > 1), key=len
    )
    shared = Counter[int]()
    for own in holders[:TELLING_WORDS]:
        shared.update(dict.fromkeys(own, round(100 * math.log(1 + len(lengths) / len(own)))))
    ranked = [key for key, _ in shared.most_common() if key in lengths]
    spent = accumulate((lengths[key] for key in ranked), initial=0)
    return contents.blocks_of(database, (key for key, before in zip(ranked, spent, strict=False) if before < BUDGET))


def _passages(sample: Corpus, blocks: list[Block], most: int) -> list[tuple[int, int, int, float]]:
    from explorer.learning.similarity import like_passage

    return like_passage(join([sample, thaw(blocks)]), most)


def _documents(sample: Corpus, blocks: list[Block]) -> list[float]:
    from explorer.learning.similarity import like_document

    return like_document(join([sample, thaw(blocks)])).tolist()  # type: ignore[no-any-return]
