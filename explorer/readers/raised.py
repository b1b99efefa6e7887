"""Superscripts, kept apart from their neighbours so that 5,000 with a note mark 7 is not read as 50,007."""

import re

FIGURES = "⁰¹²³⁴⁵⁶⁷⁸⁹"
LONGEST = 12  # characters; more is a line of small print, not a mark
_TO_RAISED = str.maketrans("0123456789+-−()", FIGURES + "⁺⁻⁻⁽⁾")
_NUMBERS = re.compile(r"[\d+−()\[\],.;*†\s–-]*")
# Raised letters that belong to what they follow: 1st, 2ème, 5-й, Mme, No, McKay.
_ENDING = re.compile(r"(?i)\d(?:st|nd|rd|th|d|e|er|re|ère|ème|o|-?(?:й|я|е|го|му|м|х))|M(?:r|rs|me|lle|c|e)|[DS]r|No")
_LAST_WORD = re.compile(r"(?:\d|[^\W\d_]+)$")


def raised(text: str, before: str) -> str:
    """How raised `text` is stored after `before`: figures as ¹²³, letters between spaces unless they end a word."""
    if len(text.strip()) > LONGEST:
        return text
    if _NUMBERS.fullmatch(text):
        return text.translate(_TO_RAISED) if any(map(str.isdecimal, text)) else text
    last = _LAST_WORD.search(before[-LONGEST:])
    if not any(map(str.isalnum, text)) or (last and _ENDING.fullmatch(last[0] + text.strip())):
        return text
    return f" {text.strip()} "
