"""A Word file's stored text, put together from stretches that remember their nodes."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple, TypeAlias

from explorer.readers import rows
from explorer.readers.package import Element
from explorer.readers.raised import raised


@dataclass(frozen=True, slots=True)
class Piece:
    """`text[start:end]` stands for the node's own text from `offset` on, character for character (² for a raised 2)."""

    start: int
    end: int
    node: Element  # a w:t; or a tab, break or hyphen, which stands for one character
    offset: int
    part: str  # such as "word/document.xml"


class Stretch(NamedTuple):
    text: str
    node: Element = None  # none for what Word works out, or keeps in another part
    offset: int = 0
    part: str = ""
    is_raised: bool = False


Paragraph: TypeAlias = list[Stretch]


def with_superscripts(paragraph: Paragraph) -> Paragraph:
    done: Paragraph = []
    for is_raised, group in groupby(paragraph, lambda stretch: stretch.is_raised):
        stretches = list(group)
        if is_raised:
            plain = _wording(stretches)
            stored = raised(plain, _wording(done[-4:]))
            if len(stored) == len(plain) and stored.strip() != plain.strip():
                letters = iter(stored)
                stretches = [s._replace(text="".join(next(letters) for _ in s.text)) for s in stretches]
            elif stored != plain:
                stretches = [Stretch(" ")] * bool(done) + stretches + [Stretch(" ")]
        elif done and done[-1] == Stretch(" ") and not stretches[0].text[0].isalnum():
            done.pop()
        done += stretches
    return done[:-1] if done[-1:] == [Stretch(" ")] else done


def as_row(cells: list[list[Paragraph]]) -> list[Paragraph]:
    cells = [cell for cell in cells if cell]
    gaps = rows.gaps([[*map(_wording, cell)] for cell in cells])
    found: list[Paragraph] = []
    for gap, paragraph in zip(gaps, (paragraph for cell in cells for paragraph in cell), strict=True):
        if gap == rows.PARAGRAPH:
            found.append(paragraph)
        else:
            found[-1] += [Stretch(gap), *paragraph]
    return found


def text_and_pieces(paragraphs: list[Paragraph]) -> tuple[str, list[Piece]]:
    return rows.PARAGRAPH.join(map(_wording, paragraphs)), [*_pieces(paragraphs)]


def _pieces(paragraphs: list[Paragraph]) -> Iterator[Piece]:
    start = 0
    for paragraph in paragraphs:
        for text, node, offset, part, _ in paragraph:
            if node is not None:
                yield Piece(start, start + len(text), node, offset, part)
            start += len(text)
        start += len(rows.PARAGRAPH)


def _wording(paragraph: Paragraph) -> str:
    return "".join([stretch.text for stretch in paragraph])
