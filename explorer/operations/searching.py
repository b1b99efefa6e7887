"""Searching the collection. The index finds the documents; their hits are found only when they are wanted."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from explorer import query
from explorer.operations.running.jobs import batches
from explorer.store import contents, search_index
from explorer.store.database import Database
from explorer.store.rubrics import Tree
from explorer.store.tokens import block_documents, thaw
from explorer.text.words import split_words

BATCH = 100  # documents
SIGNS = "§№$€£%"  # part of a hit when they stand right before or after it, and in the query too


@dataclass(frozen=True)
class Search:
    text: str
    query: query.Query
    documents: list[int]


@dataclass(frozen=True, slots=True)
class Hit:
    document: int
    start: int
    end: int


def _resolved(database: Database, text: str) -> query.Query:
    return query.resolve(query.parse(text), search_index.Spellings(database))


def rubric_queries(database: Database, tree: Tree) -> dict[int, query.Query]:
    return {rubric.id: _resolved(database, rubric.query) for rubric in tree if rubric.query}


def candidates(database: Database, resolved: query.Query, most: int = -1) -> list[int]:
    expression = query.to_fts(resolved)
    return search_index.matching(database, expression, most) if expression else []


def run(database: Database, text: str) -> Search:
    resolved = _resolved(database, text)
    found = candidates(database, resolved)
    if not query.exact(resolved):
        found = sorted({document for document, _, _ in _word_hits(database, resolved, found)})
    return Search(text, resolved, found)


def _word_hits(database: Database, resolved: query.Query, keys: Sequence[int]) -> Iterator[tuple[int, int, int]]:
    for batch in batches(keys, lambda _: 1, BATCH):
        blocks = contents.blocks_of(database, batch)
        ids = block_documents(blocks)
        yield from sorted(
            (ids[place], first, stop) for place, first, stop in query.find(resolved, thaw(blocks)).tolist()
        )


def hits(database: Database, found: Search, keys: Sequence[int]) -> Iterator[Hit]:
    """In these documents, in reading order."""
    current, signs = 0, "".join(sign for sign in SIGNS if sign in found.text)
    for document, first, stop in _word_hits(database, found.query, keys):
        if document != current:
            current, text = document, contents.text_of(database, document).body
            _, starts, ends = split_words(text)
        yield Hit(document, *_widened(text, int(starts[first]), int(ends[stop - 1]), signs))


def _widened(text: str, start: int, end: int, signs: str) -> tuple[int, int]:
    """`§ 5(a)` is found by its words, and shown whole."""
    if text[end : end + 1] == ")" and text.count("(", start, end) > text.count(")", start, end):
        end += 1
    before = text[max(start - 2, 0) : start]
    if signs and before.rstrip().endswith(tuple(signs)):
        start -= len(before) - len(before.rstrip()) + 1
    return start, end + bool(signs and text[end : end + 1] and text[end] in signs)
