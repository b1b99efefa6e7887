"""Whether a candidate that no title announces is a person. In doubt it is: a review drops a value with one key."""

from __future__ import annotations

import re
from dataclasses import dataclass

from explorer.values.found import plain
from explorer.values.personal.persons.page import Name, ScannedText
from explorer.values.personal.persons.runs import NameWord, Side, after, before
from explorer.values.personal.persons.traits import czech_surname_stems, is_czech_man, is_proper_in_english

_NOT_INITIALS = re.compile(
    "US|USA|UK|EU|UN|NA|LP|LLC|LLP|SA|NV|BV|AG|PO|DC|NY|USC|CFR|AM|PM|PS|NB|AD|BC|MD|FOB|PC|РФ|МП"
)
_NUMBERED = re.compile("article|section|clause|schedule|exhibit|annex|appendix|attachment|part|class|series|form|type")
_CZECH_THING = re.compile(r"(?:[^om]u|ě|[^h]o|um|[sc]k[áé]|ex|[^aeiou]ing)$")
_CZECH_NOMINATIVE = re.compile(r"(?:[^aeiouyáéíůměl]|el|[^aeiouyl][aiey]|[ei]y|ie)$")
_CZECH_PAST = re.compile(r"^[^A-Z].*la?$|^s[ei]$")  # or the pronoun that goes before it
_CZECH_VERB = re.compile(r"^[^A-Z]{2,}(?:[aiě]l|ekl|edl|[aiě]la|ekla)$")
_SIGNING_OFF = ("regards", "sincerely", "faithfully", "cheers", "thanks", "best", "pozdrav", "уважение")
_BEFORE_A_PERSON = ("of", "to", "by", "with", "that", "against")
_PARTY = re.compile(r" (?:v\.? |and Others|family\b)")
_DONE_TO_A_PERSON = re.compile(
    "(?:ask|call|phone|ring|contact|thank|invite|inform|remind|interview|question|visit|arrest|kill|hire|fire)(?:e?d)?"
    "|tell|told|meet|met|saw|married"
)
_DOES = re.compile(r"['’]s\b| (?:\w{3,}ed|had|was|has|did|went|came|left|took|gave|sent|met|saw|knew|knows|wants)\b")
_DASH = " - "
_NUMBER = re.compile(r" \d")
SHORT = 3  # letters of a word in capitals that is taken for an abbreviation
_QUOTES = ("«", "„", '"', "“")


@dataclass(frozen=True, slots=True)
class Setting:
    """What stands around a candidate."""

    left: Side
    right: Side
    cue: str  # the dictionary form of the word before it
    of_person: bool  # "witness X", "Name: X", "X said"
    of_thing: bool  # "the X", "улица X", "firma X"
    numbered: bool  # "Exhibit X"


def setting(page: ScannedText, name: Name) -> Setting:
    left, right = before(page.text, name[0].start), after(page.text, name[-1].end)
    cue, lists, gap = page.entry(left), name[0].traits.lists, left.gap.strip()
    inflected = page.czech or name[0].traits.russian
    of_person = (
        (cue in lists.roles and gap in ("", ",") and "\n" not in left.gap)
        or (cue in _SIGNING_OFF and "\n" in left.gap)
        or (cue in lists.labels and gap == ":")
        or (right.gap.strip() in ("", ",") and page.entry(right) in lists.verbs)
        or (cue == "v" and not inflected)
        or right.gap == " <"  # an e-mail address follows
        or (inflected and left.gap == " " and cue in lists.verbs)
    )
    if not inflected and _PARTY.match(page.text, name[-1].end):  # even after "the"
        return Setting(left, right, cue, True, False, False)
    abbreviated = gap == "." and len(left.word) <= 3 and (inflected or cue == "st")
    of_thing = cue in lists.thing_cues and (abbreviated or gap == "" or gap in _QUOTES) and "\n\n" not in left.gap
    return Setting(left, right, cue, of_person, of_thing, gap == "" and bool(_NUMBERED.fullmatch(cue)))


