"""Capitalised words that stand together, with the words on either side."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass

from explorer.values.personal.persons.traits import Traits, traits

_CAPITALS = "".join(letter for letter in map(chr, range(0x530)) if letter.isupper())
# It may hold the digits that OCR puts for letters. A possessive 's is no part of it.
CAPITALISED = re.compile(rf"[{_CAPITALS}](?<![^\W_].)[^\W_]*(?:(?:-|['’](?![sS]\b))[^\W\d_]+)*")
_BETWEEN = re.compile(r" {1,3}(?:(\w{2,5})(?: \w{2,3})?[ -]|d['’])?")  # perhaps with "van der"
_AFTER_INITIAL = re.compile(r" ?\.-? {0,2}(?:\r?\n)?(?:(\w{2,5})(?: \w{2,3})? )?")
_ENDS_CELL = re.compile(r"""(?: [A-Z]\.?)? ?(?:[\t\r\n;|<"(]|$)""")
_LONG_INITIAL = re.compile(r"[CKSTZP]h|Y[aeou]|[GLNT]y|[CSZ][sz]|Dzh?|Shch|Chr|Fr|Jos|Wm|Thos|Дж|Вл")
_WRAPPED = re.compile(r" ?\r?\n ?")
_BEFORE = re.compile(r"(\W*)((?:[^\W\d_]|-(?=\w))*)")  # read backwards
_AFTER = re.compile(r"(\W{0,4})([^\W\d_]*)")
_ENDS_SENTENCE = re.compile(r"""[.!?…:\n\t"“„«|•]""")
_SMALL_WORDS = ("THE", "OF", "TO")
LOOK_BACK = 40  # characters
LONGEST_GAP = 12  # characters
LONGEST_RUN = 60  # words; a paragraph in capitals is cut at its small words, and past this anywhere
WRAPPED_LINE = 55  # a line this long was ended by the margin, so a name may go on in the next


@dataclass(slots=True)
class NameWord:
    start: int
    end: int
    text: str
    traits: Traits
    initial: bool
    dotted: bool
    first: bool  # in its sentence or line, so that its capital says nothing


@dataclass(slots=True)
class Side:
    """The nearest word on one side, and the spaces and punctuation up to it."""

    gap: str
    word: str


def runs(text: str, czech: bool) -> Iterator[list[NameWord]]:
    run: list[NameWord] = []
    for match in CAPITALISED.finditer(text):
        written, end = match[0], match.end()
        dotted = text.startswith((".", " ."), end)
        initial = len(written) == 1 or (dotted and bool(_LONG_INITIAL.fullmatch(written)))
        word = NameWord(match.start(), end, written, traits(written, czech), initial, dotted, False)
        if run and not (len(run) < LONGEST_RUN and written not in _SMALL_WORDS and _joined(text, run[-1], word)):
            yield run
            run = []
        word.first = not run and _begins_sentence(before(text, word.start))
        run.append(word)
    if run:
        yield run


def _joined(text: str, last: NameWord, word: NameWord) -> bool:
    gap = text[last.end : word.start]
    if gap == " ":
        return True
    if gap == ", ":  # "Smith, John", as lists and mail programs have it
        inverted = word.traits.given and not last.traits.given and not last.initial
        return inverted and last.first and bool(_ENDS_CELL.match(text, word.end))
    if len(gap) > LONGEST_GAP:
        return False
    if between := _BETWEEN.fullmatch(gap) or (last.initial and _AFTER_INITIAL.fullmatch(gap)):
        return not between[1] or between[1] in word.traits.lists.particles
    if not _WRAPPED.fullmatch(gap):
        return False
    return last.end >= WRAPPED_LINE and "\n" not in text[last.end - WRAPPED_LINE : last.end]


def before(text: str, place: int) -> Side:
    match = _BEFORE.match(text[max(place - LOOK_BACK, 0) : place][::-1])
    assert match
    return Side(match[1][::-1], match[2][::-1])


def after(text: str, place: int) -> Side:
    match = _AFTER.match(text, place)
    assert match
    return Side(match[1], match[2])


def _begins_sentence(side: Side) -> bool:
    return not side.word or bool(_ENDS_SENTENCE.search(side.gap))
