"""One piece of a query's text as a `Phrase`: its words, its wildcards and its signs."""

import re
import unicodedata

from explorer.errors import QueryError
from explorer.messages import Message
from explorer.query.tokens import QUOTES, Token
from explorer.query.tree import Phrase, Word
from explorer.text.terms import SIGNS, form_of
from explorer.text.words import SUPERSCRIPTS, split_words, word_form

_LETTER = r"[^\W_]|[\u0300-\u036f]"
_WILDCARD = re.compile(rf"(?<={_LETTER})(?:\?+\*?|\*(?!\*)|(?:\?*!)(?!\w))|(?<![*\[])[*?]\?*(?=[^\W_])")
_SIGNS_IF_QUOTED = "*[]"
# A letter that would make a word longer. In scripts without spaces none does.
_JOINING = rf"[^\W_{SUPERSCRIPTS}\u0e00-\u0eff\u1780-\u17ff\u3005-\u9fff\uac00-\ud7af]|[\u0300-\u036f]"
_GROUPED_NUMBER = re.compile(r"\d{1,3}(?:[, \u00a0]\d{3})+")


def phrase_of(token: Token) -> Phrase | None:
    """None if it is mere punctuation, such as a dash between two words."""
    text = unicodedata.normalize("NFC", token.text)
    is_literal, is_quoted = text.startswith("="), token.kind == "quoted"
    text = text.removeprefix("=")
    if is_quoted and not text.startswith("["):
        text = text[1:-1].strip()
    if is_quoted and not text.strip(QUOTES):
        raise QueryError(Message("There is nothing between these quotation marks."), token.position)
    masked = text if is_literal else _WILDCARD.sub(lambda wild: "x" * len(wild[0]), text)
    _, starts, ends = split_words(masked)
    spans = [
        (start, end) for start, end in zip(starts.tolist(), ends.tolist(), strict=True) if text[start:end].strip("*?!")
    ]
    words = tuple(Word(_form(text[start:end])) for start, end in spans)
    gaps = [masked[end:start] for (_, end), (start, _) in zip([(0, 0), *spans], [*spans, (len(text), 0)], strict=True)]
    counted = SIGNS if is_quoted else "".join(sign for sign in SIGNS if sign not in _SIGNS_IF_QUOTED)
    signs = tuple("".join(sign for sign in gap if sign in counted) for gap in gaps)
    if not (words or is_quoted or is_literal or signs[0]):
        return None
    return Phrase(text, words, signs, "literal" if is_literal else "quoted" if is_quoted else "bare")


def _form(written: str) -> str:
    pieces = re.split(r"([*?!]+)", written)
    return "".join(
        piece.replace("!", "*") if place % 2 else piece and word_form(piece) for place, piece in enumerate(pieces)
    )


def expression_of(phrase: Phrase) -> str:
    """For a phrase with resolved words: what the text must hold, or "" if the words alone decide."""
    if not phrase.words:
        return _spaced("".join(phrase.written.split()))
    if phrase.manner == "literal":
        spellings = {unicodedata.normalize(normal, phrase.written) for normal in ("NFC", "NFD")}
        return "|".join(_whole(spelling.split()) for spelling in sorted(spellings))
    if not any(phrase.signs) and not (phrase.manner == "quoted" and _GROUPED_NUMBER.fullmatch(phrase.written)):
        return ""
    first, *between, last = phrase.signs
    gaps = [r"[\W_]{0,9}".join(["", *map(re.escape, signs), ""]) if signs else r"[\W_]*" for signs in between]
    decimals = r"\d[.,]" if phrase.words[0].form.isdigit() and not first else ""
    words = [_any_form(word, "" if place else decimals) for place, word in enumerate(phrase.words)]
    body = "".join(word + gap for word, gap in zip(words, [*gaps, ""], strict=True))
    # $500 is not a part of $500,000 or $500.50, nor 5% of 2.5%. But $500.00 is $500, and § 5.1 is in § 5.
    is_amount = phrase.words[-1].form.isdigit() and not set(first) & set("§№¶#")
    before = rf"{_spaced(first)}\s{{0,3}}" if first else ""
    after = r"(?:[.,]00?(?!\d))?(?![.,]\d|[ \u00a0]000\b)" * is_amount + (rf"\s{{0,3}}{_spaced(last)}" if last else "")
    return before + body + after


def _spaced(signs: str) -> str:
    return r"\s{0,3}".join(map(re.escape, signs))


def _whole(pieces: list[str], not_after: str = "") -> str:
    """The pieces with white space between, and no letter that makes the first or the last one longer.

    What stands before is tested after the first piece, so that the engine can skip ahead to that piece.
    """
    first, *rest = map(re.escape, pieces)
    barred = [_JOINING] * bool(re.match(_JOINING, pieces[0])) + [not_after] * bool(not_after)
    start = first + "".join(f"(?<!(?:{before}).{{{len(pieces[0])}}})" for before in barred)
    return r"\s+".join([start, *rest]) + f"(?!{_JOINING})" * bool(re.match(_JOINING, pieces[-1][-1]))


def _any_form(word: Word, not_after: str) -> str:
    forms = {unicodedata.normalize(normal, form_of(term)) for term in word.terms for normal in ("NFC", "NFD")}
    choices = "|".join(_whole([form], not_after) for form in sorted(forms)) or "(?!)"
    return f"(?:{choices})" if word.form.isdigit() else f"(?i:{choices})"
