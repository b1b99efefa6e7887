"""Searching the whole collection."""

from __future__ import annotations

from PySide6.QtCore import Signal
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QLineEdit

from explorer.errors import ExplorerError, QueryError
from explorer.operations import searching
from explorer.ui.kit.translation import said, tr
from explorer.ui.kit.widgets import having, tip
from explorer.ui.passages.search_strip import SearchStrip
from explorer.ui.state.focus import Focus
from explorer.ui.state.session import Session


class SearchBox(QLineEdit):
    searched = Signal()
    report_wanted = Signal()
    asked = Signal(str)  # a question, while it is `by_meaning`

    def __init__(self, session: Session, focus: Focus) -> None:
        super().__init__()
        having(self, clearButtonEnabled=True, accessibleName=tr("Search all documents"))
        self._session, self._focus = session, focus
        self._had_search = False
        self.fault = SearchStrip(self._narrow, self.report_wanted.emit)  # the workbench places it
        self.use_meaning(False)
        self.setToolTip(
            tip(
                tr(
                    'Words in any form, "phrases", AND, OR, NOT, terminat!, notice /10 consent, from:chen, '
                    "date:2016.. There is more under Help, How to search."
                )
            )
        )
        self.returnPressed.connect(self.submit)
        self.textChanged.connect(self._edited)
        focus.scope_changed.connect(self._follow)

    def use_meaning(self, wanted: bool) -> None:
        self.by_meaning = wanted
        by_words = tr('Search all documents, like: "change of control" NOT draft')
        self.setPlaceholderText(tr("Ask in plain language, or paste a clause") if wanted else by_words)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        database = self._session.database
        self._session.ask(self, "dictionaries", lambda: searching.prepare(database), lambda _: None, lane="models")

    def submit(self) -> None:
        if any(map(str.isalnum, text := self.text())) and self.by_meaning:
            self._session.asker.forget(self, "search")
            if self._focus.search:
                self._focus.set_search(None)
                self.setText(text)
            self.asked.emit(text)
            self.searched.emit()
        elif text.strip() and not self.by_meaning:
            self._session.ask(
                self, "search", lambda: searching.run(self._session.database, text), self._found, failed=self._refused
            )

    def search_for(self, text: str) -> None:
        self.setText(text)
        self.submit()

    def _narrow(self) -> None:
        if (found := self._focus.search) and self._focus.rubric:
            self.search_for(searching.narrowed_to(found, self._session.tree[self._focus.rubric].path))

    def _found(self, found: searching.Search) -> None:
        self._focus.set_search(found)
        self._explain()
        self.searched.emit()

    def _refused(self, error: ExplorerError) -> None:
        self.fault.show_fault(said(error.message))
        if isinstance(error, QueryError):
            self.setSelection(len(self.text()[: error.position].encode("utf-16-le")) // 2, 1)

    def _edited(self, text: str) -> None:
        if not text:
            self._session.asker.forget(self, "search")
            if self._focus.search:
                self._focus.set_search(None)
        self._explain()

    def _follow(self) -> None:
        had, self._had_search = self._had_search, self._focus.search is not None
        if had and not self._had_search:
            self.clear()
        self._explain()

    def _explain(self) -> None:
        """The strip speaks of the search whose results are shown, also while the next is being typed."""
        found, rubric, tree = self._focus.search, self._focus.rubric, self._session.tree
        if found:
            self.fault.show_search(
                found, tree[rubric].name if rubric and rubric in tree and not found.is_narrowed else ""
            )
        else:
            self.fault.hide()
