"""Choices that come ready-made: what it takes to assign a contract, and what follows a change of control."""

import re
from collections.abc import Sequence

from explorer.answers.candidates import Candidate, Span
from explorer.answers.contract import Contract
from explorer.answers.showing import CONSENT, FORBIDDEN, FREE, MAY_END, NOTICE

_NEAR = r"(?:[^.;]|\.\d){0,%d}?"
_CONSENT = r"(?:consent|approval|permission|authori[sz]ation|written\s+agreement)"
_ASSIGN = r"\b(?:assign|transfer)(?:ed|red|able|ment)?\b"
_NO = r"\b(?:not|neither|no|nor|none|non)\b"
_NEEDS_CONSENT = (
    rf"{_NO}{_NEAR % 450}\b(?:without|except\s+(?:with|upon|by)|unless|absent){_NEAR % 90}{_CONSENT}",
    rf"without{_NEAR % 60}{_CONSENT}{_NEAR % 120}(?:{_NO}{_NEAR % 60}{_ASSIGN}|void)",
    rf"(?:(?<!not\s)requires?|subject\s+to|only\s+(?:with|upon)|with\s+the\s+prior|must\s+obtain)"
    rf"{_NEAR % 50}{_CONSENT}",
)
_NOTIFIES = rf"(?:upon|with|by|provid\w+|giv\w+){_NEAR % 50}notice|notify"
# The first that fits decides: a clause states its rule, and then the exceptions for affiliates and buyers.
_ASSIGNMENT = (
    *((CONSENT, pattern) for pattern in _NEEDS_CONSENT),
    (
        FORBIDDEN,
        rf"\b(?:(?:may|shall|will|can)\s*not|(?:neither|no)\s+party\s+(?:may|shall|will)|not(?=\s+assignable))"
        rf"{_NEAR % 40}{_ASSIGN}",
    ),
    (NOTICE, rf"\bmay{_NEAR % 30}{_ASSIGN}{_NEAR % 200}(?:{_NOTIFIES})"),
    (FREE, rf"freely\s+{_ASSIGN}|\bmay{_NEAR % 30}{_ASSIGN}{_NEAR % 150}without{_NEAR % 40}{_CONSENT}"),
)
_CONTROL = (
    (
        MAY_END,
        rf"(?:may|right|entitled|option)\b{_NEAR % 70}\b(?:terminated?|cancel)\b|(?:automatically|shall)\s+terminate",
    ),
    (FREE, r"not\s+be\s+(?:considered|deemed)(?:\s+to\s+be)?\s+an\s+assignment"),
    *((CONSENT, pattern) for pattern in _NEEDS_CONSENT),
    (CONSENT, r"(?:deemed|considered|constitutes?)(?:\s+to\s+be)?\s+an\s+assignment"),
    (NOTICE, rf"(?:shall|will|must){_NEAR % 40}(?:notify|notice)"),
)
_BUT = re.compile(rf"(?i){_CONSENT}|except|unless|provided")
_OF_CONTROL = re.compile(r"(?i)control|merge|ownership|voting|substantially\s+all|acqui[rs]")
_BUT_A_BUYER = re.compile(
    rf"(?i)\b(?:provided|except|notwithstanding|however)\b(?![^.]*\b(?:be\s+deemed|constitute)\s+an){_NEAR % 250}"
    r"(?:merge|\bsold\b|substantially\s+all|successor)"
)
_ONLY_TO_SOME = re.compile(r"(?i)affiliate|subsidiar|successor|merger|substantially\s+all|foregoing")


def assignment(contract: Contract, span: Span) -> list[Candidate]:
    found = (
        _first(contract.text, span, _ASSIGNMENT)
        if re.search("(?i)assign|transfer", contract.text[slice(*span)])
        else []
    )
    # Leave to assign to an affiliate is an exception. It does not tell us the rule.
    is_exception = _ONLY_TO_SOME.search(contract.text, *span)
    doubtful = [NOTICE, FREE] * bool(is_exception) + [FORBIDDEN] * bool(_BUT.search(contract.text, *span))
    return [one for one in found if one.value not in doubtful]


def change_of_control(contract: Contract, span: Span) -> list[Candidate]:
    found = _first(contract.text, span, _CONTROL) if _OF_CONTROL.search(contract.text, *span) else []
    # Consent to assign, except to a buyer of the business, is no consent to a change of control.
    return [one for one in found if not (one.value == CONSENT and _BUT_A_BUYER.search(contract.text, *span))]


def _first(text: str, span: Span, rules: Sequence[tuple[str, str]]) -> list[Candidate]:
    for place, (option, pattern) in enumerate(rules):
        if match := re.compile(pattern, re.I).search(text, *span):
            return [Candidate(str(option), *match.span(), 1 + (len(rules) - place) / len(rules))]
    return []
