"""Giving one or many documents a title, a date, or a value of a field."""

from __future__ import annotations

from collections.abc import Mapping

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QFormLayout, QLineEdit, QWidget

from explorer.operations.table.column import Column
from explorer.operations.table.document_columns import field_column
from explorer.ui.kit.translation import said, tr
from explorer.ui.kit.widgets import Dialog, having, label
from explorer.ui.state.session import Session


class FieldDialog(Dialog):
    edited = Signal(str)  # the key of the column

    def __init__(
        self, parent: QWidget, session: Session, keys: list[int], columns: Mapping[str, Column], first: str
    ) -> None:
        super().__init__(parent, tr("Edit {n} document", "Edit {n} documents", n=len(keys)))
        self._session, self._keys = session, keys
        self._columns = [column for column in columns.values() if column.edit]
        self.field, self.name, self.value = QComboBox(), QLineEdit(), having(QLineEdit(), minimumWidth=360)
        self.field.addItems([*(said(column.title) for column in self._columns), tr("A new field…")])
        usual = 0 if len(keys) == 1 else len(self._columns)  # nobody wants one title for many documents
        self.field.setCurrentIndex(next((n for n, column in enumerate(self._columns) if column.key == first), usual))
        self._form = QFormLayout()
        for text, widget in ((tr("Field"), self.field), (tr("Name"), self.name), (tr("Value"), self.value)):
            self._form.addRow(text, widget)
        self._note = label("", "quiet", wrap=True)
        self.arrange(self._form, self._note, ok=tr("Change {n} document", "Change {n} documents", n=len(keys)))
        self.field.currentIndexChanged.connect(self._show_field)
        self._show_field()
        (self.value if self._column() else self.name).setFocus()

    def _column(self) -> Column | None:
        return self._columns[place] if (place := self.field.currentIndex()) < len(self._columns) else None

    def _show_field(self) -> None:
        column, table = self._column(), self._session.table
        self._form.setRowVisible(self.name, column is None)
        self.value.clear()
        self._note.clear()
        self._session.asker.forget(self, "values")
        if column:
            self._session.ask(self, "values", lambda: set(map(table.values(column).of, self._keys)), self._show_values)

    def _show_values(self, values: set[str]) -> None:
        if len(values) > 1:
            self._note.setText(tr("They have different values now, and all of those will be replaced."))
        elif not self.value.isModified():
            self.value.setText(values.pop())
            self.value.selectAll()

    def submit(self) -> None:
        name = " ".join(self.name.text().split())
        if not (column := self._column() or (name and field_column(name, name))) or not column.edit:
            self.complain(tr("Give the field a name."))
            return
        session, count = self._session, len(self._keys)

        def done(_: object) -> None:
            session.notified.emit(tr("{n} document is changed.", "{n} documents are changed.", n=count))
            self.edited.emit(column.key)
            self.accept()

        session.edit(
            column.edit,
            self._keys,
            self.value.text().strip(),
            then=done,
            failed=lambda error: self.complain(said(error.message)),
            owner=self,
        )
