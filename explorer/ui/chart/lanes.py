"""The lanes of the chart: what each is called, how it is drawn, and what it says of one sentence."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import pairwise

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from explorer.arrays import Floats, Ints
from explorer.learning.settings import METHODS
from explorer.operations.viewing.inspection import Curves
from explorer.text.clauses import Outline
from explorer.ui.kit.theme import colours, tinted
from explorer.ui.kit.translation import said, tr
from explorer.ui.viewer.highlights import Highlight

SMOOTHING = 3.0  # pixels over which the curve is averaged, however many sentences they hold
NARROWEST_SECTION = 56  # pixels, so that it has room for a heading
CUT_AT_THE_END = Qt.TextElideMode.ElideRight


@dataclass(frozen=True)
class Plot:
    """All that the chart shows. Its one axis is the document's sentences."""

    outline: Outline
    passages: Sequence[Highlight]
    curves: Curves | None
    strips: Mapping[str, Ints]  # by method, the sentences that it marks
    colour: str
    cutoff: float
    has_rubric: bool
    headings: Mapping[int, str] | None = None  # by sentence, in the place of the outline's

    @property
    def sentences(self) -> int:
        return len(self.outline.starts)

    def x(self, box: QRectF, sentence: float) -> float:
        return box.left() + box.width() * sentence / self.sentences

    def block(self, box: QRectF, first: int, stop: int, least: float = 3) -> QRectF:
        left = self.x(box, first)
        return QRectF(left, box.top(), max(self.x(box, stop) - left, least), box.height())

    def heading(self, sentence: int) -> str:
        if self.headings is not None:
            return self.headings.get(sentence, "")
        return self.outline.clause_at(int(self.outline.starts[sentence]), int(self.outline.ends[sentence])).title


@dataclass(frozen=True)
class Lane:
    name: str
    share: float  # of the height
    draw: Callable[[QPainter, QRectF, Plot], None]
    meaning: str = ""
    reading: Callable[[Curves, int], str] = lambda *_: ""  # what it says of a sentence


def curve_lanes() -> list[Lane]:
    return [
        Lane(
            tr("Sections"), 2.1, _draw_sections,
            tr("The document from start to end, cut where its subject changes."),
        ),
        Lane(
            tr("Passages"), 1.6, _draw_passages,
            tr("The highlighted passages. Confirmed ones are filled."),
        ),
        Lane(
            tr("Fits the rubric"), 3, _draw_scores,
            tr("How well each sentence fits the rubric. What rises over the dashed line is suggested."), _read_score,
        ),
        Lane(
            tr("Same subject"), 2.6, _draw_similarity,
            tr("How alike the text is before and after each point (TextTiling). A dip is a change of subject."),
        ),
        Lane(
            tr("Inside or out"), 1.8, _draw_states,
            tr("Where the text enters the rubric and leaves it (hidden Markov model)."), _read_state,
        ),
    ]  # fmt: skip


def method_lanes() -> list[Lane]:
    meaning = tr("What this method would mark for the rubric.")
    return [Lane(said(title), 1, partial(_draw_strip, method), meaning) for method, title in METHODS.items()]


def _read_score(curves: Curves, sentence: int) -> str:
    if curves.scores is None or sentence >= len(curves.scores):
        return ""
    return tr("Here: {score} out of 100", score=round(100 * float(curves.scores[sentence])))


def _read_state(curves: Curves, sentence: int) -> str:
    if curves.states is None or sentence >= len(curves.states):
        return ""
    names = tr("Here: outside the rubric"), tr("Here: the rubric begins or ends"), tr("Here: inside the rubric")
    return names[round(2 * float(curves.states[sentence]))]


def _excuse(painter: QPainter, box: QRectF, plot: Plot, text: str) -> None:
    painter.setPen(QColor(colours().quiet))
    shown = text if plot.has_rubric else tr("Choose a rubric or a passage")
    painter.drawText(box.adjusted(0, -4, 0, 2), Qt.AlignmentFlag.AlignCenter, shown)


def main_boundaries(curves: Curves, sentences: int, apart: float) -> list[int]:
    """The sharpest changes of subject that lie so many sentences apart, with both ends of the document."""
    kept = [0, sentences]
    inside = (cut for cut in curves.boundaries.tolist() if 0 < cut <= len(curves.similarity))
    for cut in sorted(inside, key=lambda cut: curves.similarity[cut - 1]):
        if all(abs(cut - other) >= apart for other in kept):
            kept.append(cut)
    return sorted(kept)


