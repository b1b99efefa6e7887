"""A recall check's report in plain words, for the screen and for a file."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from datetime import datetime
from html import escape
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QLocale

from explorer.learning.settings import METHODS
from explorer.operations.deciding.recall_checks import Report
from explorer.operations.originals.files import check_target, write_file
from explorer.operations.workspace import Workspace
from explorer.ui.kit.theme import LIGHT, Colours
from explorer.ui.kit.translation import number, said, tr

if TYPE_CHECKING:
    from explorer.evaluation.recall import Interval

WIDE = 0.3  # a range of recall wider than this is too vague to stop on
_STYLE = """
h1 {{ font-size: x-large; font-weight: 600; margin: 0 0 4px 0; }}
h2 {{ font-size: large; font-weight: 600; margin: 18px 0 4px 0; }}
p {{ margin: 6px 0; }}
.lead {{ font-size: large; font-weight: 600; }}
table {{ border-collapse: collapse; margin: 6px 0; }}
td, th {{ border-bottom: 1px solid {c.line}; padding: 5px 18px 5px 0; text-align: left; }}
th, .quiet {{ color: {c.quiet}; font-weight: normal; }}
.notice {{ background: {c.notice}; padding: 8px; border: none; }}
"""
_PAPER = "body { font: 15px/1.45 system-ui, sans-serif; max-width: 50em; margin: 2em auto; padding: 0 1em; }"


def page(report: Report, c: Colours = LIGHT, *, on_screen: bool = False) -> str:
    """Self-contained HTML."""
    title = tr("What did we miss? {rubric}", rubric=report.rubric)
    parts = [
        _tag("h1", title),
        _tag("p", said(report.finding()), "lead"),
        *(_tag("p", text) for text in _findings(report)),
        *(f'<table width="100%"><tr>{_tag("td", text, "notice")}</tr></table>' for text in _cautions(report)),
        _figures(report),
        _tag("p", tr("The ranges are 95% intervals. They assume that every answer given was right."), "quiet"),
        *_missed(report),
        _tag("h2", tr("The samples")),
        _samples(report),
        _tag("h2", tr("What was frozen when the check began")),
        _frozen(report),
    ]
    style = _STYLE.format(c=c) + ("" if on_screen else _PAPER)
    head = f'<meta charset="utf-8">{_tag("title", title)}<style>{style}</style>'
    return f"<!doctype html>\n<html><head>{head}</head><body>\n" + "\n".join(parts) + "\n</body></html>\n"


def save(workspace: Workspace, path: Path, html: str) -> None:
    """The file picker has asked about overwriting."""
    check_target(workspace, path, overwrite=True)
    write_file(path, [html.encode()])


def _tag(name: str, text: str, kind: str = "") -> str:
    return f'<{name} class="{kind}">{escape(text)}</{name}>' if kind else f"<{name}>{escape(text)}</{name}>"


def _table(heads: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = ["".join(_tag("th", head) for head in heads), *("".join(_tag("td", c) for c in own) for own in rows)]
    return f'<table width="100%">{"".join(f"<tr>{line}</tr>" for line in lines if line)}</table>'


def _percent(share: float) -> str:
    """Never rounded to none or to all, unless it is."""
    if 0 < share < 0.01 or 0.99 < share < 1:
        return tr("under 1%") if share < 0.01 else tr("over 99%")
    return tr("{number}%", number=round(100 * share))


def _ends(interval: Interval) -> dict[str, int]:
    """Rounded outwards, so that a range never claims more than it knows."""
    return {"low": math.floor(round(100 * interval.low, 6)), "high": math.ceil(round(100 * interval.high, 6))}


def _findings(report: Report) -> Iterable[str]:
    recall, missed, others = report.estimate.recall, report.estimate.missed, report.not_found.total
    if not recall:
        return
    if wanted := round(100 * report.check.frozen.wanted):
        if report.suffices:
            yield tr("That shows the {wanted}% that was to be shown.", wanted=wanted)
        else:
            yield tr("That does not show the {wanted}% that was to be shown.", wanted=wanted)
    if missed and missed.low == missed.high:
        yield tr("Documents missed: {count}.", count=round(missed.value * others))
    elif missed:
        low, high = (round(share * others) for share in (missed.low, missed.high))
        yield tr("Documents missed: very likely from {low} to {high}.", low=low, high=high)
    if not report.suffices and recall.high - recall.low > WIDE:
        yield tr("That range is wide. To narrow it, run a new check with larger samples.")


def _cautions(report: Report) -> Iterable[str]:
    frozen, judged = report.check.frozen, report.found.judged + report.not_found.judged
    if judged < len(report.check.answers):
        yield tr(
            "The check was finished early: {judged} of {drawn} documents were judged. "
            "If you stopped because of the answers, the ranges may be too narrow.",
            judged=judged,
            drawn=len(report.check.answers),
        )
    if not report.is_current:
        yield tr("The rubric has changed since this check, so it now finds other documents than those measured.")
    if left_out := frozen.unread + frozen.partial:
        yield tr(
            "{n} file was not fully read and is outside these figures. It may have the rubric too.",
            "{n} files were not fully read and are outside these figures. They may have the rubric too.",
            n=left_out,
        )


def _figures(report: Report) -> str:
    measures = (
        (tr("Recall"), tr("Of the documents that have it, the share found"), report.estimate.recall),
        (tr("Precision"), tr("Of the documents found, the share that have it"), report.estimate.precision),
        (tr("Missed"), tr("Of the other documents, the share that have it"), report.estimate.missed),
    )
    rows = (
        (name, meaning, *((tr("{low}% to {high}%", **_ends(f)), _percent(f.value)) if f else (tr("Unknown"), "")))
        for name, meaning, f in measures
    )
    return _table((tr("Measure"), tr("Meaning"), tr("Range"), tr("In the sample")), rows)


def _missed(report: Report) -> Iterable[str]:
    if report.missed:
        yield _tag("h2", tr("Missed documents in the sample"))
        yield _tag("p", tr("Mark the passage in each of these, and let the rubric learn again."), "quiet")
        yield f"<ul>{''.join(_tag('li', name) for name in report.missed)}</ul>"


def _samples(report: Report) -> str:
    frozen, groups = report.check.frozen, ((tr("Found"), report.found), (tr("Not found"), report.not_found))
    rows = [(name, *map(number, (own.total, own.judged, own.present))) for name, own in groups]
    rows += [(tr("Partly read"), number(frozen.partial), "–", "–"), (tr("Unread"), number(frozen.unread), "–", "–")]
    return _table((tr("Documents"), tr("In all"), tr("Judged"), tr("Have the rubric")), rows)


def _frozen(report: Report) -> str:
    frozen = report.check.frozen
    began, finished = (
        f"{datetime.fromisoformat(time):%Y-%m-%d %H:%M %z}" if time else ""
        for time in (frozen.began, report.check.finished)
    )
    rows = (
        (tr("Began"), began),
        (tr("Finished"), finished),
        (tr("Method"), said(METHODS.get(frozen.method, frozen.method))),
        (tr("Version of the model"), frozen.model),
        (tr("Cut-off"), QLocale().toString(frozen.cutoff, "f", 3)),
        (tr("Seed of the random draw"), str(frozen.seed)),
    )
    return _table((), rows)
