"""What can be done to the selected documents."""

from __future__ import annotations

from typing import Any

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices

from explorer.errors import ExplorerError
from explorer.operations.adding import scans
from explorer.operations.deciding import decide, label
from explorer.operations.originals import locating
from explorer.operations.viewing import records_of_work
from explorer.operations.viewing.lookups import CatalogueEntry
from explorer.ui.dialogs.rubric_dialogs import RubricPicker
from explorer.ui.dialogs.small_dialogs import LineDialog, TableDialog
from explorer.ui.kit.commands import Command, Commands
from explorer.ui.kit.translation import said, tr
from explorer.ui.kit.widgets import ask, button, tell
from explorer.ui.passages import rows
from explorer.ui.workbench.panels import Panels

MOST_SHOWN = 200  # unanswered suggestions that a person is asked to pass over at once


class DocumentCommands:
    def __init__(self, panels: Panels, commands: Commands) -> None:
        self._panels, self._session, self._focus = panels, panels.session, panels.focus
        some, one = panels.has_chosen_documents, lambda: panels.focus.document
        commands.add(
            Command("label", tr("Label…"), lambda: self._label(True), "L", some),
            Command("unlabel", tr("Remove a label…"), self._unlabel, "Shift+L", some),
            Command(
                "absent",
                tr("Confirm that a rubric is absent…"),
                self._absent,
                "A",
                some,
            ),
            Command(
                "suggestions", tr("Review suggested labels…"), self._suggestions, "", lambda: len(self._session.tree)
            ),
            Command(
                "reviewed",
                tr("Reviewed: all its passages are marked"),
                self._review,
                "D",
                some,
                lambda: label.are_reviewed(self._session.workspace, [self._focus.document or 0], self._focus.shown),
            ),
            Command("withhold", tr("Withhold from exports"), self._withhold, "W", some, lambda: self._entry().withheld),
            Command("like document", tr("Similar documents"), self._like, "Shift+M", one),
            Command("unlock", tr("Enter the password…"), self._unlock, "", lambda: panels.viewer.needs_password),
            Command("folder", tr("Open the folder that holds it"), self._show_folder, "", one),
            Command("unplaced", tr("Decisions that lost their place…"), self.show_unplaced),
            Command("remove", tr("Remove from the collection…"), self._remove, "", some),
        )

    def _entry(self) -> CatalogueEntry:
        """Of the open document."""
        key = self._focus.document or 0
        return self._session.look.said_of([key])[key]

    def _all(self, fact: str) -> tuple[list[int], bool]:
        keys = self._panels.chosen_documents()
        return keys, all(getattr(e, fact) for e in self._session.look.said_of(keys).values())

    def _label(self, present: bool) -> None:
        keys = self._panels.chosen_documents()
        if present:
            title = tr("Label {n} document", "Label {n} documents", n=len(keys))
        else:
            title = tr(
                "Which rubric is absent from {n} document?", "Which rubric is absent from {n} documents?", n=len(keys)
            )

        def save(rubric: int) -> None:
            self._session.edit(label.label, [(key, rubric) for key in keys], present)

        RubricPicker(self._panels.host, self._session, title, save, first=self._focus.rubric).open()

    def _absent(self) -> None:
        table = self._panels.table
        if not (table.isVisible() and len(table.grid.selected()) == 1 and table.preview.toggle_absent()):
            self._label(False)

    def _unlabel(self) -> None:
        keys = self._panels.chosen_documents()
        entries = self._session.look.said_of(keys).values()
        if not (used := {rubric for entry in entries for rubric in (*entry.labels, *entry.absent)}):
            self._session.notified.emit(tr("There is no label to remove."))
            return
        RubricPicker(
            self._panels.host,
            self._session,
            tr("Remove a label"),
            lambda rubric: self._session.edit(label.unlabel, keys, rubric),
            among=used,
        ).open()

    def _suggestions(self) -> None:
        from explorer.ui.dialogs.suggestions_dialog import SuggestionsDialog

        SuggestionsDialog(self._panels.host, self._session, self._focus.rubric).open()

    def _review(self) -> None:
        """For the rubrics that are highlighted."""
        session, keys, among = self._session, self._panels.chosen_documents(), self._focus.shown
        if label.are_reviewed(session.workspace, keys, among):
            session.edit(label.set_reviewed, keys, False)
            return
        waiting = label.unanswered(session.workspace, keys, among)
        shown, tree = waiting[:MOST_SHOWN], session.tree
        names = "; ".join(rubric.name for rubric in tree if among is None or rubric.id in among)

        def tell_for_what(left_out: dict[int, set[int]]) -> None:
            done = tr("Reviewed for: {rubrics}.", rubrics=names)
            rest = tr(
                "{n} document still has unanswered suggestions, and is not reviewed for their rubrics.",
                "{n} documents still have unanswered suggestions, and are not reviewed for their rubrics.",
                n=len(left_out),
            )
            session.notified.emit(rest if left_out else done)

        def save(_: object = None) -> None:
            session.edit(label.set_reviewed, keys, True, among, shown, then=tell_for_what)

        if not waiting:
            return save()
        opened = [session.opened(p.document) for p in shown]
        TableDialog(
            self._panels.host,
            tr("Mark as reviewed"),
            tr("“Reviewed” says that every passage is marked. These have no answer, and will count as wrong."),
            [tr("Document"), tr("Rubric"), tr("Words")],
            (
                [o.document.file_name, tree[p.rubric].name, o.text[p.start : p.end]]
                for p, o in zip(shown, opened, strict=True)
            ),
            tr("They are all wrong"),
            save,
            harmless=False,
        ).open()

    def _withhold(self) -> None:
        keys, withheld = self._all("withheld")
        done = tr("{n} document is withheld from exports.", "{n} documents are withheld from exports.", n=len(keys))
        undone = tr("{n} document is no longer withheld.", "{n} documents are no longer withheld.", n=len(keys))
        notice = undone if withheld else done
        self._session.edit(label.set_withheld, keys, not withheld, then=lambda _: self._session.notified.emit(notice))

    def _like(self) -> None:
        if own := self._panels.viewer.opened:
            self._panels.passages.show_listing(
                rows.like_document(
                    self._session.workspace, own.document.id, own.document.file_name, self._focus.passing
                )
            )

    def _unlock(self) -> None:
        session, key = self._session, self._focus.document

        def attempt(password: str, dialog: LineDialog) -> None:
            def opened(_: object) -> None:
                dialog.accept()
                session.take_documents()
                self._panels.viewer.try_pages_again()
                self._panels.learner.learn_now()

            def refused(error: ExplorerError) -> None:
                dialog.complain(said(error.message))
                dialog.field.selectAll()

            session.start(scans.unlock, key, password, then=opened, failed=refused, owner=dialog)

        prompt = tr("The password is not stored. The document's text will be kept in the collection without one.")
        LineDialog(self._panels.host, tr("Password"), prompt, attempt, secret=True).open()

    def _show_folder(self) -> None:
        if own := self._panels.viewer.opened:
            folder = locating.original_path(self._session.database, own.document).parent
            if folder.is_dir():
                QDesktopServices.openUrl(QUrl.fromLocalFile(str(folder)))
            else:
                tell(self._panels.host, tr("There is no file or folder at {path}.", path=folder))

    def show_unplaced(self) -> None:
        session, lost = self._session, records_of_work.unplaced(self._session.workspace)
        if not lost:
            tell(self._panels.host, tr("Every decision is in its place."))
            return
        dialog = TableDialog(
            self._panels.host,
            tr("Decisions that lost their place"),
            tr(
                "These files were edited, and the words that were decided on can no longer be found for sure. The "
                "decisions are kept, and return if the words do. Mark the new wording by hand."
            ),
            [tr("Document"), tr("Rubric"), tr("Decision"), tr("Note"), tr("Words")],
            ([row.document, row.rubric, said(row.status), row.note, row.text] for _, row in lost),
            tr("Open the document"),
            lambda row: self._focus.show_document(lost[row][0].document),
        )

        def discard() -> None:
            if lost:
                chosen = lost[dialog.table.currentIndex().row()]
                session.edit(decide.discard, [chosen[0].uid], then=lambda _: drop(chosen), owner=dialog)

        def drop(gone: Any) -> None:
            if gone in lost:
                dialog.table.takeTopLevelItem(lost.index(gone))
                lost.remove(gone)
                dialog.ok.setEnabled(bool(lost))

        dialog.buttons.addButton(button(tr("Discard"), discard), dialog.buttons.ButtonRole.ResetRole)
        dialog.open()

    def _remove(self) -> None:
        keys = self._session.look.with_members(self._panels.chosen_documents())
        question = tr(
            "Remove {n} document, with its decisions? The file itself stays. Undo works until you close the "
            "collection.",
            "Remove {n} documents, with their decisions? The files themselves stay. Undo works until you close the "
            "collection.",
            n=len(keys),
        )
        ask(self._panels.host, question, tr("Remove"), lambda: self._session.edit(label.remove, keys))
