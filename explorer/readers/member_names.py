"""The code page of an old archive's names. They are too short for chardet, but few code pages were ever used."""

import re

from explorer.readers.decoding import is_utf8

# Small letters beyond ASCII, the common ones first. Each is worth more than those after it.
RUSSIAN = "оеаинтсрвлкмдпуяыьгзбчйхжшюцщэфъёіїє"
CZECH = "íáéěýžčřšůúňťďółąężśćńôľ"
WESTERN = "éüäöèóáíñàßçãêåøæúâôî"
CODE_PAGES = {"cp866": RUSSIAN, "cp852": CZECH, "cp850": WESTERN, "cp1251": RUSSIAN, "cp1250": CZECH, "cp1252": WESTERN}
_WORD = re.compile(r"[^\x00-@\[-`{-\x7f]+")


def guess_encoding(names: list[bytes]) -> str:
    joined = b" ".join(name for name in names if not name.isascii())
    if is_utf8(joined):
        return "utf-8"
    return max(
        CODE_PAGES,
        key=lambda page: sum(_score(w, CODE_PAGES[page]) for w in _WORD.findall(joined.decode(page, "replace"))),
    )


def _score(word: str, alphabet: str) -> float:
    foreign = [letter for letter in word.lower() if not letter.isascii()]
    # A Russian word has no Latin letters, and a Czech word of any length has some.
    mixed = len(foreign) < len(word)
    if (mixed if alphabet == RUSSIAN else not mixed and len(word) > 2) or not (
        word.isupper() or word[1:] == word[1:].lower()
    ):
        return -len(foreign)
    return sum(2 - alphabet.index(letter) / len(alphabet) if letter in alphabet else -2 for letter in foreign)