def _draw_sections(painter: QPainter, box: QRectF, plot: Plot) -> None:
    """A long document has more sections than can be named, so the lesser ones are only notches."""
    if not plot.curves:
        return
    metrics = painter.fontMetrics()
    # On one line a heading may end in an ellipsis. On several, a section needs room for a long word.
    narrowest = NARROWEST_SECTION * (2 if box.height() > 3 * metrics.height() else 1)
    edges = main_boundaries(plot.curves, plot.sentences, plot.sentences * narrowest / max(box.width(), 1))
    painter.setPen(QColor(colours().text))
    for first, stop in pairwise(edges):
        block = plot.block(box, first, stop).adjusted(0, -1, -2, 1)
        painter.fillRect(block, tinted(colours().quiet, 0.16))
        room = block.adjusted(3, -2, -1, 0)
        # Words do not fill a line, so of several lines one is kept spare.
        lines = max(int(room.height()) // metrics.height() - 1, 1)
        words = (metrics.elidedText(word, CUT_AT_THE_END, int(room.width())) for word in plot.heading(first).split())
        name = metrics.elidedText(" ".join(words), CUT_AT_THE_END, int(room.width() * lines))
        painter.drawText(room, Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextWordWrap, name)
    for x in {round(plot.x(box, cut)) for cut in plot.curves.boundaries.tolist()}:
        painter.fillRect(QRectF(x, box.bottom() - 1, 1, 3), tinted(colours().quiet, 0.6))


def _draw_passages(painter: QPainter, box: QRectF, plot: Plot) -> None:
    for h in sorted(plot.passages, key=lambda h: h.current):
        block = plot.block(box, plot.outline.sentence_at(h.start), plot.outline.sentence_at(h.end - 1) + 1, least=4)
        painter.fillRect(block, tinted(h.colour, 1 if h.look in ("confirmed", "hit") else 0.35))
        painter.setPen(QColor(colours().text) if h.current else h.ink(colours()))
        painter.drawRect(block)


def _columns(box: QRectF, plot: Plot, values: Floats) -> tuple[list[float], list[float]]:
    """Edges and tops of at most one column a pixel. Each is as high as its highest sentence, so no peak is lost."""
    firsts = np.unique(np.linspace(0, len(values), max(int(box.width()), 1), endpoint=False).astype(int))
    edges = [plot.x(box, sentence) for sentence in [*firsts.tolist(), len(values)]]
    return edges, (box.bottom() - box.height() * np.maximum.reduceat(values, firsts)).tolist()


def _draw_scores(painter: QPainter, box: QRectF, plot: Plot) -> None:
    if not plot.curves:
        return
    if plot.curves.scores is None:
        _excuse(painter, box, plot, tr("This rubric has no model of its own"))
        return
    edges, tops = _columns(box, plot, plot.curves.scores)
    line = box.bottom() - box.height() * plot.cutoff
    for (left, right), top in zip(pairwise(edges), tops, strict=True):
        width = max(right - left - (right - left > 4), 2 if top <= line else 1)
        painter.fillRect(QRectF(left, top, width, box.bottom() - top), tinted(plot.colour, 1 if top <= line else 0.45))
    painter.setPen(QPen(QColor(colours().quiet), 1, Qt.PenStyle.DashLine))
    painter.drawLine(QLineF(box.left(), line, box.right(), line))


def smoothed(values: Floats, points: int) -> Floats:
    """A curve as so many points from 0 to 1, each the bell-weighted mean of the values near it."""
    fine = max(len(values) // points, 1)  # values to a point
    curve = np.interp(np.linspace(0, len(values) - 1, points * fine), np.arange(len(values)), values)
    curve = curve.reshape(points, fine).mean(axis=1)
    reach = int(3 * SMOOTHING)
    bell = np.exp(-0.5 * (np.arange(-reach, reach + 1) / SMOOTHING) ** 2)
    curve = np.convolve(np.pad(curve, reach, mode="edge"), bell / bell.sum(), "valid")
    return (curve - curve.min()) / max(float(np.ptp(curve)), 1e-6)  # type: ignore[no-any-return]


def _draw_similarity(painter: QPainter, box: QRectF, plot: Plot) -> None:
    if plot.curves and len(plot.curves.similarity) > 1 and box.width() > 2:
        heights = smoothed(plot.curves.similarity, int(box.width()))
        places = np.linspace(plot.x(box, 1), plot.x(box, plot.sentences - 1), len(heights))
        _trace(painter, box, places.tolist(), (box.bottom() - box.height() * heights).tolist(), colours().accent)


def _draw_states(painter: QPainter, box: QRectF, plot: Plot) -> None:
    if plot.curves and plot.curves.states is None:
        _excuse(painter, box, plot, tr("Needs examples in more documents"))
    elif plot.curves and plot.curves.states is not None:
        edges, tops = _columns(box, plot, plot.curves.states)
        steps = [x for pair in pairwise(edges) for x in pair]
        _trace(painter, box, steps, np.repeat(tops, 2).tolist(), plot.colour)


def _trace(painter: QPainter, box: QRectF, across: list[float], down: list[float], colour: str) -> None:
    """A line with a tint under it."""
    points = list(map(QPointF, across, down))
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(tinted(colour, 0.16))
    painter.drawPolygon(QPolygonF([QPointF(across[0], box.bottom()), *points, QPointF(across[-1], box.bottom())]))
    painter.setPen(QColor(colour))
    painter.drawPolyline(QPolygonF(points))
    painter.restore()


def _draw_strip(method: str, painter: QPainter, box: QRectF, plot: Plot) -> None:
    if method in plot.strips:
        for first, stop in plot.strips[method].tolist():
            painter.fillRect(plot.block(box, first, stop), QColor(plot.colour))
    elif method == "none":
        _excuse(painter, box, plot, tr("Needs examples in more documents"))
