"""Bates numbers: a prefix and a running number for each page of a production."""

from __future__ import annotations

from dataclasses import dataclass

DIGITS = 6


@dataclass(frozen=True)
class Numbers:
    """Those of one document."""

    prefix: str
    first: int
    given: int  # how many it was given when it was first produced
    pages: int

    @staticmethod
    def first_given(prefix: str, first: int, pages: int) -> Numbers:
        return Numbers(prefix, first, pages, pages)

    def of_page(self, page: int) -> str:
        """Pages that it has gained since, as when a slip sheet gives way to the document, hang on its last number."""
        number = f"{self.prefix}{self.first + min(page, self.given - 1):0{DIGITS}}"
        return number if page < self.given else f"{number}.{page - self.given + 1:03}"

    @property
    def begin(self) -> str:
        return self.of_page(0)

    @property
    def end(self) -> str:
        return self.of_page(self.pages - 1)

    @property
    def span(self) -> str:
        return self.begin if self.pages == 1 else f"{self.begin}–{self.end}"

    @property
    def file(self) -> str:
        return f"{self.begin}.pdf"
