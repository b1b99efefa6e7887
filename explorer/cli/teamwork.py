"""Commands for several reviewers, and for who decided what."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from explorer.cli.common import CollectionPath, FormatOption, OverwriteOption, expanded, opened
from explorer.cli.output import OutputFormat, say, show


def assign(
    collection: CollectionPath,
    people: Annotated[list[str], typer.Argument(metavar="NAME...", help="Several get even shares.")],
    document: Annotated[
        list[str] | None, typer.Option(metavar="ID", help="May be repeated. At first, all that nobody has yet.")
    ] = None,
) -> None:
    """Share documents out. Threads, attachments and near-copies stay together."""
    with opened(collection) as own:
        for who, count in own.assign(*people, documents=document).items():
            say(f"{who}: {count}")


def copy(
    collection: CollectionPath,
    out: Annotated[
        Path, typer.Argument(metavar="OUT", help="NAME.rubrics, or NAME.decisions for the decisions alone.")
    ],
    assignee: Annotated[str, typer.Option("--for", metavar="NAME", help="Only this person's documents.")] = "",
    originals: Annotated[bool, typer.Option("--originals", help="With their files, in a folder beside it.")] = False,
    overwrite: OverwriteOption = False,
) -> None:
    """Make a copy for a colleague, or save the decisions to send back."""
    if out.suffix.lower() == ".decisions" and (assignee or originals):
        raise typer.BadParameter("--for and --originals work only for a copy, NAME.rubrics.")
    with opened(collection) as own:
        if out.suffix.lower() == ".decisions":
            own.save_decisions(out, overwrite=overwrite)
            return say("The decisions are saved. The file quotes the decided passages.")
        for line in own.make_copy(out, assignee=assignee, originals=originals, overwrite=overwrite).lines:
            say(line)


def progress(collection: CollectionPath, form: FormatOption = OutputFormat.table) -> None:
    """List each person's documents by status, and say how often reviewers agree."""
    with opened(collection, write=False) as own:
        show(own.progress(), form, ["who", "documents", "done", "second_look", "to_do"])
        for pair in own.agreement():
            say(pair.summary)


def merge(
    collection: CollectionPath,
    others: Annotated[list[Path], typer.Argument(metavar="OTHER...", help="Copies, or files of decisions.")],
    preview: Annotated[bool, typer.Option("--preview", help="Say what would change, and change nothing.")] = False,
) -> None:
    """Bring in the decisions of other copies. It is safe in any order, and any number of times."""
    with opened(collection) as own:
        result = own.merge(*expanded(others), preview=preview)
    for line in result.lines:
        say(line)


def conflicts(collection: CollectionPath, form: FormatOption = OutputFormat.table) -> None:
    """List what reviewers disagree on, with who said what. Deciding it again settles it."""
    with opened(collection, write=False) as own:
        rows = [vars(row) for row in own.conflicts()]
    if form is OutputFormat.table:
        rows = [row | {"said": [f"{side['who']}: {side['decision']}" for side in row["said"]]} for row in rows]
    show(rows, form, ["document", "rubric", "about", "said", "text"])


def history(
    collection: CollectionPath,
    document: Annotated[str | None, typer.Option(metavar="ID", help="Only this document.")] = None,
    save: Annotated[Path | None, typer.Option(metavar="FILE", help="Write a CSV sheet, without the words.")] = None,
    overwrite: OverwriteOption = False,
    form: FormatOption = OutputFormat.table,
) -> None:
    """List every decision that was made or taken back, oldest first."""
    with opened(collection, write=False) as own:
        if save:
            return own.save_history(save, document, overwrite=overwrite)
        show(own.history(document), form, ["time", "who", "action", "document", "rubric", "text"])


def notes(collection: CollectionPath, form: FormatOption = OutputFormat.table) -> None:
    """List the notes and flags."""
    with opened(collection, write=False) as own:
        show(own.notes(), form, ["document", "rubric", "who", "flag", "note"])
