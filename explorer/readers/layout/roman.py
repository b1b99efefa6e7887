"""Roman numerals in Russian scans. The Russian model has no I or V, so it reads XXVIII as ХХУШ."""

import re

_AS_ROMAN = str.maketrans({"Х": "X", "У": "V", "П": "II", "Ш": "III", "М": "IV", **dict.fromkeys("ГТl|1", "I")})
_NUMERAL = re.compile("(?=.)(?:XL|L?X{0,3})(?:IX|IV|V?I{0,3})")
_CANDIDATE = re.compile(r"(?<![^\W_])(?<![^\W\d_ХУПШXVI]-)(?!1+\b|[ГТМ]\b)[XVILХУПШМГТl|1]+(?![\w|])")
_RUSSIAN = re.compile("[а-я]{3}|[Б-Л][А-Я]{3}")
# These are also words, initials or abbreviations, so the words beside them must call for a numeral.
_DOUBTFUL = re.compile(r"[ХУПШ|l1]|[ГТМ1].*|У[ПГТ1]|Х[ПМГТ1]|П[ГТ1]")
_BEFORE = re.compile(
    r"(?i)(?:\b(?:(?:глав|(?:под)?раздел|том|част|стать|пункт|книг|отдел|параграф"
    r"|п[её]тр|павл|павел|екатерин|александр|никола|иван|карл|людовик)[а-я]{0,3}|гл\.|разд\.|т\.)|[IVX] ?[-–—]) ?$"
)
_AFTER = re.compile(
    r"(?i) ?(?:век(?:а|е|у|ом|ов|ах)?\b|вв?\.|столети|квартал|съезд|созыв|сесси|класс|групп|степен|категори"
    r"|[-–—] ?[IVXХ])"
)
_TITLE = re.compile(
    r"(?i)\. (?![а-я]\.|\w+(?:[ое]ва?|[иы]на?|ск(?:ий|ая)|ко|ич|дзе|ян)\b)(?-i:[А-Я])"
)  # and no surname


def with_roman_numerals(words: list[str]) -> list[str]:
    """The words of one line."""
    line = " ".join(words)
    return _CANDIDATE.sub(_mended, line).split(" ") if _RUSSIAN.search(line) else words


def _mended(found: re.Match[str]) -> str:
    line, numeral = found.string, found[0].translate(_AS_ROMAN)
    if numeral == found[0] or not _NUMERAL.fullmatch(numeral):
        return found[0]
    if not _DOUBTFUL.fullmatch(found[0]):
        return numeral
    called_for = _BEFORE.search(line, 0, found.start()) or (found.start() and _AFTER.match(line, found.end()))
    numbers_title = not found.start() and _TITLE.match(line, found.end())
    return numeral if called_for or numbers_title else found[0]
