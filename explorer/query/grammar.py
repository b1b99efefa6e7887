"""Parses a query. From the tightest binding to the loosest: proximity, NOT, AND, OR."""

from collections import deque
from collections.abc import Collection

from explorer.errors import QueryError
from explorer.messages import Message
from explorer.query.false_operators import refuse_false_operator
from explorer.query.phrases import phrase_of
from explorer.query.tokens import QUOTES, Token, tokens
from explorer.query.tree import And, Field, Near, Or, Phrase, Query, Unit, Within, walk
from explorer.text.terms import field_key

LONGEST = 4000  # characters: a list of several hundred names fits
DEEPEST = 12  # brackets within brackets, and links in a chain of proximities
FARTHEST = 1000  # words; several pages
FIELDS = ("from", "to", "cc", "subject", "name", "title", "date", "type", "language", "note", "in")


def parse(text: str, fields: Collection[str] = ()) -> Query:
    """`fields` are the collection's own, besides those that all have."""
    if len(text) > LONGEST:
        raise QueryError(Message("The query is longer than {limit} characters. Shorten it.", limit=LONGEST), LONGEST)
    names = [*FIELDS, *(name for name in fields if field_key(name) not in FIELDS)]
    return _Parser(deque(tokens(text, names))).whole()


def parse_for_rubric(text: str) -> Query:
    """A rubric's query marks words, so it must ask for some, and can ask for nothing else."""
    query = parse(text)
    for part in walk(query):
        if isinstance(part, Field | Within):
            raise QueryError(Message("A rubric's query looks only at the text. Take the field out."), part.position)
    if not _asks_for_words(query):
        raise QueryError(Message("NOT only leaves things out. Say what to find as well: lease NOT draft"), 0)
    return query


def _asks_for_words(query: Query) -> bool:
    if isinstance(query, And):
        return any(map(_asks_for_words, query.required))
    return all(map(_asks_for_words, query.options)) if isinstance(query, Or) else True


class _Parser:
    def __init__(self, ahead: deque[Token]) -> None:
        self._ahead, self._depth = ahead, 0
        self._field: Token | None = None  # while its value is being read: from:(chen OR ortiz)

    def whole(self) -> Query:
        self._skip_punctuation()
        if self._ahead[0].kind == "end":
            raise QueryError(Message("Type a word or a number to search for."), 0)
        query = self._any_of()
        if (left := self._ahead[0]).kind != "end":
            raise QueryError(Message("This bracket was never opened. Remove it, or add an opening one."), left.position)
        return query

    def _skip_punctuation(self) -> None:
        while not self._field and (token := self._ahead[0]).kind == "text":
            refuse_false_operator(token, self._ahead[1])
            if phrase_of(token):
                return
            self._ahead.popleft()

    def _take(self, kind: str) -> Token | None:
        self._skip_punctuation()
        return self._ahead.popleft() if self._ahead[0].kind == kind else None

    def _any_of(self) -> Query:
        options = [self._all_of()]
        while self._take("OR"):
            options.append(self._all_of())
        places = [option for option in options if isinstance(option, Within) and not option.query]
        if len(places) == len(options):
            return Within(tuple(name for place in places for name in place.rubrics), None, places[0].position)
        return Or(tuple(options)) if len(options) > 1 else options[0]

    def _all_of(self) -> Query:
        required: list[Query] = []
        excluded: list[Query] = []
        while True:
            (excluded if self._take("NOT") else required).append(self._near())
            if not self._take("AND") and self._ahead[0].kind in ("OR", ")", "end"):
                return _narrowed(required, excluded)

    def _near(self) -> Query:
        left, links = self._operand(), 0
        while operator := self._take("near"):
            right, links = self._operand(), links + 1
            if not all(isinstance(part, Phrase | Near | Or) for side in (left, right) for part in walk(side)):
                message = Message(
                    "Each side of {operator} must be a word, a phrase, or several of them in brackets with OR between.",
                    operator=operator.text,
                )
                raise QueryError(message, operator.position)
            if links > DEEPEST:
                message = Message("At most {limit} distances can follow each other.", limit=DEEPEST)
                raise QueryError(message, operator.position)
            left = Near(left, right, _reach(operator), ordered=operator.text.lower().startswith("pre"))
        return left

    def _operand(self) -> Query:
        self._skip_punctuation()
        token = self._ahead.popleft()
        if token.kind in ("text", "quoted"):
            return _condition(self._field, token) if self._field else phrase_of(token)  # type: ignore[return-value]
        if token.kind == "field" and not self._field:
            self._field = token
            value, self._field = self._operand(), None
            return value
        if token.kind == "end":
            raise QueryError(Message("The query ends too soon. Add a word or a phrase."), token.position)
        if token.kind != "(":
            raise QueryError(Message("A word or a phrase is missing before “{text}”.", text=token.text), token.position)
        return self._bracketed(token)

    def _bracketed(self, opening: Token) -> Query:
        if self._depth == DEEPEST:
            message = Message("Brackets can be at most {limit} deep. Remove some.", limit=DEEPEST)
            raise QueryError(message, opening.position)
        self._depth += 1
        inner = self._any_of()
        self._depth -= 1
        if not self._take(")"):
            raise QueryError(Message("This bracket is never closed. Add a closing one."), opening.position)
        return inner


def _condition(field: Token, value: Token) -> Query:
    literal = "=" * value.text.startswith("=")
    text = value.text.removeprefix("=").strip(QUOTES + "'‘’" * (value.kind == "quoted"))
    if field_key(field.text) == "in":
        return Within((text,), None, value.position)
    return Field(field.text, literal + text, value.position)


def _reach(operator: Token) -> int | Unit:
    reach = operator.text.partition("/")[2].lower()
    if not reach.isdigit():
        return "sentence" if reach.startswith("s") else "paragraph"
    if not 1 <= int(reach) <= FARTHEST:
        raise QueryError(Message("Give a distance from 1 to {limit} words.", limit=FARTHEST), operator.position)
    return int(reach)


def _narrowed(required: list[Query], excluded: list[Query]) -> Query:
    """`in:` applies to all that stands beside it."""
    places = [part for part in required if isinstance(part, Within) and not part.query]
    rest = [part for part in required if part not in places]
    inner = And(tuple(rest), tuple(excluded)) if excluded or len(rest) > 1 else next(iter(rest), None)
    narrowed = [Within(place.rubrics, inner, place.position) for place in places]
    return And(tuple(narrowed)) if len(narrowed) > 1 else narrowed[0] if narrowed else inner  # type: ignore[return-value]
