"""Words: runs of letters, digits and combining marks."""

import re
import unicodedata
from functools import cache

import numpy as np
import Stemmer

from explorer.arrays import Bools, Ints

SOFT_HYPHEN = "\u00ad"
_UNSEEN, _SEPARATOR, _LETTER = 0, 1, 2
# Filled as code points turn up: classifying all of Unicode would add 0.2 s to every start.
_CLASSES = np.zeros(0x110000, np.uint8)
_STROKED = str.maketrans("łøđ", "lod")
# NFKC can bring in spaces and ASCII punctuation: it spells ⑴ as (1).
_NOT_OF_A_WORD = re.compile(r"[\s\u00ad!-/:-@\[-`{-~]")
_SHORT_I = "и\u0306"


def split_words(text: str) -> tuple[list[str], Ints, Ints]:
    """The words as written, with their starts and ends."""
    points = np.frombuffer(text.encode("utf-32-le", "surrogatepass"), np.uint32)
    letters = _letters(points)
    edges = np.flatnonzero(np.diff(letters, prepend=False, append=False))
    spaced = np.where(letters, points, np.uint32(ord(" ")))
    return str(spaced.data, "utf-32-le").split(), edges[::2], edges[1::2]


def _letters(points: Ints) -> Bools:
    classes = _CLASSES.take(points)
    if not classes.all():
        for point in np.unique(points[classes == _UNSEEN]).tolist():
            letter = unicodedata.category(chr(point))[0] in "LMN" or chr(point) == SOFT_HYPHEN
            _CLASSES[point] = _LETTER if letter else _SEPARATOR
        classes = _CLASSES.take(points)
    return classes == _LETTER  # type: ignore[no-any-return]


def word_form(word: str) -> str:
    """Lower case and one Unicode spelling, with no white space and never empty."""
    if word.isascii():
        return word.lower()
    return _NOT_OF_A_WORD.sub("", unicodedata.normalize("NFKC", word).lower()) or SOFT_HYPHEN


def fold(form: str) -> str:
    """A form without diacritics, for search: ё is е, but й stays a letter of its own."""
    if form.isascii():
        return form
    parts = unicodedata.normalize("NFD", form).replace(_SHORT_I, "й").translate(_STROKED)
    return "".join(c for c in parts if not "\u0300" <= c <= "\u036f") or form


def stem(forms: list[str], language: str) -> list[str]:
    """Snowball stems. Forms of a language that Snowball lacks stay as they are."""
    stemmer = _stemmer(language)
    return [s or form for s, form in zip(stemmer.stemWords(forms), forms, strict=True)] if stemmer else forms


@cache
def _stemmer(language: str) -> "Stemmer.Stemmer | None":
    try:
        return Stemmer.Stemmer(language, maxCacheSize=0)
    except (KeyError, UnicodeError):
        return None
