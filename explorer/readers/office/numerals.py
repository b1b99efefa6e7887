"""Numbers as lists write them: 4, d, IV, г."""

ROMAN = {"m": 1000, "cm": 900, "d": 500, "cd": 400, "c": 100, "xc": 90, "l": 50, "xl": 40, "x": 10}
ROMAN |= {"ix": 9, "v": 5, "iv": 4, "i": 1}
LATIN = "abcdefghijklmnopqrstuvwxyz"
RUSSIAN = "абвгдежзиклмнопрстуфхцчшщыэюя"  # as Word counts: without ё, й, ъ and ь
WORDS = "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen"
WORDS += " eighteen nineteen twenty"
ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth"
ORDINALS += " fifteenth sixteenth seventeenth eighteenth nineteenth twentieth"
# As HTML and OpenDocument name styles: by their first numeral.
LETTER_STYLES = {"a": "lowerLetter", "A": "upperLetter", "i": "lowerRoman", "I": "upperRoman"}
LETTER_STYLES |= {"а": "russianLower", "А": "russianUpper"}
LARGEST = 4000  # Roman numerals end here, and letters would only repeat


def numeral(number: int, style: str) -> str:
    """`style` is one of Word's names for number formats. Unknown ones give digits."""
    if style in ("none", "bullet"):
        return ""
    if style == "decimalZero":
        return f"{number:02}"
    if not 0 < number < LARGEST:
        return str(number)
    if style.endswith("Roman"):
        written = ""
        for letters, value in ROMAN.items():
            times, number = divmod(number, value)
            written += letters * times
    elif style.endswith("Letter") or style.startswith("russian"):
        alphabet = LATIN if style.endswith("Letter") else RUSSIAN
        rounds, place = divmod(number - 1, len(alphabet))
        written = alphabet[place] * (rounds + 1)
    elif style in ("cardinalText", "ordinalText") and number <= len(WORDS.split()):
        written = (WORDS if style == "cardinalText" else ORDINALS).split()[number - 1].capitalize()
    else:
        written = str(number)
    return written.upper() if "upper" in style.lower() else written
