"""One experiment's scores as bars: a group for each method, and in it a bar for each classifier."""

from __future__ import annotations

from collections.abc import Sequence

from PySide6.QtCore import QLineF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from explorer.evaluation.comparison import Result
from explorer.learning.settings import CLASSIFIERS, METHODS
from explorer.ui.kit.theme import colours, tinted
from explorer.ui.kit.translation import said, tr

WIDEST_BAR, GROUP_GAP, AXIS_WIDTH = 44, 14, 40  # pixels
Align = Qt.AlignmentFlag


def score(share: float) -> str:
    return str(round(100 * share))


class ComparePlot(QWidget):
    chosen = Signal(int)  # a place among the results

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Plot of the scores in the table"))
        self.setFixedHeight(13 * self.fontMetrics().height())
        self._results: Sequence[Result] = ()
        self._current = -1

    def show_results(self, results: Sequence[Result], current: int) -> None:
        self._results, self._current = results, current
        self.update()

    def _field(self) -> QRectF:
        line = self.fontMetrics().height()
        return QRectF(self.rect()).adjusted(AXIS_WIDTH, 2.6 * line, -10, -2.4 * line)

    def _groups(self) -> dict[str, QRectF]:
        field, methods = self._field(), [m for m in METHODS if any(r.method == m for r in self._results)]
        width = field.width() / max(len(methods), 1)
        return {m: QRectF(field.left() + n * width, field.top(), width, field.height()) for n, m in enumerate(methods)}

    def bars(self) -> dict[int, QRectF]:
        """By the results' places."""
        found, order = {}, ["", *CLASSIFIERS]
        most = max((sum(r.method == method for r in self._results) for method in METHODS), default=1)
        for method, group in self._groups().items():
            own = sorted((order.index(r.classifier), n) for n, r in enumerate(self._results) if r.method == method)
            width = min((group.width() - GROUP_GAP) / most, WIDEST_BAR)
            for column, (_, place) in enumerate(own):
                left, height = group.center().x() + (column - len(own) / 2) * width, self._results[place].macro.f
                found[place] = QRectF(
                    left + 1, group.bottom() - height * group.height(), width - 2, height * group.height()
                )
        return found

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for place, bar in self.bars().items():
            if bar.left() <= event.position().x() <= bar.right():
                self.chosen.emit(place)

    def paintEvent(self, _: QPaintEvent) -> None:
        c, field, line = colours(), self._field(), self.fontMetrics().height()
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(c.paper))
            painter.setPen(QColor(c.line))
            painter.drawRect(self.rect().adjusted(0, 0, -1, -1))
            for share in (0, 0.25, 0.5, 0.75, 1):
                y = field.bottom() - share * field.height()
                painter.setPen(QColor(c.line))
                painter.drawLine(QLineF(field.left(), y, field.right(), y))
                painter.setPen(QColor(c.quiet))
                painter.drawText(QRectF(0, y - line / 2, AXIS_WIDTH - 6, line), Align.AlignRight, score(share))
            painter.drawText(QRectF(10, 6, self.width(), line), Align.AlignLeft, tr("Macro F, out of 100"))
            for method, group in self._groups().items():
                under = QRectF(group.left(), group.bottom() + 3, group.width(), 2.2 * line)
                painter.drawText(under, Align.AlignHCenter | Qt.TextFlag.TextWordWrap, said(METHODS[method]))
            for place, bar in self.bars().items():
                self._paint_bar(painter, self._results[place], bar, place == self._current)

    def _paint_bar(self, painter: QPainter, result: Result, bar: QRectF, current: bool) -> None:
        c, metrics = colours(), self.fontMetrics()
        painter.fillRect(bar, QColor(c.paper))
        painter.fillRect(bar, tinted(c.accent, 1 if current else 0.3))
        painter.setPen(QColor(c.text))
        if current or bar.width() >= metrics.horizontalAdvance("00"):
            above = QRectF(bar.center().x() - 20, bar.top() - metrics.height(), 40, metrics.height())
            painter.fillRect(painter.boundingRect(above, Align.AlignCenter, score(result.macro.f)), QColor(c.paper))
            painter.drawText(above, Align.AlignCenter, score(result.macro.f))
        name = said(CLASSIFIERS.get(result.classifier, ""))
        if bar.width() >= metrics.ascent() and 0 < metrics.horizontalAdvance(name) <= bar.height() - 8:
            painter.save()
            painter.setPen(QColor(c.on_accent if current else c.text))
            painter.translate(bar.bottomLeft())
            painter.rotate(-90)
            painter.drawText(QRectF(4, 0, bar.height(), bar.width()), Align.AlignVCenter, name)
            painter.restore()
