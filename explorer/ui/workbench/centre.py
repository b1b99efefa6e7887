"""The middle of the window, which shows the open document, the table, or a first look at the collection."""

from __future__ import annotations

from functools import partial
from typing import Literal

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QStackedWidget, QWidget

from explorer.ui.kit.commands import Command, Commands
from explorer.ui.kit.translation import tr
from explorer.ui.kit.widgets import as_tab, row

Page = Literal["read", "table", "first look"]
LEAST_WIDTH = 470  # pixels, for reading. The table needs more, and has the room of the tree too


class Centre(QStackedWidget):
    turned = Signal()

    def __init__(self, commands: Commands) -> None:
        super().__init__()
        self.setMinimumWidth(LEAST_WIDTH)
        self.page: Page = "read"
        self._pages: dict[Page, QWidget] = {}
        named: dict[Page, tuple[str, str]] = {
            "read": (tr("Read"), "Ctrl+Shift+R"),
            "table": (tr("Table"), "Ctrl+Shift+V"),
            "first look": (tr("What is in here?"), "Ctrl+Shift+I"),
        }
        commands.add(
            *(Command(page, text, partial(self.turn_to, page), keys) for page, (text, keys) in named.items()),
        )
        self._tabs = {page: as_tab(commands.button(page)) for page in named}
        self.tabs = row(*self._tabs.values(), spacing=0)

    def set_pages(self, pages: dict[Page, QWidget]) -> None:
        self._pages = pages
        for widget in pages.values():
            self.addWidget(widget)
        self.turn_to(self.page)

    def turn_to(self, page: Page) -> None:
        self.page = page
        self.setCurrentWidget(self._pages[page])
        for name, tab in self._tabs.items():
            tab.setChecked(name == page)
        self.turned.emit()
