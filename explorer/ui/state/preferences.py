"""What the window remembers: its look, its layout, recent collections, and the place in each."""

from __future__ import annotations

import json
from pathlib import Path
from typing import Any

from PySide6.QtCore import QByteArray, QSettings

from explorer.places import home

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
