"""The Python API: the operations of the window and the command line, by the names of documents and rubrics."""

from __future__ import annotations

import warnings
from collections.abc import Iterator, Sequence
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from explorer.errors import CollectionWarning, InputError
from explorer.learning.settings import METHODS, Settings
from explorer.messages import Message
from explorer.operations import upgrading
from explorer.operations.adding import add, scans
from explorer.operations.answering import amending, deciding, listing
from explorer.operations.deciding import (
    black_outs,
    by_value,
    decide,
    describing,
    document_queue,
    exchange,
    label,
    merging,
    method_choice,
    recall_checks,
    restore,
    rubric_edits,
)
from explorer.operations.deciding.label import Labelled
from explorer.operations.models import evaluate, mark, shifting, train
from explorer.operations.originals import locating
from explorer.operations.running.jobs import Job, Progress
from explorer.operations.searching import report
from explorer.operations.viewing import comparing, listings, records_of_work
from explorer.operations.workspace import Workspace
from explorer.rubric_paths import split_path
from explorer.store import backups, documents, rubrics
from explorer.store.records import Passage
from explorer.store.rubrics import Tree

if TYPE_CHECKING:
    from explorer.evaluation.compare import Comparison
    from explorer.operations.exporting.orders import Order
    from explorer.operations.exporting.previewing import Preview
    from explorer.operations.exporting.writing import Exported
    from explorer.operations.team import assigning
    from explorer.operations.team.agreement import Agreement
    from explorer.operations.team.copies import Copied

Place = str | PathLike[str]
Names = str | Sequence[str] | None


