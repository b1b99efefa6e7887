"""Web pages that need no other file, script or connection: one for each document, and an index by rubric."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import groupby
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from explorer.export.records import Exhibit, Mark, Original, Rendered, Tag
from explorer.export.spans import printable, stretches
from explorer.export.wording import spoken, tr
from explorer.resources import shipped

QUOTED = 400  # characters of a passage in the index
MOST_QUOTED = 5000  # passages; a longer index is slow in a browser, so it only counts them


@dataclass(frozen=True, slots=True)
class IndexLine:
    """A passage in the index."""

    mark: Mark
    document: str
    link: str
    number: int
    page: int | None
    excerpt: str


@dataclass(frozen=True, slots=True)
class _Stretch:
    text: str
    over: list[Mark]
    opens: list[int]
    closes: list[Mark]
    page: int | None


def render(exhibit: Exhibit, _: Original | None) -> Rendered:
    marks, text = exhibit.marks, exhibit.text.replace("\x0c", "\n").replace("\x0b", "\n")
    pages = {start: page for page, start in enumerate(exhibit.pages, 1)}
    pieces = [
        _Stretch(
            text[start:end],
            [marks[n] for n in over],
            [n + 1 for n in over if marks[n].start == start],
            [marks[n] for n in over if marks[n].end == end],
            pages.get(start),
        )
        for start, end, over in stretches(marks, len(text), exhibit.pages)
    ]
    numbers = {id(mark): n for n, mark in enumerate(marks, 1)}
    legend = {tag: [(numbers[id(mark)], mark) for mark in own] for tag, own in exhibit.by_rubric().items()}
    top = "../" * exhibit.place.count("/")
    return Rendered(b"".join(_fill("document.html", exhibit=exhibit, pieces=pieces, legend=legend, top=top)))


def lines(exhibit: Exhibit, quoted: bool) -> list[IndexLine]:
    return [
        IndexLine(
            mark, exhibit.name, exhibit.place, n, exhibit.page(mark), exhibit.excerpt(mark, QUOTED) if quoted else ""
        )
        for n, mark in enumerate(exhibit.marks, 1)
    ]


def index(tags: Sequence[Tag], found: Iterable[IndexLine], unmarked: Sequence[tuple[str, str]]) -> Iterator[bytes]:
    """`unmarked` holds the name and the link of each document that has no passage."""
    own: dict[Tag, list[IndexLine]] = {tag: [] for tag in tags}
    for line in found:
        own[line.mark.tag].append(line)
    sections = {
        tag: [list(group) for _, group in groupby(listed, lambda line: line.link)]
        for tag, listed in own.items()
        if listed
    }
    return _fill("index.html", sections=sections, lines=own, unmarked=unmarked)


def _wording() -> dict[str, Any]:
    return {
        "back": tr("All rubrics"),
        "solid": tr("Solid line: confirmed by a person."),
        "dashed": tr("Dashed line: found by the program and not checked."),
        "unmarked": tr("No passage is marked in this document. That does not show that it has none."),
        "index": tr("Passages by rubric"),
        "none": tr("No passages."),
        "unlisted": tr("A document that is not listed under a rubric may still have such a passage."),
        "show": tr("Show in the document"),
        "without": tr("Documents with no marked passage"),
        "page": lambda number: tr("p. {page}", page=number),
        "documents": lambda n: tr("in {n} document", "in {n} documents", n=n),
        "tally": _tally,
    }


def _tally(listed: Sequence[IndexLine]) -> str:
    confirmed = sum(line.mark.confirmed for line in listed)
    counts = [tr("{count} confirmed", count=confirmed)] * bool(confirmed)
    return ", ".join(counts + [tr("{count} not checked", count=len(listed) - confirmed)] * (len(listed) > confirmed))


def _fill(template: str, **values: Any) -> Iterator[bytes]:
    stream = _templates().get_template(template).stream(values, words=_wording(), language=spoken())
    stream.enable_buffering(1000)
    return (printable(chunk).encode() for chunk in stream)


@cache
def _templates() -> Environment:
    loader = FileSystemLoader(shipped("resources", "templates"))
    return Environment(loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True, auto_reload=False)
