"""What exports do with a rubric's passages: one choice of three."""

from __future__ import annotations

from PySide6.QtWidgets import QComboBox

from explorer.operations.viewing.lookups import Rubric, Tree
from explorer.ui.kit.translation import tr

HIGHLIGHTED, NOT_SHOWN, BLACKED_OUT = range(3)  # each lets less out than the one before


def treatments() -> list[str]:
    return [tr("Highlighted"), tr("Not shown (the text stays)"), tr("Blacked out (the text goes)")]


def treatment_of(tree: Tree, key: int | None) -> int:
    """By the rubric's own choice, or that of one above it."""
    return BLACKED_OUT if tree.is_blacked_out(key) else NOT_SHOWN if tree.is_internal(key) else HIGHLIGHTED


class TreatmentBox(QComboBox):
    def __init__(self, rubric: Rubric | None) -> None:
        super().__init__()
        self.addItems(treatments())
        self._internal = bool(rubric and rubric.internal)
        self._wanted = BLACKED_OUT if rubric and rubric.black_out else NOT_SHOWN if self._internal else HIGHLIGHTED
        self._least = HIGHLIGHTED
        self.setCurrentIndex(self._wanted)
        self.activated.connect(self._choose)

    def put_under(self, tree: Tree, parent: int | None) -> None:
        """A rubric cannot let out more than the one above it."""
        self._least = treatment_of(tree, parent)
        for place in range(self.count()):
            self.model().item(place).setEnabled(place >= self._least)  # type: ignore[attr-defined]
        self.setCurrentIndex(max(self._wanted, self._least))

    def _choose(self, place: int) -> None:
        self._wanted = place

    def properties(self) -> dict[str, bool]:
        """A name that was kept out of exports stays out of the log when its passages are blacked out."""
        blacked = self._wanted == BLACKED_OUT
        return {"internal": self._wanted == NOT_SHOWN or (blacked and self._internal), "black_out": blacked}
