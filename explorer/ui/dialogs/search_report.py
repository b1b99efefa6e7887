"""What each query of a list finds."""

from __future__ import annotations

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPlainTextEdit, QTreeWidget, QTreeWidgetItem, QWidget

from explorer.errors import ExplorerError
from explorer.operations.searching import report
from explorer.ui.dialogs.job_progress import JobProgress
from explorer.ui.kit import pickers
from explorer.ui.kit.translation import number, said, tr
from explorer.ui.kit.widgets import Dialog, button, having, label, row, tip
from explorer.ui.state.session import Session

COUNTS = (1, 2, 3)  # the columns that hold numbers


def _align(item: QTreeWidgetItem) -> None:
    for place in COUNTS:
        item.setTextAlignment(place, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)


class SearchReportDialog(Dialog):
    """`search_for` gets the query of a row that is opened."""

    def __init__(self, parent: QWidget, session: Session, first: str, search_for: Callable[[str], object]) -> None:
        super().__init__(parent, tr("Report on a list of queries"))
        self._session, self._search_for = session, search_for
        self._rows: list[report.ReportRow] = []
        self.queries = having(
            QPlainTextEdit(first), tabChangesFocus=True, maximumHeight=130, accessibleName=tr("Queries")
        )
        self.table = having(QTreeWidget(), rootIsDecorated=False, uniformRowHeights=True, accessibleName=tr("Report"))
        self.table.setHeaderLabels([said(heading) for heading in report.HEADINGS])
        _align(self.table.headerItem())
        self.progress = JobProgress(session)
        self.count = button(tr("Count"), self._count, primary=True)
        self.save = button(tr("Save as a table…"), self._save)
        about = tr(
            "Type or paste the queries, one on each line. Double-click a row of the report to see its documents."
        )
        actions = row(self.count, button(tr("Open a list…"), self._open), None, self.save)
        self.arrange(label(about, wrap=True), self.queries, actions, self.progress, self.table)
        self.progress.running_changed.connect(self.count.setDisabled)
        self.progress.failed.connect(self._refused)
        self.finished.connect(self.progress.cancel)
        self.queries.textChanged.connect(lambda: self._show([]))
        self.table.itemActivated.connect(self._search)
        self._show([])
        self.resize(940, 560)

    def _open(self) -> None:
        if path := pickers.choose_file(self, tr("Open a list…"), tr("Lists") + " (*.txt *.csv *.xlsx *.xls *.ods)"):
            self._session.ask(self, "list", lambda: report.read_list(path), self._take, failed=self._refused)

    def _take(self, queries: list[str]) -> None:
        self.queries.setPlainText("\n".join(queries))
        self._count()

    def _count(self) -> None:
        self.complain("")
        self.progress.start(report.report, self.queries.toPlainText().splitlines(), then=self._show)

    def _show(self, rows: list[report.ReportRow]) -> None:
        self._rows = rows
        self.table.clear()
        for found in rows:
            counts = ["—" if n is None else number(n) for n in (found.documents, found.with_attachments, found.alone)]
            item = QTreeWidgetItem(self.table, [said(found.query), *counts, said(found.reading)])
            for place in (0, len(COUNTS) + 1):
                item.setToolTip(place, tip(item.text(place)))
            _align(item)
        for place in (0, *COUNTS):
            self.table.resizeColumnToContents(place)
            self.table.setColumnWidth(place, min(self.table.columnWidth(place) + 12, 280))
        self.save.setEnabled(bool(rows))
        if faulty := sum(found.documents is None for found in rows):
            self.complain(
                tr(
                    "{n} query cannot be read, and is not counted.",
                    "{n} queries cannot be read, and are not counted.",
                    n=faulty,
                )
            )

    def _search(self, item: QTreeWidgetItem) -> None:
        if (place := self.table.indexOfTopLevelItem(item)) < len(self._rows) - 1:  # the last row is the total
            self._search_for(self._rows[place].query)
            self.accept()

    def _save(self) -> None:
        suggested = pickers.documents_folder() / f"{tr('Search report')}.csv"
        if path := pickers.choose_target(self, tr("Save as a table…"), suggested, tr("Table") + " (*.csv)"):
            self._session.edit(
                report.save, self._rows, path, overwrite=True, word=said, failed=self._refused, owner=self
            )

    def _refused(self, error: ExplorerError) -> None:
        self.complain(said(error.message))
