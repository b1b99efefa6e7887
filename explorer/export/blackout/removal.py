"""What a writer that starts from a document's own file must take out of it, and the check that it did."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property

from explorer.errors import InputError
from explorer.export.blackout.secrets import Secrets, Span, blacked_out, key_of, words_in
from explorer.messages import Message
from explorer.readers.layout.geometry import Rect


class Unsafe(InputError):
    """The document must stay out, since its black-outs cannot be made sure."""


@dataclass(frozen=True)
class Removal:
    text: str = field(repr=False)  # as it is stored
    spans: tuple[Span, ...]  # in order, and apart
    secrets: Secrets = field(repr=False)
    rectangles: tuple[tuple[int, Rect], ...] = ()  # each with its page from 0, in points on the page as it is shown

    @cached_property
    def shown(self) -> set[str]:
        """The words that stay in the text."""
        return words_in(blacked_out(self.text, self.spans))

    def leaks(self, text: str) -> Iterator[Span]:
        """The secret words that the blacked-out text does not account for."""
        for start, end in self.secrets.find(text):
            key = key_of(text[start:end])
            if key not in self.shown and not (_is_at_line_break(text, start, end) and key in self._letters):
                yield start, end

    def require_gone(self, text: str) -> None:
        """`text` was read back from the written file. The message does not repeat the words: it may be logged."""
        if any(self.leaks(text)):
            raise Unsafe(Message("It stays out: blacked-out words could still be read in its copy."))

    @cached_property
    def _letters(self) -> str:
        return " ".join(self.shown)


def _is_at_line_break(text: str, start: int, end: int) -> bool:
    """Then it may be half of a harmless word."""
    return text[end : end + 1] in ("-", "\ufffe") or text[max(start - 3, 0) : start].rstrip().endswith(("-", "\ufffe"))


def place_unknown(page: int) -> Unsafe:
    return Unsafe(
        Message(
            "It stays out: the place of a black-out on page {page} is not certain. "
            "Export it as a web page or a Word file, which are made from its text.",
            page=page + 1,
        )
    )
