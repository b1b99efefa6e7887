"""A span of a document as people cite it: its words, page and clause."""

from __future__ import annotations

from bisect import bisect_right
from dataclasses import dataclass

from explorer.messages import Message
from explorer.store import catalogue, contents, documents
from explorer.store.database import Database
from explorer.store.records import Document
from explorer.text.clauses import Outline


@dataclass(frozen=True)
class Opened:
    """A document with its stored text."""

    document: Document
    outline: Outline
    pages: tuple[int, ...]
    title: str  # its own, or else the name of its file

    @property
    def text(self) -> str:
        return self.outline.text

    def page_at(self, offset: int) -> int | None:
        """From 1."""
        return max(bisect_right(self.pages, offset), 1) if self.pages else None

    def citation(self, start: int, end: int) -> str:
        values = {"quote": " ".join(self.text[start:end].split()), "document": self.document.name}
        if page := self.page_at(start):
            return Message("“{quote}” ({document}, p. {page})", page=str(page), **values)
        return Message("“{quote}” ({document})", **values)


def opened(database: Database, key: int) -> Opened:
    text = contents.text_of(database, key)
    starts, ends, kinds, _ = contents.sentences_of(database, key).T
    document = documents.require(database, key)
    title = catalogue.entries(database, [key])[key].title or document.title
    return Opened(document, Outline(text.body, starts, ends, kinds), text.pages, title)
