"""Scrolling, zooming and painting a document's pages. `PagesView` adds the selection."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial, reduce

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent, QResizeEvent, QTransform, QWheelEvent
from PySide6.QtWidgets import QAbstractScrollArea, QFrame

from explorer.errors import ExplorerError
from explorer.operations.viewing.quoting import Opened
from explorer.ui.kit.theme import LIGHT, colours, tinted
from explorer.ui.kit.translation import said, tr
from explorer.ui.state.session import Session
from explorer.ui.viewer import highlights
from explorer.ui.viewer.highlights import Highlight
from explorer.ui.viewer.page_cache import PageCache
from explorer.ui.viewer.page_layout import PageLayout

ZOOM_STEP, ZOOM_STEPS = 1.15, range(-9, 11)  # from about a quarter of the width to four times it
NOTCH = 120  # of a mouse wheel, in Qt's eighths of a degree
LINE_STEP = 28  # pixels for an arrow key
_NOTICE = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap


class PageStrip(QAbstractScrollArea):
    scrolled = Signal()
    unavailable = Signal(object)  # an ExplorerError: the original is missing, changed or locked

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.setFrameShape(QFrame.Shape.NoFrame)
        # A bar that came and went would change the width, and with it the height that decides on the bar.
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.highlights: Sequence[Highlight] = ()
        self.overlays: list[Callable[[QPainter, int], None]] = []  # each paints over a page, on the strip
        self.cache: PageCache | None = None
        self.strip = PageLayout()
        self._session, self._notice = session, ""
        self._steps = self._wheeled = 0
        self._sought: tuple[int, int] | None = None  # to reveal once its page has been placed
        self.verticalScrollBar().actionTriggered.connect(self._stop_seeking)

    def show_document(self, opened: Opened) -> None:
        if self.cache and self.cache.sizes and self.cache.opened is opened:
            return
        self.close_document()
        self.cache, self._notice = PageCache(self._session, opened), tr("Opening the pages…")
        self.cache.loaded.connect(self._lay_out)
        self.cache.arrived.connect(self._take_page)
        self.cache.unavailable.connect(self._give_up)

    def close_document(self) -> None:
        if self.cache:
            self.cache.close()
        self.cache, self.highlights, self._sought, self._notice = None, (), None, ""
        self._lay_out()

    def set_highlights(self, own: Sequence[Highlight]) -> None:
        self.highlights = own
        self.viewport().update()

    def selection(self) -> tuple[int, int] | None:
        return None

    def area(self) -> QRectF:
        """The part of the strip that is on screen."""
        corner = self.horizontalScrollBar().value(), self.verticalScrollBar().value()
        return QRectF(self.viewport().rect().translated(*corner))

    def visible_span(self) -> tuple[int, int]:
        area, ends = self.area(), list[int]()
        if not (self.cache and (pages := self.strip.within(area))):
            return 0, 0
        for page in pages:
            offsets, boxes = self.cache.boxes(page)
            top, bottom = (self.strip.on_page(page, 0, y)[1] for y in (area.top(), area.bottom()))
            if len(seen := offsets[(boxes[:, 3] > top) & (boxes[:, 1] < bottom)]):
                ends += int(seen[0]), int(seen[-1]) + 1
            elif not len(offsets):
                ends += self.cache.span(page)
        ends = ends or [self.cache.span(pages[-1])[0]]
        return min(ends), max(ends)

    def reveal(self, start: int, end: int) -> None:
        """Scrolls only if the span is not all on screen, and then leaves a few lines of what comes before."""
        self._sought = start, end
        self._seek()

    def zoom(self, steps: int) -> None:
        self._steps = min(max(self._steps + steps, ZOOM_STEPS[0]), ZOOM_STEPS[-1])
        self._lay_out()

    def rectangles(self, start: int, end: int) -> list[QRectF]:
        """The lines of a span on the pages that are on screen, in the viewport's coordinates."""
        area = self.area()
        lines = (line for page in self.strip.within(area) for line in self._lines(page, start, end))
        return [line.translated(-area.topLeft()) for line in lines]

    def _lines(self, page: int, start: int, end: int) -> list[QRectF]:
        assert self.cache
        return [self.strip.on_strip(page, rect) for rect in self.cache.rectangles(page, start, end)]

    def _give_up(self, error: ExplorerError) -> None:
        self._notice = said(error.message)
        self.viewport().update()
        self.unavailable.emit(error)

    def _lay_out(self) -> None:
        """Keeps the same line at the top, and the same column in the middle."""
        old, area, view = self.strip, self.area(), self.viewport().size()
        self.strip = PageLayout(self.cache.sizes if self.cache else (), view.width(), ZOOM_STEP**self._steps)
        top, middle = 0.0, 0.5
        if len(old) and len(self.strip):
            page = old.page_at(area.top())
            before, after = old.frame(page), self.strip.frame(page)
            top = area.top() and after.top() + (area.top() - before.top()) * after.height() / before.height()
            middle = area.center().x() / old.width if old.width > view.width() else 0.5
        for bar, whole, shown, place in (
            (self.verticalScrollBar(), self.strip.height, view.height(), top),
            (self.horizontalScrollBar(), self.strip.width, view.width(), middle * self.strip.width - view.width() / 2),
        ):
            bar.setRange(0, max(whole - shown, 0))
            bar.setSingleStep(LINE_STEP)
            bar.setPageStep(max(shown - LINE_STEP, LINE_STEP))
            bar.setValue(round(place))
        self._take_page()

    def _take_page(self) -> None:
        self._seek()
        self.scrollContentsBy(0, 0)

    def _stop_seeking(self) -> None:
        self._sought = None

    def _seek(self) -> None:
        if not (self._sought and self.cache and len(self.strip) and self.isVisible()):
            return
        (start, end), area = self._sought, self.area()
        page = min((self.cache.opened.page_at(start) or 1), len(self.strip)) - 1
        if not self.cache.is_placed(page):
            if page not in self.strip.within(area):
                self.verticalScrollBar().setValue(int(self.strip.frame(page).top()))
            return
        self._sought, stop = None, self.cache.span(page)[1]
        # A span with nothing drawn, such as white space, is shown by what follows it or else by its page.
        lines = self._lines(page, start, end) or self._lines(page, start, stop)[:1] or [self.strip.frame(page)]
        whole = reduce(QRectF.united, lines)
        first = whole if whole.height() < 0.8 * area.height() else lines[0]
        if end > stop or whole.top() < area.top() or whole.bottom() > area.bottom():
            self.verticalScrollBar().setValue(int(first.top() - area.height() / 5))
        if whole.left() < area.left() or whole.right() > area.right():
            left = whole.left() if whole.width() < area.width() else lines[0].left()
            self.horizontalScrollBar().setValue(int(left) - LINE_STEP)

    def scrollContentsBy(self, _x: int, _y: int) -> None:
        self._request()
        self.viewport().update()
        self.scrolled.emit()

    def _request(self) -> None:
        if self.cache and self.isVisible():
            ratio = self.devicePixelRatioF()
            self.cache.want({page: self.strip.scales[page] * ratio for page in self.strip.within(self.area())})

    def resizeEvent(self, _: QResizeEvent) -> None:
        self._lay_out()

    def showEvent(self, _: object) -> None:
        self._lay_out()

    def wheelEvent(self, event: QWheelEvent) -> None:
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self._wheeled += event.angleDelta().y()
            if steps := int(self._wheeled / NOTCH):
                self._wheeled -= steps * NOTCH
                self.zoom(steps)
        else:
            super().wheelEvent(event)

    def paintEvent(self, _: QPaintEvent) -> None:
        self._request()  # the window may have moved to a screen of another density
        area, view = self.area(), self.viewport().rect()
        with QPainter(self.viewport()) as painter:
            painter.fillRect(view, QColor(colours().window))
            if not len(self.strip):
                painter.setPen(QColor(colours().quiet))
                painter.drawText(view.adjusted(40, 0, -40, 0), _NOTICE, self._notice)
                return
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.translate(-area.topLeft())
            for page in self.strip.within(area):
                self._paint_paper(painter, page)
                self._paint_marks(painter, page)
                for overlay in self.overlays:
                    overlay(painter, page)
            painter.resetTransform()
            self._paint_number(painter, self.strip.page_at(area.center().y()))

    def _paint_paper(self, painter: QPainter, page: int) -> None:
        assert self.cache
        frame = self.strip.frame(page)
        painter.fillRect(frame.adjusted(-1, -1, 1, 1), QColor(colours().line))
        painter.fillRect(frame, QColor(LIGHT.paper))
        if picture := self.cache.picture(page):
            self._print(painter, frame, picture)
        elif fault := self.cache.faults.get(page):
            painter.setPen(QColor(LIGHT.quiet))
            painter.drawText(frame.intersected(self.area()), _NOTICE, said(fault))

    def _print(self, painter: QPainter, frame: QRectF, picture: QImage) -> None:
        exact = picture.size().toSizeF() / self.devicePixelRatioF()
        # Stretching by a pixel of rounding would blur every letter.
        fits = abs(exact.width() - frame.width()) < 1.5
        painter.drawImage(QRectF(frame.topLeft(), exact) if fits else frame, picture)

    def _paint_marks(self, painter: QPainter, page: int) -> None:
        assert self.cache
        (first, stop), lines = self.cache.span(page), partial(self._lines, page)
        near = [h for h in self.highlights if h.end > first and h.start < stop]
        painter.save()
        # Like a marker pen: the letters stay black.
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Multiply)
        for line in lines(*(self.selection() or (0, 0))):
            painter.fillRect(line, tinted(LIGHT.accent, 0.4))  # paper is white in either theme
        painter.rotate(turn := self.cache.turn(page))
        upright = QTransform().rotate(-turn)

        def upright_lines(start: int, end: int) -> list[QRectF]:
            return [upright.mapRect(line).adjusted(-1, -1, 1, 2) for line in lines(start, end)]

        highlights.paint(painter, near, upright_lines, LIGHT)
        current = next((h for h in near if h.current and h.look != "rejected"), None)
        if current and (picture := self.cache.picture(page)):
            # Printed twice, the thin grey letters of a page come out darker than those around them.
            painter.setClipRegion(highlights.shape(upright_lines(current.start, current.end)))
            painter.rotate(-turn)
            self._print(painter, self.strip.frame(page), picture)
        painter.restore()
        margin = max(self.strip.frame(page).left(), self.area().left() - 6) + 16
        highlights.paint_margin(painter, near, lines, margin, LIGHT)
        highlights.paint_black(painter, near, lines, LIGHT)

    def _paint_number(self, painter: QPainter, page: int) -> None:
        text = tr("Page {page} of {total}", page=page + 1, total=len(self.strip))
        box = QRectF(0, 0, self.fontMetrics().horizontalAdvance(text) + 20, self.fontMetrics().height() + 8)
        box.moveBottomRight(QPointF(self.viewport().width() - 8, self.viewport().height() - 8))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QColor(colours().line))
        painter.setBrush(tinted(colours().window, 0.92))
        painter.drawRoundedRect(box, box.height() / 2, box.height() / 2)
        painter.setPen(QColor(colours().quiet))
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)
