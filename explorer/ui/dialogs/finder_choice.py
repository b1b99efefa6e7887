"""The part of a rubric's dialog that says what finds its passages."""

from __future__ import annotations

from PySide6.QtWidgets import QComboBox, QLineEdit, QPlainTextEdit, QWidget

from explorer.ui.kit.translation import said, tr
from explorer.ui.kit.widgets import column, having
from explorer.values.personal import finders
from explorer.values.personal.finders import PATTERN, WORDS


class FinderChoice(QWidget):
    def __init__(self, finder: str) -> None:
        super().__init__()
        self.kind = having(QComboBox(), accessibleName=tr("Found by"))
        self.kind.addItem(tr("Learning, or a query"), "")
        chosen = next((own for own in (WORDS, PATTERN) if finder.startswith(own)), finder)
        for kind in dict.fromkeys(filter(None, [WORDS, PATTERN, *finders.BUILT_IN, chosen])):
            self.kind.addItem(said(finders.title(kind)), kind)
        self.kind.setCurrentIndex(self.kind.findData(chosen))
        typed = finder.removeprefix(chosen)
        self.words = having(
            QPlainTextEdit(typed if chosen == WORDS else ""),
            tabChangesFocus=True,
            maximumHeight=110,
            accessibleName=said(finders.title(WORDS)),
            placeholderText=tr("A name or a phrase on each line. It is found in any inflection."),
        )
        self.pattern = having(
            QLineEdit(typed if chosen == PATTERN else ""),
            accessibleName=said(finders.title(PATTERN)),
            placeholderText=tr("A regular expression, such as: {example}", example=r"EMP-\d{5}"),
        )
        self.setLayout(column(self.kind, self.words, self.pattern))
        self.kind.currentIndexChanged.connect(self._show_field)
        self._show_field()

    @property
    def learns(self) -> bool:
        return not self.kind.currentData()

    def finder(self) -> str:
        kind: str = self.kind.currentData()
        if kind == WORDS:
            return finders.of_words(self.words.toPlainText().splitlines())
        return kind + self.pattern.text() if kind == PATTERN else kind

    def _show_field(self) -> None:
        self.words.setVisible(self.kind.currentData() == WORDS)
        self.pattern.setVisible(self.kind.currentData() == PATTERN)
