"""The two side columns: documents and passages on the left, rubrics on the right."""

from __future__ import annotations

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu, QSplitter, QStackedWidget, QWidget

from explorer.operations.deciding.fitting_sets import sets_for
from explorer.ui.documents.document_card import DocumentCard
from explorer.ui.kit.commands import Commands
from explorer.ui.kit.translation import tr
from explorer.ui.kit.widgets import ElidedLabel, as_tab, bar, column, frame, having, label, menu_button, scrolling
from explorer.ui.rubrics.rubric_card import RubricCard
from explorer.ui.rubrics.rubric_tree import RubricTree
from explorer.ui.selection.selection_bar import SelectionBar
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


class DocumentSide(QWidget):
    """The tree and the passage list, one behind the other."""

    def __init__(self, panels: Panels, commands: Commands) -> None:
        super().__init__()
        having(self, minimumWidth=230)
        self._panels = panels
        self.selection = SelectionBar(panels.session, panels.focus)
        self.card = DocumentCard(panels.session, panels.focus, commands.button("label"))
        self._documents = splitter(
            "documents", Qt.Orientation.Vertical, (panels.documents, 500), (scrolling(self.card), 140)
        )
        self._pages = QStackedWidget()
        self._pages.addWidget(self._documents)
        self._pages.addWidget(panels.passages)
        self.documents_tab, self.passages_tab = (as_tab(commands.button(name)) for name in ("documents", "passages"))
        tabs = bar(self.documents_tab, self.passages_tab, None, margin=0, height=0)
        self.setLayout(column(self.selection, tabs, self._pages, spacing=0))
        panels.passages.listed.connect(lambda: self.show_passages(panels.passages.listing is not None))
        self.show_passages(False)

    @property
    def shows_passages(self) -> bool:
        return self._pages.currentWidget() is self._panels.passages

    def show_passages(self, wanted: bool) -> None:
        self._pages.setCurrentIndex(int(wanted))
        self.documents_tab.setChecked(not self.shows_passages)
        self.passages_tab.setChecked(self.shows_passages)


class RubricSide(QWidget):
    def __init__(self, panels: Panels, commands: Commands, answer: QWidget) -> None:
        super().__init__()
        having(self, minimumWidth=240)
        self._session = session = panels.session
        self.tree = RubricTree(session, panels.focus)
        self.card = RubricCard(session, panels.focus, self.tree, commands)
        self.tree.itemDoubleClicked.connect(commands["change rubric"].trigger)
        title = ElidedLabel("title")
        title.setText(tr("Rubrics"))
        more = menu_button(tr("More"), commands.fill(QMenu(self), "rubrics"), flat=True)
        self.offers = {name: commands.button(name, text) for name, text in set_titles().items()}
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
        self._pages.addWidget(scrolling(frame(start)))
        below = frame(column(answer, scrolling(self.card), spacing=0))
        # On a laptop the card needs the larger share to show its verdict. A taller screen's room goes to both.
        halves = splitter("rubrics", Qt.Orientation.Vertical, (self.tree, 250), (below, 370))
        halves.setStretchFactor(0, 1)
        self._pages.addWidget(halves)
        self.setLayout(
            column(bar(title, commands.button("new rubric", tr("New"), flat=True), more), self._pages, spacing=0)
        )
        session.changed.connect(self._refresh)
        session.documents_changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        self._pages.setCurrentIndex(int(len(self._session.tree) > 0))
        if not len(self._session.tree):
            fitting = sets_for(self._session.look.languages())
            for name in set_titles():
                offer = self.offers[name]
                offer.setVisible(name in fitting)
                offer.setProperty("primary", name == fitting[0])
                offer.style().polish(offer)
