"""Passages that answer a question in plain language, or that are like a pasted clause, in any language.

The index picks documents by the question's words. Their best passages are encoded on the spot, and compete with all
that were encoded before. A passage's score is the sum of how close its meaning is and how well its words match.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass

import numpy as np

from explorer.arrays import Floats, Ints
from explorer.errors import InputError
from explorer.meaning import passages
from explorer.meaning.editions import is_installed
from explorer.messages import Message
from explorer.operations.meaning import filling, stock
from explorer.operations.meaning.encoding import encode, vectors_for
from explorer.operations.meaning.filling import Share
from explorer.operations.running.jobs import Job, Task, run
from explorer.operations.searching.shortlist import shortlist
from explorer.operations.workspace import Workspace
from explorer.store import documents, vectors
from explorer.store.database import Database
from explorer.store.tokens import Block, block_documents, thaw
from explorer.text.corpus import Corpus, tokenise
from explorer.text.language import UNKNOWN, detect

LONGEST_QUESTION = 20_000  # characters: a long clause
BUDGET = 5_000_000  # characters whose words are compared closely
ON_THE_SPOT = 32  # passages that are encoded while the person waits
SMALL = 6_000_000  # characters that two cores encode in about a minute
LANGUAGES = 6  # the collection's commonest, in which the question's words are looked for
# A passage with all of the question's words gains this many standard deviations of closeness. From training splits.
WORDS_WEIGHT = 4.0
# The closeness of unrelated passages, and for how many of them that counts beside the collection's own.
USUAL, SPREAD, PRIOR = 0.15, 0.12, 20
MIDDLE = 3.0  # the sum that is shown as a score of one half


@dataclass(frozen=True, slots=True)
class Reply:
    document: int
    start: int
    end: int
    score: float


@dataclass(frozen=True)
class Replies:
    best: list[Reply]
    encoded: int  # documents that were read whole for their meaning; the others were found by their words alone
    documents: int
    has_model: bool

    @property
    def reach(self) -> str:
        """How much of the collection the answer rests on."""
        if not self.has_model:
            return Message("By words alone. The meaning model would also find other wordings and other languages.")
        if self.encoded < self.documents:
            return Message(
                "By meaning in {done} of {total} documents, and by words in the rest.",
                done=self.encoded,
                total=self.documents,
            )
        return Message("By meaning and words, in all documents.")


def shares_for(database: Database, question: str) -> list[Share]:
    """A few English words are often taken for some other language, but hardly for one that the collection is in."""
    language = detect(question)
    is_foreign = language not in ("en", UNKNOWN) and (language in documents.languages(database) or len(question) > 60)
    letters = "".join(filter(str.isalpha, question))
    return filling.shares(database, letters.isascii() and not is_foreign) if is_installed() else []


def prepare(workspace: Workspace, job: Job, question: str) -> None:
    """Encodes a small collection whole."""
    database, shares = workspace.database, shares_for(workspace.database, question)
    if database.writable and sum(length for s in shares for _, length in filling.lacking(database, s)) <= SMALL:
        filling.fill(workspace, job, shares)


def ask(workspace: Workspace, question: str, top: int = 50, among: Collection[int] | None = None) -> Replies:
    """It writes nothing, so any thread may ask."""
    database = workspace.database
    if len(question) > LONGEST_QUESTION:
        raise InputError(Message("A question can be at most {most} characters long.", most=LONGEST_QUESTION))
    if not any(map(str.isalnum, question)):
        raise InputError(Message("Type a question, or paste a clause."))
    languages = list(documents.languages(database))[:LANGUAGES] or [UNKNOWN]
    sample = tokenise([question] * len(languages), languages)
    spans, words = run(Job(), workspace.desk, Task(_by_words, (sample, shortlist(database, sample, BUDGET, among))))
    shares, total = shares_for(database, question), sum(documents.languages(database).values())
    found = [_by_meaning(workspace, share, question, spans, words) for share in shares] or [
        (spans, WORDS_WEIGHT * words)
    ]
    everywhere, sums = map(np.concatenate, zip(*found, strict=True))
    best = _best(database, everywhere, sums, top, among)
    lacking = sum(vectors.count_lacking(database, share.edition.version, share.languages) for share in shares)
    return Replies(best, total - lacking if shares else 0, total, is_installed())


def _by_words(sample: Corpus, blocks: list[Block]) -> tuple[Ints, Floats]:
    """The passages that share a word with the question, best first."""
    corpus = thaw(blocks)
    scores = passages.word_scores(sample, corpus, runs := passages.cut(corpus))
    order = np.argsort(-scores, kind="stable")[: np.count_nonzero(scores)]
    return passages.spans(corpus, runs[order], block_documents(blocks)), scores[order]


def _by_meaning(workspace: Workspace, share: Share, question: str, spans: Ints, words: Floats) -> tuple[Ints, Floats]:
    """The share's passages, whether stored or found by their words, with their sums."""
    database, edition = workspace.database, share.edition
    (wanted,) = run(Job(), workspace.desk, Task(encode, (edition, [question])))
    stored, closeness = stock.cosines(database, edition, wanted)
    language_of = vectors.languages_by_id(database, share.languages)
    is_ours, has_words = language_of[stored[:, 0]] >= 0, language_of[spans[:, 0]] >= 0
    stored, closeness, spans, words = stored[is_ours], closeness[is_ours], spans[has_words], words[has_words]
    usual, spread = _usual(closeness, language_of[stored[:, 0]], len(share.languages))

    places = _places(spans, stored)
    sums = (closeness - usual[language_of[stored[:, 0]]]) / spread
    sums[places[places >= 0]] += WORDS_WEIGHT * words[places >= 0]
    spans, words = spans[places < 0], words[places < 0]
    fresh, _ = vectors_for(workspace, Job(), edition, spans[:ON_THE_SPOT], executor=workspace.desk, keep=False)
    meanings = (fresh @ wanted - usual[language_of[spans[:ON_THE_SPOT, 0]]]) / spread
    # Those that there was no time for are taken to be as far off as the farthest quarter of these.
    guessed = np.full(len(spans) - len(meanings), np.quantile(meanings, 0.25) if len(meanings) else 0)
    return np.concatenate([stored, spans]), np.concatenate([sums, np.r_[meanings, guessed] + WORDS_WEIGHT * words])


