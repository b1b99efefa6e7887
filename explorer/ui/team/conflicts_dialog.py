"""What reviewers disagree on, with both answers. One key settles each."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from explorer.operations.deciding import settling
from explorer.operations.viewing.records_of_work import Choice, Quarrel
from explorer.store.records import Kind
from explorer.ui.dialogs.small_dialogs import TableDialog
from explorer.ui.kit.translation import said, tr
from explorer.ui.kit.widgets import button, having, label, literal, row
from explorer.ui.state.session import Session

MOST_CHOICES = 4  # that get a button; any other is entered in the usual way
QUOTE = 700  # characters that are shown under the list


def _told(choice: Choice) -> str:
    return f"{choice.who}: {said(choice.decision)}"


def _in_full(quarrel: Quarrel) -> str:
    """The words of a passage, or else the values, which a button may cut short."""
    if quarrel.dispute.kind == Kind.PASSAGE:
        return " ".join(quarrel.row.text.split())
    return "\n".join(" ".join(_told(choice).split()) for choice in quarrel.choices)


class ConflictsDialog(TableDialog):
    """`show` opens one in the window."""

    def __init__(
        self, parent: QWidget, session: Session, quarrels: list[Quarrel], show: Callable[[Quarrel], object]
    ) -> None:
        super().__init__(
            parent,
            tr("Disagreements"),
            tr("Neither answer counts until one is kept. Press its number to keep it."),
            [tr("Document"), tr("Rubric"), tr("What"), tr("Who said what")],
            ([q.row.document, q.row.rubric, said(q.row.about), " · ".join(map(_told, q.choices))] for q in quarrels),
            tr("Open the document"),
            lambda place: show(quarrels[place]),
        )
        self._session, self._quarrels = session, quarrels
        self.quote = having(label(wrap=True), minimumHeight=5 * self.fontMetrics().lineSpacing())
        self.keepers = [having(button("", partial(self._keep, n)), autoDefault=False) for n in range(MOST_CHOICES)]
        for number, keeper in enumerate(self.keepers, 1):
            QShortcut(QKeySequence(str(number)), self).activated.connect(keeper.click)
        self.add_under_the_table(self.quote, row(*self.keepers, None))
        self.table.currentItemChanged.connect(self._show_current)
        self._show_current()
        self.resize(900, 520)

    def _current(self) -> Quarrel | None:
        place = self.table.currentIndex().row()
        return self._quarrels[place] if 0 <= place < len(self._quarrels) else None

    def _show_current(self) -> None:
        current = self._current()
        text = _in_full(current) if current else tr("Everything is settled.")
        self.quote.setText(text[:QUOTE] + "…" * (len(text) > QUOTE))
        choices = current.choices if current else []
        for number, keeper in enumerate(self.keepers):
            keeper.setVisible(number < len(choices))
            if number < len(choices):
                keeper.setText(literal(f"{number + 1}  ·  {_told(choices[number])[:50]}"))
        self.ok.setEnabled(bool(current and current.dispute.document))

    def _keep(self, number: int) -> None:
        if (current := self._current()) and number < len(current.choices):
            self._session.edit(settling.settle, current.dispute, current.choices[number].side)
            place = self._quarrels.index(current)
            self.table.takeTopLevelItem(place)
            del self._quarrels[place]
            self._show_current()
