"""The overview: which documents have which rubrics, and how sure we can be of those that do not."""

from __future__ import annotations

from functools import partial

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QAction, QShowEvent
from PySide6.QtWidgets import QComboBox, QWidget

from explorer.operations.deciding import label as labelling
from explorer.operations.viewing import rubric_overview
from explorer.operations.viewing.rubric_overview import Detail
from explorer.store import documents
from explorer.ui.kit.lazy_table import LazyTable
from explorer.ui.kit.translation import tr
from explorer.ui.kit.widgets import ElidedLabel, bar, button, column, frame, label, row
from explorer.ui.state.focus import Focus
from explorer.ui.state.session import Session
from explorer.ui.table.overview_footer import Legend, explanation
from explorer.ui.table.overview_model import OverviewModel

BY_NAME, FOUND_FIRST, NOT_FOUND_FIRST = range(3)
SPARE_ROWS, SPARE_COLUMNS = 40, 2  # read beyond the screen, so that a short scroll shows no blanks
NAME_WIDTH, CELL_WIDTH = 250, 116
REFRESH_DELAY = 150  # milliseconds: results arrive in bursts


class OverviewPanel(QWidget):
    opened = Signal()

    def __init__(self, session: Session, focus: Focus) -> None:
        super().__init__()
        self._session, self._focus = session, focus
        self._sorted_by: int | None = None
        self._rows_stale, self._filter = True, focus.filter
        self._to_top = False
        self._detail: Detail | None = None
        self._counted: int | None = None
        self.model = OverviewModel()
        self.table = self._make_table()
        self.title, self.legend = ElidedLabel("title"), Legend()
        self.order = QComboBox()
        self.order.addItems([tr("By name"), tr("Found first"), tr("Not found first")])
        self.order.activated.connect(self._sort)
        order_label = label(tr("&Order"), "quiet")
        order_label.setBuddy(self.order)
        self.empty = label("", "quiet", wrap=True)
        self.empty.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.empty.hide()
        self._footer = self._make_footer()
        layout = column(bar(self.title, order_label, self.order), self.table, self.empty, self._footer, spacing=0)
        layout.setStretchFactor(self.table, 1)
        layout.setStretchFactor(self.empty, 1)
        self.setLayout(layout)
        self.setFocusProxy(self.table)
        self._later = QTimer(self, singleShot=True, interval=REFRESH_DELAY)
        self._later.timeout.connect(self._refresh)
        session.changed.connect(self._refresh)
        session.documents_changed.connect(self._take_documents)
        for signal in (session.results_changed, session.settings_changed):
            signal.connect(self._refresh_later)
        focus.scope_changed.connect(self._follow_filter)
        focus.scope_changed.connect(self._follow_rubric)

    def _make_table(self) -> LazyTable:
        table = LazyTable(self.model, tr("Documents by rubrics"))
        table.setProperty("flat", True)
        names, rubrics = table.verticalHeader(), table.horizontalHeader()
        names.setFixedWidth(NAME_WIDTH)
        names.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        rubrics.setDefaultSectionSize(CELL_WIDTH)
        rubrics.setDefaultAlignment(Qt.AlignmentFlag.AlignCenter | Qt.AlignmentFlag(Qt.TextFlag.TextWordWrap.value))
        rubrics.setFixedHeight(3 * self.fontMetrics().height() + 8)
        rubrics.sectionClicked.connect(self._sort_by_header)
        # A press on a heading would select its whole line, and lose the current cell.
        names.sectionPressed.disconnect()
        rubrics.sectionPressed.disconnect()
        table.looked.connect(self._read_window)
        table.clicked.connect(self._open)
        table.selectionModel().currentChanged.connect(self._read_detail)
        table.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        table.keys = {Qt.Key.Key_Return: self._open, Qt.Key.Key_Enter: self._open, Qt.Key.Key_A: self.toggle_absent}
        self._absent = QAction(table)
        self._absent.triggered.connect(self.toggle_absent)
        table.addAction(self._absent)
        return table

    def _make_footer(self) -> QWidget:
        self.heading, self.meaning = ElidedLabel("title"), label(wrap=True)
        self.quote = label("", "quiet", wrap=True)
        self.quote.setAlignment(Qt.AlignmentFlag.AlignTop)
        words = frame(column(self.meaning, self.quote, None, spacing=2))
        words.setFixedHeight(4 * self.fontMetrics().lineSpacing() + 6)  # so that the table never moves
        self.absent_button, self.open_button = button("", self.toggle_absent), button(tr("Open (Enter)"), self._open)
        self._show_detail(None)
        actions = row(self.heading, self.absent_button, self.open_button)
        return frame(column(self.legend, actions, words, margin=10))

    def showEvent(self, _: QShowEvent) -> None:
        self._refresh()
        self._follow_rubric()

    def _follow_rubric(self) -> None:
        columns = [rubric.id for rubric in self.model.rubrics]
        if self.isVisible() and self.model.keys and self._focus.rubric in columns:
            place = max(self.table.currentIndex().row(), 0)
            self.table.setCurrentIndex(self.model.index(place, columns.index(self._focus.rubric)))

    def _take_documents(self) -> None:
        self._rows_stale = True
        self._refresh_later()

    def _follow_filter(self) -> None:
        if self._focus.filter != self._filter:
            self._filter, self._rows_stale = self._focus.filter, True
            self._refresh()

    def _refresh_later(self) -> None:
        if not self._later.isActive():
            self._later.start()

    def _refresh(self) -> None:
        """Decisions and new results change cells, but never the order under the cursor."""
        if not self.isVisible():
            return
        session, self._counted = self._session, None
        if self._sorted_by and self._sorted_by not in session.tree:
            self._sorted_by, self._rows_stale = None, True
            self.order.setCurrentIndex(BY_NAME)
        if self._rows_stale:
            self._rows_stale = False
            rows = partial(
                rubric_overview.rows, session.workspace, session.tree, session.learned, self._filter, self._sorted_by,
                self.order.currentIndex() == FOUND_FIRST,
            )  # fmt: skip
            session.ask(self, "rows", rows, self._take_rows)
        if self.model.keys and list(session.tree) != self.model.rubrics:
            self._take_rows(self.model.keys)
        self._read_window()
        self._read_detail()

    def _take_rows(self, keys: list[int]) -> None:
        document, rubric = self._current() or (self._focus.document, self._focus.rubric)
        rubrics = list(self._session.tree)
        columns = {own.id: place for place, own in enumerate(rubrics)}
        if self._to_top:
            document, rubric, self._to_top = None, self._sorted_by or rubric, False
        self._counted = None
        self.model.set_axes(keys, rubrics)
        self.table.horizontalHeader().setSortIndicatorShown(self._sorted_by in columns)
        down = self.order.currentIndex() == FOUND_FIRST
        self.table.horizontalHeader().setSortIndicator(
            columns.get(self._sorted_by or 0, -1), Qt.SortOrder.DescendingOrder if down else Qt.SortOrder.AscendingOrder
        )
        place = keys.index(document) if document and document in keys else 0
        self.table.setCurrentIndex(self.model.index(place, columns.get(rubric or 0, 0)))
        self.title.setText(tr("Overview of {n} document", "Overview of {n} documents", n=len(keys)))
        filled = bool(keys and rubrics)
        for part in (self.table, self._footer):
            part.setVisible(filled)
        self.order.setEnabled(filled)
        self.empty.setVisible(not filled)
        self.empty.setText(self._advice())

    def _advice(self) -> str:
        if not self._session.has_documents:
            return tr("Add a folder of documents to see them here.")
        if not len(self._session.tree):
            return tr("Create a rubric to see which documents have it.")
        return tr("No document passes the filter. Change or clear it.")

    def _current(self) -> tuple[int, int] | None:
        index = self.table.currentIndex()
        return (self.model.keys[index.row()], self.model.rubrics[index.column()].id) if index.isValid() else None

    def _sort_by_header(self, section: int) -> None:
        rubric = self.model.rubrics[section].id
        self.order.setCurrentIndex((self.order.currentIndex() + 1) % 3 if rubric == self._sorted_by else FOUND_FIRST)
        self.table.setCurrentIndex(self.model.index(0, section))
        self._sort()

    def _sort(self) -> None:
        current = self._current()
        self._sorted_by = current[1] if current and self.order.currentIndex() != BY_NAME else None
        self._rows_stale = self._to_top = True
        self._refresh()

    def _read_window(self) -> None:
        if not self.isVisible():
            return
        workspace, tree, learned = self._session.workspace, self._session.tree, self._session.learned
        keys = [self.model.keys[place] for place in self.table.visible_rows(SPARE_ROWS)]
        rubrics = [self.model.rubrics[place].id for place in self.table.visible_columns(SPARE_COLUMNS)]
        self._session.ask(
            self,
            "window",
            lambda: (
                documents.by_ids(workspace.database, keys),
                {key: rubric_overview.column(workspace, tree, key, keys, learned) for key in rubrics if key in tree},
            ),
            lambda found: self.model.set_window(*found),
        )

    def _read_detail(self) -> None:
        session, current = self._session, self._current()
        if not current or current[1] not in session.tree:
            self._show_detail(None)
            return
        about = session.workspace, session.tree, session.learned, current[1]
        session.ask(self, "detail", partial(rubric_overview.detail, *about, current[0]), self._show_detail)
        if self._counted != current[1]:
            self._counted = current[1]
            count = partial(rubric_overview.counts, *about, self.model.keys)
            session.ask(self, "counts", count, self.legend.show_counts, lane="counts")

    def _show_detail(self, detail: Detail | None) -> None:
        self._detail = detail
        hint = tr("Click a cell to open it, or reach it by the arrow keys or a right-click. Click a rubric to sort.")
        self.heading.setText(f"{detail.rubric.name} · {detail.document.title}" if detail else "")
        self.meaning.setText(explanation(detail) if detail else "")
        self.quote.setText(tr("“{quote}”", quote=detail.quote) if detail and detail.quote else hint)
        text = tr("Take back “absent”") if detail and detail.said_absent else tr("Confirm absent")
        self._absent.setText(text)
        self.absent_button.setText(f"{text} (A)")
        for own in (self._absent, self.absent_button):
            own.setEnabled(bool(detail and (detail.said_absent or detail.may_be_absent)))

    def toggle_absent(self) -> None:
        # The line under the table may still be about the cell before.
        if (detail := self._detail) and (detail.document.id, detail.rubric.id) == self._current():
            if detail.said_absent:
                self._session.edit(labelling.unlabel, [detail.document.id], detail.rubric.id)
            elif detail.may_be_absent:
                self._session.edit(labelling.label, [(detail.document.id, detail.rubric.id)], present=False)

    def _open(self) -> None:
        if current := self._current():
            session = self._session
            read = partial(
                rubric_overview.detail, session.workspace, session.tree, session.learned, current[1], current[0]
            )
            session.ask(self, "open", read, self._go_to)

    def _go_to(self, detail: Detail | None) -> None:
        if detail:
            self._focus.choose_rubric(detail.rubric.id)
            if detail.passage:
                self._focus.show_passage(detail.passage)
            else:
                self._focus.show_document(detail.document.id)
            self.opened.emit()
