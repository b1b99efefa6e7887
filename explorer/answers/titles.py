"""What a contract calls itself."""

import re

from explorer.answers.candidates import Candidate, even, ranked

OPENING = 5000
_KIND = re.compile(
    r"(?-i:(?=[A-Z]))\b(?:agreements?|contract|amendment|addendum|licen[cs]e|lease|deed|memorandum of understanding"
    r"|letter of intent|power of attorney|statement of work|terms and conditions|undertaking|guarant[ey]e?|policy)\b",
    re.I,
)
_NATIVE = re.compile(
    r"^[ \t]*((?:[^\W\d]+ ){0,3}(?:договор|соглашение|контракт|smlouva|dohoda|dodatek)\b[^\n]{0,100})$", re.I | re.M
)
_WORD = re.compile(r"\S+")
_USUAL = ("agreement", "contract", "amendment")
_LINKS = ("and", "of", "to", "for", "&", "on", "-", "/")
_NOT_OF_TITLE = re.compile(
    r"(?i)(?:this|the|an?|exhibit|ex-.*|execution|version|copy|confidential|redacted|final|page|inc|llc|ltd|corp"
    r"|corporation|limited|between|by|requested|treatment|commission|whereas|disclosed|agreement|contract|entire|[\W\d]+|\(?[a-z]\)|\d.*\d\S*)[.,]?$|.*[:;)\]\"”]$|.*\w\w\w\.$"
)
_AMENDS = re.compile(
    r"(?i)(?:\s+(?:no\.?|#|number)\s*\d+)?(?:(?:\s+to)?(?:\s+[\w&,-]+){0,7}?\s+(?:agreement|contract))?"
)
_DEFINED = re.compile(r"\s*,?\s*(?:\((?:this|the|herein|[\"“])|is\s|dated|made)", re.I)


def find_titles(text: str, language: str) -> list[Candidate]:
    if language in ("ru", "cs"):
        match = _NATIVE.search(text, 0, OPENING // 5)
        return [Candidate(even(match[1]), match.start(1), match.start(1) + len(match[1].rstrip()), 1)] if match else []
    found: list[Candidate] = []
    for kind in _KIND.finditer(text, 0, OPENING):
        if title := _title(text, kind):
            if found and title.end <= found[-1].end:  # the agreement that an amendment names
                continue
            if found and title.start <= found[-1].start:  # LICENSE, and then LICENSE AGREEMENT
                found.pop()
            found.append(title)
            if len(found) > 3 or (len(found) == 2 and _echo(title, found)):
                break
    return ranked(
        Candidate(one.value, one.start, one.end, one.score - 0.3 * place + _echo(one, found))
        for place, one in enumerate(found)
    )


def _echo(title: Candidate, titles: list[Candidate]) -> float:
    """A heading is usually repeated by the first sentence."""
    return 0.8 * any(other is not title and other.value.lower() == title.value.lower() for other in titles)


def _title(text: str, kind: re.Match[str]) -> Candidate | None:
    start = after = kind.start()
    for word in reversed(list(_WORD.finditer(text, max(0, start - 130), start))):
        gap = text[word.end() : after]
        is_link = word[0].lower() in _LINKS
        fits = word[0].isupper() if kind[0].isupper() else not word[0].islower() or "-" in word[0]
        if gap.count("\n") > 1 or not (is_link or (fits and not _NOT_OF_TITLE.match(word[0]))):
            break
        start, after = start if is_link else word.start(), word.start()
    numbered = _AMENDS.match(text, kind.end()) if kind[0].lower() in ("amendment", "addendum") else None
    end = (numbered or kind).end()
    if text[start - 1 : start] in ('"', "“"):
        return None
    alone = (start, end) == kind.span()
    if alone and not kind[0].isupper():
        return None
    score = 2 - 1.2 * alone + 0.4 * kind[0].isupper() + 0.5 * bool(_DEFINED.match(text, end))
    return Candidate(even(text[start:end]), start, end, score - 0.6 * (kind[0].lower() not in _USUAL))
