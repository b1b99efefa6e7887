"""The rows of the passage list, and how one is drawn."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Any

from PySide6.QtCore import QAbstractListModel, QModelIndex, QRect, QSize, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPen
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem

from explorer.errors import InputError
from explorer.operations.deciding.decide import decision_on
from explorer.store import passages
from explorer.store.records import Passage
from explorer.ui.kit.lazy_table import ROOT, Index
from explorer.ui.kit.theme import colours, tinted
from explorer.ui.kit.translation import said, tr
from explorer.ui.kit.widgets import tip
from explorer.ui.state.session import Session
from explorer.ui.state.standing import percentage, standing

LINE = Qt.ItemDataRole.UserRole
QUOTE, LEAD = 400, 45  # characters shown of a passage, and before a search hit


@dataclass(frozen=True)
class Line:
    badge: str
    colour: str
    status: str
    lead: str  # the words before a search hit
    hit: str
    quote: str
    source: str


class PassageModel(QAbstractListModel):
    """A row keeps its place when it is decided. Only rows below the cursor are ever replaced."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._listed: list[Passage] = []
        self.passages: list[Passage] = []  # as they stand now
        self.names_rubrics = False

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.passages)

    def show(self, found: list[Passage], kept: int = 0) -> None:
        """The first `kept` rows stay, with their new scores, and what repeats them is left out."""
        above: dict[int, list[Passage]] = {}
        for p in (*self.passages[:kept], *self._listed[:kept]):
            above.setdefault(p.document, []).append(p)
        fresh = [p for p in found if not any(_repeats(p, old) for old in above.get(p.document, ()))]
        scores = {(p.document, p.rubric, p.start, p.end): p.score for p in found if not p.decided}
        for n, p in enumerate(self.passages[:kept]):
            if not p.decided:
                self.passages[n] = replace(p, score=scores.get((p.document, p.rubric, p.start, p.end), p.score))
        if kept < len(self.passages):
            self.beginRemoveRows(QModelIndex(), kept, len(self.passages) - 1)
            del self.passages[kept:], self._listed[kept:]
            self.endRemoveRows()
        if fresh:
            self.beginInsertRows(QModelIndex(), kept, kept + len(fresh) - 1)
            self.passages += fresh
            self._listed += fresh
            self.endInsertRows()

    def take_decisions(self, documents: Collection[int], into: Collection[int]) -> None:
        """Shows the decisions that now lie on the rows of these documents. A hit shows those of the rubrics `into`."""
        rows = [n for n, p in enumerate(self._listed) if p.document in documents]
        decided: dict[int, list[Passage]] = {}
        keys = {self._listed[n].document for n in rows}
        for d in passages.of_documents(self._session.database, keys, None, ("confirmed", "rejected")) if keys else ():
            decided.setdefault(d.document, []).append(d)
        for n in rows:
            p = self._listed[n]
            own = [
                d
                for d in decided.get(p.document, ())
                if d.overlaps(p)
                and (d.rubric == p.rubric or (not p.rubric and (d.rubric in into if into else d.status == "confirmed")))
            ]
            if own:
                best = max(own, key=lambda d: min(d.end, p.end) - max(d.start, p.start))
                self.passages[n] = best if p.rubric else replace(p, status=best.status)
            else:
                self.passages[n] = replace(p, status="suggested", score=0) if p.decided else p
        if rows:
            self.dataChanged.emit(self.index(rows[0]), self.index(rows[-1]))

    def row_of(self, passage: Passage) -> int | None:
        return next((n for n, p in enumerate(self.passages) if _repeats(p, passage)), None)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if not index.isValid() or role not in (LINE, Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.ToolTipRole):
            return None
        line = self._line(index.row())
        if role == LINE:
            return line
        text = (
            f"{line.lead}{line.hit}{line.quote}\n{line.source}, {standing(self._session, self.passages[index.row()])}"
        )
        return tip(text) if role == Qt.ItemDataRole.ToolTipRole else text

    def _line(self, row: int) -> Line:
        session, p = self._session, self.passages[row]
        rubric = session.tree.get(p.rubric)
        try:
            own = session.opened(p.document)
        except InputError as error:
            return Line("", colours().quiet, "rejected", "", "", "", said(error.message))
        page, clause = own.page_at(p.start), own.outline.clause_at(p.start, p.end).title if p.end else ""
        parts = [
            rubric.name * self.names_rubrics if rubric else "",
            clause,
            tr("p. {page}", page=str(page)) if page and p.end else "",
            own.document.title,
        ]
        badge = {"confirmed": "✓", "rejected": "✕", "matched": "=" if rubric else f"#{row + 1}"}.get(p.status)
        badge = badge or "≈" * (not p.rubric) + (percentage(session, p) or f"#{row + 1}")
        if rubric and p.decided and (decision := decision_on(session.workspace, p)) and decision.note:
            parts.insert(0, tr("Note: {note}", note=decision.note[:QUOTE]))
        lead, hit, quote = "", "", own.text[p.start : min(p.end or QUOTE, p.start + QUOTE)]
        if not p.rubric and self._listed[row].status == "matched":
            lead = own.text[max(p.start - LEAD, own.outline.sentences_around(p.start, p.end)[0]) : p.start]
            lead = "…" + lead.partition(" ")[2] if len(lead) == LEAD else lead
            hit, quote = quote, own.text[p.end : p.end + QUOTE]
        colour = rubric.colour if rubric else colours().hit
        return Line(
            badge,
            colour,
            p.status,
            *map(_one_line, (lead, hit, quote)),
            "  ·  ".join(map(_one_line, filter(None, parts))),
        )  # type: ignore[call-arg]


