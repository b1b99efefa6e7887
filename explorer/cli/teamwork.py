"""Commands for several reviewers, and for who decided what."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from explorer.cli.common import CollectionPath, FormatOption, opened
from explorer.cli.output import Listing, say, show


def merge(
    collection: CollectionPath,
    others: Annotated[list[Path], typer.Argument(metavar="OTHER...", help="Copies, or files of decisions.")],
    preview: Annotated[bool, typer.Option("--preview", help="Say what would change, and change nothing.")] = False,
) -> None:
    """Bring in the decisions of other copies. It is safe in any order, and any number of times."""
    with opened(collection) as own:
        result = own.merge(*others, preview=preview)
    for line in result.lines:
        say(line)


def conflicts(collection: CollectionPath, form: FormatOption = Listing.table) -> None:
    """List what reviewers disagree on, with who said what. Deciding it again settles it."""
    with opened(collection, write=False) as own:
        rows = [vars(row) for row in own.conflicts()]
    if form is Listing.table:
        rows = [row | {"said": [f"{side['who']}: {side['decision']}" for side in row["said"]]} for row in rows]
    show(rows, form, ["document", "rubric", "said", "text"])


def history(
    collection: CollectionPath,
    document: Annotated[str | None, typer.Option(metavar="ID", help="Only this document.")] = None,
    form: FormatOption = Listing.table,
) -> None:
    """List every decision that was made or taken back, oldest first."""
    with opened(collection, write=False) as own:
        show(own.history(document), form, ["time", "who", "action", "document", "rubric", "text"])


def notes(collection: CollectionPath, form: FormatOption = Listing.table) -> None:
    """List the notes and flags."""
    with opened(collection, write=False) as own:
        show(own.notes(), form, ["document", "rubric", "who", "flag", "note"])
