"""What the store hands to the layers above."""

from dataclasses import dataclass
from typing import Literal

PassageStatus = Literal["confirmed", "rejected", "suggested", "matched"]
Coverage = Literal["labelled", "reviewed", "outdated"]  # outdated: reviewed, but its text has changed since
PASTED = "scan"  # the kind of the member that holds a word processor file's scanned pages


@dataclass(frozen=True)
class Signature:
    """Who decided, and when, in ISO 8601."""

    who: str
    time: str


@dataclass(frozen=True)
class Document:
    id: int
    name: str  # what people and listings call its id: `Contracts/Supply/acme.pdf`
    file: int
    member: tuple[str, ...]
    kind: str
    digest: str
    language: str
    date: str
    length: int
    status: str
    reason: str
    scans: tuple[int, ...]  # pages that wait for OCR
    locked: bool
    missing: bool  # its file was not there at the last look

    @property
    def title(self) -> str:
        return self.name.rpartition("/")[2] or self.name


@dataclass(frozen=True, slots=True)
class Passage:
    document: int
    rubric: int
    start: int
    end: int
    score: float
    status: PassageStatus

    @property
    def decided(self) -> bool:
        return self.status in ("confirmed", "rejected")

    def overlaps(self, other: "Passage") -> bool:
        return self.document == other.document and self.start < other.end and other.start < self.end


@dataclass(frozen=True)
class Decision:
    """A confirmed or rejected passage. It keeps its words and their surroundings, to find them in an edited file."""

    id: int
    document: int
    rubric: int
    start: int
    end: int
    status: PassageStatus
    note: str
    who: str
    time: str
    placed: bool
    lead: str
    quote: str
    trail: str


@dataclass(frozen=True)
class Change:
    """What an edit touched, for views to refresh from."""

    tables: frozenset[str] = frozenset()
    documents: frozenset[int] = frozenset()
    rubrics: frozenset[int] = frozenset()
