"""Documents and tables on their way out. Pure functions of records and bytes, one module a format.

A format that writes a file for each document has `render(exhibit, original) -> Rendered`.
A table has `part(exhibits, columns)`, which may run anywhere, and `join(parts, columns, scratch)`, which gives the
file's bytes and may keep files in the folder `scratch` meanwhile.

Nothing outside this table tests a format's name: it asks what the format can do.
"""

from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from types import ModuleType

from explorer.errors import InputError
from explorer.messages import Message
from explorer.readers.formats import IMAGES


@dataclass(frozen=True, kw_only=True)
class ExportFormat:
    name: str  # as `--as` takes it, and the name of its module
    suffix: str  # of its files
    title: str
    about: str
    folder: bool = False  # a file for each document, rather than one table
    whole: bool = False  # it holds each document's whole text, not only the quotes
    originals: frozenset[str] = frozenset()  # the kinds of document whose own file it starts from
    keeps_hidden: frozenset[str] = frozenset()  # the kinds of those that can keep what the viewer never showed
    locks: bool = False  # its files can have a password
    indexed: bool = False  # one more file lists the passages of all the others
    charts: bool = False  # it has a row for each document, even with no text, and says what an empty cell means
    quotes: bool = True  # false if it only describes the documents
    holds_everything: bool = False  # it can carry all decisions to another collection
    numbered: bool = False  # it has no highlights; its pages have Bates numbers, and families go together
    accounts: bool = False  # it lists what stays in, not what goes out
    cost: int = 1  # of writing a character, where reading one at `add` costs 1

    @property
    def highlights(self) -> bool:
        """Whether it shows passages."""
        return self.quotes and not (self.numbered or self.accounts)

    @property
    def opens_pdfs(self) -> bool:
        return "pdf" in self.originals

    def load(self) -> ModuleType:
        return import_module(f"{__package__}.{self.name}")


_FORMATS = (
    ExportFormat(
        name="pdf",
        suffix="pdf",
        title=Message("PDF"),
        about=Message("Each document with highlights and bookmarks."),
        folder=True,
        whole=True,
        originals=IMAGES | {"pdf"},
        keeps_hidden=frozenset({"pdf"}),
        locks=True,
        cost=10,
    ),
    ExportFormat(
        name="docx",
        suffix="docx",
        title=Message("Word"),
        about=Message("Each document with shading and comments."),
        folder=True,
        whole=True,
        originals=frozenset({"docx"}),
        keeps_hidden=frozenset({"docx"}),
        cost=4,
    ),
    ExportFormat(
        name="html",
        suffix="html",
        title=Message("Web pages"),
        about=Message("A page for each document, and an index by rubric."),
        folder=True,
        whole=True,
        indexed=True,
    ),
    ExportFormat(
        name="xlsx",
        suffix="xlsx",
        title=Message("Excel"),
        about=Message("A summary with a row for each document, its quotations, all passages and a catalogue."),
        charts=True,
    ),
    ExportFormat(
        name="report",
        suffix="docx",
        title=Message("Word report"),
        about=Message("The summary and its quotations, in one Word file."),
        charts=True,
    ),
    ExportFormat(
        name="catalogue",
        suffix="docx",
        title=Message("Catalogue"),
        about=Message("Each document's reference code, title, date, extent and subjects, in one Word file."),
        charts=True,
        quotes=False,
    ),
    ExportFormat(name="csv", suffix="csv", title=Message("CSV"), about=Message("A plain table of passages.")),
    ExportFormat(
        name="jsonl",
        suffix="jsonl",
        title=Message("JSON Lines"),
        about=Message("Text and decisions, for another collection or program."),
        whole=True,
        holds_everything=True,
    ),
    ExportFormat(
        name="production",
        suffix="pdf",
        title=Message("Production"),
        about=Message("PDFs with Bates numbers and no highlights, and a load file."),
        folder=True,
        whole=True,
        originals=IMAGES | {"pdf"},
        numbered=True,
        cost=10,
    ),
    ExportFormat(
        name="log",
        suffix="csv",
        title=Message("Log"),
        about=Message("What was withheld or blacked out, and why, without its text."),
        accounts=True,
    ),
)
FORMATS = {form.name: form for form in _FORMATS}
SUFFIXES = frozenset(form.suffix for form in _FORMATS)


def format_named(name: str) -> ExportFormat:
    if name not in FORMATS:
        raise InputError(
            Message("There is no format “{name}”. Choose from: {known}.", name=name, known=", ".join(FORMATS))
        )
    return FORMATS[name]


def formats_that(can: Callable[[ExportFormat], object]) -> str:
    """Their names, for a message."""
    return ", ".join(form.name for form in _FORMATS if can(form))
