"""Several reviewers: sharing the work out, merging it, and who decided what."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from explorer.api.naming import Names, Naming, Place
from explorer.operations.deciding import merging
from explorer.operations.viewing import records_of_work

if TYPE_CHECKING:
    from explorer.operations.team import assigning
    from explorer.operations.team.agreement import Agreement
    from explorer.operations.team.copies import Copied


class Teamwork(Naming):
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
