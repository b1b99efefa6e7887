"""The parts of an open collection's screen that commands act on."""

from __future__ import annotations

from dataclasses import dataclass

from PySide6.QtWidgets import QWidget

from explorer.ui.documents.document_tree import DocumentTree
from explorer.ui.passages.passage_list import PassageList
from explorer.ui.state.focus import Focus
from explorer.ui.state.learner import Learner
from explorer.ui.state.session import Session
from explorer.ui.table.table_panel import TablePanel
from explorer.ui.viewer.viewer import Viewer


@dataclass(frozen=True)
class Panels:
    host: QWidget  # the parent of dialogs
    session: Session
    focus: Focus
    learner: Learner
    documents: DocumentTree
    passages: PassageList
    viewer: Viewer
    table: TablePanel

    def chosen_documents(self) -> list[int]:
        """Those selected in the table or the tree, whichever is in sight, or else the open one."""
        if self.table.isVisible():
            return self.table.grid.selected()
        selected = self.documents.selected() if self.documents.isVisible() else []
        return selected or ([self.focus.document] if self.focus.document else [])

    def has_chosen_documents(self) -> bool:
        if self.table.isVisible():
            return self.table.grid.selectionModel().hasSelection()
        return bool(self.focus.document or (self.documents.isVisible() and self.documents.selectedItems()))
