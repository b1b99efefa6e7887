"""What the readers of dates, periods, amounts, places and parties give back."""

from dataclasses import dataclass

from explorer.text.words import fold, word_form

REDACTED = "redacted"
PERPETUAL = "perpetual"
WORKING = " working"  # after a period of days, which ISO 8601 cannot tell from calendar days
# A word, with any accents that were typed as separate characters.
LETTERS = r"(?:[^\W\d_]|[\u0300-\u036f])+"
# What stands where words were taken out: [***], [ * ], [REDACTED], ***, XXX, a black bar.
GAP = r"(?:\[[\s*•●·+#†.…xX]*[*•●·+#†.…xX][\s*]*\]|\[\s*(?i:redacted|omitted)[^\]\n]{0,40}\]|\*{2,}|[X█■]{3,})"


@dataclass(frozen=True, slots=True)
class Found:
    """A value in its standard form, and where its words stand in the text.

    Where the words can be read in two ways, as 05/08/2014 can, `value` is empty and `readings` holds both.
    """

    start: int
    end: int
    value: str
    readings: tuple[str, ...] = ()


def plain(word: str) -> str:
    """In lower case and without accents, which scans and hurried typists lose."""
    return fold(word_form(word))
