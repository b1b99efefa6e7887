"""When a contract ends, for how long it renews, and how much notice stops that."""

from __future__ import annotations

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date
from itertools import islice

from explorer.answers.candidates import Candidate, Cue, Span, even, moved, surroundings, weigh
from explorer.answers.contract import Contract
from explorer.values.found import PERPETUAL, REDACTED, WORKING, Found
from explorer.values.periods import add_period, find_periods, period_days

SIGNING, EFFECT = "signing", "effect"
SHORTEST = 90  # days; less is a notice
_ON = r"(?: (?:on|of|at|the|as|midnight|and including|close of business|day|dne|dnem|ke dni)\b| ?[:,«])*"
_ENDS = (
    Cue(
        rf"\b(?:until|till|through|thru|to|end\w*|expir\w+|terminat\w+|conclud\w+"
        rf"|до|по|do|истека\w+|конча\w+|s?končí)(?: date)?{_ON}",
        3,
    ),
    Cue(r"(?:expir|terminat|\bend|conclud|until)[^.]*", 1),
    Cue(rf"\b(?:commenc\w+|begin\w*|start\w*|effective|from|dated|since|с|со|в силу|ode?|počínaje|účinnosti){_ON}", -4),
    Cue(r" ?\([^)]{0,20}(?:effective|commencement) date", -3, True),
    Cue(r"source: .*", -9),
)
_NOTICE_AFTER = (
    r"['’]?s?['’]?,? ?(?:\w+ ){0,3}?(?:notice|notification|výpovědn)"
    r"|(?:\w+ )?(?:prior|before|in advance|preceding|до|před)\b"
)
_NOTICE_BEFORE = r"(?:notice|notif\w+|уведом\w+|výpověd\w+)[^.;]{0,30}"
_RENEWS = r"(?:renew|exten[ds]|successive|additional|further|subsequent|consecutive|продл|пролонг|prodluž|prodlouž)"
_LASTS = (
    Cue(
        r"\b(?:for|of|is|be|until|end|expires?|terminates?|term:|срок\w*|течение|на|dobu)(?: on| upon)?(?: the| an?)?",
        1,
    ),
    Cue(r"initial[^.]{0,60}", 0.5),
    Cue(r"(?:end of (?:the|such))", -2),  # a "contract year" need not begin with the contract
    Cue(rf"{_RENEWS}\w*(?! (?:or|as|in|pursuant|under|by)\b)(?:(?!initial)[^.;,()]){{0,45}}", -2.5),
    Cue(r"shall extend for|(?:commence|begin)[^.]*and extend for", 2.5),
    Cue(r"(?:within|notice of|upon|survive[^.]*)", -1.5),
    Cue(_NOTICE_AFTER, -4, True),
    Cue(r"(?:renewal|extension|periods|terms)\b", -2, True),
)
_RENEWAL = (
    Cue(rf"{_RENEWS}[^.;]{{0,70}}", 2),
    Cue(
        r"(?:successive|additional|further|subsequent|consecutive|another|thereafter|последующ\w+|další\w*)[^.;]{0,25}",
        1,
    ),
    Cue(r"(?:initial|original)(?: (?:term|period)[^.;,]{0,12}(?:of|be|is))?", -2.5),
    Cue(r"(?:within|least|less than|later than|more than|за)", -2),
    Cue(rf"(?!periods?|terms?|renewal)(?:{_NOTICE_AFTER})", -4, True),
    Cue(r"(?:each|(?:renewal |extension )?(?:periods|terms)|renewal|extension|basis|thereafter|renewals)\b", 1.5, True),
    Cue(r"[^.]{0,25}\([^)]{0,10}initial", -3, True),
)
# What a sentence is about, and how much that speaks for its period being the term.
_SUBJECTS = (
    (
        r"term of this \w+ (?:is|shall|will)"
        r"|this (?:\w+ )?(?:agreement|NDA)(?: and [^.]{0,50})? (?:shall|will|continues|expires|is)",
        1,
    ),
    (r"(?:agreement|NDA|obligat|undertaking|covenant|confiden)", 0.5),
    (
        r"expire|terminate\b|remain|continue|surviv|valid|bind|extend"
        r"|in (?:full )?(?:force|effect)|in confidence|keep|term of this",
        0.7,
    ),
    (r"solicit|\bhire|compete\b|competit|standstill|acquire|warrant|employ\b", -3),
)
_BINDS = (
    Cue(r"\b(?:for|of|is|be|until|expires?|terminates?|on|upon|is|\(\w+\))(?: the| an?| up to)?", 0.6),
    Cue(r"(?:surviv|thereafter|within)[^.]{0,90}", -0.2),
    Cue(r"(?:after|following|from) (?:the |its |any )?(?:date of )?(?:termination|expir)|thereafter", -0.2, True),
    Cue(_NOTICE_AFTER, -4, True),
)
_AT_WILL = (
    Cue(r"(?:convenience|without cause|any (?:or no )?reason|no reason|at will|any time)[^.]*", 1),
    Cue(r"(?:(?!without|for any reason)[^.;,]){0,70}\b(?:breach|default|if|in the event|occurrence|fails)\b", -6, True),
)
_NOTICE = (
    Cue(_NOTICE_AFTER, 2.5, True),
    Cue(_NOTICE_BEFORE, 1),
    Cue(r"(?:least|less than|later than|minimum of|за|nejméně|nejpozději|alespoň)", 1.5),
    Cue(r"(?:more than|earlier than)", -0.7),
    Cue(r"(?:periods?|terms?)\b", -2, True),
)
_ENDLESS = re.compile(
    r"perpetu\w+|indefinite\w*|бессрочн\w+|неопредел[её]нный\s+срок|dobu\s+neurčitou"
    r"|(?:until|when)\s+(?:it\s+is\s+)?(?:(?:otherwise|earlier|sooner)\s+)?(?:terminated|cancell?ed)|until\s+either\s+party"
    r"|until\s+(?:such\s+time\s+as\s+)?(?:it|this\s+agreement)\s+is\s+terminated|unlimited\s+(?:period|duration|term)"
    r"|until\s+(?:its\s+)?termination\s+(?:by|in\s+accordance|pursuant|as\s+provided|under)"
    r"|(?:until|end\s+on)\s+the\s+\w+\s+day\s+(?:following|after)\s+(?:\w+\s+){0,2}notice",
    re.I,
)
# "Effective as of the date of completion": the term begins with an event, and not on the contract's own date.
_BEGINS_LATER = re.compile(
    r"(?:commences?|begins?|starts?|effective)\s+(?:on|upon|as\s+of|from)\s+(?:the\s+)?(?:date\s+of\s+)?"
    r"(?:\w+\s+)?(?:launch|completion|closing|delivery|acceptance|installation|opening|approval|go-live)\b",
    re.I,
)
# "For the Contract Period" sends the reader to where that is defined.
_DEFINED_TERM = re.compile(
    r"\b[Tt]he\s+((?:(?:Initial|Contract|Service|Agreement)\s+)?(?:Period|Term)|(?:Expir\w+|Termination|End)\s+Date)\b"
)
_IS_CALLED = re.compile(r"[\"”]?(?:\s*:|\t|\n|\s+(?:shall\s+)?(?:means?|is|be))\s*(?:the\s+)?", re.I)
_CALLED = re.compile(r",?\s*\((?:the\s+|hereinafter\s+(?:the\s+)?)?[\"“]", re.I)
_NAMED_START = re.compile(r"(?:the )?((?!Effective)(?:[A-Z][\w-]+ ){1,3}Date)\b")
MOST_USES = 30  # of a defined term, among which its definition is looked for
_RUNS_FROM = re.compile(
    r"(?:[^.;,]{0,30}?\b|, )"
    r"(?:from(?: and (?:including|after))?|after|following|^of|(?:commenc|beginn"
    r"|start)\w+(?: on| from| with| as of| upon)?|с|со|после|ode?|počínaje) (.*)",
    re.I,
)
# "The fifth Contract Year" ends as the contract defines it, often with a calendar year.
_NUMBERED_YEAR = re.compile(r"(?i)(?:th|st|nd|rd)\)?\s+(?:contract|fiscal|calendar)\s+year")
_DEFINES_ANOTHER = re.compile(r"[\"“](?![^\"”]*(?i:term|period|date))[\w ]+[\"”]\s+(?:shall\s+)?means?")
_IN_TERMS = re.compile(r"(?i)successive|consecutive")
_SIGNING = re.compile(r"(?i)[^,.]{0,20}(?:hereof|execution|sign|подписан|podpis)")
_THE_START = re.compile(
    r"(?:the |such |that |its |this )?[\"“]?(?:effective|commencement|start"
    r"|date(?:[,.]| (?:hereof|of|first|set|above|written|this|it|on which this))"
    r"|(?:such |that )?date\W*(?:\(|$|unless)|agreement\b|execution|sign"
    r"|initial date|day and year|\w+ date of this"
    r"|(?:момента|даты|дня) (?:его )?(?:подписания|заключения|вступления)"
    r"|(?:dne )?(?:jejího |její )?(?:podpisu|uzavření|(?:nabytí )?účinnosti))",
    re.I,
)


