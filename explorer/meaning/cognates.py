"""Names and borrowed words across alphabets: Gazprom is Газпром. The model is weakest at just these rare words."""

from __future__ import annotations

import re
from collections.abc import Sequence

from explorer.text.corpus import Lexicon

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


def as_in_the_question(lexicon: Lexicon, asked: list[str]) -> list[str]:
    """The lexicon's stems, with a word of the question in place of each that is the same word in the other alphabet."""
    stems, is_cyrillic = list(lexicon.stems), [bool(_CYRILLIC.match(stem)) for stem in asked]
    wanted = {
        (outline, not cyrillic): stem
        for stem, outline, cyrillic in zip(asked, outlines(asked), is_cyrillic, strict=False)
    }
    alphabets = {cyrillic for _, cyrillic in wanted}
    foreign = [place for place, stem in enumerate(stems) if bool(_CYRILLIC.match(stem)) in alphabets]
    # A stemmer may take a part of a name for an ending.
    for words in (lexicon.stems, lexicon.forms):
        for place, outline in zip(foreign, outlines([words[place] for place in foreign]), strict=False):
            if len(outline) >= FEWEST:
                stems[place] = wanted.get((outline, bool(_CYRILLIC.match(words[place]))), stems[place])
    return stems
