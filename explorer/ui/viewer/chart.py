"""How the open document was decided, on one axis of sentences."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt, QTimer
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from explorer.arrays import Floats, Ints
from explorer.learning.settings import METHODS
from explorer.operations.viewing import inspection
from explorer.operations.viewing.inspection import Curves
from explorer.store import passages
from explorer.ui.kit.theme import colours, tinted
from explorer.ui.kit.translation import said, tr
from explorer.ui.kit.widgets import having, tip
from explorer.ui.state.focus import Focus
from explorer.ui.state.session import Session
from explorer.ui.viewer.viewer import Viewer

PAD, LEAST_HEIGHT = 6, 80  # pixels
LIST_WAIT = 150  # milliseconds in which a new list usually opens another document, which would waste a chart
Lane = tuple[str, float, Callable[[QPainter, QRectF], None]]  # its name, its share of the height, and its drawing


class Chart(QWidget):
    def __init__(self, session: Session, focus: Focus, viewer: Viewer) -> None:
        super().__init__()
        having(self, accessibleName=tr("Chart of the open document"), minimumHeight=LEAST_HEIGHT)
        self._session, self._focus, self._viewer = session, focus, viewer
        self.curves: Curves | None = None
        self.strips: dict[str, Ints] = {}
        self.shows_strips = False
        self._about: tuple[int | None, int | None] = None, None
        self._cutoff = 0.0
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setToolTip(
            tip(
                tr(
                    "The document runs from left to right; click to go there.\n"
                    "Score: how well each sentence fits the rubric. The dashed line is the cut-off.\n"
                    "Topics: how alike the text is on both sides of each point (TextTiling). Lines mark new topics.\n"
                    "State: outside, beginning or ending, and inside the rubric (hidden Markov model)."
                )
            )
        )
        focus.passage_changed.connect(self._follow)
        self._soon = QTimer(self, singleShot=True, interval=LIST_WAIT)
        self._soon.timeout.connect(self.recompute)
        focus.scope_changed.connect(self._follow)
        session.results_changed.connect(self.recompute)
        session.changed.connect(self._take_cutoff)
        viewer.scrolled.connect(self.update)
        viewer.changed.connect(self.update)

    def use_strips(self, wanted: bool) -> None:
        self.shows_strips = wanted
        self.setMinimumHeight(len(METHODS) * self.fontMetrics().height() + 2 * PAD if wanted else LEAST_HEIGHT)
        self.recompute()

    def showEvent(self, _: object) -> None:
        self.recompute()

    def _follow(self) -> None:
        if self._about != (self._focus.document, self._focus.subject):
            self.curves, self.strips = None, {}
            if self._focus.passage or self._about[0] != self._focus.document:
                self.recompute()
            else:
                self._about = self._focus.document, self._focus.subject
                self._session.asker.forget(self, "chart")
                self._soon.start()
                self.update()

    def recompute(self) -> None:
        self._soon.stop()
        if self._session.closed:
            return
        self._about = document, rubric = self._focus.document, self._focus.subject
        session, workspace = self._session, self._session.workspace
        self._take_cutoff()
        if not (document and self._sentences and self.isVisible()):
            session.asker.forget(self, "chart")
        elif self.shows_strips and rubric:
            session.ask(
                self, "chart", lambda: inspection.strips(workspace, document, rubric), self._take_strips, lane="models"
            )
        else:
            session.ask(
                self, "chart", lambda: inspection.curves(workspace, document, rubric), self._take_curves, lane="models"
            )

    def _take_curves(self, curves: Curves) -> None:
        self.curves = curves
        self.update()

    def _take_strips(self, strips: dict[str, Ints]) -> None:
        self.strips = strips
        self.update()

    def _take_cutoff(self) -> None:
        self._cutoff = passages.cutoffs(self._session.database).get(self._focus.subject or 0, 0)
        self.update()

    @property
    def _sentences(self) -> int:
        return len(self._viewer.opened.outline.starts) if self._viewer.opened else 0

    @property
    def _colour(self) -> str:
        subject = self._focus.subject
        return self._session.tree[subject].colour if subject and subject in self._session.tree else colours().accent

    def _lanes(self) -> list[Lane]:
        if self.shows_strips:
            return [(said(title), 1, partial(self._draw_strip, method=method)) for method, title in METHODS.items()]
        return [
            (tr("Score"), 3, self._draw_scores),
            (tr("Topics"), 2.4, self._draw_similarity),
            (tr("State"), 1.6, self._draw_states),
        ]

    def plot_area(self) -> QRectF:
        left = max(self.fontMetrics().horizontalAdvance(name) for name, _, _ in self._lanes()) + 20
        return QRectF(self.rect()).adjusted(left, PAD, -12, -PAD)

    def _x(self, box: QRectF, sentence: float) -> float:
        return box.left() + box.width() * sentence / self._sentences

    def paintEvent(self, _: QPaintEvent) -> None:
        c, area, lanes, own = colours(), self.plot_area(), self._lanes(), self._viewer.opened
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(c.paper))
            if not (own and self._sentences):
                return
            first, last = map(own.outline.sentence_at, self._viewer.view.visible_span())
            left, right = self._x(area, first), self._x(area, last + 1)
            painter.fillRect(QRectF(left, 0, max(right - left, 2), self.height()), tinted(c.quiet, 0.12))
            top, unit = area.top(), area.height() / sum(share for _, share, _ in lanes)
            for name, share, draw in lanes:
                box = QRectF(area.left(), top + 2, area.width(), share * unit - 4)
                painter.setPen(QColor(c.quiet))
                painter.drawText(QRectF(10, top, area.left(), share * unit), Qt.AlignmentFlag.AlignVCenter, name)
                painter.setPen(QColor(c.line))
                painter.drawLine(QLineF(box.bottomLeft(), box.bottomRight()))
                draw(painter, box)
                top += share * unit

    def _columns(self, box: QRectF, values: Floats | Ints, combine: np.ufunc) -> tuple[list[float], list[float]]:
        """Edges and heights of at most one column a pixel."""
        firsts = np.unique(np.linspace(0, len(values), max(int(box.width()), 1), endpoint=False).astype(int))
        edges = (box.left() + box.width() * np.append(firsts, len(values)) / self._sentences).tolist()
        return edges, [box.bottom() - box.height() * value for value in combine.reduceat(values, firsts).tolist()]

    def _excuse(self, painter: QPainter, box: QRectF, text: str) -> None:
        painter.setPen(tinted(colours().quiet, 0.8))
        painter.drawText(
            box.adjusted(0, -4, 0, 2),
            Qt.AlignmentFlag.AlignCenter,
            text if self._focus.subject else tr("Choose a rubric or a passage"),
        )

    def _draw_scores(self, painter: QPainter, box: QRectF) -> None:
        if self.curves and self.curves.scores is None:
            self._excuse(painter, box, tr("This rubric has no model of its own"))
        elif self.curves and self.curves.scores is not None:
            (edges, tops), line = (
                self._columns(box, self.curves.scores, np.maximum),
                box.bottom() - box.height() * self._cutoff,
            )
            for left, right, top in zip(edges, edges[1:], tops, strict=False):
                bar = QRectF(left, top, max(right - left - (right - left > 4), 1.5), box.bottom() - top)
                painter.fillRect(bar, tinted(self._colour, 1 if top <= line else 0.4))
            painter.setPen(QPen(QColor(colours().quiet), 1, Qt.PenStyle.DashLine))
            painter.drawLine(QLineF(box.left(), line, box.right(), line))

    def _draw_similarity(self, painter: QPainter, box: QRectF) -> None:
        if self.curves and len(values := self.curves.similarity):
            painter.setPen(tinted(colours().accent, 0.35 if len(self.curves.boundaries) < box.width() / 6 else 0.15))
            for x in {round(self._x(box, sentence)) for sentence in self.curves.boundaries.tolist()}:
                painter.drawLine(QLineF(x, box.top(), x, box.bottom()))
            edges, tops = self._columns(box, values / max(float(values.max()), 1e-6), np.minimum)
            self._trace(painter, list(zip(edges[1:], tops, strict=True)), colours().quiet)

    def _draw_states(self, painter: QPainter, box: QRectF) -> None:
        if self.curves and self.curves.states is None:
            self._excuse(painter, box, tr("Needs examples in more documents"))
        elif self.curves and self.curves.states is not None:
            edges, tops = self._columns(box, self.curves.states, np.maximum)
            self._trace(painter, [(x, top) for n, top in enumerate(tops) for x in edges[n : n + 2]], self._colour)

    def _trace(self, painter: QPainter, points: list[tuple[float, float]], colour: str) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QColor(colour))
        painter.drawPolyline(QPolygonF([QPointF(*point) for point in points]))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)

    def _draw_strip(self, painter: QPainter, box: QRectF, method: str) -> None:
        if method in self.strips:
            for first, stop in self.strips[method].tolist():
                left = self._x(box, first)
                painter.fillRect(
                    QRectF(left, box.top(), max(self._x(box, stop) - left, 2), box.height()), QColor(self._colour)
                )
        elif method == "none":
            self._excuse(painter, box, tr("Needs examples in more documents"))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._viewer.opened and self._sentences:
            area, outline = self.plot_area(), self._viewer.opened.outline
            sentence = int(
                np.clip((event.position().x() - area.left()) / area.width() * self._sentences, 0, self._sentences - 1)
            )
            self._viewer.view.reveal(int(outline.starts[sentence]), int(outline.ends[sentence]))

    mouseMoveEvent = mousePressEvent
