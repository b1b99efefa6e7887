"""Choosing a rubric by typing its name, and describing one."""

from __future__ import annotations

from collections.abc import Callable, Collection
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QKeyEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QColorDialog,
    QComboBox,
    QFormLayout,
    QLineEdit,
    QListWidget,
    QListWidgetItem,
    QPlainTextEdit,
    QWidget,
)

from explorer.errors import ExplorerError, QueryError
from explorer.operations.deciding import rubric_edits
from explorer.operations.viewing.lookups import Rubric
from explorer.rubric_paths import name_key, split_path
from explorer.text.words import fold
from explorer.ui.answers.kind_choice import KindChoice
from explorer.ui.dialogs.finder_choice import FinderChoice
from explorer.ui.kit.translation import said, tr
from explorer.ui.kit.widgets import Dialog, button, column, frame, having, label, row, swatch
from explorer.ui.rubrics.rubric_tree import by_key
from explorer.ui.rubrics.treatments import TreatmentBox
from explorer.ui.state.session import Session


class RubricPicker(Dialog):
    def __init__(
        self,
        parent: QWidget,
        session: Session,
        title: str,
        then: Callable[[int], object],
        *,
        first: int | None = None,
        among: Collection[int] | None = None,
    ) -> None:
        """Unless it chooses `among` some, a name that does not exist makes a new rubric."""
        super().__init__(parent, title)
        self._session, self._then, self._first, self._among = session, then, first, among
        self.field = having(
            QLineEdit(), placeholderText=tr("Type a rubric's name"), accessibleName=tr("Type a rubric's name")
        )
        self.list = having(QListWidget(), accessibleName=tr("Rubrics"), uniformItemSizes=True, minimumWidth=380)
        self.field.textChanged.connect(self._narrow)
        self.list.itemDoubleClicked.connect(self.submit)
        self.arrange(label(title, "title", wrap=True), self.field, self.list, ok=tr("Choose"))
        self._narrow()

    def _narrow(self) -> None:
        tree, typed = self._session.tree, fold(name_key(self.field.text()))
        keys = {
            rubric.id: "   ·   " + tr("Key: {key}", key=n + 1)
            for n, rubric in enumerate(by_key(tree))
            if self._among is None
        }
        offered = [r for r in tree if self._among is None or r.id in self._among]
        found = [r for r in offered if all(word in fold(name_key(f"{r.code} {r.path}")) for word in typed.split())]
        if typed:
            found.sort(
                key=lambda r: (
                    fold(name_key(r.name)) != typed,
                    not fold(name_key(r.name)).startswith(typed),
                    typed not in fold(name_key(r.name)),
                )
            )
        self.list.clear()
        for rubric in found:
            item = QListWidgetItem(swatch(rubric.colour), " / ".join(rubric.names) + keys.get(rubric.id, ""), self.list)
            item.setData(Qt.ItemDataRole.UserRole, rubric.id)
        if (
            self._among is None
            and split_path(typed)
            and not any(typed in (fold(name_key(r.path)), fold(name_key(r.name))) for r in tree)
        ):
            QListWidgetItem(tr("New rubric “{name}”", name=self.field.text().strip()), self.list)
        self.list.setCurrentRow(next((n for n, r in enumerate(found) if r.id == self._first and not typed), 0))
        self.ok.setEnabled(self.list.count() > 0)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            step = 1 if event.key() == Qt.Key.Key_Down else -1
            self.list.setCurrentRow(min(max(self.list.currentRow() + step, 0), self.list.count() - 1))
        else:
            super().keyPressEvent(event)

    def submit(self) -> None:
        if item := self.list.currentItem():
            self.accept()
            if rubric := item.data(Qt.ItemDataRole.UserRole):
                self._then(rubric)
            else:
                self._session.edit(rubric_edits.create, split_path(self.field.text()), then=self._then)


