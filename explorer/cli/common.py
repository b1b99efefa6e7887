"""What the commands share."""

from __future__ import annotations

import glob
import inspect
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager
from dataclasses import fields
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from explorer.cli.output import OutputFormat, ProgressBar, say
from explorer.learning.settings import Settings

if TYPE_CHECKING:
    from explorer.api import Collection

app = typer.Typer(
    help="Find, correct and export passages in large document collections. With no command, opens the window.",
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)

CollectionPath = Annotated[Path, typer.Argument(metavar="COLLECTION", help="The collection file, NAME.rubrics.")]
FormatOption = Annotated[
    OutputFormat, typer.Option("--format", help="A table for people, or JSON Lines with every field.")
]
RubricOption = Annotated[str | None, typer.Option(metavar="NAME", help="Only this rubric and those under it.")]
SchedulerOption = Annotated[
    str, typer.Option(metavar="ADDRESS", help="Work on this Dask cluster. Documents travel to it.")
]
OverwriteOption = Annotated[bool, typer.Option("--overwrite", help="Replace files that exist. Never a source.")]


@contextmanager
def opened(path: Path, *, create: bool = False, write: bool = True) -> Iterator[Collection]:
    from explorer.api import Collection

    with closing(ProgressBar()) as bar, Collection(path, create=create, write=write, progress=bar) as collection:
        try:
            yield collection
        except KeyboardInterrupt:
            say("Stopped. What was finished is kept; run the command again to go on.")
            raise
        finally:
            collection.workspace.close()
            while collection.workspace.warnings:
                say(collection.workspace.warnings.pop(0))


def expanded(paths: Iterable[Path]) -> list[Path]:
    """Windows' shells leave `*` and `?` to the program. Only paths are expanded, since a query has wildcards too."""
    if sys.platform != "win32":
        return list(paths)
    return [match for path in paths for match in _matches(path) or [path]]


def _matches(pattern: Path) -> list[Path]:
    plain_brackets = str(pattern).replace("[", "[[]")  # on Windows they are part of a name
    return sorted(map(Path, glob.glob(plain_brackets)))  # noqa: PTH207 - Path.glob takes no absolute pattern


def given(**values: Any) -> dict[str, Any]:
    return {name: value for name, value in values.items() if value is not None}


def with_settings(command: Callable[..., None]) -> Callable[..., None]:
    """Gives a command a flag for each setting, which it receives as keywords: None if the flag was not used."""
    signature = inspect.signature(command, eval_str=True)
    own = [parameter for parameter in signature.parameters.values() if parameter.kind is not parameter.VAR_KEYWORD]
    for setting in fields(Settings):
        choices = setting.metadata.get("choices")
        kind: Any = Literal[tuple(choices)] if choices else type(setting.default)
        option = typer.Option(
            help=f"{setting.metadata['help']} Kept with the collection; at first {setting.default!r}."
        )
        annotation = Annotated[kind | None, option]
        own.append(inspect.Parameter(setting.name, inspect.Parameter.KEYWORD_ONLY, default=None, annotation=annotation))
    command.__signature__ = signature.replace(parameters=own)  # type: ignore[attr-defined]
    command.__annotations__ = {parameter.name: parameter.annotation for parameter in own}
    return command