def is_person(page: ScannedText, name: Name) -> bool:
    words, around = [word for word in name if not word.initial], setting(page, name)
    if not words:
        return _are_initials(name, around)
    if all(map(page.is_thing, words)) and not (around.of_person and len(name) > 1):
        return False
    if len(words) == 1 and words[0].text.isupper() and len(words[0].text) <= SHORT and not around.of_person:
        return False  # "I. ÚS", "EDI"
    if not any(word.traits.given or word.initial for word in name) and all(map(page.in_lower_case, words)):
        return False
    if len(words) < len(name):
        return _with_initials(page, name, words, around)
    if len(words) > 1:
        return _is_full_name(page, words, around)
    return not around.of_thing and _stands_alone(page, words[0], around)


def _are_initials(name: Name, around: Setting) -> bool:
    """`K.L.`, as courts call people."""
    letters = "".join(word.text for word in name)
    if not all(word.dotted for word in name[:-1] or name):
        return False
    if around.of_person and not name[0].first:
        return True
    if _NOT_INITIALS.fullmatch(letters) or around.of_thing or around.numbered:
        return False
    if len(name) > 1:
        return True
    if around.left.gap != " " or not around.left.word.islower():
        return False
    return around.cue in _BEFORE_A_PERSON or (around.right.word.islower() and letters not in "IVX")


def _with_initials(page: ScannedText, name: Name, words: Name, around: Setting) -> bool:
    initials = [word for word in name if word.initial]
    first = words[0].traits
    if any(word.traits.named and not word.traits.common and not word.traits.place for word in words):
        return True
    if len(words) > 1 and not any(word.traits.common for word in words) and not around.of_thing:
        return True
    if not initials[0].dotted or around.numbered or _NOT_INITIALS.fullmatch("".join(word.text for word in initials)):
        return len(words) > 1 and first.given and not name[0].initial
    if len(initials) > 1 or (first.given and not name[0].initial and len(words) > 1):
        return True
    if not name[0].initial:
        return first.named or first.likely or around.of_person
    if name[0].first and not around.of_person:  # "B. Relevant law" is a heading
        return not (first.common or first.place or page.is_thing(words[0]))
    return not page.is_thing(words[0]) and (first.named or not page.in_lower_case(words[0]))


def _is_full_name(page: ScannedText, words: Name, around: Setting) -> bool:
    first, last = words[0].traits, words[-1].traits
    rare = [word.traits for word in words if not word.traits.common and not word.traits.place]
    if around.of_thing:
        return (
            (page.czech or first.russian)
            and (first.given or last.surname)
            and bool(rare)
            and (last.surname or not last.place)
        )
    if first.place and last.place and not (first.given and last.surname and around.left.gap.strip() != ","):
        return around.of_person
    if page.language == "ru" and not first.russian:  # brands, mostly
        return (first.given and bool(rare)) or last.surname
    if first.given and first.entry not in first.lists.doubtful:
        if page.czech and all(word.text.isascii() and word.traits.common for word in words[1:]) and first.common:
            return last.surname
        return bool(rare) or around.of_person or last.surname or not page.in_lower_case(words[0])
    if (first.given and last.surname) or (first.surname and words[1].traits.given):
        return bool(rare) or around.of_person or not any(map(page.in_lower_case, words))
    if first.given or around.of_person or (page.czech and first.likely and last.stem in czech_surname_stems()):
        return bool(rare)
    if around.left.gap.endswith(("(", *_QUOTES)):  # a foreign name of a court, a title
        return any(one.given for one in rare)
    if page.czech and last.surname and not (last.common or last.place):
        return True
    if page.after_place_cue(words[0]) or (last.place and not last.named):
        return False
    if not (page.czech or first.russian) and len(rare) == len(words) and all(len(word.text) > 2 for word in words):
        return len(words) <= 3 and not any(map(page.is_thing, words))
    if page.czech and not any(one.named for one in rare):
        return all(word.text.isalpha() and word.text.istitle() and word.traits.likely for word in words)
    return any(one.named or one.likely for one in rare)


