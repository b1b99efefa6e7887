"""Russian as it was spelled before the reform of 1918."""

import re

_LETTERS = {"ѣ": "е", "і": "и", "ѳ": "ф", "ѵ": "и"}
# Each rule is a pattern over words that stand one to a line, with what it becomes. Modern words fit none of them.
_RULES = [
    (re.compile(r"ъ(?<=\wъ)$", re.MULTILINE), ""),
    (re.compile(r"аго(?<=[жчшщ]аго)$", re.MULTILINE), "его"),
    (re.compile(r"аго(?<=\w{3}аго)(?<!благо)(?<!чикаго)(?<!живаго)(?<!баго)$", re.MULTILINE), "ого"),
    (re.compile(r"яго(?<=\w\w[нр]яго)$", re.MULTILINE), "его"),
    (re.compile(r"ыя(?<=\w\wыя)$", re.MULTILINE), "ые"),
    (re.compile(r"з(?:(?<=\bбез)(?=[кпстфхцчшщ])|(?<=\b(?:ра|во)з)(?=с)|(?<=\bиз)(?=с))"), "с"),
]


def modern_spelling(forms: list[str]) -> list[str]:
    """Words in lower case: уѣзднаго is уездного, and договоръ is договор."""
    lines = "\n".join(forms)
    for old, new in _LETTERS.items():
        lines = lines.replace(old, new)
    for pattern, new in _RULES:
        lines = pattern.sub(new, lines)
    return lines.split("\n") if forms else []


def is_old_russian(text: str) -> bool:
    """Language detectors take it for Ukrainian or Bulgarian. Those have no ѣ today, and end no word with ъ."""
    return ("ѣ" in text or "і" in text) and re.search(r"ъ\b", text) is not None
