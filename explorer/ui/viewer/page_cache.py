"""One document's pages for the view: opened, placed and drawn in the background, one piece at a time."""

from __future__ import annotations

import math
import weakref
from collections import OrderedDict
from collections.abc import Callable, Mapping
from functools import partial
from threading import RLock
from typing import TYPE_CHECKING, Any

import numpy as np
from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QImage

from explorer.arrays import Floats, Ints
from explorer.errors import ExplorerError
from explorer.operations.originals.unpacking import for_viewing
from explorer.operations.viewing.lookups import Lookups
from explorer.operations.viewing.quoting import Opened
from explorer.operations.workspace import Workspace
from explorer.ui.state.session import Session

if TYPE_CHECKING:
    from explorer.readers.layout.geometry import Rect
    from explorer.readers.paged.pages import Pages

KEPT_BYTES = 120_000_000  # of pictures: about six pages across a laptop's screen at 200%
KEPT_PLACED = 48  # fewer than `Pages` remembers, so that asking it about one of these never opens the file
MOST_PIXELS = 24_000_000  # of one picture; a page zoomed further is stretched


class _File:
    """The slow half. PDFium must not be left to the garbage collector, so the file is closed even if nobody waits."""

    pages: Pages

    def __init__(self) -> None:
        self._lock, self._closed = RLock(), False

    def unless_closed(self, work: Callable[[], Any]) -> Any:
        with self._lock:
            return None if self._closed else work()

    def open(self, workspace: Workspace, opened: Opened) -> list[tuple[float, float]]:
        from explorer.readers.paged.pages import Pages

        document = opened.document
        password = workspace.passwords.get(document.file, "")
        self.pages = Pages(
            document.kind, for_viewing(workspace, document), opened.text, opened.pages,
            Lookups(workspace.database).recognised_pages(document), password,
        )  # fmt: skip
        return [self.pages.size(page) for page in range(len(self.pages))]

    def draw(self, page: int, scale: float) -> QImage:
        scale = min(scale, math.sqrt(MOST_PIXELS / max(math.prod(self.pages.size(page)), 1)))
        picture = self.pages.render(page, scale)
        data, (width, height) = picture.tobytes(), picture.size
        return QImage(data, width, height, 3 * width, QImage.Format.Format_RGB888).convertToFormat(
            QImage.Format.Format_RGB32
        )

    def close(self) -> None:
        with self._lock:
            if not self._closed and hasattr(self, "pages"):
                self.pages.close()
            self._closed = True


