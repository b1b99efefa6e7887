"""What an export would write, what it would leave out, and what the originals hold beside their text."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from explorer.errors import InputError
from explorer.export import ExportFormat
from explorer.export.records import Original
from explorer.messages import Message
from explorer.operations.adding.dispatch import BASE_SECONDS
from explorer.operations.exporting.exhibits import Loader, from_stored_text
from explorer.operations.exporting.passwords import stays_out
from explorer.operations.exporting.planning import Order, Plan, in_the_way, plan
from explorer.operations.running.jobs import Job, Task, stream
from explorer.operations.workspace import Workspace
from explorer.readers.content import Locked
from explorer.store import decisions, documents, sources, suggestions

OTHER_WORD_FILES = ("doc", "rtf", "odt")  # they can hold tracked changes, but only their text is exported


@dataclass(frozen=True)
class Remark:
    document: str
    text: str


@dataclass(frozen=True)
class Preview:
    """Its sentences are Messages."""

    documents: int
    passages: int
    files: list[Path]
    replaces: list[Path]  # those of the files that exist
    contents: list[str]
    left_out: list[str]
    cautions: list[str]
    locked: list[Remark]  # on the documents that stay out for want of a password
    to_unlock: list[str]  # the ids of the PDFs whose passwords those are
    warnings: list[Remark]  # on the documents that go out less safe or less whole than one would think
    remarks: tuple[Remark, ...] = ()  # on the originals

    @property
    def summary(self) -> str:
        return Message("To be exported: {amount}.", amount=amount(self.documents, self.passages))


def amount(documents: int, passages: int) -> str:
    return Message(
        "{documents} with {passages}",
        documents=Message("{n} document", "{n} documents", n=documents),
        passages=Message("{n} passage", "{n} passages", n=passages),
    )


def preview(workspace: Workspace, order: Order, job: Job | None = None) -> Preview:
    """With a job it also looks inside the originals, which takes much longer."""
    planned = plan(workspace, order)
    existing = in_the_way(workspace, planned)
    found = Preview(
        len(planned.documents), planned.passages, planned.targets(), existing, list(_contents(planned)),
        left_out(workspace, planned), list(cautions(workspace, planned, existing)), locked(planned),
        list(dict.fromkeys(lock.pdf.name for lock in planned.locked.values())), warnings(workspace, planned),
    )  # fmt: skip
    return replace(found, remarks=_look_inside(workspace, job, planned)) if job and planned.format.folder else found


def _contents(planned: Plan) -> Iterator[str]:
    order, open_ones = planned.order, planned.passages - planned.confirmed
    if planned.format.whole:
        yield Message("Each document goes out whole, not only its passages.")
    if open_ones:
        yield Message(
            "{n} passage is a suggestion, and is marked as not checked.",
            "{n} passages are suggestions, and are marked as not checked.",
            n=open_ones,
        )
    if order.everything:
        yield Message("Rejected passages are included, marked as rejected.")
    yield Message("Notes are included.") if order.notes else Message("Notes stay out.")
    yield Message("Reviewers' names are included.") if order.names else Message("Reviewers' names stay out.")
    if "docx" in planned.format.keeps_hidden and order.keep_hidden:
        yield Message("Tracked changes, hidden text and earlier comments stay in .docx files.")
    elif "docx" in planned.format.keeps_hidden:
        yield Message("Tracked deletions, hidden text and earlier comments are removed from Word files.")


def left_out(workspace: Workspace, planned: Plan) -> list[str]:
    found: list[str] = []
    if n := planned.withheld:
        found.append(Message("{n} withheld document stays out.", "{n} withheld documents stay out.", n=n))
    if planned.internal:
        names = "; ".join(rubric.path for rubric in planned.internal)
        found.append(Message("Internal rubrics stay out: {names}.", names=names))
    if n := planned.unmarked:
        found.append(Message("{n} document with no passage stays out.", "{n} documents with no passage stay out.", n=n))
    if n := planned.faulty:
        found.append(
            Message(
                "{n} document was not fully read, so passages may be missing.",
                "{n} documents were not fully read, so passages may be missing.",
                n=n,
            )
        )
    if n := planned.textless:
        found.append(Message("{n} document with no text stays out.", "{n} documents with no text stay out.", n=n))
    if planned.order.suggestions and (n := len(suggestions.outdated(workspace.database))):
        found.append(
            Message(
                "Marking has not finished: {n} document may lack some suggestions.",
                "Marking has not finished: {n} documents may lack some suggestions.",
                n=n,
            )
        )
    chosen = {rubric.id for rubric in planned.rubrics}
    unplaced = [d for d in decisions.unplaced(workspace.database) if d.rubric in chosen]
    if n := len(unplaced):
        found.append(
            Message(
                "{n} decision that has lost its place in an edited file stays out.",
                "{n} decisions that have lost their place in edited files stay out.",
                n=n,
            )
        )
    return found


def locked(planned: Plan) -> list[Remark]:
    return [Remark(name, stays_out(lock.pdf.title)) for name, lock in planned.locked.items()]


def warnings(workspace: Workspace, planned: Plan) -> list[Remark]:
    said = [
        (key, Message("Its text goes out without the original's password.")) for key in _exposed(workspace, planned)
    ]
    unchecked = Message(
        "The password could not be checked, as the original is missing or has changed. "
        "The copy is locked with whatever was typed."
    )
    said += [(key, unchecked) for key, lock in planned.locks.items() if not lock.checked]
    if "docx" in planned.format.keeps_hidden and planned.order.keep_hidden:
        anew = Message(
            "Only a .docx file can keep its tracked changes, hidden text and comments. This copy has none of them."
        )
        known = documents.by_ids(workspace.database, planned.documents)
        said += [(key, anew) for key, document in known.items() if document.kind in OTHER_WORD_FILES]
    return by_document(Remark(planned.documents[key], text) for key, text in said)


def by_document(remarks: Iterable[Remark]) -> list[Remark]:
    return sorted(remarks, key=lambda remark: remark.document)


def _exposed(workspace: Workspace, planned: Plan) -> set[int]:
    """The documents that have a password and whose text goes out in a format that has none."""
    if planned.format.locks:
        return set()
    return documents.protected(workspace.database) & planned.documents.keys() & planned.lengths.keys()


def cautions(workspace: Workspace, planned: Plan, existing: list[Path]) -> Iterator[str]:
    out = planned.order.out
    if n := len(existing):
        yield Message("{n} file exists and would be replaced.", "{n} files exist and would be replaced.", n=n)
    if planned.format.folder and out.is_dir() and next(out.glob("*"), None):
        yield Message("The folder is not empty. Other files stay in it, those of earlier exports too.")
    if n := len(_exposed(workspace, planned)):
        yield Message(
            "The text of {n} file that has a password goes out without one.",
            "The text of {n} files that have passwords goes out without one.",
            n=n,
        )
    if any(out.resolve().is_relative_to(source.path) for source in sources.all_sources(workspace.database)):
        yield Message("This place is inside a folder of the collection, so the export would be read as new documents.")


def _look_inside(workspace: Workspace, job: Job, planned: Plan) -> tuple[Remark, ...]:
    loader, found = Loader(workspace, planned), list[Remark]()

    def tasks() -> Iterator[Task[list[str]]]:
        for done, (key, name) in enumerate(planned.documents.items()):
            job.report(Message("Looking inside the originals"), done, len(planned.documents))
            try:
                document = documents.require(workspace.database, key)
                if (original := loader.original(document)) and document.kind in planned.format.keeps_hidden:
                    yield Task(_unseen, (name, planned.format, original), time_limit=BASE_SECONDS)
            except InputError as error:
                found.append(Remark(name, from_stored_text(error.message)))

    for task, texts in stream(job, workspace.desk, tasks(), recover=_give_up):
        found += [Remark(task.arguments[0], text) for text in texts]
    return tuple(by_document(found))


def _unseen(name: str, form: ExportFormat, original: Original) -> list[str]:
    try:
        return list(form.load().unseen(original))
    except Locked:
        return [stays_out(name.rpartition("/")[2])]
    except InputError as error:
        return [from_stored_text(error.message)]
    except Exception:  # noqa: BLE001 - a document ends here, and libraries raise anything on odd files
        return _unknown(name)


def _give_up(task: Task[list[str]], _: Exception) -> list[Task[list[str]]]:
    return [Task(_unknown, task.arguments[:1])]


def _unknown(_: str) -> list[str]:
    return [Message("What else the original holds could not be checked.")]
