"""What the chart says: a row for each document, and behind each answer its quotation. Excel and Word both show it."""

from __future__ import annotations

import re
from dataclasses import dataclass
from datetime import date

from explorer.answers.showing import as_date, as_money, magnitude, shown, shown_sum
from explorer.export.records import ChartColumn, Columns, Exhibit, ExportedAnswer, Mark, Tag
from explorer.export.wording import said, spoken, tr

NOTHING = "–"  # none found. A word in most cells would hide the answers among them
AMENDED, COMPUTED = " ‡", " †"
# Widths of columns, in characters.
DOCUMENT = 32
WIDTHS = {"date": 14, "period": 10, "amount": 17, "place": 15, "names": 34, "text": 22, "choice": 16, "": 12}
MOST_NAMES = 4  # in a cell of the summary; the quotations have them all


@dataclass(frozen=True)
class ChartCell:
    text: str = ""
    number: float | date | None = None  # what a spreadsheet sorts and filters it by
    unchecked: bool = False
    quiet: bool = False  # it only says why there is nothing
    quotation: int | None = None  # its place among the document's quotations
    signs: str = ""


@dataclass(frozen=True)
class Quotation:
    rubric: str
    answer: str
    remark: str  # its sum, or that an amendment may have changed it
    status: str
    unchecked: bool
    clause: str = ""
    page: int | None = None
    quote: str = ""
    note: str = ""
    who: str = ""


@dataclass(frozen=True)
class ChartLine:
    """A document's part of the chart."""

    name: str
    cells: list[ChartCell]
    quotations: list[Quotation]


def legend() -> str:
    return tr(
        "Shaded: found by the program and not checked by a person.   – none found, which does not prove that there is "
        "none.   † a start plus a term.   ‡ an amendment may have changed it."
    )


def line(exhibit: Exhibit, columns: Columns) -> ChartLine:
    marks, replies = exhibit.by_rubric(), {reply.tag: reply for reply in exhibit.answers}
    cells: list[ChartCell] = [ChartCell("↳ " * exhibit.amends + exhibit.title)]
    quotations: list[Quotation] = []
    for column in columns.chart:
        if not column.tag:
            cells.append(_plain(column, exhibit.cells.get(column.key, "")))
            continue
        reply, found = replies.get(column.tag), marks.get(column.tag, [])
        if reply and (reply.given or reply.status == "confirmed"):
            cells.append(_answered(column.kind, reply, len(quotations)))
            quotations.append(_of_answer(exhibit, column, reply, found))
        elif found:
            cells.append(_unanswered(exhibit, column, found, len(quotations)))
            quotations += (_of_passage(exhibit, column, mark) for mark in found)
        else:
            cells.append(_blank(exhibit, column.tag))
    return ChartLine(exhibit.name, cells, quotations)


def _plain(column: ChartColumn, text: str) -> ChartCell:
    day = as_date(text) if column.kind == "date" and len(text) == len("2014-05-08") else None
    return ChartCell(shown("date", text, spoken()), day) if day else ChartCell(text)


def _blank(exhibit: Exhibit, tag: Tag) -> ChartCell:
    if tag.path in exhibit.card.labels:
        return ChartCell(tr("yes, not quoted"))
    if not exhibit.text:
        return ChartCell(tr("not read"), quiet=True)
    return ChartCell(said(exhibit.card.blanks.get(tag.path, "")) or NOTHING, quiet=True)


def _words(kind: str, reply: ExportedAnswer) -> list[str]:
    return [said(shown(kind, one.value, spoken())) for one in reply.given] or [tr("none")]


def _answered(kind: str, reply: ExportedAnswer, quotation: int) -> ChartCell:
    words, number = _words(kind, reply), None
    if len(words) > MOST_NAMES:
        words = [*words[: MOST_NAMES - 1], tr("and {count} more", count=len(words) - MOST_NAMES + 1)]
    text = "; ".join(words)
    if reply.status == "disputed":
        text = tr("Disputed: {answers}", answers=text)
    elif len(reply.given) == 1:
        number = _number(kind, reply.given[0].value)
    signs = COMPUTED * any(one.sum_of for one in reply.given) + AMENDED * reply.amended
    return ChartCell(text, number, reply.status != "confirmed", quotation=quotation, signs=signs)


def _number(kind: str, value: str) -> float | date | None:
    if kind == "date":
        return as_date(value) if len(value) == len("2014-05-08") and value > "1900" else None
    return magnitude(kind, value) if as_money(value) or (kind == "period" and value.startswith("P")) else None


def _unanswered(exhibit: Exhibit, column: ChartColumn, found: list[Mark], quotation: int) -> ChartCell:
    page = exhibit.page(found[0])
    text = tr("see clause") if column.kind else tr("yes, p. {page}", page=page) if page else tr("yes")
    judged = not column.kind and column.tag and column.tag.path in exhibit.card.labels
    return ChartCell(text, unchecked=not (judged or any(mark.confirmed for mark in found)), quotation=quotation)


def _of_passage(exhibit: Exhibit, column: ChartColumn, mark: Mark) -> Quotation:
    where = exhibit.clause(mark), exhibit.page(mark), exhibit.outline.quotation(mark.start, mark.end)
    return Quotation(column.title, "", "", _status(mark.status), not mark.confirmed, *where, mark.note, mark.who)


def _of_answer(exhibit: Exhibit, column: ChartColumn, reply: ExportedAnswer, found: list[Mark]) -> Quotation:
    """It quotes the passage that it was read from, and never more of the text than the export's passages hold."""
    remarks = [shown_sum(one.sum_of, spoken()) for one in reply.given]
    remarks += [tr("An amendment may have changed it.")] * reply.amended
    about = column.title, "; ".join(_words(column.kind, reply)), "\n".join(filter(None, remarks))
    standing = _status(reply.status), reply.status != "confirmed"
    sources = [mark for mark in found if any(one.start < mark.end and mark.start < one.end for one in reply.given)]
    if not (sources := sources or found[:1]):
        return Quotation(*about, *standing, who=reply.who)
    quote = re.sub("…( …)+", "…", " … ".join(exhibit.outline.quotation(mark.start, mark.end) for mark in sources))
    note = "\n".join(filter(None, (mark.note for mark in sources)))
    return Quotation(*about, *standing, exhibit.clause(sources[0]), exhibit.page(sources[0]), quote, note, reply.who)


def _status(status: str) -> str:
    return tr("Checked") if status == "confirmed" else tr("Disputed") if status == "disputed" else tr("Not checked")


def extent(exhibit: Exhibit) -> str:
    if exhibit.pages:
        return tr("{n} page", "{n} pages", n=len(exhibit.pages))
    return tr("{n} word", "{n} words", n=len(exhibit.text.split())) if exhibit.text else ""
