"""Writing an export, in parallel, so that one bad document costs one document."""

from __future__ import annotations

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any

from explorer.errors import InputError
from explorer.export import ExportFormat
from explorer.export.records import Columns, Exhibit, Rendered
from explorer.export.wording import speaking
from explorer.messages import Message
from explorer.operations.adding.dispatch import BASE_SECONDS, SECONDS_PER_MEGABYTE
from explorer.operations.exporting.exhibits import Loader, Outgoing, from_stored_text
from explorer.operations.exporting.passwords import stays_out
from explorer.operations.exporting.planning import INDEX, Order, Plan, in_the_way, plan
from explorer.operations.exporting.previewing import Remark, amount, by_document, cautions, left_out, locked, warnings
from explorer.operations.originals.files import check_target, staging, write_file
from explorer.operations.running.jobs import Job, Task, batches, stream
from explorer.operations.running.pool import WorkerLost
from explorer.operations.workspace import Workspace
from explorer.readers.content import Locked

BATCH = 1_000_000  # characters times their format's cost: the work of a fraction of a second
PER_DOCUMENT = 5000  # characters that cost as much as any document does
EXPORTING = Message("Exporting")
WRITERS = 8  # threads: files that wait for the disk together share the wait


@dataclass
class Exported:
    out: Path
    left_out: list[str]  # Messages
    cautions: list[str]
    documents: int = 0
    passages: int = 0
    remarks: list[Remark] = field(default_factory=list)  # on documents that were written
    failures: list[Remark] = field(default_factory=list)

    @property
    def summary(self) -> str:
        return Message("Exported {amount}.", amount=amount(self.documents, self.passages))


def export(workspace: Workspace, job: Job, order: Order) -> Exported:
    job.report(EXPORTING)
    planned = plan(workspace, order)
    if (existing := in_the_way(workspace, planned)) and not order.overwrite:
        check_target(workspace, existing[0], overwrite=False)
    result = Exported(order.out, left_out(workspace, planned), list(cautions(workspace, planned, [])))
    with staging(order.out if planned.format.folder else order.out.parent, order.out) as stage:
        (_write_folder if planned.format.folder else _write_table)(workspace, job, planned, result, stage)
    failed = {remark.document for remark in result.failures}
    warned = [remark for remark in warnings(workspace, planned) if remark.document not in failed]
    result.remarks = _warned_first(warned, result.remarks)
    result.failures += locked(planned)
    return result


def _warned_first(warned: list[Remark], others: list[Remark]) -> list[Remark]:
    """By document. A long list is cut short in the window, and the warnings must not be what is lost."""
    names = {remark.document for remark in warned}
    return sorted(by_document(warned + others), key=lambda remark: remark.document not in names)


def _work(planned: Plan) -> int:
    return planned.format.cost * sum(planned.lengths.get(k, 0) + PER_DOCUMENT for k in planned.documents)


def _write_table(workspace: Workspace, job: Job, planned: Plan, result: Exported, stage: Path) -> None:
    loader = Loader(workspace, planned)
    columns, exhibits = loader.columns, (exhibit for _, exhibit in loader.exhibits(planned.documents))
    own = batches(exhibits, lambda exhibit: len(exhibit.text) + PER_DOCUMENT, BATCH)
    tasks = (Task(_part, (planned.format, batch, columns)) for batch in own)

    def parts() -> Iterator[Any]:
        for task, part in stream(job, workspace.executor(_work(planned)), tasks):
            yield part
            result.documents += len(task.arguments[1])
            result.passages += sum(len(exhibit.marks) for exhibit in task.arguments[1])
            job.report(EXPORTING, result.documents, len(planned.documents))

    with speaking(columns.language):
        write_file(planned.order.out, planned.format.load().join(parts(), columns, stage), stage)


def _part(form: ExportFormat, exhibits: list[Exhibit], columns: Columns) -> Any:
    with speaking(columns.language):
        return form.load().part(exhibits, columns)


