"""How often two reviewers agree, on the documents and rubrics that both have judged."""

from __future__ import annotations

from collections import Counter, defaultdict
from dataclasses import dataclass
from itertools import combinations

from explorer.messages import Message
from explorer.operations.workspace import Workspace
from explorer.store import journal, labels
from explorer.store.journal import Entry
from explorer.store.records import Kind


@dataclass(frozen=True)
class Agreement:
    first: str
    second: str
    documents: int  # that both have judged
    judged: int  # pairs of a document and a rubric
    agreed: int

    @property
    def summary(self) -> str:
        return Message(
            "{first} and {second} agree on {agreed} of {judged} questions ({share}%). Documents in common: {count}.",
            first=self.first, second=self.second, agreed=self.agreed, judged=self.judged,
            share=100 * self.agreed // self.judged, count=self.documents,
        )  # fmt: skip


def agreement(workspace: Workspace) -> list[Agreement]:
    """By each one's own last word: settling a dispute does not turn it into an agreement."""
    rosters = labels.rosters(workspace.database)
    said: dict[tuple[int, int], dict[str, list[Entry]]] = defaultdict(lambda: defaultdict(list))
    for entry in journal.own_words(workspace.database, (Kind.LABEL, Kind.PASSAGE, Kind.REVIEWED)):
        for rubric in rosters.get(entry.name, ()) if entry.kind == Kind.REVIEWED else [entry.rubric]:
            said[entry.document, rubric][entry.who].append(entry)
    judged, agreed, documents = Counter[tuple[str, str]](), Counter[tuple[str, str]](), defaultdict(set)
    for (document, _), by_reviewer in said.items():
        for pair in combinations(sorted(filter(None, by_reviewer)), 2):
            verdict = _agree(by_reviewer[pair[0]], by_reviewer[pair[1]])
            if verdict is not None:
                judged[pair] += 1
                agreed[pair] += verdict
                documents[pair].add(document)
    return [Agreement(*pair, len(documents[pair]), judged[pair], agreed[pair]) for pair in sorted(judged)]


def _agree(one: list[Entry], other: list[Entry]) -> bool | None:
    """None if they have not spoken of the same thing."""
    same_words = [a.value == b.value for a in one for b in other if a.end and b.overlaps(a.start, a.end)]
    if same_words:
        return all(same_words)
    first, second = _has_it(one), _has_it(other)
    return None if first is None or second is None else first == second


def _has_it(said: list[Entry]) -> bool | None:
    """A rejected passage says nothing of the rest of its document."""
    if any(entry.kind != Kind.REVIEWED and entry.value in ("confirmed", True) for entry in said):
        return True
    return False if any(entry.kind != Kind.PASSAGE for entry in said) else None