class Collection:
    """One `.rubrics` file. Use it in a `with` block, or call `close`.

    `progress` is called with what is happening, how much is done, and of how much; it may raise `Cancelled`.
    """

    def __init__(
        self, path: Place, *, create: bool = True, write: bool = True, progress: Progress | None = None
    ) -> None:
        self.workspace = Workspace(Path(path), create=create and write, write=write)
        self.job = Job(progress) if progress else Job()
        try:
            upgrading.catch_up(self.workspace, self.job)
        except BaseException:
            self.workspace.close()
            raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Warns of a backup that could not be written, and of removed text that could not be wiped."""
        self.workspace.close()
        said, self.workspace.warnings = self.workspace.warnings, []
        for warning in dict.fromkeys(said):
            warnings.warn(warning, CollectionWarning, stacklevel=2)

    def add(self, *paths: Place, folders_as_rubrics: bool = False, ocr: bool = True, scheduler: str = "") -> add.Added:
        """Adds files and folders, or picks up their changes. With no path, looks at all that were added before."""
        if not paths:
            return add.refresh(self.workspace, self.job, ocr=ocr)
        own = [Path(path) for path in paths]
        return add.add(
            self.workspace, self.job, own, folders_as_rubrics=folders_as_rubrics, ocr=ocr, scheduler=scheduler
        )

    def unlock(self, document: str, password: str) -> None:
        """Reads a locked PDF, and lets it into PDF exports until the collection is closed."""
        from explorer.operations.exporting.passwords import enter_password

        enter_password(self.workspace, key := self._document(document), password)
        if self.workspace.database.writable:
            scans.unlock(self.workspace, self.job, key, password)

    def relocate(self, source: str, path: Place) -> None:
        """Points an added folder, by its name, at its new place."""
        locating.relocate(self.workspace, source, Path(path))

    def remove(self, *ids: str) -> int:
        return label.remove(self.workspace, [self._document(name) for name in ids])

    def add_rubric(self, path: str, **details: Any) -> None:
        """Makes `Parent/Child` if need be. Details: description, code, colour, query, finder, scope, reach, internal,
        black_out.
        """
        rubric_edits.create(self.workspace, split_path(path), **details)

    def change_rubric(self, rubric: str, **details: Any) -> None:
        """The details of `add_rubric`, and `name`, and `parent` (None for the top)."""
        if details.get("parent"):
            details["parent"] = self._rubric(details["parent"])
        rubric_edits.update(self.workspace, self._rubric(rubric), **details)

    def merge_rubric(self, rubric: str, into: str) -> None:
        rubric_edits.merge(self.workspace, self._rubric(rubric), self._rubric(into))

    def delete_rubric(self, rubric: str) -> rubric_edits.Loss:
        return rubric_edits.delete(self.workspace, self._rubric(rubric))

    def import_rubrics(self, file_or_set: Place) -> int:
        return exchange.import_rubrics(self.workspace, self.job, Path(file_or_set))

    def export_rubrics(self, path: Place, *, overwrite: bool = False) -> int:
        return exchange.export_rubrics(self.workspace, self.job, Path(path), overwrite=overwrite)

    def label(self, document: str, rubric: str, *, present: bool = True) -> None:
        label.label(self.workspace, [(self._document(document), self._rubric(rubric))], present)

    def import_labels(
        self, sheet: Place, *, complete: bool = False, file_column: str | None = None, rubric_column: str | None = None
    ) -> Labelled:
        return label.import_sheet(
            self.workspace, Path(sheet), complete=complete, file_column=file_column, rubric_column=rubric_column
        )

    def confirm(self, document: str, rubric: str, start: int, end: int, *, note: str = "") -> None:
        self._decide(document, rubric, start, end, note, confirm=True)

    def reject(self, document: str, rubric: str, start: int, end: int, *, note: str = "") -> None:
        self._decide(document, rubric, start, end, note, confirm=False)

    def take_back(self, document: str, rubric: str, start: int, end: int) -> None:
        """Withdraws the decision on a passage. Its notes stay."""
        decide.withdraw(self.workspace, self._passage(document, rubric, start, end))

    def note(
        self, document: str, text: str, rubric: str | None = None, start: int = 0, end: int = 0, *, flag: bool = False
    ) -> None:
        """On a span, or else on the whole document. It confirms nothing."""
        decide.add_note(self.workspace, self._passage(document, rubric, start, end), text, flag)

    def confirm_answer(self, document: str, rubric: str) -> None:
        deciding.confirm_standing(self.workspace, self._rubric(rubric), self._document(document))

    def set_answer(self, document: str, rubric: str, text: str | None) -> None:
        """As people write it, with semicolons between names. "" says that there is none; None takes it back."""
        if text is None:
            deciding.take_back(self.workspace, self._rubric(rubric), [self._document(document)])
        else:
            deciding.type_in(self.workspace, self._rubric(rubric), [self._document(document)], text)

    def set_amends(self, document: str, agreement: str | None) -> None:
        amending.set_agreement(
            self.workspace, [self._document(document)], self._document(agreement) if agreement else None
        )

    def set_field(self, documents: str | Sequence[str], name: str, value: str) -> None:
        """An empty value clears it."""
        ids = [documents] if isinstance(documents, str) else documents
        label.set_field(self.workspace, list(map(self._document, ids)), name, value)

    def set_reviewed(self, document: str, reviewed: bool = True, *, rubrics: Names = None) -> list[str]:
        """For these rubrics and those under them, or else for all.

        Returns the rubrics that it leaves out, because a passage of theirs in the document has no answer yet.
        """
        key = self._document(document)
        left_out = label.set_reviewed(self.workspace, [key], reviewed, self._families(rubrics)).get(key, ())
        return [rubric.path for rubric in self._tree() if rubric.id in left_out]

    def withhold(self, document: str, withheld: bool = True, *, reason: str = "") -> None:
        """The log gives the reason."""
        if withheld and reason:
            black_outs.withhold(self.workspace, [self._document(document)], reason)
        else:
            label.set_withheld(self.workspace, [self._document(document)], withheld)

    def black_out(self, document: str, start: int, end: int, *, reason: str) -> None:
        """The reason is a black-out rubric, which is made if there is none of that name."""
        black_outs.black_out(self.workspace, [(self._document(document), start, end)], reason)

    def black_out_everywhere(self, words: str, *, reason: str, documents: Names = None) -> int:
        """In any inflection, in these documents or in all. Returns how many places there were."""
        places = black_outs.occurrences(self.workspace, self.job, words, self._chosen(documents))
        return black_outs.black_out(self.workspace, places, reason) if places else 0

    def black_out_area(self, document: str, page: int, box: Sequence[float], *, reason: str) -> None:
        """`page` counts from 1. `box` is left, top, right and bottom, in points from the page's top left corner."""
        black_outs.black_out_area(self.workspace, self._document(document), page - 1, box, reason)

    def remove_blacked_out_areas(self, document: str) -> int:
        return black_outs.remove_areas(self.workspace, self._document(document))

    def undo(self) -> str:
        """Reverses the last edit made since opening. Returns its title, or "" if there is none."""
        return self.workspace.history.undo()

    def redo(self) -> str:
        return self.workspace.history.redo()

    def backups(self) -> list[backups.Backup]:
        return backups.available(self.workspace.database.path)

    def restore(self, backup: Place) -> list[str]:
        """Returns the documents that have decisions in the backup and are not here."""
        return restore.restore(self.workspace, Path(backup)).lost

    def assign(self, *people: str, documents: Names = None) -> dict[str, int]:
        """Evenly; with no `documents`, those that nobody has yet. Returns how many each person got."""
        from explorer.operations.team import assigning

        ids = [documents] if isinstance(documents, str) else documents
        return assigning.assign(self.workspace, None if ids is None else list(map(self._document, ids)), people)

    def make_copy(self, out: Place, *, assignee: str = "", originals: bool = False, overwrite: bool = False) -> Copied:
        from explorer.operations.team.copies import make_copy

        return make_copy(
            self.workspace, self.job, Path(out), assignee=assignee, originals=originals, overwrite=overwrite
        )

    def save_decisions(self, out: Place, *, overwrite: bool = False) -> None:
        from explorer.operations.team.copies import save_decisions

        save_decisions(self.workspace, Path(out), overwrite=overwrite)

    def progress(self) -> list[assigning.Progress]:
        from explorer.operations.team import assigning

        return assigning.progress(self.workspace)

    def agreement(self) -> list[Agreement]:
        from explorer.operations.team.agreement import agreement

        return agreement(self.workspace)

    def save_history(self, out: Place, document: str | None = None, *, overwrite: bool = False) -> None:
        key = None if document is None else self._document(document)
        records_of_work.save_history(self.workspace, Path(out), key, overwrite=overwrite)

    def merge(self, *others: Place, preview: bool = False) -> merging.Merged:
        """Brings in the decisions of other copies, or of files of decisions. A `preview` changes nothing."""
        return (merging.preview if preview else merging.merge)(self.workspace, [Path(other) for other in others])

    def conflicts(self) -> Iterator[records_of_work.ConflictRow]:
        return iter(records_of_work.list_conflicts(self.workspace))

    def history(self, document: str | None = None) -> Iterator[records_of_work.HistoryRow]:
        return records_of_work.list_history(self.workspace, None if document is None else self._document(document))

    def notes(self) -> Iterator[records_of_work.NoteRow]:
        return iter(records_of_work.list_notes(self.workspace))

    def configure(self, **settings: Any) -> Settings:
        """Changes the settings that are kept with the collection, and returns them all."""
        return method_choice.configure(self.workspace, **settings)

    def train(self, **settings: Any) -> None:
        self.configure(**settings)
        train.train(self.workspace, self.job)

    def lacks(self) -> dict[str, str]:
        """What each rubric that cannot find passages is lacking, as of the last training."""
        tree = self._tree()
        return {tree[rubric].path: lacks for rubric, lacks in train.shortcomings(self.workspace).items()}

    def mark(self, *, scheduler: str = "", **settings: Any) -> int:
        """Trains first, if decisions have changed. Returns how many documents needed marking."""
        self.train(**settings)
        return mark.mark(self.workspace, self.job, scheduler=scheduler)

    def changes(self, rubric: str | None = None) -> Iterator[shifting.ShiftRow]:
        """The suggestions that learning has dropped and added since `dismiss_changes`."""
        return shifting.list_shifts(self.workspace, self._families(rubric) or [r.id for r in self._tree()])

    def dismiss_changes(self, rubric: str | None = None) -> None:
        shifting.dismiss(self.workspace, self._families(rubric) or [r.id for r in self._tree()])

    def queue(self, rubric: str, count: int = 10) -> list[str]:
        """The likeliest documents that nobody has judged, as of the last `mark`."""
        keys = document_queue.upcoming(self.workspace, self._rubric(rubric), count)
        return [documents.require(self.workspace.database, key).name for key in keys]

    def judge(self, document: str, rubric: str, present: bool) -> None:
        """A label that also counts in the `harvest`."""
        document_queue.judge(self.workspace, self._rubric(rubric), self._document(document), present)

    def harvest(self, rubric: str) -> document_queue.Harvest:
        return document_queue.harvest(self.workspace, self._rubric(rubric))

    def begin_check(self, rubric: str, recall: float = 0.75, sizes: tuple[int, int] | None = None) -> list[str]:
        """Returns the documents to judge. The rubric learns nothing until `change_rubric(rubric, held=False)`."""
        recall_checks.begin(self.workspace, self.job, self._rubric(rubric), recall, sizes)
        return self.check(rubric).waiting

    def answer_check(self, document: str, rubric: str, present: bool) -> None:
        recall_checks.answer_latest(self.workspace, self._rubric(rubric), self._document(document), present)

    def finish_check(self, rubric: str) -> recall_checks.Report:
        recall_checks.finish(self.workspace, self._rubric(rubric))
        return self.check(rubric)

    def check(self, rubric: str) -> recall_checks.Report:
        """The latest one, finished or not."""
        return recall_checks.latest_report(self.workspace, self._rubric(rubric))

    def evaluate(self, classifiers: Sequence[str] = (), methods: Sequence[str] = tuple(METHODS)) -> Comparison:
        """With no classifiers named, the collection's own."""
        return evaluate.evaluate(self.workspace, self.job, classifiers or [self.workspace.settings.classifier], methods)

    def documents(self, *, text: bool = False) -> Iterator[listings.DocumentRow]:
        return listings.list_documents(self.workspace, text)

    def rubrics(self) -> Iterator[listings.RubricRow]:
        return listings.list_rubrics(self.workspace)

    def passages(self, rubric: str | None = None) -> Iterator[listings.PassageRow]:
        """Best first. A rubric includes its descendants."""
        return listings.list_passages(self.workspace, rubric)

    def answers(self, rubric: str | None = None) -> Iterator[listing.AnswerRow]:
        """A row for each value. A rubric includes its descendants."""
        return listing.list_answers(self.workspace, rubric)

    def values(self, rubric: str | None = None) -> Iterator[by_value.ValueRow]:
        """The distinct values that finders matched, commonest first."""
        return by_value.rows(self.workspace, self._families(rubric))

    def confirm_value(self, value: str, rubric: str | None = None) -> int:
        """Everywhere. Returns how many occurrences it decided."""
        return by_value.decide_named(self.workspace, value, self._families(rubric), confirm=True)

    def reject_value(self, value: str, rubric: str | None = None) -> int:
        return by_value.decide_named(self.workspace, value, self._families(rubric), confirm=False)

    def amendments(self) -> Iterator[listing.AmendmentRow]:
        return listing.list_amendments(self.workspace)

    def search(self, query: str) -> listings.Hits:
        return listings.list_hits(self.workspace, query)

    def ask(self, question: str, top: int = 50) -> Iterator[listings.ReplyRow]:
        """The passages nearest in meaning, best first. Without the meaning model, by their words alone."""
        return iter(listings.list_replies(self.workspace, self.job, question, top))

    def reach(self, question: str) -> str:
        """How much of the collection the answer to this question rests on."""
        from explorer.operations.meaning import asking

        return asking.reach(self.workspace.database, question)

    def encode(self, *, any_language: bool = False) -> int:
        """Reads every passage for its meaning: for English questions, or for any. Returns how many documents."""
        from explorer.operations.meaning import filling

        return filling.fill_all(self.workspace, self.job, any_language)

    def search_report(
        self, queries: Sequence[str], out: Place | None = None, *, overwrite: bool = False
    ) -> list[report.ReportRow]:
        """What each query finds, and then all together. With `out`, it is saved as CSV too."""
        rows = report.report(self.workspace, self.job, queries.splitlines() if isinstance(queries, str) else queries)
        if out:
            report.save(self.workspace, rows, Path(out), overwrite=overwrite)
        return rows

    def topics(self, count: int | None = None) -> list[listings.TopicRow]:
        return listings.list_topics(self.workspace, self.job, count)

    def compare(self, old: str, new: str) -> list[comparing.DifferenceRow]:
        return comparing.list_differences(self.workspace.database, self._document(old), self._document(new))

    def correct(self, documents: str | Sequence[str], *, title: str | None = None, date: str | None = None) -> None:
        """An empty title or date takes the correction back. The date "-" says that there is none."""
        ids = [documents] if isinstance(documents, str) else documents
        describing.correct(self.workspace, list(map(self._document, ids)), title, date)

    def segments(self, method: str = "div") -> Iterator[listings.Segment]:
        return listings.list_segments(self.workspace, self.job, method)

    def unplaced(self) -> Iterator[records_of_work.UnplacedRow]:
        return (row for _, row in records_of_work.unplaced(self.workspace))

    def export(self, out: Place, form: str, *, overwrite: bool = False, **choices: Any) -> Exported:
        """`out` is a folder for pdf, docx, html and production, and a file for the others.

        Choices: `rubric` (one or several, with their descendants), `documents` (ids), `suggestions=False`, and, all off
        at first, `all_documents`, `notes`, `names`, `keep_hidden` and `everything`; `bates` and `language`.
        """
        from explorer.operations.exporting.writing import export

        return export(self.workspace, self.job, self._order(out, form, overwrite=overwrite, **choices))

    def export_preview(self, out: Place, form: str, *, quick: bool = False, **choices: Any) -> Preview:
        """What `export` would write and leave out with these choices. `quick` does not look inside the originals."""
        from explorer.operations.exporting.catching_up import catch_up
        from explorer.operations.exporting.previewing import preview

        catch_up(self.workspace, self.job)
        return preview(self.workspace, self._order(out, form, **choices), None if quick else self.job)

    def _order(self, out: Place, form: str, rubric: Names = None, documents: Names = None, **choices: Any) -> Order:
        from explorer.operations.exporting.orders import Order

        return Order(Path(out), form, self._chosen(documents), self._families(rubric), **choices)

    def _chosen(self, names: Names) -> tuple[int, ...] | None:
        ids = [names] if isinstance(names, str) else names
        return None if ids is None else tuple(map(self._document, ids))

    def _families(self, names: Names) -> tuple[int, ...] | None:
        tree, paths = self._tree(), [names] if isinstance(names, str) else names
        return None if paths is None else tuple(key for path in paths for key in tree.family(tree.find(path).id))

    def _passage(self, document: str, rubric: str | None, start: int, end: int) -> Passage:
        return Passage(
            self._document(document), 0 if rubric is None else self._rubric(rubric), start, end, 1, "suggested"
        )

    def _decide(self, document: str, rubric: str, start: int, end: int, note: str, *, confirm: bool) -> None:
        decide.decide(self.workspace, [self._passage(document, rubric, start, end)], confirm, note)

    def _tree(self) -> Tree:
        return rubrics.tree(self.workspace.database)

    def _document(self, name: str) -> int:
        if document := documents.by_name(self.workspace.database, name):
            return document.id
        known = documents.names(self.workspace.database)
        if len(alike := [own for own in known if f"/{own}".endswith(f"/{name}")]) == 1:
            return known[alike[0]]
        raise InputError(
            Message("There is no document with the id “{name}”. The list of documents has the ids.", name=name)
        )

    def _rubric(self, path: str) -> int:
        return self._tree().find(path).id
