"""The two side columns: documents and passages on the left, rubrics on the right."""

from __future__ import annotations

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QMenu, QPushButton, QScrollArea, QSplitter, QStackedWidget, QWidget

from explorer.store.browsing import Filter
from explorer.ui.documents.document_card import DocumentCard
from explorer.ui.documents.filter_panel import FilterPanel
from explorer.ui.kit.commands import Commands
from explorer.ui.kit.translation import number, tr
from explorer.ui.kit.widgets import ElidedLabel, as_tab, bar, column, frame, having, label, menu_button
from explorer.ui.rubrics.rubric_card import RubricCard
from explorer.ui.rubrics.rubric_tree import RubricTree
from explorer.ui.workbench.panels import Panels
from explorer.ui.workbench.rubric_commands import set_titles


def splitter(name: str, direction: Qt.Orientation, *parts: tuple[QWidget, int]) -> QSplitter:
    """Each part with its first size. The largest takes up the slack."""
    made = having(QSplitter(direction), objectName=name, handleWidth=1, childrenCollapsible=False)
    sizes = [size for _, size in parts]
    for place, (part, size) in enumerate(parts):
        made.addWidget(part)
        made.setStretchFactor(place, int(size == max(sizes)))
    made.setSizes(sizes)
    return made


def _scrolling(content: QWidget) -> QScrollArea:
    area = having(
        QScrollArea(), widgetResizable=True, frameShape=QFrame.Shape.NoFrame, focusPolicy=Qt.FocusPolicy.NoFocus
    )
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setWidget(content)
    return area


class DocumentSide(QWidget):
    """The tree and the passage list, one behind the other."""

    def __init__(self, panels: Panels, commands: Commands) -> None:
        super().__init__()
        having(self, minimumWidth=260)
        self._panels = panels
        self.filters = FilterPanel(panels.session, panels.focus)
        self.filters.hide()
        self.filter_button = having(QPushButton(), flat=True, checkable=True)
        self.filter_button.toggled.connect(self.filters.setVisible)
        self.card = DocumentCard(panels.session, panels.focus, commands.button("label"))
        self._documents = splitter(
            "documents", Qt.Orientation.Vertical, (panels.documents, 500), (_scrolling(self.card), 140)
        )
        self._pages = QStackedWidget()
        self._pages.addWidget(self._documents)
        self._pages.addWidget(panels.passages)
        self.documents_tab, self.passages_tab = (as_tab(commands.button(name)) for name in ("documents", "passages"))
        tabs = bar(self.documents_tab, self.passages_tab, None, self.filter_button, margin=0, height=0)
        self.setLayout(column(tabs, self.filters, self._pages, spacing=0))
        panels.documents.itemSelectionChanged.connect(self._refresh)
        panels.focus.scope_changed.connect(self._refresh)
        panels.passages.listed.connect(lambda: self.show_passages(panels.passages.listing is not None))
        self.show_passages(False)

    @property
    def shows_passages(self) -> bool:
        return self._pages.currentWidget() is self._panels.passages

    def show_passages(self, wanted: bool) -> None:
        self._pages.setCurrentIndex(int(wanted))
        self._refresh()

    def _refresh(self) -> None:
        self.documents_tab.setText(f"{tr('Documents')}  {number(self._panels.documents.total)}")
        self.documents_tab.setChecked(not self.shows_passages)
        self.passages_tab.setChecked(self.shows_passages)
        self.filter_button.setText(tr("Filter") if self._panels.focus.filter == Filter() else tr("Filter is on"))


class RubricSide(QWidget):
    def __init__(self, panels: Panels, commands: Commands) -> None:
        super().__init__()
        having(self, minimumWidth=240)
        self._session = session = panels.session
        self.tree = RubricTree(session, panels.focus)
        self.card = RubricCard(session, panels.focus, self.tree, commands)
        self.tree.itemDoubleClicked.connect(commands["change rubric"].trigger)
        title = ElidedLabel("title")
        title.setText(tr("Rubrics"))
        more = menu_button(tr("More"), commands.fill(QMenu(self), "rubrics"), flat=True)
        self.offers = {
            name: commands.button(name, text, primary=not place)
            for place, (name, text) in enumerate(set_titles().items())
        }
        self.offers |= {
            name: commands.button(name) for name in ("new rubric", "folders as rubrics", "sheet", "import rubrics")
        }
        offers, sets = list(self.offers.values()), len(set_titles())
        start = column(
            label(tr("A rubric is a kind of passage that you look for, such as “Governing law”."), wrap=True),
            label(tr("Start with a ready-made set"), "title", wrap=True),
            *offers[:sets],
            label(tr("They need no teaching."), "quiet", wrap=True),
            label(tr("Or make your own"), "title", wrap=True),
            *offers[sets:],
            None,
            margin=12,
            spacing=8,
        )
        self._pages = QStackedWidget()
        self._pages.addWidget(_scrolling(frame(start)))
        self._pages.addWidget(
            splitter("rubrics", Qt.Orientation.Vertical, (self.tree, 290), (_scrolling(self.card), 289))
        )
        self.setLayout(
            column(bar(title, commands.button("new rubric", tr("New"), flat=True), more), self._pages, spacing=0)
        )
        session.changed.connect(self._refresh)
        session.documents_changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        self._pages.setCurrentIndex(int(len(self._session.tree) > 0))
