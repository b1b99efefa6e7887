"""What a batch of texts shows of its documents. Pure, so it runs where they are read."""

from __future__ import annotations

from collections.abc import Sequence

from explorer.catalogue.dating import find_date
from explorer.catalogue.near_copies import sketches
from explorer.catalogue.titles import find_title, shortened
from explorer.readers import Reading
from explorer.store.catalogue import MAIL_KINDS, Description
from explorer.text.corpus import Corpus
from explorer.text.terms import signs_in

# Any other format's date is the day on which its file was made, which for a scan or a template is years off.
STATE_THEIR_DATE = (*MAIL_KINDS, "jsonl")


def describe(texts: Sequence[str], readings: Sequence[Reading], corpus: Corpus) -> list[Description]:
    """What a file states in so many words goes before what its text suggests."""
    described = zip(texts, readings, corpus.languages, sketches(corpus), strict=True)
    return [
        Description(_title(text, reading), _date(text, reading, language), signs_in(text), sketch)
        for text, reading, language, sketch in described
    ]


def _title(text: str, reading: Reading) -> str:
    stated = reading.fields.get("Subject") or reading.fields.get("Title")
    return shortened(stated) if stated else find_title(text)


def _date(text: str, reading: Reading, language: str) -> str:
    return stated_date(reading) or find_date(text, language)


def stated_date(reading: Reading) -> str:
    """A mail's, or the one that a load file or a JSON line gives."""
    return reading.date if reading.kind in STATE_THEIR_DATE or reading.fields else ""
