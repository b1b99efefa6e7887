"""The search grammar: `parse`, then `resolve` against a collection, then ask the index (`to_fts`) or a batch."""

from explorer.errors import QueryError
from explorer.query.fts import exact, to_fts
from explorer.query.grammar import parse
from explorer.query.keys import Dictionary, resolve
from explorer.query.matching import find, matching_sentences
from explorer.query.tree import Query

__all__ = ["Dictionary", "Query", "QueryError", "exact", "find", "matching_sentences", "parse", "resolve", "to_fts"]
