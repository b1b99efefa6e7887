"""Which ones differ: a rubric's passages grouped by their wording, and set against a standard."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass
from itertools import groupby
from typing import Literal

from explorer.answers.wordings import likeness, wordings
from explorer.catalogue.differences import differences
from explorer.messages import Message
from explorer.operations.deciding.gate import editing
from explorer.operations.workspace import Workspace
from explorer.store import contents, documents, journal, passages, rubrics
from explorer.store.database import Database
from explorer.store.journal import Entry
from explorer.store.records import Kind, Passage

AKIN = 0.35  # below this likeness, a list of the differences is harder to read than the passage
Order = Literal["usual", "unusual"]
Piece = tuple[str, Literal["same", "missing", "added"]]


@dataclass(frozen=True)
class SameWording:
    """Passages with the same words."""

    text: str
    passages: tuple[Passage, ...]
    documents: tuple[str, ...]  # of each passage, by name
    differs: str  # what it adds to the standard, or leaves out; "" with no standard, or if all or nothing differs
    likeness: float  # to the standard, or with none to the rubric's other passages; from 0 to 1


def groups(
    database: Database, rubric: int, order: Order = "usual", among: Collection[int] | None = None
) -> list[SameWording]:
    """Usual first is the largest group first, or with a standard the one that is most like it."""
    found = passages.best_first(database, rubrics.tree(database).family(rubric))
    found = sorted((p for p in found if among is None or p.document in among), key=lambda p: (p.document, p.start))
    texts: list[str] = []
    for key, members in groupby(found, lambda passage: passage.document):
        body = contents.text_of(database, key).body
        texts += (" ".join(body[passage.start : passage.end].split()) for passage in members)
    names, alike = {key: name for name, key in documents.names(database).items()}, wordings(texts)
    wanted = standard(database, rubric)
    scores = likeness(wanted, [texts[one.members[0]] for one in alike]) if wanted else [one.usual for one in alike]
    made = [
        SameWording(
            texts[w.members[0]],
            (*(found[n] for n in w.members),),
            (*(names[found[n].document] for n in w.members),),
            _in_brief(against(wanted, texts[w.members[0]])) if wanted and score >= AKIN else "",
            score,
        )
        for w, score in zip(alike, scores, strict=True)
    ]
    if order == "unusual":
        return sorted(made, key=lambda group: group.likeness)
    return sorted(made, key=lambda group: -group.likeness) if wanted else made


def standard(database: Database, rubric: int) -> str:
    """The wording that the rubric's passages are compared with, or ""."""
    said = journal.standing(database, Kind.STANDARD, rubric=rubric)
    return " ".join((said[-1].quote or said[-1].value).split()) if said else ""


def set_standard(workspace: Workspace, rubric: int, source: Passage | str) -> None:
    """A passage, or words from elsewhere; "" for none. A passage's words stay with its document, and go with it."""
    with editing(workspace, Message("Set the standard wording")) as gate:
        gate.take_back(journal.standing(workspace.database, Kind.STANDARD, rubric=rubric))
        if isinstance(source, Passage):
            text = contents.text_of(workspace.database, source.document).body
            gate.set_value(Entry(Kind.STANDARD, source.document, rubric, value="").at(text, source.start, source.end))
        elif source.strip():
            gate.set_value(Entry(Kind.STANDARD, 0, rubric, value=source.encode("utf-8", "replace").decode()))


def against(wanted: str, text: str) -> list[Piece]:
    """The text word by word, with what it lacks of the standard put in. Letter case does not count."""
    pieces: list[Piece] = []
    done = 0
    for d in differences(_lower(wanted), _lower(text)):
        pieces += [(text[done : d.new_start], "same"), (wanted[d.old_start : d.old_end], "missing")]
        pieces.append((text[d.new_start : d.new_end], "added"))
        done = d.new_end
    return [piece for piece in (*pieces, (text[done:], "same")) if piece[0]]


def _in_brief(pieces: list[Piece]) -> str:
    signs = {"added": "+", "missing": "−"}
    return "  ".join(
        f"{signs[part]} {words}" for words, part in pieces if part in signs and any(map(str.isalnum, words))
    )


def _lower(text: str) -> str:
    """Of the same length."""
    return "".join(letter.lower()[0] for letter in text)
