"""Under the overview: what the symbols mean, and what the current cell says in words."""

from __future__ import annotations

from collections.abc import Mapping
from html import escape

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from explorer.operations.viewing.rubric_overview import Detail
from explorer.store.cells import State
from explorer.ui.kit.translation import number, said, tr
from explorer.ui.kit.widgets import tip
from explorer.ui.table.overview_model import CONFIRMED, SYMBOLS, in_words, ink, state_name


class Legend(QLabel):
    """With how many documents are in each state for the current rubric."""

    def __init__(self) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.RichText)
        self.setWordWrap(True)
        self.setProperty("role", "quiet")
        self.setToolTip(tip(tr("The number counts passages. ✓ 1/3 means that a person has confirmed one of three.")))
        self.counts: Mapping[State, int] | None = None
        self.show_counts(None)

    def show_counts(self, counts: Mapping[State, int] | None) -> None:
        self.counts, entries = counts, []
        for state, symbol in (SYMBOLS | {State.FOUND: SYMBOLS[State.FOUND] + CONFIRMED}).items():
            name = state_name(state) + ("" if counts is None else f" ({number(counts.get(state, 0))})")
            words = escape(f" {name}   ").replace(" ", "&nbsp;")  # a line breaks only between entries
            entries.append(f'<span style="color: {ink(state)}">{symbol}</span>{words}')
        self.setText(" ".join(entries))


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
