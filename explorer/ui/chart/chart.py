"""How the open document was decided, on one axis of sentences."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QEvent, QLineF, QPointF, QRectF, Qt, QTimer
from PySide6.QtGui import QColor, QFont, QHelpEvent, QImage, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QToolTip, QWidget

from explorer.arrays import Ints
from explorer.operations.exporting.picture_words import PictureWords, picture_words
from explorer.operations.viewing import inspection
from explorer.operations.viewing.inspection import Curves
from explorer.ui.chart.lanes import Lane, Plot, curve_lanes, method_lanes
from explorer.ui.kit.theme import colours, tinted
from explorer.ui.kit.translation import said, tr
from explorer.ui.kit.widgets import having, tip
from explorer.ui.state.focus import Focus
from explorer.ui.state.session import Session
from explorer.ui.state.standing import standing
from explorer.ui.viewer.viewer import Viewer

PAD = 4  # pixels
PICTURE = QRectF(0, 0, 1200, 400)  # saved at twice this size
QUOTE = 160  # characters of a sentence in the tooltip
LIST_WAIT = 150  # milliseconds in which a new list usually opens another document, which would waste a chart


class Chart(QWidget):
    def __init__(self, session: Session, focus: Focus, viewer: Viewer) -> None:
        super().__init__()
        having(self, accessibleName=tr("Chart of the open document"))
        self._session, self._focus, self._viewer = session, focus, viewer
        self.curves: Curves | None = None
        self.strips: dict[str, Ints] = {}
        self.shows_strips = False
        self._about: tuple[int | None, int | None] = None, None
        self._cutoff = 0.0
        self.setCursor(Qt.CursorShape.PointingHandCursor)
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
        self._cutoff = self._session.look.cutoff(self._focus.subject)
        self.update()

    @property
    def _sentences(self) -> int:
        return len(self._viewer.opened.outline.starts) if self._viewer.opened else 0

    @property
    def plot(self) -> Plot | None:
        if not (self._viewer.opened and self._sentences):
            return None
        rubric = self._session.tree.get(self._focus.subject or 0)
        marks = [h for h in self._viewer.view.highlights if h.is_passage or h.look == "hit"]
        colour = rubric.colour if rubric else colours().accent
        return Plot(self._viewer.opened.outline, marks, self.curves, self.strips, colour, self._cutoff, bool(rubric))

    def _lanes(self, whole: QRectF) -> list[tuple[Lane, QRectF]]:
        """Each with its place. Their names stand to the left."""
        lanes = method_lanes() if self.shows_strips else curve_lanes()
        left = max(self.fontMetrics().horizontalAdvance(lane.name) for lane in lanes) + 16
        area = whole.adjusted(left, PAD, -12, -PAD)
        top, unit, placed = area.top(), area.height() / sum(lane.share for lane in lanes), []
        for lane in lanes:
            placed.append((lane, QRectF(area.left(), top + 2, area.width(), lane.share * unit - 4)))
            top += lane.share * unit
        return placed

    def plot_area(self) -> QRectF:
        lanes = self._lanes(QRectF(self.rect()))
        return lanes[0][1] | lanes[-1][1]

    def paintEvent(self, _: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(colours().paper))
            if plot := self.plot:
                first, last = map(plot.outline.sentence_at, self._viewer.view.visible_span())
                on_screen = plot.block(self.plot_area().adjusted(0, -PAD, 0, PAD), first, last + 1)
                if first or last + 1 < plot.sentences:
                    painter.fillRect(on_screen, tinted(colours().accent, 0.12))
                self._draw(painter, QRectF(self.rect()), plot)

    def _draw(self, painter: QPainter, whole: QRectF, plot: Plot) -> None:
        small = QFont(self.font())
        small.setPointSizeF(small.pointSizeF() * 0.9)
        painter.setFont(small)
        for lane, box in self._lanes(whole):
            painter.setPen(QColor(colours().quiet))
            painter.drawText(
                QRectF(10, box.top() - 6, box.left(), box.height() + 12), Qt.AlignmentFlag.AlignVCenter, lane.name
            )
            painter.setPen(QColor(colours().line))
            painter.drawLine(QLineF(box.bottomLeft(), box.bottomRight()))
            lane.draw(painter, box, plot)

    def make_picture(self, then: Callable[[QImage], object]) -> None:
        """Large enough to print, under the names of the document and the rubric, and with no blacked-out word."""
        if (plot := self.plot) and (opened := self._viewer.opened):
            cuts = plot.curves.boundaries.tolist() if plot.curves else []
            self._session.start(
                picture_words,
                opened.document.id,
                self._focus.subject,
                [sentence for sentence in (0, *cuts) if sentence < plot.sentences],
                then=lambda words: then(self._picture(plot, words)),
                owner=self,
            )

    def _picture(self, plot: Plot, words: PictureWords) -> QImage:
        picture = QImage(PICTURE.size().toSize() * 2, QImage.Format.Format_RGB32)
        picture.setDevicePixelRatio(2)
        picture.fill(QColor(colours().paper))
        room = QRectF(10, 0, PICTURE.width() - 20, 2 * self.fontMetrics().height())
        title = self.fontMetrics().elidedText("  ·  ".join(words.names), Qt.TextElideMode.ElideRight, int(room.width()))
        with QPainter(picture) as painter:
            painter.setFont(self.font())
            painter.setPen(QColor(colours().text))
            painter.drawText(room, Qt.AlignmentFlag.AlignVCenter, title)
            self._draw(painter, PICTURE.adjusted(0, room.height(), 0, -PAD), replace(plot, headings=words.headings))
        return picture

    def _sentence_at(self, x: float) -> int:
        area = self.plot_area()
        return min(max(int((x - area.left()) / area.width() * self._sentences), 0), self._sentences - 1)

    def tip_at(self, point: QPointF) -> str:
        """What the lane means and, over the plot, what is under the pointer."""
        if not ((plot := self.plot) and (opened := self._viewer.opened)):
            return ""
        lane, box = min(self._lanes(QRectF(self.rect())), key=lambda placed: abs(placed[1].center().y() - point.y()))
        if point.x() < box.left():
            return lane.meaning
        sentence, tree = self._sentence_at(point.x()), self._session.tree
        start, end = int(plot.outline.starts[sentence]), int(plot.outline.ends[sentence])
        words = " ".join(opened.text[start : min(end, start + QUOTE)].split()) + "…" * (end > start + QUOTE)
        here = (p for p in self._viewer.passages if p.start < end and start < p.end and p.rubric in tree)
        lines = [
            said(opened.place(start, end)),
            tr("“{quote}”", quote=words),
            *(f"{tree[p.rubric].name}: {standing(self._session, p)}" for p in here),
            lane.reading(self.curves, sentence) if self.curves else "",
        ]
        return "\n".join(filter(None, lines)) + "\n\n" + lane.meaning

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ToolTip and isinstance(event, QHelpEvent):
            QToolTip.showText(event.globalPos(), tip(self.tip_at(QPointF(event.pos()))), self)
            return True
        return super().event(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if plot := self.plot:
            sentence = self._sentence_at(event.position().x())
            self._viewer.view.reveal(int(plot.outline.starts[sentence]), int(plot.outline.ends[sentence]))

    mouseMoveEvent = mousePressEvent
