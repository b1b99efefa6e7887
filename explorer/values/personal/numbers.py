"""Identifiers, accounts, cards and phones.

A number counts by its shape and check digits alone, as in a table. After its label ("СНИЛС", "passport no.") it counts
even if they are wrong, since a typing or OCR error in one digit leaves it just as private.
"""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, lru_cache

from stdnum import iban, luhn
from stdnum.cz import bankaccount, rc
from stdnum.gb import nhs
from stdnum.ru import inn
from stdnum.us import itin, ssn

from explorer.values.found import Found
from explorer.values.personal.columns import cells_under
from explorer.values.personal.spans import bare, without_overlaps

_OCR_DIGITS = re.compile(r"[OoОоlI](?:(?<=\d.)(?![^\W\dOoОоlI])|(?<!\w.)(?=\d\d))")
_DIGIT_FOR = dict.fromkeys("OoОо", "0") | dict.fromkeys("lI", "1")
_STARTS, _ENDS = r"(?<![\w/-])(?<!\d[.,])", r"(?![\w/]|[.,-]\d)"
# What may stand between a label and its number: "no.", "is", "гражданина РФ серия".
_FILLER = r"(?:[\s.:#№(),*|-]{1,12}[^\W\d_]{1,12}){0,4}?[\s.:#№),*|-]{0,40}"
_MONEY = re.compile(r"(?i)(?:,-|,\d\d)? ?(?:kč|czk|korun|eur|usd|руб|€|\$|₽)")


@dataclass(frozen=True)
class NumberKind:
    """One sort of number. `shapes` are (pattern, check); `labelled` is what may follow `label`."""

    shapes: tuple[tuple[str, Callable[[str], bool]], ...]
    label: str
    labelled: str
    key: Callable[[str], str] = bare

    @cached_property
    def _shapes(self) -> list[tuple[re.Pattern[str], Callable[[str], bool]]]:
        return [(re.compile(f"{_STARTS}(?:{shape}){_ENDS}"), check) for shape, check in self.shapes]

    @cached_property
    def _labelled(self) -> re.Pattern[str]:
        return re.compile(rf"(?i:(?<![^\W\d])(?:{self.label})(?![^\W\d]){_FILLER})(?P<number>{self.labelled})(?!\w)")

    @cached_property
    def _heading(self) -> re.Pattern[str]:
        return re.compile(rf"(?i)(?:\w+\.? )?(?:{self.label})\.?(?: (?:no\.?|number|#))?")

    @cached_property
    def _alone(self) -> re.Pattern[str]:
        return re.compile(rf"(?:{self.labelled})(?!\w)")

    def __call__(self, text: str, language: str) -> list[Found]:
        found = []
        for offset, piece in _around_digits(text):
            spans = [match.span("number") for match in self._labelled.finditer(piece)]
            for shape, check in self._shapes:
                for match in shape.finditer(piece):
                    if check(match[0]) and not _MONEY.match(piece, match.end()):
                        spans.append(match.span())
            found += [Found(offset + start, offset + end, self.key(piece[start:end])) for start, end in spans]
        for start, end in cells_under(text, self._heading) if _around_digits(text) else ():
            if number := self._alone.search(text, start, end):
                found.append(Found(*number.span(), self.key(number[0])))
        return without_overlaps(found)


_LONG_NUMBER = re.compile(r"\d(?:[\s()./–OoОоlI-]{0,3}\d){4,}")
AROUND = 120  # characters: room for a label before a number, and for the rest of an IBAN after it


@lru_cache(maxsize=1)  # each kind asks for the same text in turn
def _around_digits(text: str) -> list[tuple[int, str]]:
    """The few stretches of a text that have five digits together, tidied, with their offsets."""
    stretches = (Found(max(m.start() - AROUND, 0), m.end() + AROUND, "") for m in _LONG_NUMBER.finditer(text))
    pieces = []
    for stretch in without_overlaps(stretches):
        piece = text[stretch.start : stretch.end].replace("–", "-")
        pieces.append((stretch.start, _OCR_DIGITS.sub(lambda letter: _DIGIT_FOR[letter[0]], piece)))
    return pieces


def _any(number: str) -> bool:
    return True


def _is_snils(number: str) -> bool:
    digits = [int(digit) for digit in bare(number)]
    total = sum(digit * weight for digit, weight in zip(digits, range(9, 0, -1), strict=False))
    return any(digits) and total % 101 % 100 == 10 * digits[9] + digits[10]


def _is_iban(number: str) -> bool:
    return bool(iban.is_valid("".join(number.split()), check_country=False))


def _national_part(phone: str) -> str:
    return bare(phone)[-9:]


