"""Commands that change decisions and settings."""

from __future__ import annotations

from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from explorer.cli.common import CollectionPath, FormatOption, OverwriteOption, given, opened, with_settings
from explorer.cli.output import OutputFormat, say, show
from explorer.cli.personal import FinderOption, PatternOption, WordOption, WordsOption, chosen_finder
from explorer.cli.running import configure

Ids = Annotated[list[str], typer.Argument(metavar="ID...", help="Documents, as `documents` lists them.")]


def _text(metavar: str, explanation: str, *names: str) -> Any:
    return typer.Option(*names, metavar=metavar, help=explanation)


def label(
    collection: CollectionPath,
    sheet: Annotated[Path, typer.Argument(help="CSV, TSV or XLSX.")],
    complete: Annotated[
        bool, typer.Option("--complete", help="A listed document lacks the sheet's other rubrics.")
    ] = False,
    file_column: Annotated[str | None, _text("HEADER", "The column that names the files.")] = None,
    rubric_column: Annotated[str | None, _text("HEADER", "The column that names the rubrics.")] = None,
) -> None:
    """Take document labels from a sheet. Its other columns are kept with the documents."""
    with opened(collection) as own:
        result = own.import_labels(sheet, complete=complete, file_column=file_column, rubric_column=rubric_column)
    for line in (result.layout, *result.effects, *result.problems):
        say(line)
    say(f"Labels: {result.labels}. Documents: {result.documents}. Rows left out: {len(result.problems)}.")


def rubrics(
    collection: CollectionPath,
    add: Annotated[str | None, _text("NAME", "Make this rubric: Parent/Child.")] = None,
    change: Annotated[str | None, _text("NAME", "Change this rubric.")] = None,
    query: Annotated[str | None, _text("Q", "Its query, in the grammar of `search`.")] = None,
    finder: FinderOption = None,
    word: WordOption = None,
    words: WordsOption = None,
    pattern: PatternOption = None,
    query_unit: Annotated[
        Literal["sentence", "paragraph", "document"] | None, typer.Option(help="What its query is tested on.")
    ] = None,
    beyond_query: Annotated[bool | None, typer.Option(help="Also suggest passages like the query's matches.")] = None,
    description: Annotated[str | None, _text("TEXT", "Its description, which it also learns from.")] = None,
    code: Annotated[str | None, _text("TEXT", "Its code in a filing scheme.")] = None,
    colour: Annotated[str | None, _text("#RRGGBB", "Its colour.")] = None,
    scope: Annotated[
        Literal["auto", "clause", "topic"] | None, typer.Option(help="Short clauses or long topics.")
    ] = None,
    reach: Annotated[
        float | None, typer.Option(min=-1, max=1, help="From fewer, surer (-1) to miss nothing (1).")
    ] = None,
    internal: Annotated[
        bool | None, typer.Option(help="Exports do not show it. The text of its passages stays.")
    ] = None,
    black_out: Annotated[
        bool | None, typer.Option(help="Its passages, suggested ones too, leave in no export.")
    ] = None,
    answer: Annotated[
        str | None, _text("KIND", "Its answer: date, period, amount, place, names, text, choice, or none.")
    ] = None,
    choices: Annotated[str | None, _text("A;B;C", "The options of a choice.")] = None,
    name: Annotated[str | None, _text("NAME", "With --change: its new name.")] = None,
    parent: Annotated[str | None, _text("NAME", "With --change: its new parent, or / for the top.")] = None,
    merge_into: Annotated[str | None, _text("NAME", "With --change: merge it into this rubric.")] = None,
    delete: Annotated[str | None, _text("NAME", "Delete this rubric, those under it, and their decisions.")] = None,
    source: Annotated[
        str | None, _text("FILE_OR_SET", "A tree (TXT, CSV, SKOS), a .rubricset file, or a ready-made set.", "--import")
    ] = None,
    export: Annotated[
        Path | None, _text("FILE", "Save the tree (.txt, .csv, .ttl, .rdf) or the trained set (.rubricset).")
    ] = None,
    overwrite: OverwriteOption = False,
    form: FormatOption = OutputFormat.table,
) -> None:
    """List or change the rubrics."""
    details = given(
        query=query, description=description, code=code, colour=colour, scope=scope, reach=reach, internal=internal
    ) | given(answer="" if answer == "none" else answer, choices=choices, black_out=black_out)
    details |= given(finder=chosen_finder(finder, word, words, pattern))
    details |= given(query_unit=query_unit, beyond_query=beyond_query)
    moves = given(name=name) | ({} if parent is None else {"parent": parent.strip("/") or None})
    if (add and change) or (details and not (add or change)) or ((moves or merge_into) and not change):
        raise typer.BadParameter("Say which rubric is meant, with either --add or --change.")
    if change and not (details or moves or merge_into):
        raise typer.BadParameter("Say what to change, such as --name or --query.")
    if merge_into and (details or moves):
        raise typer.BadParameter("Merge a rubric or change it, not both at once.")
    edits = any(value is not None for value in (add, change, delete, source, export))
    with opened(collection, create=bool(add or source), write=edits) as own:
        if source is not None:
            say(f"Rubrics imported: {own.import_rubrics(source)}.")
        if add is not None:
            own.add_rubric(add, **details)
        if change and (details or moves):
            own.change_rubric(change, **details, **moves)
        elif change and merge_into:
            own.merge_rubric(change, merge_into)
        if delete is not None:
            taken = own.delete_rubric(delete)
            say(f"Rubrics deleted: {taken.rubrics}. Decisions: {taken.decisions}. `restore` lists a backup of them.")
        if export:
            say(f"Rubrics saved: {own.export_rubrics(export, overwrite=overwrite)}.")
            if export.suffix.lower() == ".rubricset":
                say("The file holds no passages, but it does hold words from the documents.")
        if not edits or form is OutputFormat.jsonl:
            show(own.rubrics(), form, ["rubric", "passages", "documents", "confirmed", "labels", "lacks"])


