"""Dialogs that ask one thing or show one list."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import Self

from PySide6.QtWidgets import QLineEdit, QTreeWidget, QTreeWidgetItem, QWidget

from explorer.ui.kit.translation import tr
from explorer.ui.kit.widgets import Dialog, Part, column, having, label, tip


class LineDialog(Dialog):
    """`then` gets the text and the dialog, and closes it or complains."""

    def __init__(
        self,
        parent: QWidget,
        title: str,
        prompt: str,
        then: Callable[[str, LineDialog], object],
        text: str = "",
        *,
        secret: bool = False,
        ok: str = "",
    ) -> None:
        super().__init__(parent, title)
        self._then = then
        self.field = having(QLineEdit(text), accessibleName=title, minimumWidth=420)
        self.field.setEchoMode(QLineEdit.EchoMode.Password if secret else QLineEdit.EchoMode.Normal)
        self.arrange(label(prompt, wrap=True), self.field, ok=ok or tr("OK"))

    def submit(self) -> None:
        self._then(self.field.text(), self)


class TableDialog(Dialog):
    """With `ok`, the chosen row's number goes to `then`. Enter presses it only if that is `harmless`."""

    def __init__(
        self,
        parent: QWidget,
        title: str,
        about: str,
        columns: Sequence[str],
        rows: Iterable[Sequence[str]],
        ok: str = "",
        then: Callable[[int], object] = lambda _: None,
        *,
        harmless: bool = True,
    ) -> None:
        super().__init__(parent, title)
        self._then = then
        self.table = having(QTreeWidget(), rootIsDecorated=False, uniformRowHeights=True, accessibleName=title)
        self.table.setHeaderLabels(list(columns))
        for cells in rows:
            item = QTreeWidgetItem(self.table, [" ".join(cell.split()) for cell in cells])
            for place, cell in enumerate(cells):
                item.setToolTip(place, tip(cell[:1000]))
        for place in range(len(columns) - 1):
            self.table.resizeColumnToContents(place)
            self.table.setColumnWidth(place, min(self.table.columnWidth(place) + 16, 400))
        self.table.setCurrentIndex(self.table.model().index(0, 0))
        self._under = column()
        self.arrange(label(about, wrap=True), self.table, self._under, ok=ok)
        if ok:
            self.ok.setEnabled(self.table.topLevelItemCount() > 0)
            having(self.ok, default=harmless, autoDefault=harmless)
        self.resize(720, 480)

    def only_closes(self) -> Self:
        """For a list whose button only leads somewhere, so that there is nothing to cancel."""
        self.buttons.button(self.buttons.StandardButton.Cancel).setText(tr("Close"))
        return self

    def add_under_the_table(self, *parts: Part) -> None:
        self._under.addLayout(column(*parts))

    def submit(self) -> None:
        self.accept()
        self._then(self.table.currentIndex().row())
