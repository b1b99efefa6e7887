"""What can be done with the table: views, columns, editing in bulk, comparing, and exporting."""

from __future__ import annotations

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu, QWidget

from explorer.operations.exporting.table_sheet import Written, export_table
from explorer.operations.table import views
from explorer.operations.table.document_columns import TITLE
from explorer.operations.table.selection import Narrowing
from explorer.operations.table.views import View
from explorer.ui.dialogs.small_dialogs import LineDialog
from explorer.ui.kit import pickers
from explorer.ui.kit.commands import Command, Commands
from explorer.ui.kit.translation import language_in_use, said, tr
from explorer.ui.kit.widgets import ElidedLabel, bar, column, literal, menu_button, tell
from explorer.ui.state.focus import Focus
from explorer.ui.state.session import Session
from explorer.ui.table.table_panel import TablePanel


class TableTools(QWidget):
    view_chosen = Signal(object)  # a View, whose search and ticks belong to other panels

    def __init__(self, session: Session, focus: Focus, table: TablePanel, commands: Commands) -> None:
        super().__init__()
        self._session, self._focus, self._table = session, focus, table
        commands.add(
            Command("save view", tr("Save this view of the table…"), self._ask_name, when=table.isVisible),
            Command(
                "export table",
                tr("Export this table…"),
                self._export,
                when=lambda: table.isVisible() and len(table.model.keys),
            ),
        )
        commands.add(
            Command("my documents", tr("My documents"), lambda: self.show_view(views.my_documents(session.workspace))),
        )
        self._save_action, self.count = commands["save view"], ElidedLabel("quiet")
        self.views, self.columns = QMenu(self), QMenu(self)
        self.views.aboutToShow.connect(self._list_views)
        self.columns.aboutToShow.connect(self._list_columns)
        strip = bar(
            menu_button(tr("Views"), self.views, flat=True),
            menu_button(tr("Columns"), self.columns, flat=True),
            commands.button("edit field", tr("Edit a field…"), flat=True),
            commands.button("compare texts", tr("Compare two"), flat=True),
            self.count,
            commands.button("export table", flat=True),
            margin=1,
            height=0,
        )
        self.setLayout(column(strip))
        table.changed.connect(self._count)

    def _count(self) -> None:
        count = len(self._table.grid.selected())
        self.count.setText(tr("{n} selected document", "{n} selected documents", n=count) if count > 1 else "")

    def _list_columns(self) -> None:
        self.columns.clear()
        rubrics = QMenu(tr("Rubrics"), self.columns)
        for key, known in self._table.known.items():
            if key != TITLE:
                action = (rubrics if known.rubric else self.columns).addAction(literal(said(known.title)))
                action.setCheckable(True)
                action.setChecked(self._table.is_shown(known))
                action.toggled.connect(partial(self._table.show_column, key))
        if not rubrics.isEmpty():
            self.columns.addMenu(rubrics)

    def _list_views(self) -> None:
        self.views.clear()
        workspace = self._session.workspace
        saved, deleting = views.saved(workspace), QMenu(tr("Delete a view"), self.views)
        for group in (views.ready_made(workspace), saved):
            for view in group:
                self.views.addAction(literal(said(view.name)), partial(self.show_view, view))
            if group:
                self.views.addSeparator()
        self.views.addAction(self._save_action)
        for view in saved:
            deleting.addAction(literal(view.name), partial(self._session.edit, views.delete, view.name))
        if saved:
            self.views.addMenu(deleting)

    def show_view(self, view: View) -> None:
        table = self._table
        table.wanted, table.sort, table.descending = dict(view.columns), view.sort, view.descending
        self._focus.narrow(
            Narrowing(view.conditions, rubric=view.rubric if view.rubric in self._session.tree else None)
        )
        table.start_over()
        self.view_chosen.emit(view)

    def _ask_name(self) -> None:
        table, focus = self._table, self._focus

        def save(name: str, dialog: LineDialog) -> None:
            view = View(
                name.strip(), focus.narrowing.conditions, dict(table.wanted), table.sort, table.descending,
                focus.search.text if focus.search else "", focus.rubric, tuple(focus.pinned),
            )  # fmt: skip

            def done(_: object) -> None:
                self._session.notified.emit(tr("“{name}” is now under Views.", name=view.name))
                dialog.accept()

            self._session.edit(
                views.save,
                view,
                then=done,
                failed=lambda error: dialog.complain(said(error.message)),
                owner=dialog,
            )

        prompt = tr("A view keeps the search, the filters, the columns and the order.")
        if focus.narrowing.picked:
            prompt += " " + tr("It does not keep the subject: make that a rubric first.")
        LineDialog(self, tr("Save the view"), prompt, save, ok=tr("Save")).open()

    def _export(self) -> None:
        model, suggested = self._table.model, pickers.documents_folder() / f"{self._session.database.path.stem}.xlsx"
        if path := pickers.choose_target(self, tr("Export the table"), suggested, "Excel (*.xlsx);;CSV (*.csv)"):
            keys, language = [TITLE, *(known.key for known in model.columns)], language_in_use()
            self._session.start(export_table, path, model.keys.tolist(), keys, language, then=self._report, owner=self)

    def _report(self, written: Written) -> None:
        lines = [tr("{n} row is exported.", "{n} rows are exported.", n=written.rows)]
        if written.withheld:
            lines += [
                tr("{n} withheld document is left out.", "{n} withheld documents are left out.", n=written.withheld)
            ]
        if written.internal:
            lines += [tr("Left out, since exports do not show them: {names}", names="; ".join(written.internal))]
        if len(lines) > 1:
            tell(self, "\n".join(lines))
        else:
            self._session.notified.emit(lines[0])