class PageCache(QObject):
    """Pages count from 0, and lengths are points. No method waits: what has not arrived yet is empty."""

    loaded = Signal()  # `sizes` are known
    arrived = Signal()
    unavailable = Signal(object)

    def __init__(self, session: Session, opened: Opened) -> None:
        super().__init__()
        self.opened = opened
        self.sizes: list[tuple[float, float]] = []
        self.faults: dict[int, str] = {}  # why a page cannot be drawn
        self._session, self._file = session, _File()
        self._pictures: OrderedDict[int, tuple[float, QImage]] = OrderedDict()
        self._placed: OrderedDict[int, None] = OrderedDict()
        self._wanted: Mapping[int, float] = {}
        self._closed = False
        self._release = weakref.finalize(self, self._file.close)
        self._ask(partial(self._file.open, session.workspace, opened), self._take_sizes, self.unavailable.emit)

    def close(self) -> None:
        self._closed = True
        self._session.asker.forget(self, "pages")
        self._session.ask(self, "close", self._release, lambda _: None, lane="counts")

    def want(self, scales: Mapping[int, float]) -> None:
        """The pages on screen, with their pixels a point. Those wanted earlier and not yet begun are dropped."""
        self._wanted = dict(list(scales.items())[:KEPT_PLACED])
        for page in self._wanted:
            self.is_placed(page)
            if page in self._pictures:
                self._pictures.move_to_end(page)
        self._continue()

    def picture(self, page: int) -> QImage | None:
        """Perhaps at an earlier scale."""
        return self._pictures[page][1] if page in self._pictures else None

    def is_placed(self, page: int) -> bool:
        if page in self._placed:
            self._placed.move_to_end(page)
            self._file.pages.boxes(page)  # keeps it as fresh there as here
        return page in self._placed

    def boxes(self, page: int) -> tuple[Ints, Floats]:
        return self._file.pages.boxes(page) if self.is_placed(page) else (np.empty(0, np.int64), np.empty((0, 4)))

    def span(self, page: int) -> tuple[int, int]:
        length = len(self.opened.text)
        start, end = [*self.opened.pages[page : page + 2], length, length][:2]
        return start, end

    def rectangles(self, page: int, start: int, end: int) -> list[Rect]:
        first, stop = self.span(page)
        start, end = max(start, first), min(end, stop)
        if start >= end or not self.is_placed(page):
            return []
        return [rect for _, rect in self._file.pages.rectangles(start, end)]

    def turn(self, page: int) -> int:
        """The direction in which most of the page is read, in degrees clockwise."""
        _, boxes = self.boxes(page)
        if len(boxes) < 2:
            return 0
        across, down = np.median(np.diff(boxes[:, :2] + boxes[:, 2:], axis=0), axis=0)
        return 90 * round(math.atan2(down, across) / (math.pi / 2))

    def hit(self, page: int, x: float, y: float) -> tuple[int, bool] | None:
        """The nearest character, and whether the point lies past its middle in the direction of reading."""
        offset = self._file.pages.offset_at(page, x, y) if self.is_placed(page) else None
        if offset is None:
            return None
        offsets, boxes = self.boxes(page)
        place = int(np.searchsorted(offsets, offset))
        near = boxes[max(place - 1, 0) : place + 2]
        steps = np.diff((near[:, :2] + near[:, 2:]) / 2, axis=0)
        # The longer step may be a jump to another line.
        direction = min(steps, key=lambda step: float(np.hypot(*step)), default=np.array([1.0, 0.0]))
        along = int(abs(direction[1]) > abs(direction[0]))
        return offset, bool(((x, y)[along] - boxes[place, along::2].mean()) * direction[along] > 0)

    def _ask(
        self, work: Callable[[], Any], then: Callable[[Any], object], failed: Callable[[ExplorerError], object]
    ) -> None:
        self._session.ask(self, "pages", partial(self._file.unless_closed, work), then, failed=failed)

    def _continue(self) -> None:
        if self._closed or not self.sizes or self._session.asker.waits(self, "pages"):
            return
        for page, scale in self._wanted.items():
            if page in self.faults:
                continue
            failed = partial(self._take_fault, page)
            if page not in self._placed:
                self._ask(partial(self._file.pages.boxes, page), partial(self._take_boxes, page), failed)
                return
            if self._pictures.get(page, (0,))[0] != scale:
                self._ask(partial(self._file.draw, page, scale), partial(self._take_picture, page, scale), failed)
                return

    def _take_sizes(self, sizes: list[tuple[float, float]]) -> None:
        self.sizes = sizes
        self.loaded.emit()

    def _take_boxes(self, page: int, _: object) -> None:
        self._placed[page] = None
        if len(self._placed) > KEPT_PLACED:
            self._placed.popitem(last=False)
        self._announce()

    def _take_picture(self, page: int, scale: float, picture: QImage) -> None:
        self._pictures[page] = scale, picture
        for old in [other for other in self._pictures if other not in self._wanted]:
            if sum(kept.sizeInBytes() for _, kept in self._pictures.values()) > KEPT_BYTES:
                del self._pictures[old]
        self._announce()

    def _take_fault(self, page: int, error: ExplorerError) -> None:
        self.faults[page] = error.message
        self._announce()

    def _announce(self) -> None:
        self.arrived.emit()
        self._continue()