def periods_in(text: str, span: Span) -> list[Found]:
    return moved(find_periods(text[span[0] : span[1]]), span[0])


def expiry(contract: Contract, span: Span) -> list[Candidate]:
    """A date that is stated, a start plus a term, or `perpetual`."""
    if _DEFINES_ANOTHER.search(contract.text, *span):
        return []
    found, has_term = _ends(contract, span)
    if not has_term and (definition := _definition(contract.text, span)):
        found, has_term = _ends(contract, definition)
    if not has_term and (named := _named_end(contract, span)):
        return [*found, *named]
    # "Five years, and then until terminated" is not endless, even if we cannot tell when the five years begin.
    if not has_term and (endless := _ENDLESS.search(contract.text, *span)):
        found.append(Candidate(PERPETUAL, *endless.span(), 0.4))
    return found


def _ends(contract: Contract, span: Span) -> tuple[list[Candidate], bool]:
    """The possible last days, and whether the text sets an end at all."""
    text = contract.text
    found = [c for one in contract.dates_in(span) for c in weigh(text, one, _ENDS, -0.5, span)]
    terms = [c for one in periods_in(text, span) for c in weigh(text, one, _LASTS, 0.5, span)]
    for term in terms:
        if term.value[:1] == "P" and period_days(term.value) < SHORTEST:
            continue
        if term.value == REDACTED:
            found.append(term)
        elif _NUMBERED_YEAR.search(text, term.start, term.end):
            continue
        elif term.score > -1 and not term.value.endswith(WORKING) and (start := _start_of(contract, term, span)):
            found.append(replace(term, value="", sum_of=(start, term.value)))
    return found, any(one.score > 0 for one in (*found, *terms))


