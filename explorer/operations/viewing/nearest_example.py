"""Explains a passage by the confirmed one that is nearest in meaning, where its words do not."""

from __future__ import annotations

from functools import lru_cache
from textwrap import shorten

from explorer.arrays import Floats
from explorer.meaning.editions import MULTILINGUAL, is_installed
from explorer.operations.running.jobs import Job, Task, run
from explorer.operations.workspace import Workspace
from explorer.store import contents, decisions, documents, models
from explorer.store.records import Passage

EXAMPLES = 40  # the latest; they are encoded in under half a second
LEAST = 0.45  # the cosine under which two passages have little in common
SHOWN = 200  # characters


def nearest_example(workspace: Workspace, passage: Passage, has_words: bool) -> str:
    """Its beginning, or "". Words in a language that the rubric reached by meaning may say nothing to its teacher."""
    database = workspace.database
    if not (is_installed() and (learned := models.learned(database).get(passage.rubric))):
        return ""
    by_meaning = documents.require(database, passage.document).language in dict(learned.pupils)
    if has_words and not by_meaning:
        return ""
    answers = sorted(decisions.of_rubric(database, passage.rubric), key=lambda decision: decision.id)
    if not (quotes := [answer.quote for answer in answers if answer.status == "confirmed"][-EXAMPLES:]):
        return ""
    text = contents.text_of(database, passage.document).body[passage.start : passage.end]
    cosine, quote = run(Job(), workspace.desk, Task(_nearest, (text, quotes)))
    return shorten(quote, SHOWN, placeholder="…") if by_meaning or cosine >= LEAST else ""


def _nearest(text: str, quotes: list[str]) -> tuple[float, str]:
    return max((float(_vector(text) @ _vector(quote)), quote) for quote in quotes)


@lru_cache(maxsize=8 * EXAMPLES)
def _vector(text: str) -> Floats:
    from explorer.meaning.encoder import encoder

    return encoder(MULTILINGUAL).encode([text])[0]  # type: ignore[no-any-return]
