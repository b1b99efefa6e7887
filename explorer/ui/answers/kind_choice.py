"""The part of a rubric's dialog that gives it an answer."""

from __future__ import annotations

from PySide6.QtWidgets import QComboBox, QLineEdit, QWidget

from explorer.answers.showing import KINDS
from explorer.operations.viewing.lookups import Rubric
from explorer.ui.kit.translation import said, tr
from explorer.ui.kit.widgets import column, having


class KindChoice(QWidget):
    def __init__(self, rubric: Rubric | None) -> None:
        super().__init__()
        self.kind = having(QComboBox(), accessibleName=tr("Answer"))
        self.kind.addItem(tr("None: only passages"), "")
        for kind, title in KINDS.items():
            self.kind.addItem(said(title), kind)
        self.kind.setCurrentIndex(max(self.kind.findData(rubric.answer if rubric else ""), 0))
        self.choices = having(
            QLineEdit(rubric.choices if rubric else ""),
            accessibleName=tr("Options"),
            placeholderText=tr("Such as: consent needed; notice only; free"),
        )
        self.setLayout(column(self.kind, self.choices))
        self.kind.currentIndexChanged.connect(self._show_choices)
        self._show_choices()

    def properties(self) -> dict[str, str]:
        return {"answer": self.kind.currentData(), "choices": self.choices.text().strip()}

    def _show_choices(self) -> None:
        self.choices.setVisible(self.kind.currentData() == "choice")
