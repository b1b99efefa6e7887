"""Which mentions are of one person. In doubt they are two: letting one out must not let out a relative."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from explorer.values.found import Found
from explorer.values.personal.persons.lists import known
from explorer.values.personal.persons.page import Name, ScannedText
from explorer.values.personal.persons.runs import before
from explorer.values.personal.persons.traits import russian_readings

_IS_WOMAN = dict.fromkeys(["mrs", "ms", "miss", "lady", "dame", "pani", "slecna"], True) | dict.fromkeys(
    ["mr", "sir", "lord", "pan"], False
)
_CZECH_WOMAN = re.compile(r"(?i)(?:ov|[sc]k|[nlrh])(?:á|é|ou)$")


class _Person(NamedTuple):
    stems: frozenset[str]
    woman: bool | None  # None if the mention does not show it


def valued(page: ScannedText, names: list[Name]) -> Iterator[Found]:
    """A short mention has the value of the one full name in the text that it can stand for."""
    people = [_Person(frozenset(w.traits.stem for w in name if not w.initial), _is_woman(page, name)) for name in names]
    by_stem: dict[str, set[_Person]] = defaultdict(set)
    for person in people:
        for stem in person.stems if len(person.stems) > 1 else ():
            by_stem[stem].add(person)
    for name, person in zip(names, people, strict=True):
        initials = [word.traits.stem[0] for word in name if word.initial]
        fuller = [other for other in by_stem.get(min(person.stems, default=""), ()) if _fits(person, initials, other)]
        fullest = max(fuller, key=lambda other: (len(other.stems), other.woman is not None), default=person)
        if all(other.stems <= fullest.stems and other.woman in (None, fullest.woman) for other in fuller):
            person = fullest
        value = [*sorted(person.stems), *(initials if len(person.stems) < 2 else ()), *"♀" * bool(person.woman)]
        dot = name[-1].initial and page.text.startswith(".", name[-1].end)
        yield Found(name[0].start, name[-1].end + dot, " ".join(value))


def _fits(short: _Person, initials: list[str], full: _Person) -> bool:
    if not short.stems <= full.stems or {short.woman, full.woman} == {True, False}:
        return False
    if short.woman is not None and full.woman is None and len(short.stems) == 1:
        return False
    return not initials or len(short.stems) > 1 or any(stem[0] == initials[0] for stem in full.stems - short.stems)


def _is_woman(page: ScannedText, name: Name) -> bool | None:
    words = [word for word in name if not word.initial]
    if not words:
        return None
    if words[0].traits.russian:
        for word in words:
            readings = [r.tag for r in russian_readings(word.text.lower()) if r.tag.number == "sing"]
            genders = {tag.gender for tag in readings if tag.grammemes & {"Name", "Patr", "Surn"}}
            if genders in ({"femn"}, {"masc"}):
                return genders == {"femn"}
        return None
    if page.czech:
        surnames = [word.text for word in words if word.traits.surname or not word.traits.given]
        return any(map(_CZECH_WOMAN.search, surnames)) if surnames else None
    if (titled := _IS_WOMAN.get(page.entry(before(page.text, name[0].start)))) is not None:
        return titled
    female, male = (
        words[0].traits.entry in known("person", f"names/{sex}", locales="en") for sex in ("female", "male")
    )
    return female if len(words) > 1 and female != male else None
