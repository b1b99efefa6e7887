"""Under the overview: what the symbols mean, and what the current cell says in words."""

from __future__ import annotations

from collections.abc import Mapping

from PySide6.QtWidgets import QWidget

from explorer.operations.overview import Detail
from explorer.store.overview import State
from explorer.ui.overview_model import CONFIRMED, SYMBOLS, in_words, ink, state_name
from explorer.ui.translation import number, said, tr
from explorer.ui.widgets import label, row, tip


class Legend(QWidget):
    """With how many documents are in each state for the current rubric."""

    def __init__(self) -> None:
        super().__init__()
        self.names = {state: label(role="quiet") for state in SYMBOLS}
        self._symbols = {state: label(symbol) for state, symbol in SYMBOLS.items()}
        self._symbols[State.FOUND].setText(f"{SYMBOLS[State.FOUND]} {CONFIRMED}")
        self._symbols[State.FOUND].setToolTip(tip(tr("A tick means that a person has confirmed a passage.")))
        entries = (row(self._symbols[state], self.names[state], spacing=4) for state in SYMBOLS)
        self.setLayout(row(*entries, None, spacing=14))
        self.setMinimumWidth(1)
        self.show_counts(None)

    def show_counts(self, counts: Mapping[State, int] | None) -> None:
        for state, name in self.names.items():
            self._symbols[state].setStyleSheet(f"color: {ink(state)};")
            name.setText(state_name(state) + ("" if counts is None else f" ({number(counts.get(state, 0))})"))


def explanation(detail: Detail) -> str:
    match detail.cell.state:
        case State.FOUND:
            return in_words(detail.cell)
        case State.ABSENT if detail.said_absent:
            return tr("A person has confirmed that this document does not have it.")
        case State.ABSENT:
            return tr("Confirmed absent: the document was reviewed, or a rubric above this one is confirmed absent.")
        case State.NOT_FULLY_READ:
            return tr("It may be in a part that was not read. {reason}", reason=said(detail.document.reason))
        case State.NOT_SEARCHED:
            return tr(
                "Not searched: the rubric has no examples in this language, or has not reached this document yet."
            )
    if detail.passage:
        return tr("Not found, which does not prove that it is absent. The nearest passage under the cut-off:")
    return tr("Not found, and nothing came close. Only reading the document can prove that it is absent.")
