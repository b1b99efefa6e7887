"""A clause that was pasted as a question can become a rubric's description, which leaves with the rubric."""

from __future__ import annotations

from collections.abc import Iterable

from explorer.errors import InputError
from explorer.messages import Message
from explorer.store import contents, withholding
from explorer.store.database import Database
from explorer.store.rubrics import Rubric

FEWEST_WORDS = 6  # a shorter description stands in a document by chance


def require_none(database: Database, leaving: Iterable[Rubric]) -> None:
    """It refuses and does not drop the description, since the name is often its first words."""
    quotes = {_plain(r.description): r for r in leaving if len(r.description.split()) >= FEWEST_WORDS}
    for key in withholding.withheld(database) if quotes else ():
        text = _plain(contents.text_of(database, key).body)
        if rubric := next((rubric for quote, rubric in quotes.items() if quote in text), None):
            raise InputError(
                Message(
                    "The description of “{name}” quotes a withheld document. Reword it, and the name if that does too.",
                    name=rubric.path,
                )
            )


def _plain(text: str) -> str:
    return " ".join(text.casefold().split())