class RubricDialog(Dialog):
    def __init__(
        self, parent: QWidget, session: Session, rubric: Rubric | None, then: Callable[[int], object] = lambda _: None
    ) -> None:
        super().__init__(parent, tr("Change a rubric") if rubric else tr("New rubric"))
        self._session, self._rubric, self._then = session, rubric, then
        self._colour = rubric.colour if rubric else ""
        self.name, self.code, self.query = (
            QLineEdit(getattr(rubric, field, "")) for field in ("name", "code", "query")
        )
        self.name.setPlaceholderText(tr("Such as: Governing law"))
        self.query.setPlaceholderText(tr("Such as: governed /10 law"))
        self.query_unit = having(QComboBox(), accessibleName=tr("What the query is tested on"))
        for text, unit in (
            (tr("In one sentence"), "sentence"),
            (tr("In one paragraph"), "paragraph"),
            (tr("Anywhere in the document"), "document"),
        ):
            self.query_unit.addItem(text, unit)
        self.query_unit.setCurrentIndex(self.query_unit.findData(rubric.query_unit if rubric else "sentence"))
        self.beyond_query = having(
            QCheckBox(tr("Also suggest passages like its matches")), checked=bool(rubric and rubric.beyond_query)
        )
        self._query_choices = frame(column(self.query_unit, self.beyond_query))
        self._query_choices.setEnabled(bool(self.query.text()))
        self.query.textChanged.connect(lambda text: self._query_choices.setEnabled(bool(text.strip())))
        self.description = having(
            QPlainTextEdit(rubric.description if rubric else ""), tabChangesFocus=True, maximumHeight=80
        )
        self.description.setPlaceholderText(
            tr("What its passages say, in the words that they would use. It learns from this too.")
        )
        self.under, self.scope = QComboBox(), QComboBox()
        self.under.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.under.addItem(tr("Nothing: at the top"), None)
        own_family = session.tree.family(rubric.id) if rubric else []
        for other in session.tree:
            if other.id not in own_family:
                self.under.addItem(swatch(other.colour), " / ".join(other.names), other.id)
        self.under.setCurrentIndex(max(self.under.findData(rubric.parent), 0) if rubric else 0)
        for text, scope in (
            (tr("Let the program decide"), "auto"),
            (tr("Short clauses"), "clause"),
            (tr("Long topics"), "topic"),
        ):
            self.scope.addItem(text, scope)
        self.scope.setCurrentIndex(self.scope.findData(rubric.scope if rubric else "auto"))
        self.treatment = TreatmentBox(rubric)
        self.under.currentIndexChanged.connect(self._follow_parent)
        self._follow_parent()
        self.colour = button(tr("Colour…"), self._pick_colour)
        if rubric:
            self.colour.setIcon(swatch(rubric.colour))
        self.found_by = FinderChoice(rubric.finder if rubric else "")
        self.answer = KindChoice(rubric)
        self._form = form = QFormLayout()
        for text, widget in (
            (tr("Name"), self.name), (tr("Under"), self.under), (tr("Description"), self.description),
            (tr("Found by"), self.found_by), (tr("Query"), self.query), ("", self._query_choices),
            (tr("Its passages are"), self.scope),
            (tr("Answer"), self.answer), (tr("Code"), self.code),
        ):  # fmt: skip
            form.addRow(text, widget)
        form.addRow(tr("In exports"), self.treatment)
        form.addRow("", row(self.colour, None))
        advice = tr("Only the name is needed. With a query, it lists just what satisfies that.")
        self._advice = label(advice, "quiet", wrap=True)
        self.arrange(form, self._advice, ok=tr("Save"))
        self.setMinimumWidth(520)
        self.found_by.kind.currentIndexChanged.connect(self._show_learning)
        self._show_learning()

    def _show_learning(self) -> None:
        for field in (self.query, self._query_choices, self.scope):
            self._form.setRowVisible(field, self.found_by.learns)
        self._advice.setVisible(self.found_by.learns)

    def _follow_parent(self) -> None:
        self.treatment.put_under(self._session.tree, self.under.currentData())

    def _pick_colour(self) -> None:
        dialog = QColorDialog(QColor(self._colour or "#3d8fdd"), self)
        dialog.colorSelected.connect(self.set_colour)
        dialog.open()

    def set_colour(self, colour: QColor) -> None:
        self._colour = colour.name()
        self.colour.setIcon(swatch(self._colour))

    def submit(self) -> None:
        values: dict[str, Any] = {
            "description": self.description.toPlainText().strip(),
            "code": self.code.text().strip(),
            "query_unit": self.query_unit.currentData(),
            "beyond_query": self.beyond_query.isChecked(),
            "query": self.query.text() if self.found_by.learns else "",
            "finder": self.found_by.finder(),
            "scope": self.scope.currentData(),
            **self.answer.properties(),
            **self.treatment.properties(),
        } | ({"colour": self._colour} if self._colour else {})
        session, parent, name = self._session, self.under.currentData(), self.name.text()
        ending: dict[str, Any] = {"then": self._saved, "failed": self._refused, "owner": self}
        if self._rubric:
            session.edit(rubric_edits.update, self._rubric.id, name=name, parent=parent, **values, **ending)
        elif twin := session.tree.child_named(parent, name):
            self.complain(tr("There is already a rubric “{name}”.", name=twin.path))
        else:
            session.edit(
                rubric_edits.create, (*(session.tree[parent].names if parent else ()), name), **values, **ending
            )

    def _saved(self, created: int | None) -> None:
        self.accept()
        if created:
            self._then(created)

    def _refused(self, error: ExplorerError) -> None:
        self.complain(said(error.message))
        if isinstance(error, QueryError):
            self.query.setFocus()
            self.query.setSelection(error.position, 1)
