"""Searching the whole collection."""

from __future__ import annotations

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit

from explorer.errors import ExplorerError, QueryError
from explorer.operations import searching
from explorer.ui.kit.translation import said, tr
from explorer.ui.kit.widgets import having, label, set_or_hide, tip
from explorer.ui.state.focus import Focus
from explorer.ui.state.session import Session


class SearchBox(QLineEdit):
    searched = Signal()

    def __init__(self, session: Session, focus: Focus) -> None:
        super().__init__()
        having(self, clearButtonEnabled=True, accessibleName=tr("Search all documents"))
        self._session, self._focus = session, focus
        self._had_search = False
        self.fault = label("", "notice", wrap=True)  # the workbench places it
        self.fault.hide()
        self.setPlaceholderText(tr('Search all documents, like: "change of control" NOT draft'))
        self.setToolTip(
            tip(
                tr(
                    'Words in any inflection, "exact phrases", AND, OR, NOT, brackets, termin*, and terminate /10 '
                    "notice for words near each other."
                )
            )
        )
        self.returnPressed.connect(self.submit)
        self.textChanged.connect(self._edited)
        focus.scope_changed.connect(self._follow)

    def submit(self) -> None:
        if (text := self.text()).strip():
            self._session.ask(
                self, "search", lambda: searching.run(self._session.database, text), self._found, failed=self._refused
            )

    def _found(self, found: searching.Search) -> None:
        self._focus.set_search(found)
        self.searched.emit()

    def _refused(self, error: ExplorerError) -> None:
        set_or_hide(self.fault, said(error.message))
        if isinstance(error, QueryError):
            self.setSelection(len(self.text()[: error.position].encode("utf-16-le")) // 2, 1)

    def _edited(self, text: str) -> None:
        self.fault.hide()
        if not text:
            self._session.asker.forget(self, "search")
            if self._focus.search:
                self._focus.set_search(None)

    def _follow(self) -> None:
        had, self._had_search = self._had_search, self._focus.search is not None
        if had and not self._had_search:
            self.clear()
