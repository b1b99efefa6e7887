"""Lengths of time, as ISO 8601 periods: `thirty (30) days`, `трёх лет` and `tříměsíční` are P30D, P3Y and P3M."""

import calendar
import re
from datetime import date, timedelta

from explorer.values.found import GAP, REDACTED, WORKING, Found, plain
from explorer.values.numbers import add_up, number_before, word_numbers

_UNITS = {
    "D": "days?|дн(?:я|ей|ям|ях)|день|суток|сутки|den|dn(?:[yíiůue]|ech)",
    "W": "weeks?|недел[ьяиюе]|t[ýy]den|t[ýy]dn(?:[yůue]|ech)",
    "M": "months?|месяц(?:а|ев|ам)?|m[ěe]s[íi]c(?:[eůui]|[íi]ch)?",
    "Y": "years?|anniversary|года?|лет|rok[uy]?|roce|let(?:ech)?",
}
_UNIT = re.compile(rf"\b(?:{'|'.join(f'(?P<{unit}>{words})' for unit, words in _UNITS.items())})\b", re.I)
# Russian and Czech make one adjective of both: 30-дневный, трёхлетний, tříměsíční.
_ADJECTIVE = re.compile(
    r"\b(?P<count>\w*?)[-\s]?(?:(?P<D>дневн|denn[íi])|(?P<W>недельн|t[ýy]denn[íi])|(?P<M>месячн|m[ěe]s[íi][čc]n[íi])"
    r"|(?P<Y>летн|годичн|let[áéouý]|ro[čc]n[íi]))\w{0,3}\b",
    re.I,
)
_QUALIFIERS = re.compile(
    r"(?:[\s\-‐‑–]*\b(?:calendar|business|working|banking|consecutive|successive|additional|further|more|full|contract"
    r"|fiscal|(?:календарн|рабоч|банковск|полн|последующ)\w+|(?:kalend[áa][řr]n|pracovn|dal[šs])\w+))*[\s\-‐‑–]*$",
    re.I,
)
_ONE = re.compile(r"\b(?:an?|another|на|кажд\w+|следующ\w+|na|o)\s*$", re.I)
_IDIOMS = {
    "P1Y": r"year[\s-]+to[\s-]+year|annual(?:ly)?|yearly|(?:each|every)\s+year|ежегодно",
    "P1M": r"month[\s-]+to[\s-]+month|monthly",
    "P6M": r"half\s+a\s+year|полгода|полугода|p[ůu]l\s+roku",
    "P18M": r"полтора\s+года|полутора\s+лет",
}
_IDIOM = re.compile(rf"\b(?:{'|'.join(f'(?P<{value}>{words})' for value, words in _IDIOMS.items())})\b", re.I)
_HIDDEN = re.compile(rf"{GAP}\s*\)?$")
_PART = re.compile(r"(\d+)([YMWD])")
_DAYS = {"Y": 365.25, "M": 30.4375, "W": 7, "D": 1}
_WORKING = re.compile(r"business|working|banking|рабоч|банковск|pracovn", re.I)


def find_periods(text: str) -> list[Found]:
    """In the order of the text. Where words and figures differ, as in `thirty (60) days`, both are `readings`."""
    found = [Found(*match.span(), str(match.lastgroup)) for match in _IDIOM.finditer(text)]
    others = [_counted(text, unit) for unit in _UNIT.finditer(text)]
    if not text.isascii():
        others += map(_adjective, _ADJECTIVE.finditer(text))
    found += [one for one in others if one and not any(one.start < f.end and f.start < one.end for f in found)]
    return _joined(text, sorted(found, key=lambda one: one.start))


def _counted(text: str, unit: re.Match[str]) -> Found | None:
    qualifiers = _QUALIFIERS.search(text, max(0, unit.start() - 45), unit.start())
    end = qualifiers.start() if qualifiers else unit.start()
    if hidden := _HIDDEN.search(text, max(0, end - 50), end):
        return Found(hidden.start(), unit.end(), REDACTED)
    if number := number_before(text, end):
        start, counts = number
        is_year = unit.lastgroup == "Y" and counts[0] > 999  # 2014 года
        values = tuple(_iso(float(count), str(unit.lastgroup)) for count in counts)
        if is_year or not all(values):
            return None
        if unit.lastgroup == "D" and _WORKING.search(text, end, unit.start()):
            values = tuple(value + WORKING for value in values)
        return Found(start, unit.end(), values[0]) if len(values) == 1 else Found(start, unit.end(), "", values)
    singular = plain(unit[0]) in ("year", "month", "week", "год", "месяц", "rok", "mesic")
    if singular and (article := _ONE.search(text, max(0, end - 12), end)):
        return Found(article.start(), unit.end(), f"P1{unit.lastgroup}")
    return None


def _adjective(match: re.Match[str]) -> Found | None:
    count = match["count"]
    number = int(count) if count.isdecimal() else add_up(word_numbers(count))
    return Found(*match.span(), f"P{number}{match.lastgroup}") if number else None


def _iso(count: float, unit: str) -> str:
    if unit == "Y" and not count.is_integer():
        count, unit = count * 12, "M"
    return f"P{int(count)}{unit}" if count.is_integer() and 0 < count < 10_000 else ""


def _joined(text: str, found: list[Found]) -> list[Found]:
    """Two years and six months is one period."""
    joined: list[Found] = []
    for one in found:
        last = joined[-1] if joined else None
        if (
            last
            and last.value[-1:] + one.value[-1:] == "YM"
            and text[last.end : one.start].strip() in ("and", "и", "a", "")
        ):
            joined[-1] = Found(last.start, one.end, last.value + one.value[1:])
        else:
            joined.append(one)
    return joined


def period_parts(period: str) -> list[tuple[int, str]]:
    """P2Y6M is [(2, "Y"), (6, "M")]."""
    return [(int(count), unit) for count, unit in _PART.findall(period)]


def period_days(period: str) -> float:
    """For sorting and comparing: 12 months equal a year."""
    return sum(count * _DAYS[unit] for count, unit in period_parts(period))


def add_period(day: date, period: str) -> date:
    """The same day of the month, or the month's last day if it is shorter."""
    counts = dict.fromkeys(_DAYS, 0) | {unit: count for count, unit in period_parts(period)}
    year, month = divmod(day.year * 12 + day.month - 1 + counts["Y"] * 12 + counts["M"], 12)
    landed = date(year, month + 1, min(day.day, calendar.monthrange(year, month + 1)[1]))
    return landed + timedelta(weeks=counts["W"], days=counts["D"])