def _usual(closeness: Floats, languages: Ints, count: int) -> tuple[Floats, float]:
    """Each language's mean, since texts in the question's own language seem closer; and the spread around those."""
    sizes, sums = (np.bincount(languages, weights, count) for weights in (None, closeness))
    overall = (sums.sum() + PRIOR * USUAL) / (sizes.sum() + PRIOR)
    means = (sums + PRIOR * overall) / (sizes + PRIOR)
    squares = np.square(closeness - means[languages]).sum() + PRIOR * SPREAD**2
    return means, float(np.sqrt(squares / (len(closeness) + PRIOR)))


def _places(spans: Ints, stored: Ints) -> Ints:
    """Where each span is among the stored ones, or -1."""
    near = np.flatnonzero(np.isin(stored[:, 0], spans[:, 0]))
    known = dict(zip(map(tuple, stored[near].tolist()), near.tolist(), strict=True))
    return np.array([known.get(tuple(span), -1) for span in spans.tolist()], np.int64)


def _best(database: Database, spans: Ints, sums: Floats, top: int, among: Collection[int] | None) -> list[Reply]:
    """None overlapping."""
    places = np.arange(len(sums)) if among is None else np.flatnonzero(np.isin(spans[:, 0], list(among)))
    if len(places) > (enough := 8 * max(top, 1)):
        places = places[np.argpartition(-sums[places], enough)[:enough]]
    taken, found = defaultdict[int, list[Reply]](list), list[Reply]()
    living = documents.existing(database, set(spans[places, 0].tolist()))
    for place in places[np.argsort(-sums[places], kind="stable")].tolist():
        key, start, end = spans[place].tolist()
        if len(found) < top and key in living and not any(r.start < end and start < r.end for r in taken[key]):
            found.append(reply := Reply(key, start, end, float(1 / (1 + np.exp((MIDDLE - sums[place]) / 1.5)))))
            taken[key].append(reply)
    return found