def _one_line(text: str) -> str:
    return " ".join(f"|{text}|".split())[1:-1]


def _repeats(one: Passage, other: Passage) -> bool:
    return one.rubric == other.rubric and (one.overlaps(other) or one == other)


class PassageDelegate(QStyledItemDelegate):
    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(100, 2 * option.fontMetrics.height() + 8)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        line, c, box, height = index.data(LINE), colours(), option.rect, option.fontMetrics.height()
        painter.save()
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(box, QColor(c.selection))
        painter.setPen(tinted(c.line, 0.6))
        painter.drawLine(box.bottomLeft(), box.bottomRight())
        badge = QRect(
            box.left() + 10,
            box.center().y() - height // 2 - 1,
            option.fontMetrics.horizontalAdvance("≈99%") + 14,
            height + 4,
        )
        self._paint_badge(painter, badge, line)
        place = QRect(badge.right() + 12, box.top() + 3, box.right() - badge.right() - 20, height)
        font = QFont(option.font)
        font.setStrikeOut(line.status == "rejected")
        painter.setPen(QColor(c.quiet if line.status == "rejected" else c.text))
        rest = QRect(place)
        for text, bold in ((line.lead, False), (line.hit, True), (line.quote, False)):
            font.setBold(bold)
            painter.setFont(font)
            rest.setLeft(rest.left() + _write(painter, rest, text))
        small = QFont(option.font)
        small.setPointSizeF(small.pointSizeF() * 0.9)
        painter.setFont(small)
        painter.setPen(QColor(c.quiet))
        _write(painter, place.translated(0, height + 1), line.source)
        painter.restore()

    def _paint_badge(self, painter: QPainter, box: QRect, line: Line) -> None:
        c, decided = colours(), line.status in ("confirmed", "rejected")
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen if decided else QPen(QColor(line.colour), 1.2, Qt.PenStyle.DashLine))
        painter.setBrush(
            QColor(c.good if line.status == "confirmed" else c.quiet) if decided else tinted(line.colour, 0.14)
        )
        painter.drawRoundedRect(box, 4, 4)
        painter.setPen(QColor(c.paper if decided else c.text))
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, line.badge)


def _write(painter: QPainter, box: QRect, text: str) -> int:
    """Returns the width that it took."""
    shown = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, box.width())
    painter.drawText(box, Qt.AlignmentFlag.AlignVCenter, shown)
    return painter.fontMetrics().horizontalAdvance(shown)
