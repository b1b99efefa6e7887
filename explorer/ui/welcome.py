"""The first screen."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QApplication, QListWidget, QListWidgetItem, QWidget

from explorer.ui.kit.commands import Commands
from explorer.ui.kit.translation import tr
from explorer.ui.kit.widgets import column, frame, having, label, row, tip

WIDTH = 600


class Welcome(QWidget):
    chosen = Signal(object)  # a recent collection's path

    def __init__(self, commands: Commands, recent: Sequence[Path]) -> None:
        super().__init__()
        icon, name = label(), label("Rubric Explorer", "title")
        icon.setPixmap(QApplication.windowIcon().pixmap(64, 64))
        font = name.font()
        font.setPointSize(font.pointSize() + 12)
        name.setFont(font)
        self.buttons = [commands.button(own, primary=own == "open folder") for own in ("open folder", "sample", "open")]
        for own in self.buttons:
            own.setMinimumHeight(36)
        self.recent = having(QListWidget(), accessibleName=tr("Recent collections"), spacing=3)
        self.recent.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        for path in recent:
            QListWidgetItem(path.stem, self.recent).setToolTip(tip(str(path)))
        self.recent.setFixedHeight(len(recent) * (self.recent.sizeHintForRow(0) + 6) + 6)
        for signal in (self.recent.itemClicked, self.recent.itemActivated):
            signal.connect(lambda item: self.chosen.emit(recent[self.recent.row(item)]))
        earlier = frame(column(label(tr("Recent collections"), "title"), self.recent))
        card = frame(
            column(
                row(
                    icon,
                    column(
                        None,
                        name,
                        label(tr("Find the passages that matter in a folder of documents."), "quiet"),
                        None,
                        spacing=2,
                    ),
                    None,
                    spacing=16,
                ),
                row(*self.buttons, spacing=8),
                earlier,
                label(
                    tr("Your files are only read, never changed, and nothing leaves this computer."), "quiet", wrap=True
                ),
                spacing=24,
            )
        )
        card.setMinimumWidth(WIDTH)
        card.setSizePolicy(card.sizePolicy().Policy.Preferred, card.sizePolicy().Policy.Maximum)
        earlier.setVisible(bool(recent))
        self.setLayout(column(None, row(None, card, None), None, None))
