"""What is known of the open document: its labels, suggested rubrics, catalogue fields and copies."""

from __future__ import annotations

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from explorer.text.language import language_name
from explorer.ui.kit.translation import said, tr
from explorer.ui.kit.widgets import column, label, row, set_or_hide
from explorer.ui.state.focus import Focus
from explorer.ui.state.session import Session

LISTED = 6  # rubrics or copies named before "and so many more"


class DocumentCard(QWidget):
    def __init__(self, session: Session, focus: Focus, button: QWidget) -> None:
        super().__init__()
        self._session, self._focus = session, focus
        self.labels, self.suggested, self.facts = (
            label(wrap=True),
            label("", "quiet", wrap=True),
            label("", "quiet", wrap=True),
        )
        self.facts.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.setLayout(
            column(first := row(self.labels, column(button, None)), self.suggested, self.facts, None, margin=10)
        )
        first.setStretch(0, 1)
        for signal in (focus.document_changed, session.changed, session.results_changed, session.documents_changed):
            signal.connect(self.refresh)
        self.refresh()

    def refresh(self) -> None:
        tree, key = self._session.tree, self._focus.document
        if not (document := self._session.look.document(key)):
            for own, text in ((self.labels, tr("No document is open.")), (self.suggested, ""), (self.facts, "")):
                set_or_hide(own, text)
            return
        entry = self._session.look.said_of([document.id], suggested=True)[document.id]
        own_labels, absent, suggested = (
            _some([tree[k].name for k in tree.most_specific(keys)])
            for keys in (entry.labels, entry.absent, entry.suggested)
        )
        copies = _some([copy.name for copy in self._session.look.duplicates_of(document)])
        lines = [
            tr("Labels: {rubrics}", rubrics=own_labels) if own_labels else tr("No labels"),
            absent and tr("Confirmed absent: {rubrics}", rubrics=absent),
            tr("Reviewed: all its passages are marked.") * entry.reviewed,
            tr("It has changed since it was reviewed.") * ("outdated" in entry.coverage),
            tr("Withheld from exports") * entry.withheld,
        ]
        date = self._session.look.described([document.id])[document.id].date
        kind = [document.kind.upper(), document.language and said(language_name(document.language)), date]
        facts = [
            "  ·  ".join(filter(None, kind)),
            *(f"{name}: {value}" for name, value in self._session.look.fields(document.id).items()),
            copies and tr("Identical to: {names}", names=copies),
        ]
        set_or_hide(self.labels, "\n".join(filter(None, lines)))
        set_or_hide(self.suggested, suggested and tr("Suggested: {rubrics}", rubrics=suggested))
        set_or_hide(self.facts, "\n".join(filter(None, facts)))


def _some(names: list[str]) -> str:
    shown = "; ".join(names[:LISTED])
    return tr("{names} and {n} more", names=shown, n=len(names) - LISTED) if len(names) > LISTED else shown