BIRTH_NUMBER = NumberKind(
    ((r"\d{6} ?/ ?\d{3,4}", lambda number: rc.is_valid(number) and not bankaccount.is_valid(number)),
     (r"\d\d[0156]\d[0-3]\d{5}", rc.is_valid)),
    label=r"rodn\w{1,3} [čc][íi]sl\w{1,2}|r\. ?[čc]|r[čc]|rod\. ?[čc]|birth number|personal (?:id |identity )?number",
    labelled=r"\d{6}\s?[/-]?\s?\d{3,4}",
)  # fmt: skip
PASSPORT = NumberKind(
    ((r"\d\d ?\d\d (?:№|N|номер) ?\d{6}", _any), (r"\d\d \d\d \d{6}|\d{4} \d{6}(?=,? выдан)", _any)),
    label=r"passports?|(?:identity|id) card|driv(?:ing|er['’]?s) licen[cs]e|(?:загран)?паспорт\w{0,3}|серия"
    r"|удостоверени\w"
    r"|pas(?:u|em)?|pr[ůu]kaz\w{0,2}|(?-i:OP|ŘP)",
    labelled=r"\d\d ?\d\d,?\s{0,2}(?:(?:№|No?\.?|номер:?)\s?)?\d{6}|\d\d (?:№ ?)?\d{7}|\d{3} \d{3} \d{3}"
    r"|[A-Z]{0,5}[ -]?\d{6,10}(?:[A-Z][A-Z\d]{0,5})?(?<=[^ ]{6})",
)
TAX_NUMBER = NumberKind(
    ((r"\d{12}", inn.is_valid), (r"CZ ?\d{9,10}", lambda number: rc.is_valid(number[2:])),
     (r"9\d\d-\d\d-\d{4}", itin.is_valid)),
    label=r"инн|di[čc]|utr|i?tin|tax(?:payer)? (?:id\w*|reference|number)",
    labelled=r"\d{12}|\d{4} \d{4} \d{4}|CZ ?\d{9,10}|(?<!(?i:инн)[ :])(?<!(?i:инн): )\d{5} ?\d{4,5}|\d{3}-\d\d-\d{4}",
)  # fmt: skip
INSURANCE_NUMBER = NumberKind(
    ((r"\d{3}-\d{3}-\d{3}[ -]\d\d", _any), (r"\d{3} \d{3} \d{3} \d\d|\d{11}", _is_snils),
     (r"\d{3}-\d\d-\d{4}", ssn.is_valid), (r"\d{3} \d{3} \d{4}", nhs.is_valid),
     (r"[A-CEGHJ-PR-TW-Z]{2} ?\d\d ?\d\d ?\d\d ?[A-D]", _any)),
    label=r"снилс|полис\w{0,2}|омс|страхов\w+ свидетельств\w|ssn|ss(?= ?#)|social security|national insurance"
    r"|nino|ni|nhs"
    r"|medicare|(?:insurance|policy|member) (?:number|no|id)|poji[šs]t[ěe]nce",
    labelled=r"(?:[A-Z]{2,3} ?)?\d(?:[ /-]?\d){5,15}(?: ?[A-D]\b)?",
)  # fmt: skip
ACCOUNT = NumberKind(
    ((r"[A-Z]{2}\d\d(?:\s?[A-Z\d]{4}){2,7}(?:\s?[A-Z\d]{1,3})?", _is_iban),
     (r"[A-Z]{2}\d\d(?:\s?[A-Z\d]{4}){3,5}", _is_iban),  # one of whole groups, with a number or BIC after it
     (r"(?:\d{1,6} ?- ?)?\d{5,10} ?/ ?\d{4}", lambda number: bankaccount.is_valid(number.replace(" ", ""))),
     (r"4[0-7]\d{3}[ .]?(?:810|643|840|978)(?:[ .]?\d){12}", _any)),
    label=r"iban|account|acct|a/c|sort code|[úu][čc](?:et|tu)|[čc]\. ?[úu]|bankovn[íi] spojen[íi]"
    r"|сч[её]т\w{0,2}|[рл]/сч?",
    labelled=r"[A-Z]{2}\d\d(?: ?[A-Z\d]{4}){3,7}(?: ?\d{1,3})?|(?:\d{1,6}-)?\d{6,10} ?/ ?\d{4}|\d\d-\d\d-\d\d(?!-)"
    r"|(?!\d{4}-\d\d-\d\d|\d{1,3}(?: \d{3})+\b)\d(?:[ -]?\d){6,19}",
)  # fmt: skip
CARD = NumberKind(
    ((r"[2-6]\d{3}(?:[ -]{0,2}\d{4}){3}|3[47]\d\d[ -]?\d{6}[ -]?\d{5}", lambda number: luhn.is_valid(bare(number))),
     (r"[2-6]\d{3}[ -]?(?:\d\d)?[*Xx•][*Xx• -]{5,10}\d{4}", _any)),
    label=r"card|visa|mastercard|amex|карт\w{1,2}|kart\w{1,2}",
    labelled=r"\d{4}(?:[\s-]?\d){9,15}",
)  # fmt: skip
PHONE = NumberKind(
    ((r"(?:\+|\(\+|00(?=420|421|44|49|7 )) ?[1-9](?:[ .()-]{0,3}\d){7,13}", _any),
     (r"(?:1[ .-])?(?:\([2-9]\d\d\) ?-?|[2-9]\d\d[.-])\d{3}[ .-]\d{4}", _any),  # North America
     (r"\(?0[1-37]\d{1,3}\)? \d{3,4} ?\d{3,4}|07\d{9}", lambda number: len(bare(number)) == 11),  # Britain
     (r"(?:[78][ -]?)?\(?[3489]\d{2,3}\)?[ -]?\d{2,3}[ -]\d\d[ -]\d\d|[78] ?\(\d{3}\) ?\d{7}|89\d{9}", _any),  # Russia
     (r"(?<!\d )(?:60[1-8]|7[0-9]\d) \d{3} \d{3}(?! \d)", lambda number: not number.endswith("000"))),  # Czech mobiles
    label=r"(?:tele)?phones?|tel|fax|facsimile|telecop\w+|mob(?:ile|il\w{0,2})?|cell|call|telefon\w{0,3}|gsm"
    r"|тел|телефон\w{0,2}|моб|факс\w{0,2}",
    labelled=r"(?!\d\d?\. ?\d\d?\. ?\d{4}|\d{4}-\d\d-\d\d|(?:19|20)\d\d ?- ?(?:19|20)\d\d)\(?\+?\d"
    r"(?:[ .()/-]{0,3}\d){5,13}",
    key=_national_part,
)  # fmt: skip
