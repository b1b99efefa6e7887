"""Commands for answers and amendments."""

from __future__ import annotations

from typing import Annotated

import typer

from explorer.cli.common import CollectionPath, FormatOption, RubricOption, opened
from explorer.cli.output import OutputFormat, show

Document = Annotated[str | None, typer.Option(metavar="ID", help="The document to decide about.")]


def answers(
    collection: CollectionPath,
    rubric: RubricOption = None,
    document: Document = None,
    confirm: Annotated[bool, typer.Option("--confirm", help="Confirm its suggested answer.")] = False,
    value: Annotated[
        str | None, typer.Option("--set", metavar="TEXT", help='Its answer, as people write it; "" for none.')
    ] = None,
    take_back: Annotated[bool, typer.Option("--take-back", help="Show the suggestion again.")] = False,
    form: FormatOption = OutputFormat.table,
) -> None:
    """List the answers, or decide one."""
    edits = confirm + take_back + (value is not None)
    if edits > 1 or bool(edits) != bool(document) or (edits and not rubric):
        raise typer.BadParameter("To decide, give --rubric, --document, and one of --confirm, --set and --take-back.")
    with opened(collection, write=bool(edits)) as own:
        if not (document and rubric):
            show(own.answers(rubric), form, ["document", "rubric", "value", "status", "sum", "amended_by"])
        elif confirm:
            own.confirm_answer(document, rubric)
        else:
            own.set_answer(document, rubric, value)


def amendments(
    collection: CollectionPath,
    document: Document = None,
    amends: Annotated[str | None, typer.Option(metavar="ID", help='The agreement that it amends; "" for none.')] = None,
    form: FormatOption = OutputFormat.table,
) -> None:
    """List which documents amend which, or correct one."""
    if (document is None) != (amends is None):
        raise typer.BadParameter("To correct one, give both --document and --amends.")
    with opened(collection, write=document is not None) as own:
        if document is None:
            show(own.amendments(), form, ["document", "amends"])
        else:
            own.set_amends(document, amends or None)