@with_settings
def settings(collection: CollectionPath, form: FormatOption = OutputFormat.table, **changes: Any) -> None:
    """List or change the settings of classifiers and methods. No file is read again."""
    with opened(collection, write=bool(given(**changes))) as own:
        configure(own, given(**changes))
        values = asdict(own.workspace.settings)
    show(({"setting": name, "value": value} for name, value in values.items()), form, ["setting", "value"])


def withhold(
    collection: CollectionPath,
    ids: Ids,
    release: Annotated[bool, typer.Option("--release", help="Allow them again.")] = False,
    reason: Annotated[str, typer.Option(help="As the log will give it.")] = "",
) -> None:
    """Keep documents, with their members and duplicates, out of every export."""
    with opened(collection) as own, own.workspace.history.edit(""):
        for name in ids:
            own.withhold(name, not release, reason=reason)


def remove(collection: CollectionPath, ids: Ids) -> None:
    """Take documents out, with their decisions, and wipe their text. The files themselves stay."""
    with opened(collection) as own:
        say(f"Documents removed: {own.remove(*ids)}.")


def relocate(
    collection: CollectionPath,
    name: Annotated[str, typer.Argument(help="An added folder's name: the first part of its documents' ids.")],
    path: Annotated[Path, typer.Argument(help="Where it is now.")],
) -> None:
    """Point the collection at a folder that has moved."""
    with opened(collection) as own:
        own.relocate(name, path)


def restore(
    collection: CollectionPath,
    backup: Annotated[Path | None, typer.Argument(help="Leave out to list the backups.")] = None,
    form: FormatOption = OutputFormat.table,
) -> None:
    """Replace all decisions with those of an automatic backup."""
    if backup is None:
        from explorer.store import backups

        rows = (
            {"time": f"{b.time.astimezone():%Y-%m-%d %H:%M}", "before": b.before, "backup": str(b.path)}
            for b in backups.available(collection)
        )
        return show(rows, form, ["time", "before", "backup"])
    with opened(collection) as own:
        from explorer.operations.deciding.restore import restore as put_back

        result = put_back(own.workspace, backup)
    for name in result.lost:
        say(f"{name} is not in this collection, so its decisions were left out.")
    say(result.summary)
    say("The decisions are restored. Those that they replace are in a new backup.")
