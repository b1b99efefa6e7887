"""Commands that only read."""

from __future__ import annotations

from typing import Annotated, Literal

import typer

from explorer.cli.common import CollectionPath, FormatOption, RubricOption, opened
from explorer.cli.output import Format, show
from explorer.errors import QueryError


def documents(
    collection: CollectionPath,
    text: Annotated[bool, typer.Option("--text", help="With each document's text.")] = False,
    form: FormatOption = Format.table,
) -> None:
    """List the documents, with their labels and suggested rubrics, and why any could not be read."""
    with opened(collection, write=False) as own:
        columns = ["id", "status", "rubrics", "suggested", "reason", *["text"] * text]
        show(own.documents(text=text), form, columns, without="" if text else "text")


def passages(collection: CollectionPath, rubric: RubricOption = None, form: FormatOption = Format.table) -> None:
    """List the passages, best first."""
    with opened(collection, write=False) as own:
        show(own.passages(rubric), form, ["score", "status", "rubric", "document", "page", "text"])


def search(collection: CollectionPath, query: str, form: FormatOption = Format.table) -> None:
    """Find words in any inflection: "phrases", AND, OR, NOT, brackets, prefix* and near /10 each other."""
    with opened(collection, write=False) as own:
        try:
            show(own.search(query), form, ["document", "page", "start", "end", "text"])
        except QueryError as error:
            typer.echo(f"{query}\n{' ' * error.position}^", err=True)
            raise


def segments(
    collection: CollectionPath,
    method: Annotated[Literal["tile", "div"], typer.Option(help="TextTiling or divisive clustering.")] = "div",
    form: FormatOption = Format.table,
) -> None:
    """List each document's topical sections. They need no rubrics."""
    with opened(collection, write=False) as own:
        show(own.segments(method), form, ["document", "start", "end"])


def unplaced(collection: CollectionPath, form: FormatOption = Format.table) -> None:
    """List the decisions whose words are no longer found in their edited files."""
    with opened(collection, write=False) as own:
        show(own.unplaced(), form, ["document", "rubric", "status", "text"])


def evaluate(collection: CollectionPath) -> None:
    """Held-out quality by rubric, classifier and method."""
