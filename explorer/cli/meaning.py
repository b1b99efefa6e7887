"""Commands of the meaning model."""

from __future__ import annotations

from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from explorer.cli.common import CollectionPath, FormatOption, opened
from explorer.cli.output import OutputFormat, ProgressBar, say, show


def ask(
    collection: CollectionPath,
    question: Annotated[str, typer.Argument(help="In plain language, or a pasted clause.")],
    top: Annotated[int, typer.Option(min=1, help="How many passages.")] = 50,
    form: FormatOption = OutputFormat.table,
) -> None:
    """List the passages nearest in meaning, in any language, best first."""
    with opened(collection, write=False) as own:
        show(own.ask(question, top), form, ["score", "document", "page", "text"])
        say(own.reach(question))


def encode(
    collection: CollectionPath,
    any_language: Annotated[
        bool, typer.Option("--any-language", help="Also for questions that are not in English.")
    ] = False,
) -> None:
    """Read every passage for its meaning, so that `ask` reaches them all. It goes on where it was stopped."""
    with opened(collection) as own:
        say(f"Documents encoded: {own.encode(any_language=any_language)}.")


def model(
    fetch: Annotated[bool, typer.Option("--fetch", help="Download it from huggingface.co. Nothing is sent.")] = False,
    source: Annotated[
        Path | None, typer.Option("--from", metavar="FOLDER", help="Install it from files that you have fetched.")
    ] = None,
    form: FormatOption = OutputFormat.table,
) -> None:
    """Show or install the meaning model."""
    from explorer.meaning.editions import EDITIONS, is_installed
    from explorer.operations.meaning.setting_up import MEGABYTES, install_model
    from explorer.operations.running.jobs import Job

    if fetch and source:
        raise typer.BadParameter("Use either --fetch or --from.")
    if (fetch or source) and not is_installed():
        with closing(ProgressBar()) as bar:
            install_model(Job(bar), source)
    rows = (
        {"model": e.repository, "revision": e.revision, "installed": bool(e.folder()), "folder": str(e.folder() or "")}
        for e in EDITIONS
    )
    show(rows, form, ["model", "installed", "folder"])
    if not is_installed():
        say(f"It would find other wordings and other languages. `model --fetch` downloads it: {MEGABYTES} MB.")