def _write_folder(workspace: Workspace, job: Job, planned: Plan, result: Exported, stage: Path) -> None:
    out, loader, index = planned.order.out, Loader(workspace, planned), _Index(planned)
    items = (loader.item(*pair) for pair in loader.exhibits(planned.documents))
    own = batches(items, lambda item: item.weight + PER_DOCUMENT, BATCH / planned.format.cost)
    tasks = (_task(planned.format, batch) for batch in own)
    with ThreadPoolExecutor(WRITERS) as writers:
        for task, outcomes in stream(job, workspace.executor(_work(planned)), tasks, recover=_recover):
            batch = task.arguments[1]
            for item, outcome in zip(batch, writers.map(partial(_save, out, stage), batch, outcomes), strict=True):
                exhibit = item.exhibit
                if isinstance(outcome, str):
                    result.failures.append(Remark(exhibit.name, outcome))
                else:
                    result.documents += 1
                    result.passages += len(exhibit.marks)
                    result.remarks += [Remark(exhibit.name, text) for text in (*item.remarks, *outcome.remarks)]
                    index.add(exhibit)
                job.report(EXPORTING, result.documents + len(result.failures), len(planned.documents))
    if planned.format.indexed:
        write_file(out / INDEX, index.chunks(loader.columns), stage)


def _save(out: Path, stage: Path, item: Outgoing, outcome: Rendered | str) -> Rendered | str:
    try:
        if isinstance(outcome, Rendered):
            write_file(out / item.exhibit.place, [outcome.data], stage)
    except InputError as error:
        return error.message
    return outcome


class _Index:
    """Gathers what the index of web pages says of the documents that were really written."""

    def __init__(self, planned: Plan) -> None:
        self._plan = planned
        self._lines: list[Any] = []
        self._unmarked: list[tuple[str, str]] = []

    def add(self, exhibit: Exhibit) -> None:
        if self._plan.format.indexed:
            html = self._plan.format.load()
            self._lines += html.lines(exhibit, self._plan.passages <= html.MOST_QUOTED)
            self._unmarked += [] if exhibit.marks else [(exhibit.name, exhibit.place)]

    def chunks(self, columns: Columns) -> Iterator[bytes]:
        yield from self._plan.format.load().index(columns.tags, self._lines, self._unmarked)


def _task(form: ExportFormat, items: list[Outgoing]) -> Task[list[Rendered | str]]:
    limit = BASE_SECONDS + SECONDS_PER_MEGABYTE * form.cost * sum(item.weight for item in items) / 1e6
    return Task(_render_all, (form, items), time_limit=limit)


def _recover(task: Task[list[Rendered | str]], _: WorkerLost) -> list[Task[list[Rendered | str]]]:
    """Tries a lost batch's documents one by one, then the culprit without its original, and then gives up on it."""
    form, items = task.arguments
    if len(items) > 1:
        return [_task(form, [item]) for item in items]
    if items[0].original:
        return [_task(form, [replace(items[0], original=None, remarks=(from_stored_text(_not_annotated()),))])]
    return [Task(_give_up, (form, items))]


def _give_up(*_: object) -> list[Rendered | str]:
    return [Message("Making its file took too long or too much memory, and was stopped.")]


def _not_annotated() -> str:
    return Message("The original could not be annotated.")


def _render_all(form: ExportFormat, items: list[Outgoing]) -> list[Rendered | str]:
    """For each document its file, or why there is none."""
    return [_render(form, item) for item in items]


def _render(form: ExportFormat, item: Outgoing) -> Rendered | str:
    try:
        made: Rendered = form.load().render(item.exhibit, item.original)
        return form.load().lock(made, item.password) if item.password else made
    except Locked:  # never from the stored text, which would have no password
        return stays_out(item.exhibit.title)
    except Exception as error:  # noqa: BLE001 - a document ends here, and libraries raise anything on odd files
        if not item.original:
            return Message("Its file could not be made ({cause}).", cause=type(error).__name__)
        cause = error.message if isinstance(error, InputError) else _not_annotated()
    plain = _render(form, replace(item, original=None))
    return plain if isinstance(plain, str) else replace(plain, remarks=(from_stored_text(cause), *plain.remarks))
