"""Teaching a rubric with whole documents, likeliest first, over a curve of what is still being found."""

from __future__ import annotations

from dataclasses import dataclass
from functools import partial
from itertools import accumulate

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from explorer.errors import ExplorerError
from explorer.operations.deciding import document_queue
from explorer.operations.deciding.document_queue import LATEST, Harvest
from explorer.operations.viewing.lookups import Rubric
from explorer.operations.viewing.quoting import Opened
from explorer.store.records import Passage
from explorer.ui.dialogs.judging import Judging
from explorer.ui.kit.theme import colours
from explorer.ui.kit.translation import number, said, tr
from explorer.ui.kit.widgets import Dialog, column, frame, label
from explorer.ui.state.session import Session
from explorer.ui.viewer.highlights import Highlight

CURVE_HEIGHT = 84  # pixels


class HarvestCurve(QWidget):
    """Documents found against documents judged. It flattens as the rubric runs out."""

    def __init__(self) -> None:
        super().__init__()
        self.found = [0]  # after each answer
        self.setFixedHeight(CURVE_HEIGHT)
        self.setAccessibleName(tr("Documents found, against documents judged"))

    def show_harvest(self, harvest: Harvest) -> None:
        self.found = [0, *accumulate(int(present) for _, present in harvest.answers)]
        self.setAccessibleDescription(said(harvest.said()))
        self.update()

    def paintEvent(self, _: QPaintEvent) -> None:
        c, metrics, align = colours(), self.fontMetrics(), Qt.AlignmentFlag
        most_judged, most_found = max(len(self.found) - 1, LATEST), max(self.found[-1], LATEST // 2)
        left = max(map(metrics.horizontalAdvance, (tr("found"), number(most_found)))) + 8
        box = QRectF(self.rect()).adjusted(left, 4, -4, -metrics.height() - 2)
        points = [
            QPointF(box.left() + box.width() * judged / most_judged, box.bottom() - box.height() * found / most_found)
            for judged, found in enumerate(self.found)
        ]
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(c.quiet), 0.5))
            painter.drawLines([QLineF(box.bottomLeft(), box.topLeft()), QLineF(box.bottomLeft(), box.bottomRight())])
            painter.setPen(QColor(c.quiet))
            beside, below = QRectF(0, 0, left - 6, box.bottom()), QRectF(box.bottomLeft(), self.rect().bottomRight())
            painter.drawText(beside, align.AlignRight | align.AlignTop, number(most_found))
            painter.drawText(beside, align.AlignRight | align.AlignVCenter, tr("found"))
            painter.drawText(below, align.AlignHCenter | align.AlignBottom, tr("judged"))
            painter.drawText(below, align.AlignRight | align.AlignBottom, number(most_judged))
            painter.setPen(QPen(QColor(c.accent), 2))
            painter.drawPolyline(points)


@dataclass(frozen=True)
class _Turn:
    harvest: Harvest
    opened: Opened | None  # None when every document has been judged
    passages: list[Passage]


class QueueJudging(Judging):
    def __init__(self, session: Session, rubric: Rubric) -> None:
        curve, progress = HarvestCurve(), label(wrap=True)
        super().__init__(session, rubric, frame(column(progress, curve, spacing=2)))
        self.curve, self.progress, self._rubric = curve, progress, rubric
        self.document = 0
        self._answers: dict[int, bool] = {}
        self._go()

    def _go(self, document: int = 0) -> None:
        """To this document again, or else to the likeliest that is left."""
        session, rubric, family = self._session, self._rubric.id, self._session.tree.family(self._rubric.id)

        def read() -> _Turn:
            keys = [document] if document else document_queue.upcoming(session.workspace, rubric)
            harvest = document_queue.harvest(session.workspace, rubric)
            return _Turn(harvest, session.opened(keys[0]) if keys else None, session.look.passages_in(keys, family))

        self._shown = False
        session.ask(self, "text", read, self._take, failed=self.failed.emit)

    def _take(self, turn: _Turn) -> None:
        self._answers = dict(turn.harvest.answers)
        self.document = turn.opened.document.id if turn.opened else 0
        self.curve.show_harvest(turn.harvest)
        self.progress.setText(said(turn.harvest.said()))
        self.back.setEnabled(bool(self._before()))
        self._say_earlier(self._answers.get(self.document))
        for answer in (self.yes, self.no):
            answer.setEnabled(bool(turn.opened))
        self._marked = [Highlight(p.start, p.end, self._rubric.colour, p.status) for p in turn.passages]
        if not turn.opened:
            self.name.setText(tr("Every document has been judged."))
            self.view.show_text("")
            self._show_hits()
            return
        self._show(turn.opened)
        if best := max(turn.passages, key=lambda passage: passage.score, default=None):
            self.view.reveal(best.start, best.end)

    def _before(self) -> list[int]:
        keys = list(self._answers)
        return keys[: keys.index(self.document)] if self.document in keys else keys

    def _go_back(self) -> None:
        self._go(self._before()[-1])

    def _save(self, present: bool) -> None:
        def refused(error: ExplorerError) -> None:
            self._go(self.document)
            self.failed.emit(error)

        judge = partial(document_queue.judge, rubric=self._rubric.id, document=self.document, present=present)
        self._session.edit(judge, then=lambda _: self._go(), failed=refused, owner=self)


class QueueDialog(Dialog):
    def __init__(self, parent: QWidget, session: Session, rubric: int) -> None:
        super().__init__(parent, tr("Judge documents"))
        self.judging = QueueJudging(session, session.tree[rubric])
        self.judging.failed.connect(lambda error: self.complain(said(error.message)))
        self.arrange(self.judging)
        self.resize(860, 680)
        self.judging.setFocus()
