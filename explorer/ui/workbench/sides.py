"""The two side columns: documents on the left, rubrics on the right."""

from __future__ import annotations

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QMenu, QPushButton, QScrollArea, QSplitter, QStackedWidget, QWidget

from explorer.store.browsing import Filter
from explorer.ui.documents.document_card import DocumentCard
from explorer.ui.documents.filter_panel import FilterPanel
from explorer.ui.kit.commands import Commands
from explorer.ui.kit.translation import number, tr
from explorer.ui.kit.widgets import ElidedLabel, bar, column, frame, having, label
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
    def __init__(self, panels: Panels, commands: Commands) -> None:
        super().__init__()
        having(self, minimumWidth=200)
        self._panels = panels
        self.title, self.filters = ElidedLabel("title"), FilterPanel(panels.session, panels.focus)
        self.filters.hide()
        self.filter_button = having(QPushButton(), flat=True, checkable=True)
        self.filter_button.toggled.connect(self.filters.setVisible)
        self.card = DocumentCard(panels.session, panels.focus, commands.button("label"))
        top = frame(column(bar(self.title, self.filter_button), self.filters, panels.documents, spacing=0))
        self.setLayout(column(splitter("documents", Qt.Orientation.Vertical, (top, 500), (_scrolling(self.card), 140))))
        panels.documents.itemSelectionChanged.connect(self._refresh)
        panels.focus.scope_changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        self.title.setText(f"{tr('Documents')}  {number(self._panels.documents.total)}")
        self.filter_button.setText(tr("Filter") if self._panels.focus.filter == Filter() else tr("Filter is on"))


class RubricSide(QWidget):
    def __init__(self, panels: Panels, commands: Commands) -> None:
        super().__init__()
        having(self, minimumWidth=240)
        self._session = session = panels.session
        self.tree = RubricTree(session, panels.focus)
        self.card = RubricCard(session, panels.focus, self.tree, commands)
        self.card.explained.connect(panels.viewer.show_words)
        self.tree.itemDoubleClicked.connect(commands["change rubric"].trigger)
        title = ElidedLabel("title")
        title.setText(tr("Rubrics"))
        more = QPushButton(tr("More") + " ▾", flat=True)
        more.setMenu(commands.fill(QMenu(self), "rubrics"))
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
            label(tr("They need no teaching, and are for documents in English."), "quiet", wrap=True),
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
