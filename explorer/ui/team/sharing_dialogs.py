"""Sharing the work out: assigning documents, and making a copy for a colleague."""

from __future__ import annotations

import re

from pathvalidate import sanitize_filename
from PySide6.QtWidgets import QCheckBox, QComboBox, QLineEdit, QRadioButton, QWidget

from explorer.operations import shelf
from explorer.operations.team import assigning, copies
from explorer.ui.kit import pickers
from explorer.ui.kit.translation import said, tr
from explorer.ui.kit.widgets import Dialog, having, label, tell
from explorer.ui.state.session import Session

TOLD = 4  # lines of a report that are shown at once; the rest are its details


class AssignDialog(Dialog):
    def __init__(self, parent: QWidget, session: Session, chosen: list[int]) -> None:
        super().__init__(parent, tr("Assign documents"))
        self._session, self._chosen = session, chosen
        self.people = having(
            QLineEdit(), accessibleName=tr("Reviewers"), placeholderText=tr("Anna, Boris, Clara"), minimumWidth=440
        )
        self.selected = QRadioButton(tr("The {n} selected document", "The {n} selected documents", n=len(chosen)))
        self.rest = QRadioButton(tr("All documents that nobody has yet"))
        (self.selected if len(chosen) > 1 else self.rest).setChecked(True)
        self.arrange(
            label(tr("Who reviews them? Several people, parted by commas, get even shares."), wrap=True),
            self.people,
            self.selected,
            self.rest,
            label(tr("Threads, attachments and near-copies stay together."), "quiet", wrap=True),
            ok=tr("Assign"),
        )
        self.selected.setVisible(bool(chosen))

    def submit(self) -> None:
        def done(shares: dict[str, int]) -> None:
            told = ", ".join(f"{who} {count}" for who, count in shares.items())
            self._session.notified.emit(tr("Assigned: {shares}.", shares=told))
            self.accept()

        keys, people = self._chosen if self.selected.isChecked() else None, re.split("[,;]", self.people.text())
        self._session.edit(
            assigning.assign,
            keys,
            people,
            then=done,
            failed=lambda error: self.complain(said(error.message)),
            owner=self,
        )


class CopyDialog(Dialog):
    def __init__(self, parent: QWidget, session: Session) -> None:
        super().__init__(parent, tr("Make a copy for a colleague"))
        self._host, self._session = parent, session
        self.whose = having(QComboBox(), accessibleName=tr("Documents"), minimumWidth=440)
        for row in (row for row in assigning.progress(session.workspace) if row.who):
            self.whose.addItem(tr("{who}: {n} document", "{who}: {n} documents", who=row.who, n=row.documents), row.who)
        self.whose.addItem(tr("All documents"), "")
        self.originals = QCheckBox(tr("With the original files, to see their pages and export them"))
        about = tr(
            "A copy of one person's documents holds no word of the others. It is for your own team: withheld and "
            "blacked-out text is in it too. When it comes back, use Team ▸ Merge."
        )
        self.arrange(self.whose, self.originals, label(about, "quiet", wrap=True), ok=tr("Save…"))

    def submit(self) -> None:
        who, host = self.whose.currentData(), self._host

        def report(copied: copies.Copied) -> None:
            lines = list(map(said, copied.lines))
            tell(host, " ".join(lines[:TOLD]), "\n".join(lines[TOLD:]))

        name = sanitize_filename(f"{self._session.database.path.stem} - {who or tr('copy')}{shelf.SUFFIX}")
        kinds = f"{tr('Collections')} (*{shelf.SUFFIX})"
        if path := pickers.choose_target(self, self.windowTitle(), pickers.documents_folder() / name, kinds):
            self._session.start(
                copies.make_copy, path, assignee=who, originals=self.originals.isChecked(), overwrite=True,
                then=report, owner=host,
            )  # fmt: skip
            self.accept()
