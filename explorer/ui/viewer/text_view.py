"""A document's text with its highlights. Only what is on screen is ever painted, however long the document is."""

from __future__ import annotations

from collections.abc import Sequence

from PySide6.QtCore import QPoint, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QFont,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPalette,
    QResizeEvent,
    QTextCharFormat,
    QTextCursor,
)
from PySide6.QtWidgets import QPlainTextEdit, QTextEdit

from explorer.ui.kit.positions import Positions
from explorer.ui.kit.theme import colours
from explorer.ui.kit.translation import tr
from explorer.ui.viewer import highlights
from explorer.ui.viewer.highlights import Highlight

MARGIN = 26  # pixels around the text, which hold the bars and signs beside the passages
SERIFS = ["Georgia", "Noto Serif", "DejaVu Serif"]


class TextView(QPlainTextEdit):
    """All offsets that go in or come out are the stored text's. `PagesView` has the same interface."""

    scrolled = Signal()
    clicked = Signal(int)
    selection_changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._sought: tuple[int, int] | None = None  # kept in sight until a person goes elsewhere
        self.setReadOnly(True)
        self.setProperty("flat", True)
        self.setAccessibleName(tr("Document text"))
        self.setTextInteractionFlags(
            Qt.TextInteractionFlag.TextSelectableByMouse | Qt.TextInteractionFlag.TextSelectableByKeyboard
        )
        self.setTabChangesFocus(True)
        self.setUndoRedoEnabled(False)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        font = QFont(SERIFS, self.font().pointSize() + 2)
        font.setStyleHint(QFont.StyleHint.Serif)
        self.setFont(font)
        self.document().setDocumentMargin(MARGIN)
        palette = self.palette()
        palette.setColor(QPalette.ColorRole.Highlight, QColor(colours().accent))
        palette.setColor(QPalette.ColorRole.HighlightedText, QColor(colours().on_accent))
        palette.setColor(QPalette.ColorRole.Text, QColor(colours().prose))
        self.setPalette(palette)
        self.positions = Positions("")
        self.highlights: Sequence[Highlight] = ()
        self.verticalScrollBar().valueChanged.connect(lambda: self.scrolled.emit())
        self.selectionChanged.connect(self.selection_changed)
        self.verticalScrollBar().actionTriggered.connect(self._stop_seeking)
        self.cursorPositionChanged.connect(self._stop_seeking)

    def show_text(self, text: str) -> None:
        self.positions, self.highlights = Positions(text), ()
        self._stop_seeking()
        self.setPlainText(self.positions.shown)

    def set_highlights(self, marks: Sequence[Highlight]) -> None:
        self.highlights = marks
        self.setExtraSelections([self._in_strongest_ink(h) for h in marks if h.current and h.look != "rejected"])
        self.viewport().update()

    def _in_strongest_ink(self, h: Highlight) -> QTextEdit.ExtraSelection:
        cursor, style, made = QTextCursor(self.document()), QTextCharFormat(), QTextEdit.ExtraSelection()
        last = self.document().characterCount() - 1
        cursor.setPosition(min(self.positions.to_qt(h.start), last))
        cursor.setPosition(min(self.positions.to_qt(h.end), last), QTextCursor.MoveMode.KeepAnchor)
        style.setForeground(QColor(colours().strongest))
        made.cursor, made.format = cursor, style
        return made

    def selection(self) -> tuple[int, int] | None:
        cursor = self.textCursor()
        start, end = map(self.positions.from_qt, (cursor.selectionStart(), cursor.selectionEnd()))
        return (start, end) if start < end else None

    def clear_selection(self) -> None:
        if (cursor := self.textCursor()).hasSelection():
            cursor.clearSelection()
            self._put_cursor(cursor)

    def visible_span(self) -> tuple[int, int]:
        corners = QPoint(0, 1), self.viewport().rect().bottomRight()
        first, last = (self.positions.from_qt(self.cursorForPosition(corner).position()) for corner in corners)
        return first, last

    def reveal(self, start: int, end: int) -> None:
        """Scrolls only if the span is not all on screen, and then leaves a few lines of what comes before."""
        first, last = self.visible_span()
        cursor = QTextCursor(self.document())
        cursor.setPosition(self.positions.to_qt(start))
        self._put_cursor(cursor)
        if not (first <= start and end <= last):
            self.centerCursor()
            lines = self.viewport().height() // self.fontMetrics().lineSpacing()
            above = self.cursorRect().top() // self.fontMetrics().lineSpacing()
            self.verticalScrollBar().setValue(self.verticalScrollBar().value() + max(above - lines // 5, 0))
        self._sought = start, end

    def _stop_seeking(self) -> None:
        self._sought = None

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Another width breaks the lines elsewhere. A view that was out of sight gets its real one only now."""
        super().resizeEvent(event)
        if self._sought and not self.selection():
            self.reveal(*self._sought)

    def zoom(self, steps: int) -> None:
        font = self.font()
        font.setPointSize(min(max(font.pointSize() + steps, 7), 32))
        self.setFont(font)

    def _put_cursor(self, cursor: QTextCursor) -> None:
        place = self.verticalScrollBar().value()
        self.setTextCursor(cursor)
        self.verticalScrollBar().setValue(place)

    def rectangles(self, start: int, end: int) -> list[QRectF]:
        """The lines of a span that are on screen."""
        first, stop = self.positions.to_qt(start), self.positions.to_qt(end)
        block, found = self.firstVisibleBlock(), []
        if first > block.position():
            block = self.document().findBlock(first)
        while block.isValid() and block.position() < stop:
            place = self.blockBoundingGeometry(block).translated(self.contentOffset()).topLeft()
            if place.y() > self.viewport().height():
                break
            layout, base = block.layout(), block.position()
            for line in map(layout.lineAt, range(layout.lineCount())):
                a, b = max(first - base, line.textStart()), min(stop - base, line.textStart() + line.textLength())
                if a < b:
                    left, right = sorted((line.cursorToX(a)[0], line.cursorToX(b)[0]))  # type: ignore[index]
                    found.append(QRectF(left, line.y(), right - left, line.height()).translated(place))
            block = block.next()
        return found

    def _with_air(self, start: int, end: int) -> list[QRectF]:
        return [line.adjusted(-1, 0, 0, 0) for line in self.rectangles(start, end)]

    def paintEvent(self, event: QPaintEvent) -> None:
        first, last = self.visible_span()
        near = [h for h in self.highlights if h.end > first - 500 and h.start <= last]
        with QPainter(self.viewport()) as painter:
            highlights.paint(painter, near, self._with_air, colours())
            highlights.paint_margin(painter, near, self.rectangles, MARGIN - 12, colours())
        super().paintEvent(event)
        with QPainter(self.viewport()) as painter:
            highlights.paint_black(painter, near, self.rectangles, colours())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        if event.button() == Qt.MouseButton.LeftButton and not self.selection():
            self.clicked.emit(self.positions.from_qt(self.textCursor().position()))
