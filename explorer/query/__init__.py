"""The search grammar: `parse`, then `resolve` against a collection, then `select` its documents and `find` the hits."""

from explorer.errors import QueryError
from explorer.query.grammar import parse, parse_for_rubric
from explorer.query.matching import find, matching_sentences
from explorer.query.resolving import resolve
from explorer.query.selecting import candidates, select, select_first
from explorer.query.tree import Query, needs_text

__all__ = [
    "Query",
    "QueryError",
    "candidates",
    "find",
    "matching_sentences",
    "needs_text",
    "parse",
    "parse_for_rubric",
    "resolve",
    "select",
    "select_first",
]