def _stands_alone(page: ScannedText, word: NameWord, around: Setting) -> bool:
    one = word.traits
    if len(word.text) < 3 or (word.text.isupper() and not (one.named and len(word.text) > 3)):
        return False
    if page.language == "ru" and not one.russian:
        return False
    if around.left.gap.endswith(_QUOTES) and around.right.gap.startswith(("»", "“", '"', "”")):
        return False
    doubtful = one.entry in one.lists.doubtful or page.after_place_cue(word)
    if one.place:
        if page.czech and around.of_person and word.text.endswith(("em", "ou", "ovi")):
            return True  # "s trenérem Kotáskem": a country would be in the genitive
        if page.czech and around.of_person and _is_nominative(word):
            return True  # "šachista Karpov"
        if not one.named or page.after_place_cue(word):
            return False
        if page.czech or one.russian:
            return not doubtful and (around.of_person or one.surname)
        if around.of_person or (one.given and _acts_as_a_person(page, word, around)):
            return True
        return one.given and not doubtful and around.cue not in ("of", "to", "from") and "," not in around.left.gap
    if one.common:
        if page.in_lower_case(word):
            return False
        if page.czech and not around.of_person and around.right.gap == " " and around.right.word.istitle():
            return False  # "Škoda Plzeň", "Nový Zéland"
        if not one.named:
            return page.czech and not word.first and (around.of_person or _is_subject(around))
        inflected = page.czech or one.russian
        if one.given and not inflected and not word.first and _acts_as_a_person(page, word, around):
            return True
        if page.czech and word.first and one.stem in czech_surname_stems():
            return _CZECH_PAST.search(around.right.word) is not None
        if page.czech and not word.first and not doubtful and is_czech_man(word.text):
            return True
        if page.czech and not (
            one.given or one.stem in czech_surname_stems() or word.text.endswith(("ek", "ík", "ák"))
        ):
            return around.of_person or (not word.first and _is_subject(around))
        return around.of_person or (
            not (word.first or doubtful or word.text.isupper())
            and (one.given or inflected or is_proper_in_english(word.text))
        )
    if page.czech and word.first and not one.given and word.text.endswith(("é", "ý", "ě")):
        return around.of_person  # an adjective that the dictionary lacks
    if one.named or around.of_person:
        return one.russian or not doubtful or (one.surname and (page.czech or around.of_person))
    if not (page.czech or one.russian):
        return not doubtful and word.text.istitle() and _acts_as_a_person(page, word, around)
    if not one.likely or doubtful:
        return False
    if one.russian:
        return True
    if around.right.gap == " " and around.right.word[:1].isupper():
        return False  # part of a longer name, such as that of a club and its town
    if word.first:
        return bool(_CZECH_NOMINATIVE.search(word.text) and _CZECH_PAST.search(around.right.word))
    if (
        _NUMBER.match(page.text, word.end)
        or around.cue in ("na", "pod")
        or _DASH in (around.left.gap, around.right.gap)
    ):
        return False  # a model, a street, a place, one side of a match or a route
    return _could_be_czech_surname(word)


def _is_nominative(word: NameWord) -> bool:
    return word.text.istitle() and word.traits.entry == plain(word.text) and word.text[-1] not in "aeiouyáéíýůě"


def _acts_as_a_person(page: ScannedText, word: NameWord, around: Setting) -> bool:
    """An unknown English word is more often a brand or a town, unless it is spoken to or does something."""
    if around.left.gap == " " and _DONE_TO_A_PERSON.fullmatch(around.left.word.lower()):
        return True
    return (
        around.left.word not in ("of", "from") and "(" not in around.left.gap and bool(_DOES.match(page.text, word.end))
    )


def _is_subject(around: Setting) -> bool:
    """It stands next to a Czech verb in the past tense: "zašeptala Bliss", "Řepka uvedl"."""
    return any(side.gap == " " and _CZECH_VERB.search(side.word) for side in (around.left, around.right))


def _could_be_czech_surname(word: NameWord) -> bool:
    """For a word that no dictionary has. Things take -u and -ě where men take -a and -ovi, and brands mix cases."""
    return word.text.istitle() and not word.traits.common and not _CZECH_THING.search(word.text)