def _named_end(contract: Contract, span: Span) -> list[Candidate]:
    """The date that a cover sheet or another clause calls the Expiration Date, if the passage refers to that."""
    for name in dict.fromkeys(_DEFINED_TERM.findall(contract.text, *span)):
        if name.endswith("Date") and (day := _date_called(contract, name)):
            return weigh(contract.text, day, (), 1)
    return []


def _date_called(contract: Contract, name: str) -> Found | None:
    """As in `Launch Date: 1 May 2014`, with a tab for the colon, or `1 May 2014 (the "Launch Date")`."""
    text = contract.text
    for use in islice(re.finditer(r"\s+".join(map(re.escape, name.split())), text, re.I), MOST_USES):
        for day in contract.dates_in((max(0, use.start() - 70), use.end() + 70)):
            if _IS_CALLED.fullmatch(text, use.end(), day.start) or _CALLED.fullmatch(text, day.end, use.start()):
                return day
    return None


def _definition(text: str, span: Span) -> Span | None:
    for name in dict.fromkeys(_DEFINED_TERM.findall(text, *span)):
        if match := re.search(
            rf"{re.escape(name)}[\"”]?(?: ?:|\s+(?:shall\s+)?means?)(.{{0,300}}?)(?:\.\s+[\"“A-Z(]|\n\n)", text, re.S
        ):
            return match.span(1)
    return None


