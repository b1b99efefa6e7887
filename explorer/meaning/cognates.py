"""Names and borrowed words across alphabets: Gazprom is Газпром. The model is weakest at just these rare words."""

from __future__ import annotations

import re
from collections.abc import Sequence

# Consonants that stand for each other in transliteration share a sign. Vowels and silent letters have none.
_SIGNS = {"b": "bб", "d": "dд", "f": "fф", "g": "gjгж", "k": "ckqкцч", "l": "lл", "m": "mм", "n": "nн", "p": "pп",
          "r": "rр", "s": "szсзшщ", "t": "tт", "v": "vв", "ks": "x"}  # fmt: skip
_TABLE = str.maketrans({letter: sign for sign, letters in _SIGNS.items() for letter in letters})
_DOUBLED, _OTHER = re.compile(r"(\w)\1+"), re.compile(r"[^bdfgklmnprstv\n]")
_CYRILLIC = re.compile("[а-яё]")
FEWEST = 3  # consonants; shorter outlines are shared by too many words


def outlines(words: Sequence[str]) -> list[str]:
    """Their consonants. All are worked on as one text, which is several times faster."""
    text = "\n".join(words).replace("ph", "f").replace("дж", "ж")
    return _OTHER.sub("", _DOUBLED.sub(r"\1", text.translate(_TABLE))).split("\n")


def as_in_the_question(stems: list[str], asked: list[str]) -> list[str]:
    """The stems, with those that are a word of the question in the other alphabet replaced by that word."""
    alphabets = {bool(_CYRILLIC.match(stem)) for stem in asked}
    foreign = [place for place, stem in enumerate(stems) if (not _CYRILLIC.match(stem)) in alphabets]
    wanted = {
        (outline, bool(_CYRILLIC.match(stem))): stem for stem, outline in zip(asked, outlines(asked), strict=False)
    }
    renamed = list(stems)
    for place, outline in zip(foreign, outlines([stems[place] for place in foreign]), strict=False):
        if len(outline) >= FEWEST:
            renamed[place] = wanted.get((outline, not _CYRILLIC.match(stems[place])), stems[place])
    return renamed
