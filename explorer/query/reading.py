"""How a query was read, in words."""

from collections.abc import Callable, Sequence

from explorer.messages import Message
from explorer.query.false_operators import remark_on
from explorer.query.tree import And, Field, Near, Or, Phrase, Query, Within, walk
from explorer.text.terms import field_key, form_of

SHOWN_FORMS = 12


def reading(query: Query) -> str:
    match query:
        case Phrase():
            return _phrase(query)
        case Near():
            return _near(query)
        case Field():
            return _field(query)
        case Within(rubrics, inner):
            names = _joined([Message("“{text}”", text=name) for name in rubrics], _either)
            if inner:
                return Message("{query}, in the passages of {rubric}", query=_grouped(inner), rubric=names)
            return Message("the passages of {rubric}", rubric=names)
        case Or(options):
            return _joined(list(map(_grouped, options)), _either)
        case And(required, excluded):
            wanted = _joined(list(map(_grouped, required)), _both) if required else Message("every document")
            if not excluded:
                return wanted
            unwanted = _grouped(Or(excluded) if len(excluded) > 1 else excluded[0])
            return Message("{wanted}, but NOT {unwanted}", wanted=wanted, unwanted=unwanted)


def _either(first: str, second: str) -> str:
    return Message("{first} OR {second}", first=first, second=second)


def _both(first: str, second: str) -> str:
    return Message("{first} AND {second}", first=first, second=second)


def _joined(parts: Sequence[str], join: Callable[[str, str], str]) -> str:
    """By halves, since messages nest and a list may have hundreds of names."""
    half = len(parts) // 2
    return join(_joined(parts[:half], join), _joined(parts[half:], join)) if half else parts[0]


def _grouped(query: Query) -> str:
    return reading(query) if isinstance(query, Phrase | Field) else Message("({query})", query=reading(query))


def _phrase(phrase: Phrase) -> str:
    text = phrase.written
    if phrase.manner == "literal" or not phrase.words:
        return Message("exactly “{text}”", text=text)
    if any(phrase.signs):
        return Message("“{text}” with its signs", text=text)
    if len(phrase.words) > 1:
        return Message("the phrase “{text}”", text=text)
    if (form := phrase.words[0].form).endswith("*") and form[:-1].isalnum():
        return Message("a word that begins with “{text}”", text=form[:-1])
    if phrase.words[0].is_pattern:
        return Message("a word that fits “{text}”", text=form)
    if phrase.manner == "quoted":
        return Message("“{text}” in its own forms", text=text)
    return Message("“{text}”", text=text)


def _near(near: Near) -> str:
    sides = {"left": _grouped(near.left), "right": _grouped(near.right)}
    if isinstance(near.reach, int):
        where = Message("within {n} word", "within {n} words", n=near.reach)
    else:
        where = Message("in one sentence") if near.reach == "sentence" else Message("in one paragraph")
    if near.ordered:
        return Message("{left} and then {right} {where}", where=where, **sides)
    return Message("{left} and {right} {where}", where=where, **sides)


def _field(field: Field) -> str:
    low, dots, high = field.value.partition("..")
    if dots and low and high:
        return Message("{name} is from {first} to {last}", name=field.name, first=low, last=high)
    if dots and low:
        return Message("{name} is {first} or later", name=field.name, first=low)
    if dots:
        return Message("{name} is {last} or earlier", name=field.name, last=high)
    if field.value == "*":
        return Message("{name} is not empty", name=field.name)
    if field.value.startswith("=") or field_key(field.name) == "date":
        return Message("{name} is {value}", name=field.name, value=field.value.removeprefix("="))
    return Message("{name} has “{value}”", name=field.name, value=field.value)


def remarks(query: Query) -> list[str]:
    """On a resolved query: words that look like operators, and words that no document has."""
    phrases = [part for part in walk(query) if isinstance(part, Phrase)]
    found = [remark_on(phrase.written) for phrase in phrases if phrase.manner == "bare" and len(phrases) > 1]
    if absent := dict.fromkeys(word.form for phrase in phrases for word in phrase.words if not word.terms):
        found.append(Message("No document has: {words}", words=", ".join(absent)))
    return list(dict.fromkeys(filter(None, found)))


def forms_found(query: Query) -> dict[str, str]:
    """For each word of a resolved query that stands for others: the shortest of those."""
    listed = {}
    for word in (word for part in walk(query) if isinstance(part, Phrase) for word in part.words):
        forms = sorted(set(map(form_of, word.terms)), key=lambda form: (len(form), form))
        if forms and forms != [word.form]:
            listed[word.form] = ", ".join(forms[:SHOWN_FORMS]) + "…" * (len(forms) > SHOWN_FORMS)
    return listed
