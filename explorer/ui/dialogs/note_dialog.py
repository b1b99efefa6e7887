"""Writing a note, or raising a flag."""

from __future__ import annotations

from PySide6.QtGui import QKeySequence, QShortcut, QTextCursor
from PySide6.QtWidgets import QCheckBox, QPlainTextEdit, QWidget

from explorer.operations.deciding import decide
from explorer.operations.viewing.records_of_work import note_on
from explorer.store.records import Passage
from explorer.ui.kit.translation import tr
from explorer.ui.kit.widgets import Dialog, having, label
from explorer.ui.state.session import Session


class NoteDialog(Dialog):
    """A passage whose `end` is 0 stands for the whole document."""

    def __init__(self, parent: QWidget, session: Session, passage: Passage) -> None:
        super().__init__(parent, tr("Note") if passage.end else tr("Note on the whole document"))
        self._session, self._passage = session, passage
        text, flagged = note_on(session.workspace, passage)
        self.field = having(QPlainTextEdit(), accessibleName=tr("Note"), tabChangesFocus=True, plainText=text)
        self.field.moveCursor(QTextCursor.MoveOperation.End)
        self.flag = having(QCheckBox(tr("Flag it for a second look")), checked=flagged)
        about = tr("A note decides nothing, and stays out of exports unless you ask for notes. Ctrl+Enter saves it.")
        self.arrange(self.field, self.flag, label(about, "quiet", wrap=True), ok=tr("Save"))
        for keys in ("Ctrl+Return", "Ctrl+Enter"):
            QShortcut(QKeySequence(keys), self).activated.connect(self.submit)
        self.resize(480, 260)

    def submit(self) -> None:
        self._session.edit(decide.annotate, self._passage, self.field.toPlainText(), self.flag.isChecked())
        self.accept()
