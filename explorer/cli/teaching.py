"""Commands for teaching a rubric, and for seeing how good it is."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated

import typer

from explorer.cli.common import CollectionPath, FormatOption, RubricOption, opened
from explorer.cli.output import OutputFormat, say, show

if TYPE_CHECKING:
    from explorer.operations.deciding.recall_checks import Report

RubricName = Annotated[str, typer.Argument(metavar="RUBRIC")]
Yes = Annotated[list[str] | None, typer.Option(metavar="ID", help="This document has the rubric. May be repeated.")]
No = Annotated[list[str] | None, typer.Option(metavar="ID", help="This document does not. May be repeated.")]


def _answers(yes: list[str] | None, no: list[str] | None) -> list[tuple[str, bool]]:
    return [(document, True) for document in yes or ()] + [(document, False) for document in no or ()]


def changes(
    collection: CollectionPath,
    rubric: RubricOption = None,
    dismiss: Annotated[bool, typer.Option("--dismiss", help="Count from the lists as they are now.")] = False,
    form: FormatOption = OutputFormat.table,
) -> None:
    """List the suggestions that learning has added and dropped."""
    with opened(collection, write=dismiss) as work:
        show(work.changes(rubric), form, ["change", "rubric", "document", "text"])
        if dismiss:
            work.dismiss_changes(rubric)


def queue(
    collection: CollectionPath,
    rubric: RubricName,
    yes: Yes = None,
    no: No = None,
    count: Annotated[int, typer.Option(min=1, help="How many to list.")] = 10,
    form: FormatOption = OutputFormat.table,
) -> None:
    """Take answers on whole documents, learn from them, and list the likeliest ones that nobody has judged."""
    with opened(collection) as work:
        for document, present in _answers(yes, no):
            work.judge(document, rubric, present)
        work.mark()
        show(({"document": name} for name in work.queue(rubric, count)), form, ["document"])
        say(work.harvest(rubric).said())


def check(
    collection: CollectionPath,
    rubric: RubricName,
    begin: Annotated[bool, typer.Option("--begin", help="Draw a new sample, and hold the rubric as it is.")] = False,
    recall: Annotated[float, typer.Option(help="With --begin: the share that you must show was found.")] = 0.75,
    yes: Yes = None,
    no: No = None,
    finish: Annotated[bool, typer.Option("--finish", help="End it. The answers become labels.")] = False,
    let_go: Annotated[bool, typer.Option("--let-go", help="Let the rubric learn again.")] = False,
    form: FormatOption = OutputFormat.table,
) -> None:
    """Check how much a rubric has missed. Lists the documents still to judge, or else the report."""
    with opened(collection, write=bool(begin or yes or no or finish or let_go)) as work:
        if begin:
            work.begin_check(rubric, recall)
        for document, present in _answers(yes, no):
            work.answer_check(document, rubric, present)
        if finish:
            work.finish_check(rubric)
        if let_go:
            work.change_rubric(rubric, held=False)
        report = work.check(rubric)
        if report.check.finished:
            _show_report(report, form)
        else:
            show(({"document": name} for name in report.waiting), form, ["document"])
            say(f"Still to judge: {len(report.waiting)}. Answer with --yes and --no, and then --finish.")


def _show_report(report: Report, form: OutputFormat) -> None:
    say(report.finding())
    if not report.is_current:
        say("The rubric has changed since this check.")
    rows = ({"measure": name} | vars(interval) for name, interval in vars(report.estimate).items() if interval)
    show(rows, form, ["measure", "low", "high", "value"])
