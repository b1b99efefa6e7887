"""Parses a query. From the tightest binding to the loosest: proximity, NOT, AND, OR."""

from collections import deque

from explorer.errors import QueryError
from explorer.messages import Message
from explorer.query.tokens import Token, tokens
from explorer.query.tree import And, Near, Or, Phrase, Query

LONGEST = 4000  # characters: a list of several hundred names fits
DEEPEST = 8  # brackets within brackets; FTS5's parser has a stack of 100, and a level can take 9
FARTHEST = 1000  # words; several pages


def parse(text: str) -> Query:
    if len(text) > LONGEST:
        raise QueryError(Message("The query is longer than {limit} characters. Shorten it.", limit=LONGEST), LONGEST)
    ahead = deque(tokens(text))
    if ahead[0].kind == "end":
        raise QueryError(Message("Type a word or a number to search for."), 0)
    query = _any_of(ahead, 0)
    if ahead[0].kind != "end":
        raise QueryError(Message("This bracket was never opened. Remove it, or add an opening one."), ahead[0].position)
    return query


def _take(ahead: deque[Token], kind: str) -> Token | None:
    return ahead.popleft() if ahead[0].kind == kind else None


def _any_of(ahead: deque[Token], depth: int) -> Query:
    options = [_all_of(ahead, depth)]
    while _take(ahead, "OR"):
        options.append(_all_of(ahead, depth))
    return Or(tuple(options)) if len(options) > 1 else options[0]


def _all_of(ahead: deque[Token], depth: int) -> Query:
    start = ahead[0].position
    required: list[Query] = []
    excluded: list[Query] = []
    while True:
        (excluded if _take(ahead, "NOT") else required).append(_near(ahead, depth))
        if not _take(ahead, "AND") and ahead[0].kind in ("OR", ")", "end"):
            break
    if not required:
        raise QueryError(Message("NOT only leaves things out. Say what to find as well: lease NOT draft"), start)
    return And(tuple(required), tuple(excluded)) if excluded or len(required) > 1 else required[0]


def _near(ahead: deque[Token], depth: int) -> Query:
    left = _operand(ahead, depth)
    while operator := _take(ahead, "near"):
        distance = int(operator.text.partition("/")[2])
        if not 1 <= distance <= FARTHEST:
            raise QueryError(Message("Give a distance from 1 to {limit} words.", limit=FARTHEST), operator.position)
        left = Near(_phrases(left, operator), _phrases(_operand(ahead, depth), operator), distance)
    return left


def _phrases(side: Query, operator: Token) -> tuple[Phrase, ...]:
    if isinstance(side, Phrase):
        return (side,)
    if isinstance(side, Or):
        return tuple(phrase for option in side.options for phrase in _phrases(option, operator))
    raise QueryError(
        Message(
            "Each side of {operator} must be a word, a phrase, or several of them in brackets with OR between.",
            operator=operator.text,
        ),
        operator.position,
    )


def _operand(ahead: deque[Token], depth: int) -> Query:
    token = ahead.popleft()
    if token.phrase:
        return token.phrase
    if token.kind == "end":
        raise QueryError(Message("The query ends too soon. Add a word or a phrase."), token.position)
    if token.kind != "(":
        raise QueryError(Message("A word or a phrase is missing before “{text}”.", text=token.text), token.position)
    if depth == DEEPEST:
        raise QueryError(Message("Brackets can be at most {limit} deep. Remove some.", limit=DEEPEST), token.position)
    inner = _any_of(ahead, depth + 1)
    if not _take(ahead, ")"):
        raise QueryError(Message("This bracket is never closed. Add a closing one."), token.position)
    return inner
