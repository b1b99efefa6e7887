"""The cap on liability, the price and the penalty."""

import re
from dataclasses import replace

from explorer.answers.candidates import Candidate, Cue, Span, moved, weigh
from explorer.answers.contract import Contract
from explorer.values.amounts import find_amounts
from explorer.values.found import GAP, REDACTED
from explorer.values.numbers import number_before
from explorer.values.periods import find_periods

FEES, EITHER = "fees", " or "
_LIMITS = (
    r"exceed\w*|limited to|excess of|(?:more|greater) than|maximum|capped|cap of|превыш\w+|огранич\w+|omez\w+|do výše"
    r"|nepřes[aá]h\w+|nepřekro\w+|nejvýše|maximálně|не более"
)
_CAP = (Cue(rf"(?:{_LIMITS})[^;]*", 2), Cue(r"insurance.*|per (?:day|month)", -2), Cue(r"per (?:day|month)", -2, True))
_PAID = re.compile(
    rf"(?:{_LIMITS})(?P<lead>(?:[^;.]|\.\d){{0,130}}?)\b(?P<what>fees?|amounts?|charges|price|payments?|compensation"
    r"|sums?|royalties|commissions?|revenues?|monies|value)\b(?P<rest>(?:[^;.]|\.\d){0,220})",
    re.I,
)
_OF_LIABILITY = re.compile("(?i)liab|obligat|recover|responsib|indemn|contribut|ответствен|ущерб|убыт|škod|odpověd")
_MULTIPLE = re.compile(r"(?i)\s*(?:times\b|x\b)|\s*(?P<share>%|per\s?cent)")
_PRICE = (
    Cue(r"(?:price|fee|total|цена|стоимость|сумма|cena|cenu|odměn\w+|nájemné)[^;]*", 1.5),
    Cue(r"(?:vat|ндс|dph)[^.;]{0,25}(?:\d ?%\)?|в размере|в сумме|ve výši|[-–—:])|аванс.*|záloh.*", -2),
)


def amounts(contract: Contract, span: Span, cues: tuple[Cue, ...], start: float) -> list[Candidate]:
    found = moved(find_amounts(contract.text[span[0] : span[1]]), span[0])
    return [candidate for one in found for candidate in weigh(contract.text, one, cues, start, span)]


def price(contract: Contract, span: Span) -> list[Candidate]:
    return amounts(contract, span, _PRICE, 0.2)


def cap(contract: Contract, span: Span) -> list[Candidate]:
    """A sum, or a measure such as `fees P12M`, or both: `50000 USD or fees P12M`."""
    if not _OF_LIABILITY.search(contract.text, *span):
        return []
    sums = amounts(contract, span, _CAP, -1)
    measure = _fees(contract.text, span)
    if not measure:
        return sums
    fixed = next((one for one in sums if one.score > 0), None)
    if not fixed:
        return [*sums, measure]
    start, end = min(fixed.start, measure.start), max(fixed.end, measure.end)
    if re.search(r"(?i)greater|lesser|higher|lower|whichever", contract.text[max(0, start - 120) : end + 60]):
        return [*sums, replace(measure, score=0), Candidate(fixed.value + EITHER + measure.value, start, end, 2)]
    return [*sums, replace(measure, score=0.5)]


def _fees(text: str, span: Span) -> Candidate | None:
    for match in _PAID.finditer(text, *span):
        paid = re.search(r"(?i)\b(?:paid|payable|received|due|invoiced)\b", match[0])
        if not paid and match["what"].lower() not in ("fees", "price"):
            continue
        periods = [one for one in find_periods(match["rest"]) if one.value]
        if re.search(rf"{GAP}\W*(?:times|of|percent)", match["lead"]) or (periods and periods[0].value == REDACTED):
            return Candidate(REDACTED, match.start(), match.end("what"), 1)
        end = (
            match.start("rest") + periods[0].end
            if periods
            else max(match.end("what"), match.start() + (paid.end() if paid else 0))
        )
        value = " ".join(filter(None, (_multiple(match["lead"]), FEES, periods[0].value if periods else "")))
        return Candidate(value, match.start("what"), end, 1)
    return None


def _multiple(lead: str) -> str:
    """`2x` of "two times the fees", and `0.5x` of "50% of the fees"."""
    for match in _MULTIPLE.finditer(lead):
        if number := number_before(lead, match.start()):
            times = number[1][0] / (100 if match["share"] else 1)
            return "" if times == 1 else f"{times.normalize():f}x"
    return ""
