"""Answers as people write them, and as they sort."""

from __future__ import annotations

import re
from datetime import date
from decimal import Decimal

from explorer.messages import Message
from explorer.values.found import PERPETUAL, REDACTED, WORKING

KINDS = {
    "date": Message("A date"), "period": Message("A length of time"), "amount": Message("A sum of money"),
    "place": Message("A country or state"), "names": Message("Names"), "text": Message("A few words"),
    "choice": Message("One of a few options"),
}  # fmt: skip
CONSENT, NOTICE, FREE = Message("consent needed"), Message("notice only"), Message("free")
FORBIDDEN, MAY_END = Message("not allowed"), Message("may be ended")
_WORDS = {
    str(word): word for word in (Message("perpetual"), Message("redacted"), CONSENT, NOTICE, FREE, FORBIDDEN, MAY_END)
}
_UNITS = {"Y": "duration-year", "M": "duration-month", "W": "duration-week", "D": "duration-day"}
_usual = {"language": "en"}
_SUM = re.compile(r"([\d.]+) ([A-Z]{3})")
_FEES = re.compile(r"(?:([\d.]+)x )?fees(?: (P\w+))?")


def use_language(language: str) -> None:
    """For the window, whose columns are worded in many threads. An export names its language each time."""
    _usual["language"] = language


def shown(kind: str, value: str, language: str = "") -> str:
    """`8 May 2014`, `3 года`, `1 000 000 Kč`. Words of our own come as a `Message`, for the caller to translate."""
    from babel import dates, numbers, units

    from explorer.values.periods import period_parts
    from explorer.values.places import place_name

    language = language or _usual["language"]
    locale = language if language in ("ru", "cs") else "en_GB"
    if value in _WORDS and kind != "names":
        return _WORDS[value]
    if kind == "date" and (day := as_date(value)):
        return dates.format_date(day, "long", locale) if len(value) > 7 else dates.format_date(day, "LLLL y", locale)
    if kind == "period" and (parts := period_parts(value)):
        if value.endswith(WORKING):
            return Message("{n} working day", "{n} working days", n=parts[0][0])
        return " ".join(units.format_unit(count, _UNITS[unit], locale=locale) for count, unit in parts)
    if kind == "amount" and " or " in value:
        one, other = (shown(kind, half, language) for half in value.split(" or ", 1))
        return Message("{one} or {other}", one=one, other=other)
    if kind == "amount" and (money := as_money(value)):
        return f"{numbers.format_decimal(money[0], '#,##0.00' if money[0] % 1 else None, locale)} {money[1]}"
    if kind == "amount" and (fees := _FEES.fullmatch(value)):
        paid = (
            Message("fees of {period}", period=shown("period", fees[2], language))
            if fees[2]
            else Message("amounts paid")
        )
        return Message("{times} × {fees}", times=fees[1], fees=paid) if fees[1] else paid
    return place_name(value, language) if kind == "place" else value


def shown_sum(sum_of: tuple[str, ...], language: str = "") -> str:
    """`1 May 2014 + 3 years`."""
    return f"{shown('date', sum_of[0], language)} + {shown('period', sum_of[1], language)}" if len(sum_of) > 1 else ""


def as_date(value: str) -> date | None:
    """A month counts as its first day."""
    try:
        return date.fromisoformat(value if len(value) > 7 else f"{value}-01")
    except ValueError:
        return None


def as_money(value: str) -> tuple[Decimal, str] | None:
    match = _SUM.fullmatch(value)
    return (Decimal(match[1]), match[2]) if match else None


def magnitude(kind: str, value: str) -> float | None:
    """A number to sort and filter by: a day's ordinal, a count of days, or a sum. `perpetual` is infinite."""
    from explorer.values.periods import period_days

    if value == PERPETUAL:
        return float("inf")
    if kind == "date" and (day := as_date(value)):
        return day.toordinal()
    if kind == "period" and value != REDACTED:
        return period_days(value)
    return float(money[0]) if kind == "amount" and (money := as_money(value)) else None
