"""Which ones differ? A rubric's passages in groups with the same words, each against the standard."""

from __future__ import annotations

from functools import partial

from PySide6.QtGui import QColor, QKeySequence, QShortcut, QTextCharFormat
from PySide6.QtWidgets import QComboBox, QPlainTextEdit, QTextEdit, QTreeWidget, QTreeWidgetItem, QWidget

from explorer.operations.answering import comparing
from explorer.operations.answering.comparing import SameWording
from explorer.operations.deciding import decide
from explorer.store.records import Passage
from explorer.ui.kit.theme import colours, tinted
from explorer.ui.kit.translation import number, tr
from explorer.ui.kit.widgets import Dialog, ElidedLabel, button, column, having, label, row
from explorer.ui.state.focus import Focus
from explorer.ui.state.session import Session

MOST_ROWS, MOST_NAMES, OPENING = 2000, 12, 200  # groups listed, documents named, and characters of a group's row


class WordingsDialog(Dialog):
    def __init__(self, parent: QWidget, session: Session, focus: Focus) -> None:
        self._session, self._focus, self._rubric = session, focus, focus.rubric or 0
        super().__init__(parent, tr("Which ones differ? {rubric}", rubric=session.tree[self._rubric].name))
        self.groups: list[SameWording] = []
        self._standard = ""
        self.order = having(QComboBox(), accessibleName=tr("Order"))
        self.order.addItem(tr("Usual first"), "usual")
        self.order.addItem(tr("Unusual first"), "unusual")
        self.list = having(QTreeWidget(), rootIsDecorated=False, uniformRowHeights=True, accessibleName=tr("Wordings"))
        self.list.setHeaderLabels([tr("Copies"), tr("Confirmed"), tr("Wording")])
        self.summary, self.about, self.sources = (
            ElidedLabel(),
            label("", "quiet", wrap=True),
            label("", "quiet", wrap=True),
        )
        self.text = having(QTextEdit(), readOnly=True, accessibleName=tr("Wording"))
        self.confirm = button("", partial(self._decide, True), primary=True)
        self.reject_all, self.show_first = (
            button(tr("Reject (N)"), partial(self._decide, False)),
            button(tr("Open"), self._open),
        )
        self.pin, self.paste = (
            button(tr("Make it the standard"), self._pin),
            button(tr("Paste a standard…"), self._paste),
        )
        deciding = row(self.confirm, self.reject_all, self.show_first, None)
        right = column(row(self.pin, self.paste, None), self.about, self.text, self.sources, deciding)
        halves = row(column(row(self.summary, self.order), self.list), right, spacing=14)
        for half in (0, 1):
            halves.setStretch(half, 1)
        self.arrange(halves)
        self.resize(parent.window().size() * 0.9)
        for key, confirm in (("Y", True), ("N", False)):
            QShortcut(QKeySequence(key), self).activated.connect(partial(self._decide, confirm))
        self.list.currentItemChanged.connect(self._show_group)
        self.list.itemDoubleClicked.connect(self._open)
        self.order.currentIndexChanged.connect(lambda: self._read(0))
        self.summary.setText(tr("Comparing…"))
        self.list.setFocus()
        self._show_group()
        self._read(0)

    def _read(self, place: int) -> None:
        session, order, filters = self._session, self.order.currentData(), self._focus.narrowing.filters

        def read() -> tuple[list[SameWording], str]:
            among = set(session.table.select(filters).documents)
            return comparing.groups(session.database, self._rubric, order, among), comparing.standard(
                session.database, self._rubric
            )

        session.ask(self, "groups", read, lambda found: self._take(found[0], found[1], place), lane="counts")

    def _take(self, groups: list[SameWording], standard: str, place: int) -> None:
        self.groups, self._standard = groups[:MOST_ROWS], standard
        total = tr("{n} passage", "{n} passages", n=sum(len(group.passages) for group in groups))
        wordings = tr("{n} wording", "{n} wordings", n=len(groups))
        listed = tr("the first {count} are listed", count=MOST_ROWS) * (len(groups) > MOST_ROWS)
        self.summary.setText(", ".join(filter(None, (total, wordings, listed))))
        self.list.clear()
        for group in self.groups:
            confirmed = sum(passage.status == "confirmed" for passage in group.passages)
            QTreeWidgetItem(
                self.list,
                [
                    number(len(group.passages)),
                    f"✓ {confirmed}" * bool(confirmed),
                    (group.differs or group.text)[:OPENING],
                ],
            )
        for place_of_column in (0, 1):
            self.list.resizeColumnToContents(place_of_column)
        self.list.setCurrentIndex(self.list.model().index(min(place, len(self.groups) - 1), 0))
        self._show_group()

    def _current(self) -> SameWording | None:
        place = self.list.currentIndex().row()
        return self.groups[place] if 0 <= place < len(self.groups) else None

    def _show_group(self) -> None:
        group = self._current()
        for control in (self.confirm, self.reject_all, self.show_first, self.pin):
            control.setEnabled(bool(group))
        count = len(group.passages) if group else 1
        self.confirm.setText(tr("Confirm all {count} (Y)", count=count) if count > 1 else tr("Confirm (Y)"))
        names = [name.rpartition("/")[2] for name in group.documents] if group else []
        self.sources.setText(", ".join(names[:MOST_NAMES]) + " …" * (len(names) > MOST_NAMES))
        self.about.setText(
            tr("Against the standard: what it lacks is struck out, and what it adds is underlined.")
            if self._standard
            else tr("Choose a standard to see every other wording against it, word by word.")
        )
        self.text.clear()
        cursor = self.text.textCursor()
        for words, part in comparing.against(self._standard or group.text, group.text) if group else ():
            if part == "missing":
                cursor.insertText(" " * (not self.text.toPlainText()[-1:].isspace()), _look("same"))
            cursor.insertText(words, _look(part))
            cursor.insertText(" " * (part == "missing"), _look("same"))

    def _decide(self, confirm: bool) -> None:
        """A colleague's or an earlier decision is not overturned unread."""
        if group := self._current():
            place, undecided = (
                self.list.currentIndex().row(),
                [p for p in group.passages if p.status in ("suggested", "matched")],
            )
            self.list.setCurrentIndex(self.list.model().index(min(place + 1, len(self.groups) - 1), 0))
            if undecided:
                self._session.edit(
                    decide.decide, undecided, confirm, then=lambda _: self._mark(place, confirm), owner=self
                )

    def _mark(self, place: int, confirmed: bool) -> None:
        """Rows keep their places while the person works down them."""
        if item := self.list.topLevelItem(place):
            item.setText(1, f"✓ {len(self.groups[place].passages)}" if confirmed else "✕")

    def _open(self) -> None:
        if group := self._current():
            self.accept()
            self._focus.show_passage(group.passages[0])

    def _pin(self) -> None:
        if group := self._current():
            self._set_standard(group.passages[0])

    def _paste(self) -> None:
        dialog = _PasteDialog(self, self._standard)
        dialog.accepted.connect(lambda: self._set_standard(dialog.field.toPlainText()))
        dialog.open()

    def _set_standard(self, source: Passage | str) -> None:
        self._session.edit(comparing.set_standard, self._rubric, source, then=lambda _: self._read(0), owner=self)


class _PasteDialog(Dialog):
    def __init__(self, parent: QWidget, standard: str) -> None:
        super().__init__(parent, tr("The standard wording"))
        self.field = having(QPlainTextEdit(standard), accessibleName=tr("The standard wording"), tabChangesFocus=True)
        self.field.selectAll()
        self.arrange(
            label(tr("Paste your own clause. Leave it empty to have no standard."), wrap=True),
            self.field,
            ok=tr("Save"),
        )
        self.resize(560, 300)


def _look(part: str) -> QTextCharFormat:
    look = QTextCharFormat()
    if part != "same":
        colour = colours().bad if part == "missing" else colours().good
        look.setForeground(QColor(colour))
        look.setBackground(tinted(colour, 0.12))
        look.setFontStrikeOut(part == "missing")
        look.setFontUnderline(part == "added")
    return look
