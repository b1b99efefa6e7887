"""Importing a sheet of labels, and telling how it was understood."""

from __future__ import annotations

from pathlib import Path

from PySide6.QtWidgets import QCheckBox, QFormLayout, QLineEdit, QPlainTextEdit, QRadioButton, QWidget

from explorer.errors import ExplorerError
from explorer.operations.deciding.label import Labelled, import_sheet
from explorer.ui.kit.translation import said, tr
from explorer.ui.kit.widgets import Dialog, column, frame, label
from explorer.ui.state.session import Session

INDENT = 22  # pixels, to the text beside a radio button
WIDTH = 600


def _explained(choice: QRadioButton, text: str) -> QWidget:
    choice.setAccessibleDescription(text)
    note = label(text, "quiet", wrap=True)
    note.setContentsMargins(INDENT, 0, 0, 6)
    return note


class SheetDialog(Dialog):
    def __init__(self, parent: QWidget, session: Session, path: Path) -> None:
        super().__init__(parent, tr("Import labels"))
        self._session, self._path = session, path
        self._imported = False
        self.partial = QRadioButton(tr("&Some may be missing"))
        self.complete = QRadioButton(tr("The sheet is &complete"))
        self.partial.setChecked(True)
        self.name_columns = QCheckBox(tr("&Name the columns myself"))
        self.file_column, self.rubric_column = QLineEdit(), QLineEdit()
        form = QFormLayout()
        form.setContentsMargins(INDENT, 0, 0, 0)
        for title, line in ((tr("&File names are in"), self.file_column), (tr("&Rubrics are in"), self.rubric_column)):
            line.setPlaceholderText(tr("The column's heading, or its number from 1"))
            form.addRow(title, line)
        columns = frame(form)
        columns.hide()
        self.name_columns.toggled.connect(columns.setVisible)
        self.name_columns.toggled.connect(self._fit)
        unknown = tr("A rubric that is not listed for a document counts as unknown. Choose this if you are not sure.")
        lacking = tr("A listed document does not have the sheet's other rubrics. This teaches the program more.")
        self._choices = frame(
            column(
                label(tr("Does the sheet give every rubric of the documents that it lists?"), wrap=True),
                self.partial,
                _explained(self.partial, unknown),
                self.complete,
                _explained(self.complete, lacking),
                self.name_columns,
                columns,
            )
        )
        self.summary, self.problems = label(wrap=True), QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.problems.setAccessibleName(tr("Rows that need a look"))
        for part in (self.summary, self.problems):
            part.hide()
        heading = label(path.name, "title", wrap=True)
        self.arrange(heading, self._choices, self.summary, self.problems, ok=tr("Import"))
        self.setMinimumWidth(WIDTH)
        self._fit()

    def submit(self) -> None:
        if self._imported:
            self.accept()
            return
        named = self.name_columns.isChecked()
        file, rubric = (line.text().strip() if named else "" for line in (self.file_column, self.rubric_column))
        self.complain("")
        self._set_waiting(True)
        self._session.edit(
            import_sheet, self._path, complete=self.complete.isChecked(), file_column=file or None,
            rubric_column=rubric or None, then=self._report, failed=self._refuse, owner=self,
        )  # fmt: skip

    def reject(self) -> None:
        """An import that has begun cannot be called back, so it is not closed as if it had been."""
        if self.buttons.isEnabled():
            super().reject()

    def _set_waiting(self, waiting: bool) -> None:
        self.ok.setText(tr("Importing…") if waiting else tr("Import"))
        for part in (self._choices, self.buttons):
            part.setEnabled(not waiting)

    def _refuse(self, error: ExplorerError) -> None:
        self._set_waiting(False)
        self.complain(said(error.message))
        self.name_columns.setChecked(True)
        self.rubric_column.setFocus()
        self._fit()

    def _report(self, done: Labelled) -> None:
        self._imported = True
        self._set_waiting(False)
        count = tr(
            "{n} document was found in the sheet. Labels taken: {labels}.",
            "{n} documents were found in the sheet. Labels taken: {labels}.",
            n=done.documents,
            labels=done.labels,
        )
        lines = [
            count,
            said(done.layout),
            *map(said, done.effects),
            tr("If that is not what you meant, use Undo and name the columns yourself."),
        ]
        if done.problems:
            lines.append(
                "\n"
                + tr(
                    "{n} thing needs a look. Mend it in the sheet, and import it again.",
                    "{n} things need a look. Mend them in the sheet, and import it again.",
                    n=len(done.problems),
                )
            )
        self.summary.setText("\n".join(lines))
        self.problems.setPlainText("\n".join(map(said, done.problems)))
        self._choices.hide()
        self.summary.show()
        self.problems.setVisible(bool(done.problems))
        for own in self.buttons.buttons():
            own.setVisible(own is self.ok)
        self.ok.setText(tr("Done"))
        self.ok.setFocus()
        self._fit()

    def _fit(self) -> None:
        for part in (self._choices, self):
            if layout := part.layout():
                layout.activate()
        self.resize(self.width(), self.heightForWidth(self.width()))
