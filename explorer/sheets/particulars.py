"""Tells a column of a document's particulars, such as reference numbers, dates and people, from one of rubrics."""

import re

from explorer.sheets import wording

FEW = 20  # different values; so many may be rubrics even if each is used once
MANY = 300  # more than an office files under without saying so in the header
# A long number, a date, an amount or a mail address. Codes of rubrics, such as E21 or 4.2, are shorter.
_PARTICULAR = re.compile(r"^\D{0,12}\d{4}|\d[./-] ?\d\d?[./-] ?\d|\d[ ,.]\d{3}|\d{5}|\w@\w|^[\da-fA-F-]{32,}$")
_BETWEEN_VALUES = re.compile(r"\s*[;|,\n]\s*")


def holds_particulars(header: str, cells: list[str]) -> bool:
    """`header` is as `header_word` gives it."""
    if header in wording.RUBRIC_SYNONYM - wording.MAIL_SUBJECT:
        return False
    if wording.PARTICULAR.search(header) or 2 * sum(bool(_PARTICULAR.search(cell)) for cell in cells) > len(cells):
        return True
    distinct = len({value for cell in set(cells) for value in _BETWEEN_VALUES.split(cell)})
    return (distinct > FEW and 2 * min(distinct, len(set(cells))) > len(cells)) or distinct > MANY
