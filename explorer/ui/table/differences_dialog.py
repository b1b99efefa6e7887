"""Two documents side by side, with the words that differ highlighted."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from explorer.catalogue.differences import Difference
from explorer.operations.viewing import related
from explorer.ui.kit.theme import colours
from explorer.ui.kit.translation import said, tr
from explorer.ui.kit.widgets import Dialog, ElidedLabel, button, column, row
from explorer.ui.state.session import Session
from explorer.ui.viewer.highlights import Highlight
from explorer.ui.viewer.text_view import TextView


class DifferencesDialog(Dialog):
    def __init__(self, parent: QWidget, session: Session, old: int, new: int) -> None:
        super().__init__(parent, tr("Compare two documents"))
        self.differences: Sequence[Difference] = ()
        self._place = 0
        self.sides, self.summary, halves = (TextView(), TextView()), ElidedLabel(), []
        for view, key in zip(self.sides, (old, new), strict=True):
            opened, name = session.opened(key), ElidedLabel("title")
            name.setText(opened.document.name)
            view.setProperty("flat", False)
            view.show_text(opened.text)
            halves.append(column(name, view))
        self._steps = [
            button(tr("Previous difference"), partial(self._step, -1)),
            button(tr("Next difference"), partial(self._step, 1), primary=True),
        ]
        self.summary.setText(tr("Comparing…"))
        self.arrange(row(self.summary, *self._steps), row(*halves, spacing=12))
        self.resize(parent.window().size() * 0.92)
        session.ask(
            self,
            "differences",
            partial(related.compare, session.database, old, new),
            self._take,
            lane="counts",
            failed=lambda error: self.summary.setText(said(error.message)),
        )

    def _take(self, differences: Sequence[Difference]) -> None:
        self.differences = differences
        self.summary.setText(tr("Their words are the same."))
        for step in self._steps:
            step.setEnabled(len(differences) > 1)
        self._step(0)

    def _step(self, by: int) -> None:
        if not self.differences:
            return
        self._place = (self._place + by) % len(self.differences)
        self.summary.setText(tr("Difference {place} of {total}", place=self._place + 1, total=len(self.differences)))
        old = [(d.old_start, d.old_end) for d in self.differences]
        new = [(d.new_start, d.new_end) for d in self.differences]
        for view, spans, colour in zip(self.sides, (old, new), (colours().bad, colours().good), strict=True):
            view.set_highlights(
                [Highlight(*span, colour, "difference", n == self._place) for n, span in enumerate(spans)]
            )
            view.reveal(*spans[self._place])
