"""One key for all cases of a name. Snowball's stemmers are made for common words, and part `Havel` from `Havla`."""

import re
from functools import lru_cache

from explorer.values.found import plain

SHORTEST_STEM = 3
_RUSSIAN = re.compile(r"(?:ого|его|ому|ему|ыми|ими|ами|ая|яя|ую|ый|ий|ой|ей|ым|им|ых|их|ом|ем|[аяуюеыиоьй])$")
# Without diacritics. The endings that begin with "ov" are those of a wife, a family and a possessive: Novákových.
_CZECH = re.compile(r"(?:ov(?:ymi|ych|ym|ou|[aeiouy])|uv|eho|emu|ych|ymi|ym|em|ou|ovi|ho|[aeiouy])$")
_FLEETING_E = re.compile(r"(?<=[^aeiouy])e(?=[klcn]$)")
_FLEETING_VOWEL = re.compile(r"(?<=[^аеиоуыэюя])[ое](?=[кцлв]$)(?<!ов)(?!в)")


@lru_cache(maxsize=100_000)
def name_stem(word: str, czech: bool) -> str:
    """A Cyrillic word is taken for Russian. A Latin one inflects only in Czech text."""
    form = plain(word)
    if is_cyrillic(form):
        return _FLEETING_VOWEL.sub("", _cut(_RUSSIAN, form)).rstrip("иь") or form
    return _FLEETING_E.sub("", _cut(_CZECH, form)) if czech else form


def is_cyrillic(word: str) -> bool:
    return "Ѐ" <= word[-1] <= "ӿ" or "Ѐ" <= word[0] <= "ӿ"


def is_czech(text: str, language: str) -> bool:
    """Also a text in two languages, or a table too short to tell."""
    return language in ("cs", "sk") or 500 * sum(map(text.count, "ěřůĚŘŮ")) > len(text)


def _cut(endings: re.Pattern[str], form: str) -> str:
    ending = endings.search(form, SHORTEST_STEM)
    return form[: ending.start()] if ending else form
