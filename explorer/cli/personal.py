"""Finders on the command line: their options, and the review of what they matched."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from explorer.cli.common import CollectionPath, FormatOption, RubricOption, opened
from explorer.cli.output import OutputFormat, say, show

FinderOption = Annotated[
    str | None, typer.Option(metavar="NAME", help='A built-in finder, such as person or phone; "" for none.')
]
WordOption = Annotated[list[str] | None, typer.Option(metavar="TEXT", help="Find this word or phrase. Repeatable.")]
WordsOption = Annotated[Path | None, typer.Option(metavar="FILE", help="Find the phrase on each line of this file.")]
PatternOption = Annotated[str | None, typer.Option(metavar="REGEX", help="Find what this expression matches.")]


def chosen_finder(name: str | None, phrases: list[str] | None, file: Path | None, pattern: str | None) -> str | None:
    from explorer.operations.originals.files import read_file
    from explorer.readers.decoding import decode
    from explorer.values.personal import finders

    if (name is not None) + bool(phrases or file) + (pattern is not None) > 1:
        raise typer.BadParameter("A rubric has one finder: a built-in one, words, or a pattern.")
    if phrases or file:
        return finders.of_words([*(phrases or ()), *(decode(read_file(file)).splitlines() if file else ())])
    return name if pattern is None else finders.PATTERN + pattern


def values(
    collection: CollectionPath,
    rubric: RubricOption = None,
    confirm: Annotated[list[str] | None, typer.Option(metavar="VALUE", help="Confirm it everywhere.")] = None,
    reject: Annotated[list[str] | None, typer.Option(metavar="VALUE", help="Reject it everywhere.")] = None,
    form: FormatOption = OutputFormat.table,
) -> None:
    """List the distinct values that finders matched, commonest first, or decide some."""
    with opened(collection, write=bool(confirm or reject)) as own:
        if not (confirm or reject):
            return show(own.values(rubric), form, ["rubric", "value", "times", "documents", "undecided", "status"])
        with own.workspace.history.edit(""):
            confirmed = sum(own.confirm_value(value, rubric) for value in confirm or ())
            rejected = sum(own.reject_value(value, rubric) for value in reject or ())
    say(f"Occurrences confirmed: {confirmed}. Rejected: {rejected}.")