def _start_of(contract: Contract, term: Candidate, span: Span) -> str:
    """A stated day, `EFFECT` or `SIGNING`; or "" if the term runs from an event whose day is not given."""
    stated = [one for one in contract.dates_in(span) if weigh(contract.text, one, _ENDS, 0, span)[0].score < 0]
    runs_from = _RUNS_FROM.match(surroundings(contract.text, Found(term.start, term.end, ""), span)[1])
    named = _NAMED_START.match(runs_from[1]) if runs_from else None
    if named and (day := _date_called(contract, named[1])):
        return day.value
    if stated:
        return stated[0].value
    from_an_event = not _THE_START.match(runs_from[1]) if runs_from else _BEGINS_LATER.search(contract.text, *span)
    if from_an_event:
        return ""
    return SIGNING if runs_from and _SIGNING.match(runs_from[1]) else EFFECT


def added_up(candidates: Sequence[Candidate], signed: str, effective: str) -> list[Candidate]:
    """Works out the sums, from the document's other answers. So correcting its effective date corrects its expiry."""
    starts = {SIGNING: signed or effective, EFFECT: effective or signed}
    found = []
    for one in candidates:
        if not one.sum_of:
            found.append(one)
        elif re.fullmatch(r"\d{4}-\d\d-\d\d", start := starts.get(one.sum_of[0], one.sum_of[0])):
            with suppress(ValueError, OverflowError):  # past the year 9999
                end = add_period(date.fromisoformat(start), one.sum_of[1])
                found.append(replace(one, value=end.isoformat(), sum_of=(start, one.sum_of[1])))
    return found


def renewal(contract: Contract, span: Span) -> list[Candidate]:
    found = _periods(contract, span, _RENEWAL, -0.5)
    # "For successive [***] terms until either party objects" has a period, though we cannot read it.
    in_terms = any(one.score > 0 for one in found) or _IN_TERMS.search(contract.text, *span)
    if not in_terms and (endless := _ENDLESS.search(contract.text, *span)):
        found.append(Candidate(PERPETUAL, *endless.span(), 0.3))
    return found


def notice(contract: Contract, span: Span) -> list[Candidate]:
    return _periods(contract, span, _NOTICE, -0.5)


def notice_to_end(contract: Contract, span: Span) -> list[Candidate]:
    """The notice of ending it at will, and not that of ending it for a breach."""
    passage = even(contract.text[span[0] : span[1]])
    if not re.search(r"(?i)terminat|cancel|resign|withdraw", passage):
        return []
    return _periods(contract, span, (*_NOTICE, *_AT_WILL), -0.5)


def term(contract: Contract, span: Span) -> list[Candidate]:
    """Of a promise to keep silent: the agreement's own term, or else how long its duties last."""
    sentence = even(contract.text[span[0] : span[1]])
    start = sum(weight for words, weight in _SUBJECTS if re.search(words, sentence, re.I))
    found = [one for one in _periods(contract, span, _BINDS, start) if "D" not in one.value]
    endless = _ENDLESS.search(contract.text, *span)
    return [*found, Candidate(PERPETUAL, *endless.span(), start - 0.4)] if endless else found


def _periods(contract: Contract, span: Span, cues: Sequence[Cue], start: float) -> list[Candidate]:
    return [c for one in periods_in(contract.text, span) for c in weigh(contract.text, one, cues, start, span)]
