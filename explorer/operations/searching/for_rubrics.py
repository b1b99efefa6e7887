"""The queries of rubrics."""

from __future__ import annotations

import re

from explorer import query
from explorer.store.database import Database
from explorer.store.rubrics import Tree
from explorer.store.search_index import CollectionIndex, Spellings

_WORD_OR_PHRASE = re.compile(r'["“”„‟«»][^"“”„‟«»]*["“”„‟«»]|[^\s()"“”„‟«»]+')


def rubric_queries(database: Database, tree: Tree) -> dict[int, query.Query]:
    spellings = Spellings(database)
    return {
        rubric.id: query.resolve(query.parse(in_todays_grammar(rubric.query)), spellings)
        for rubric in tree
        if rubric.query
    }


def in_todays_grammar(stored: str) -> str:
    """Release 0.1 stored queries such as `Smith & Jones` or `to:lessor`, and read them as mere words."""
    try:
        query.parse_for_rubric(stored)
    except query.QueryError:
        return _WORD_OR_PHRASE.sub(lambda piece: _as_words(piece[0]), stored)
    return stored


def _as_words(piece: str) -> str:
    if re.fullmatch(r"AND|OR|NOT|[wW]?/[0-9]+", piece):
        return piece
    words = re.findall(r"[^\W_]+\*?", piece)
    return f'"{" ".join(words)}"' if words else ""


def candidates(database: Database, resolved: query.Query, most: int | None = None) -> list[int]:
    """The first documents in which a rubric's query may mark something."""
    return query.candidates(resolved, CollectionIndex(database))[:most].tolist()  # type: ignore[no-any-return]
