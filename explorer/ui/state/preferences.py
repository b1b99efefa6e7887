"""What the window remembers: its look, its layout, recent collections, and the place in each."""

from __future__ import annotations

import hashlib
import json
import os
from pathlib import Path
from typing import Any

from PySide6.QtCore import QByteArray, QSettings
from PySide6.QtWidgets import QSplitter

from explorer.places import home
from explorer.store import documents
from explorer.ui.workbench.workbench import Workbench

MOST_RECENT = 8


class Preferences:
    """It holds paths and numbers, never a document's text or a search."""

    def __init__(self) -> None:
        self._stored = QSettings(str(home() / "window.ini"), QSettings.Format.IniFormat)

    def get(self, name: str, default: Any = "") -> Any:
        try:
            return json.loads(str(self._stored.value(name, "")))
        except ValueError:
            return default

    def set(self, name: str, value: Any) -> None:
        self._stored.setValue(name, json.dumps(value))
        self._stored.sync()

    def get_state(self, name: str) -> QByteArray:
        return QByteArray(bytes.fromhex(self.get(name)))

    def set_state(self, name: str, state: QByteArray) -> None:
        self.set(name, bytes(state.data()).hex())

    def recent(self) -> list[Path]:
        return [Path(name) for name in self.get("recent", [])]

    def note_opened(self, path: Path) -> None:
        self.set("recent", [str(own) for own in dict.fromkeys([path, *self.recent()])][:MOST_RECENT])

    def remember(self, bench: Workbench) -> None:
        for own in bench.findChildren(QSplitter):
            if own.objectName() and own.isVisible():
                self.set_state(f"layout/{own.objectName()}", own.saveState())
        self.set("view", [bench.viewer.wants_pages, bench.chart.isHidden()])
        focus = bench.focus
        offset = focus.passage.start if focus.passage else bench.viewer.view.visible_span()[0]
        self.set(_place(bench), [focus.rubric, sorted(focus.pinned), focus.document, offset])

    def recall(self, bench: Workbench) -> None:
        for own in bench.findChildren(QSplitter):
            own.restoreState(self.get_state(f"layout/{own.objectName()}"))
        bench.viewer.wants_pages, hidden = self.get("view", [False, False])
        bench.chart.setHidden(hidden)
        rubric, pinned, document, offset = self.get(_place(bench), [None, [], None, 0])
        session, focus = bench.session, bench.focus
        bench.right.tree.tick(key for key in pinned if key in session.tree)
        focus.choose_rubric(rubric if rubric in session.tree else None)
        if documents.by_id(session.database, document or 0):
            focus.show_document(document)
            bench.viewer.go_to(offset)


def _place(bench: Workbench) -> str:
    return "place/" + hashlib.sha256(os.fsencode(bench.session.database.path)).hexdigest()[:16]
