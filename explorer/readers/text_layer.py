"""The characters that PDFs hold: mending the usual faults, and telling when they are not text at all."""

import re
import unicodedata

from explorer.readers.content import visible
from explorer.readers.lines import Line, Sheet

# TeX's older fonts draw an accent and then its letter.
ACCENTS = dict(zip("´ˇ˚¨ˆ˜˘˙˝¸", "\u0301\u030c\u030a\u0308\u0302\u0303\u0306\u0307\u030b\u0327", strict=True))
SAMPLE = 400  # characters, from the middle of the page
SHORTEST_SAMPLE = 60
_ACCENTED = re.compile(f"([{''.join(ACCENTS)}]) ?([A-Za-zı])")
_SUSPECT = re.compile(f"[{''.join(ACCENTS)}\u0300-\u036f\ufb00-\ufb06]")
_SYMBOL_BULLET = re.compile("^[\ue000-\uf8ff](?![\ue000-\uf8ff])")
_UNMAPPED = re.compile("[\ue000-\uf8ff\ufffd]")
_ACCENTED_RUN = re.compile("[À-ÿ]{4,}")
_SIGNS = re.compile(r"[!\"#&'+;<>?@\\^`{}~]")
_LATIN_WORD = re.compile("[A-Za-z]{4,}")
_VOWELS = frozenset("aeiouyAEIOUY")


def tidy(line: str) -> str:
    """One line with single spaces and no debris. A hyphen at its end stays marked as such."""
    if not (line.isascii() and line.isprintable()) and (not line.isprintable() or _SUSPECT.search(line)):
        hyphen = line[-1] if line[-1] in "\ufffe\xad" else ""
        line = _ACCENTED.sub(_compose, _SYMBOL_BULLET.sub("• ", visible(line)))
        line = " ".join(unicodedata.normalize("NFC", line).split())
        return line and line + hyphen
    return " ".join(line.split()) if "  " in line else line


def _compose(match: re.Match[str]) -> str:
    letter = unicodedata.normalize("NFC", match[2].replace("ı", "i") + ACCENTS[match[1]])
    # People also type ´ for an apostrophe: "l´ordre", "it´s".
    return letter if len(letter) == 1 and match[0] != "´s" else match[0]


def is_garbage(sheet: Sheet) -> bool:
    """Whether the fonts give wrong characters: none at all, signs for letters, or Cyrillic as accented Latin."""
    middle = sheet.lines[max(0, len(sheet.lines) // 2 - 4) :][:8]
    return _is_garbled(middle) and _is_garbled(sheet.lines)


def _is_garbled(lines: list[Line]) -> bool:
    text = "".join([line.text for line in lines])
    drawn = sum([line.end - line.start for line in lines])
    if drawn < SHORTEST_SAMPLE:
        return False
    if len(_SIGNS.findall(text)) > 0.25 * len(text):
        return True
    return not text.isascii() and len(_UNMAPPED.findall(text)) + sum(map(len, _ACCENTED_RUN.findall(text))) > 0.4 * len(
        text
    )


def is_gibberish(sheet: Sheet) -> bool:
    """Whether the words could not be spoken, as where a scanner's OCR took the page in the wrong language."""
    text = " ".join([line.text for line in sheet.lines[len(sheet.lines) // 3 :][:6]])[:SAMPLE]
    words = _LATIN_WORD.findall(text)
    odd = sum([_VOWELS.isdisjoint(word) or not (word[1:].islower() or word.isupper()) for word in words])
    return odd > max(5, 0.4 * len(words)) or text.count(" ") > max(SHORTEST_SAMPLE, 0.38 * len(text))
