"""How a row of the passage list is drawn: its standing and source, and a few lines of its words."""

from __future__ import annotations

from dataclasses import dataclass

from PySide6.QtCore import QEvent, QObject, QPointF, QRect, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPen, QResizeEvent, QTextLayout, QTextOption
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from explorer.operations.viewing.gist import Gist
from explorer.ui.kit.lazy_table import Index
from explorer.ui.kit.positions import Positions
from explorer.ui.kit.theme import colours, marker, tinted

LINE = Qt.ItemDataRole.UserRole
LEAST_ROWS = 7  # a row gives up its third line of words, if that is what it takes to show so many
SIDE, PAD = 10, 3  # pixels


@dataclass(frozen=True)
class PassageLine:
    badge: str
    colour: str
    status: str
    gist: Gist
    source: str  # the document
    place: str = ""  # its clause and page
    lead: str = ""  # what matters more than the source, such as the rubric's name or a note


def _line_height(metrics: QFontMetrics) -> int:
    """Some fonts ask for no air between their lines."""
    return max(metrics.height(), round(1.75 * metrics.capHeight()))


def row_height(metrics: QFontMetrics, lines: int = 2) -> int:
    return (lines + 1) * _line_height(metrics) + 2 * PAD + 1


class PassageDelegate(QStyledItemDelegate):
    def __init__(self, view: QListView) -> None:
        super().__init__(view)
        self._view, self._lines = view, 3
        view.viewport().installEventFilter(self)

    def eventFilter(self, _: QObject, event: QEvent) -> bool:
        if isinstance(event, QResizeEvent):
            lines = 3 if event.size().height() >= LEAST_ROWS * row_height(self._view.fontMetrics(), 3) else 2
            if lines != self._lines:
                self._lines = lines
                self._view.scheduleDelayedItemsLayout()
        return False

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(100, row_height(option.fontMetrics, self._lines))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        line, box, height = index.data(LINE), option.rect, _line_height(option.fontMetrics)
        painter.save()
        painter.setClipRect(box)
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(box, QColor(colours().selection))
        painter.setPen(QColor(colours().line))
        painter.drawLine(box.bottomLeft(), box.bottomRight())
        inner = box.adjusted(SIDE, PAD, -SIDE, -PAD)
        painter.setPen(QColor(colours().quiet if line.status == "rejected" else colours().text))
        _paint_gist(painter, inner.adjusted(0, height + 1, 0, 0), line.gist, option.font, self._lines)
        small = QFont(option.font)
        small.setPointSizeF(small.pointSizeF() * 0.9)
        painter.setFont(small)
        top = QRect(inner.left(), inner.top() + 1, inner.width(), height - 1)
        top.setLeft(_paint_badge(painter, top, line) + 6)
        _paint_source(painter, top, line)
        painter.restore()


def _paint_badge(painter: QPainter, box: QRect, line: PassageLine) -> int:
    """Filled if a person has spoken, and dashed if only a model has. Returns where it ends."""
    c = colours()
    badge = QRect(
        box.left(), box.top(), max(painter.fontMetrics().horizontalAdvance(line.badge) + 10, 24), box.height()
    )
    fill = {"confirmed": c.good, "rejected": c.quiet, "disputed": c.bad}.get(line.status)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen if fill else QPen(tinted(line.colour, 1), 1, Qt.PenStyle.DashLine))
    painter.setBrush(QColor(fill) if fill else marker(line.colour, 0.4, c))
    painter.drawRoundedRect(badge, 4, 4)
    painter.setPen(QColor(c.paper if fill else c.text))
    painter.drawText(badge, Qt.AlignmentFlag.AlignCenter, line.badge)
    return badge.right()


def _paint_source(painter: QPainter, box: QRect, line: PassageLine) -> None:
    """The place stands at the right, and the document's title takes the room that is left."""
    painter.setPen(QColor(colours().quiet))
    taken = _write(painter, box.adjusted(box.width() * 3 // 5, 0, 0, 0), line.place, Qt.AlignmentFlag.AlignRight)
    box = box.adjusted(0, 0, -taken - 8, 0)
    if line.lead:
        painter.setPen(QColor(colours().accent))
        box.setLeft(box.left() + _write(painter, box, line.lead) + 8)
    painter.setPen(QColor(colours().quiet))
    _write(painter, box, line.source)


def _write(painter: QPainter, box: QRect, text: str, side: Qt.AlignmentFlag = Qt.AlignmentFlag.AlignLeft) -> int:
    """Returns the width that it took."""
    shown = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, max(box.width(), 0))
    painter.drawText(box, Qt.AlignmentFlag.AlignVCenter | side, shown)
    return painter.fontMetrics().horizontalAdvance(shown)


def _paint_gist(painter: QPainter, box: QRect, gist: Gist, font: QFont, lines: int) -> None:
    positions, height = Positions(gist.text), _line_height(QFontMetrics(font))
    layout, wrapping = QTextLayout(positions.shown, font), QTextOption()
    wrapping.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    layout.setTextOption(wrapping)
    layout.setFormats([_bold(positions.to_qt(start), positions.to_qt(end)) for start, end in gist.stressed])
    dots = QFontMetrics(font).horizontalAdvance("…")
    layout.beginLayout()
    while layout.lineCount() < lines and (line := layout.createLine()).isValid():
        line.setLineWidth(box.width() - dots * (layout.lineCount() == lines))
        line.setPosition(QPointF(0, line.lineNumber() * height))
    layout.endLayout()
    layout.draw(painter, QPointF(box.topLeft()))
    last = layout.lineAt(layout.lineCount() - 1)
    if last.textStart() + last.textLength() < positions.to_qt(len(gist.text)):
        painter.setFont(font)
        painter.drawText(QPointF(box.left() + last.naturalTextWidth(), box.top() + last.y() + last.ascent()), "…")


def _bold(start: int, end: int) -> QTextLayout.FormatRange:
    span = QTextLayout.FormatRange()
    span.start, span.length = start, end - start
    style = span.format
    style.setFontWeight(QFont.Weight.Bold)
    span.format = style
    return span
