"""Commands for getting to know a collection: searches, subjects, comparisons, titles and dates."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from explorer.cli.common import CollectionPath, FormatOption, OverwriteOption, opened
from explorer.cli.output import OutputFormat, say, show
from explorer.errors import InputError, QueryError
from explorer.messages import Message

TYPICAL = 2  # documents of a subject that the table names


def search(collection: CollectionPath, query: str, form: FormatOption = OutputFormat.table) -> None:
    """Find words in any form: "phrases", AND, OR, NOT, terminat!, near /10 each other, from:chen, date:2016.."""
    with opened(collection, write=False) as own:
        try:
            hits = own.search(query)
        except QueryError as error:
            typer.echo(f"{query}\n{' ' * error.position}^", err=True)
            raise
        for line in (f"Read as: {hits.reading}", *hits.notes):
            say(line)
        show(hits, form, ["document", "page", "start", "end", "text"])


def search_report(
    collection: CollectionPath,
    queries: Annotated[Path, typer.Argument(metavar="LIST", help="A text file or a sheet, with a query on each line.")],
    out: Annotated[Path | None, typer.Option(metavar="FILE.csv", help="Save the report too.")] = None,
    overwrite: OverwriteOption = False,
    form: FormatOption = OutputFormat.table,
) -> None:
    """Count what each query of a list finds: documents, with their attachments, and by that query alone."""
    from explorer.operations.searching.report import read_list

    with opened(collection, write=False) as own:
        rows = own.search_report(read_list(queries), out, overwrite=overwrite)
    show(rows, form, ["query", "documents", "with_attachments", "alone", "reading"])
    if faulty := sum(row.documents is None for row in rows):
        raise InputError(
            Message(
                "{n} query cannot be read, and is not counted.",
                "{n} queries cannot be read, and are not counted.",
                n=faulty,
            )
        )


def topics(
    collection: CollectionPath,
    count: Annotated[int | None, typer.Option(metavar="N", help="How many. At first, up to 24.")] = None,
    form: FormatOption = OutputFormat.table,
) -> None:
    """List the subjects of the documents, the largest first. They need no rubrics."""
    with opened(collection, write=False) as own:
        found = own.topics(count)
    brief = ({"documents": len(t.documents), "name": t.name, "typical": t.documents[:TYPICAL]} for t in found)
    show(found if form is OutputFormat.jsonl else brief, form, ["documents", "name", "typical"])


def compare(
    collection: CollectionPath,
    old: Annotated[str, typer.Argument(metavar="OLD_ID")],
    new: Annotated[str, typer.Argument(metavar="NEW_ID")],
    form: FormatOption = OutputFormat.table,
) -> None:
    """List the words in which two documents differ."""
    with opened(collection, write=False) as own:
        show(own.compare(old, new), form, ["old_start", "old", "new"])


def correct(
    collection: CollectionPath,
    ids: Annotated[list[str], typer.Argument(metavar="ID...")],
    title: Annotated[str | None, typer.Option(help='"" takes the correction back.')] = None,
    date: Annotated[str | None, typer.Option(help='Such as 2016-05-08. - is none; "" takes it back.')] = None,
) -> None:
    """Correct the title or the date of documents."""
    if title is None and date is None:
        raise typer.BadParameter("Say what to correct: --title or --date.")
    with opened(collection) as own:
        own.correct(ids, title=title, date=date)
