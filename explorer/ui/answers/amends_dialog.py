"""Saying which agreement a document amends."""

from __future__ import annotations

from functools import partial
from itertools import islice

from PySide6.QtWidgets import QLineEdit, QListWidget, QWidget

from explorer.operations.answering import amending
from explorer.operations.table.column import plain
from explorer.ui.kit.translation import said, tr
from explorer.ui.kit.widgets import Dialog, button, having, label, row
from explorer.ui.state.session import Session

MOST = 200  # documents listed at a time


class AmendsDialog(Dialog):
    def __init__(self, parent: QWidget, session: Session, amendments: list[int]) -> None:
        super().__init__(parent, tr("What does it amend?"))
        self._session, self._amendments, self._keys = session, amendments, list[int]()
        self.search = having(QLineEdit(), placeholderText=tr("Contains…"), accessibleName=tr("Contains…"))
        self.list, self.now = having(QListWidget(), accessibleName=tr("Documents")), label(wrap=True)
        self.nothing = button(tr("It amends nothing here"), partial(self._save, None))
        self.arrange(self.now, self.search, self.list, row(self.nothing, None), ok=tr("Save"))
        self.resize(640, 440)
        self.search.textChanged.connect(self._read)
        self.list.itemDoubleClicked.connect(self.submit)
        self._read()

    def _read(self) -> None:
        database, wanted = self._session.database, plain(self.search.text().strip())

        def read() -> tuple[str, dict[int, str]]:
            names = {
                key: name for name, key in self._session.look.document_ids().items() if key not in self._amendments
            }
            fitting = ((key, name) for key, name in names.items() if wanted in plain(name))
            return names.get(amending.links(database).get(self._amendments[0], 0), ""), dict(islice(fitting, MOST))

        self._session.ask(self, "names", read, lambda found: self._show(*found))

    def _show(self, agreement: str, names: dict[int, str]) -> None:
        self.now.setText(
            tr("It now stands under {name}.", name=agreement) if agreement else tr("Choose the agreement.")
        )
        self._keys = list(names)
        self.list.clear()
        self.list.addItems(list(names.values()))
        self.list.setCurrentRow(0 if len(names) == 1 else -1)

    def submit(self) -> None:
        if self.list.currentRow() < 0:
            self.complain(tr("Choose the agreement."))
        else:
            self._save(self._keys[self.list.currentRow()])

    def _save(self, agreement: int | None) -> None:
        self._session.edit(
            amending.set_agreement, self._amendments, agreement,
            then=lambda _: self.accept(), failed=lambda error: self.complain(said(error.message)), owner=self,
        )  # fmt: skip
