"""The rules see one spelling of accents and spaces, whatever program saved the text."""

import re
import unicodedata
from bisect import bisect_left

_ACCENTED = re.compile("(.)([\u0300-\u036f]+)")


class Composed:
    """A text with each accent joined to its letter, and the way from its offsets to those of the stored text."""

    def __init__(self, stored: str) -> None:
        self.text = stored.replace("\u00a0", " ").replace("\u202f", " ")
        self._accents: list[int] = []  # where they stand in the stored text
        if not unicodedata.is_normalized("NFC", stored):
            self._accents = [at for match in _ACCENTED.finditer(stored) for at in range(*match.span(2))]
            self.text = _ACCENTED.sub(lambda match: unicodedata.normalize("NFC", match[0])[0], self.text)
        self._after = [at - count for count, at in enumerate(self._accents)]  # where they would stand in this one

    def place_of(self, stored: int) -> int:
        return stored - bisect_left(self._accents, stored)

    def stored(self, start: int, end: int) -> tuple[int, int]:
        return start + bisect_left(self._after, start + 1), end + bisect_left(self._after, end + 1)
