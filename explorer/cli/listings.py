"""Commands that only read."""

from __future__ import annotations

from typing import Annotated, Literal

import typer

from explorer.cli.common import CollectionPath, FormatOption, RubricOption, opened
from explorer.cli.output import OutputFormat, say, show
from explorer.learning.settings import CLASSIFIERS, METHODS


def documents(
    collection: CollectionPath,
    text: Annotated[bool, typer.Option("--text", help="With each document's text.")] = False,
    form: FormatOption = OutputFormat.table,
) -> None:
    """List the documents, with their labels and suggested rubrics, and why any could not be read."""
    with opened(collection, write=False) as own:
        columns = ["id", "status", "rubrics", "suggested", "reason", *["text"] * text]
        show(own.documents(text=text), form, columns, without="" if text else "text")


def passages(collection: CollectionPath, rubric: RubricOption = None, form: FormatOption = OutputFormat.table) -> None:
    """List the passages, best first."""
    with opened(collection, write=False) as own:
        show(own.passages(rubric), form, ["score", "status", "rubric", "document", "page", "text"])


def segments(
    collection: CollectionPath,
    method: Annotated[Literal["tile", "div"], typer.Option(help="TextTiling or divisive clustering.")] = "div",
    form: FormatOption = OutputFormat.table,
) -> None:
    """List each document's topical sections. They need no rubrics."""
    with opened(collection, write=False) as own:
        show(own.segments(method), form, ["document", "start", "end"])


def unplaced(collection: CollectionPath, form: FormatOption = OutputFormat.table) -> None:
    """List the decisions whose words are no longer found in their edited files."""
    with opened(collection, write=False) as own:
        show(own.unplaced(), form, ["document", "rubric", "status", "text"])


def evaluate(
    collection: CollectionPath,
    classifier: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Repeat it, or say all. At first, the one in use.")
    ] = None,
    method: Annotated[list[str] | None, typer.Option(metavar="NAME", help="Repeat it. At first, all.")] = None,
    by_rubric: Annotated[bool, typer.Option("--by-rubric", help="In the table, a row for each rubric too.")] = False,
    form: FormatOption = OutputFormat.table,
) -> None:
    """Measure precision, recall and F on held-out documents, by rubric, classifier and method."""
    from explorer.store import rubrics

    with opened(collection, write=False) as own:
        found = own.evaluate(list(CLASSIFIERS) if classifier == ["all"] else classifier or (), method or list(METHODS))
        tree = rubrics.tree(own.workspace.database)
    rows = [
        {"experiment": r.experiment, "classifier": r.classifier, "method": r.method, "over": over, "rubric": rubric}
        | vars(figures)
        for r in found.results
        for over, rubric, figures in (
            ("micro", None, r.micro),
            ("macro", None, r.macro),
            *(
                ("rubric", tree[key].path, own)
                for key, own in r.rubrics.items()
                if by_rubric or form is OutputFormat.jsonl
            ),
        )
    ]
    if rows:
        show(
            rows,
            form,
            ["experiment", "classifier", "method", "over", *["rubric"] * by_rubric, "precision", "recall", "f"],
        )
    for name, lack in (*found.lacks.items(), *((tree[key].path, lack) for key, lack in found.rubric_lacks.items())):
        say(f"{name}: {lack}")
    if best := found.best():
        say("Best here: --classifier {} --method {}".format(*best))
