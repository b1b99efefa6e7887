"""Find in the open document: plain letters, in any case, with or without diacritics."""

from __future__ import annotations

import re
from bisect import bisect_left
from itertools import islice

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QLineEdit

from explorer.text.words import fold
from explorer.ui.kit.theme import colours
from explorer.ui.kit.translation import tr
from explorer.ui.kit.widgets import button, having, label, row
from explorer.ui.viewer.highlights import Highlight

MOST_HITS = 5000  # in one document; the search runs again at every key
_ACCENTED = [chr(point) for block in (range(0xC0, 0x250), range(0x400, 0x500)) for point in block]
_PAIRS = {fold(one): one for one in "ßæœ"}  # letters that fold to two


def _pattern(wanted: str) -> re.Pattern[str]:
    def letter(own: str) -> str:
        twins = "".join(other for other in _ACCENTED if fold(other.lower()) == own)
        return f"[{re.escape(own)}{twins}][\u0300-\u036f]*" if own.isalpha() else re.escape(own)

    def piece(own: str) -> str:
        spelled_out = "".join(map(letter, own))
        return f"(?:{_PAIRS[own]}|{spelled_out})" if own in _PAIRS else spelled_out

    words = (re.findall("|".join([*_PAIRS, "."]), fold(word)) for word in wanted.lower().split())
    return re.compile(r"\s+".join("".join(map(piece, word)) for word in words), re.IGNORECASE)


class FindBar(QFrame):
    changed = Signal()
    moved = Signal(int, int)
    closed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "bar")
        self.field = having(
            QLineEdit(), placeholderText=tr("Find in this document"), accessibleName=tr("Find in this document")
        )
        self.count = label("", "quiet")
        steps = (
            button(tr("Previous"), lambda: self.step(-1), flat=True),
            button(tr("Next"), lambda: self.step(1), flat=True),
        )
        self.setLayout(row(self.field, self.count, *steps, button(tr("Close"), self.dismiss, flat=True), margin=4))
        self.spans: list[tuple[int, int]] = []
        self.current, self._text, self._from = 0, "", 0
        self.field.textChanged.connect(self._search)
        self.hide()

    def begin(self, offset: int) -> None:
        self._from = offset
        self.show()
        self.field.setFocus()
        self.field.selectAll()
        self._search()

    def show_text(self, text: str) -> None:
        self._text, self._from = text, 0
        self._find()

    def dismiss(self) -> None:
        self.hide()
        self._search()
        self.closed.emit()

    def step(self, by: int) -> None:
        if self.spans:
            self.current = (self.current + by) % len(self.spans)
            self.moved.emit(*self.spans[self.current])
        self._count()
        self.changed.emit()

    def highlights(self) -> list[Highlight]:
        colour = colours().hit
        return [Highlight(*span, colour, "hit", n == self.current) for n, span in enumerate(self.spans)]

    def _count(self) -> None:
        found = (
            tr("{place} of {total}", place=self.current + 1, total=len(self.spans)) if self.spans else tr("Not found")
        )
        self.count.setText(found if self.field.text().strip() else "")

    def _find(self) -> None:
        wanted = "" if self.isHidden() else self.field.text().strip()
        self.spans = [m.span() for m in islice(_pattern(wanted).finditer(self._text), MOST_HITS)] if wanted else []
        self.current = bisect_left(self.spans, (self._from, 0)) % max(len(self.spans), 1)
        self._count()

    def _search(self) -> None:
        self._find()
        self.step(0)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.step(-1 if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else 1)
        else:
            super().keyPressEvent(event)
