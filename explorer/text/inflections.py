"""Whether two words may be cases of one noun or name.

Stemmers and dictionaries fail on names: Snowball makes "иван" of Иванов but "иванов" of Иванова. So every ending that
could be a case's is tried, and two words are akin if any of their bases agree. That errs towards taking too much.
"""

import re
from functools import lru_cache

from explorer.text.words import fold, word_form

# Without diacritics, as the words are compared.
ENDINGS = {
    "ru": "а я у ю е ы и о ь й ой ей ом ем ым им ых их ую юю ая яя ое ее ые ие ый ий ою ею ам ям ах ях ов ев ью "
    "ого его ому ему ыми ими ами ями",
    "cs": "a e i o u y ou em am um ym im ho mu mi ovi ove ech ach ich ych eho emu iho imu ami emi ymi imi "
    "uv ova ovo ovu ovy ovou ovym in ina ino inu iny",
    "en": "s es",
}
VOWELS = frozenset("aeiouyаеиоуыэюяйь")
SHORTEST_BASE = 3  # letters; before a vowel two will do, as in Eva and Яна
_ENDINGS = {language: endings.split() for language, endings in ENDINGS.items()}
_CYRILLIC, _CZECH = re.compile("[а-яё]"), re.compile("[ěščřžůýňťď]")
# Havel, Havla; Павел, Павла; Пирожок, Пирожка.
_FLEETING_VOWEL = re.compile("(?<=[^aeiouyаеиоуыэюя])[eео](?=[klcnrклцнрв]$)")
_SOFTENED = {"ze": ("h", "g"), "ce": ("k",), "ci": ("k",), "se": ("ch",)}  # Praha, v Praze; Lenka, Lence


def grammar_of(word: str, language: str) -> str:
    """Whose endings the word takes: its letters may say so, and otherwise its document's language does."""
    form = word_form(word)
    return "ru" if _CYRILLIC.search(form) else "cs" if language == "cs" or _CZECH.search(form) else "en"


@lru_cache(maxsize=50_000)
def bases(word: str, grammar: str) -> frozenset[str]:
    """The word itself and whatever is left of it without an ending, in lower case and with no diacritics."""
    form = fold(word_form(word))
    found = {form}
    if not form.isalpha():
        return frozenset(found)
    for ending in _ENDINGS[grammar]:
        shortest = SHORTEST_BASE - (grammar != "en" and VOWELS.issuperset(ending) and len(form) > 2)
        if form.endswith(ending) and len(form) - len(ending) >= shortest:
            found.add(form.removesuffix(ending))
    if grammar == "en" and form.endswith("ies"):
        found.add(form.removesuffix("ies") + "y")
    if grammar == "cs" and len(form) > SHORTEST_BASE:
        found.update(form[:-2] + hard for hard in _SOFTENED.get(form[-2:], ()))
    if grammar != "en" and len(form) > SHORTEST_BASE:
        found.add(_FLEETING_VOWEL.sub("", form))
    return frozenset(found)
