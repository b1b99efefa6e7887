"""The line under the search box: how the query was read, or why it could not be."""

from __future__ import annotations

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSizePolicy, QWidget

from explorer.operations.searching import Search
from explorer.ui.kit.translation import said, tr
from explorer.ui.kit.widgets import ElidedLabel, bar, button, column, label, literal, set_or_hide, tip

WIDEST_NAME = 220  # pixels of a rubric's name on its button


class SearchStrip(QWidget):
    def __init__(self, narrow: Callable[[], object], report: Callable[[], object]) -> None:
        super().__init__()
        self.reading, self.notice = ElidedLabel("quiet"), label("", "notice", wrap=True)
        self.narrow = button("", narrow)
        self.narrow.setProperty("role", "chip")
        listing = button(tr("Report on a list of queries…"), report, flat=True)
        self._line = bar(self.reading, self.narrow, listing, spacing=8, margin=1, height=24)
        self.setLayout(column(self._line, self.notice, spacing=0))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self.hide()

    def show_search(self, found: Search, rubric: str) -> None:
        """`rubric` is the name of one that the search can be narrowed to."""
        reading = tr("Read as: {reading}", reading=found.reading)
        self.reading.setText(reading)
        self.reading.setToolTip(tip("\n".join([reading, *(f"{word}: {forms}" for word, forms in found.forms.items())])))
        name = self.fontMetrics().elidedText(rubric, Qt.TextElideMode.ElideRight, WIDEST_NAME)
        self.narrow.setText(literal(tr("Only in “{rubric}”", rubric=name)))
        self.narrow.setVisible(bool(rubric))
        set_or_hide(self.notice, "  ·  ".join(map(said, found.notes)))
        self._line.show()
        self.show()

    def show_fault(self, text: str) -> None:
        self._line.hide()
        set_or_hide(self.notice, text)
        self.show()
