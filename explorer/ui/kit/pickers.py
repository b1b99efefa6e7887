"""Asking the system for a file or a folder."""

from __future__ import annotations

from pathlib import Path

from platformdirs import user_documents_path
from PySide6.QtWidgets import QFileDialog, QWidget


def choose_folder(parent: QWidget, title: str, start: Path | None = None) -> Path | None:
    return _path(QFileDialog.getExistingDirectory(parent, title, str(start or "")))


def choose_file(parent: QWidget, title: str, kinds: str, start: Path | None = None) -> Path | None:
    return _path(QFileDialog.getOpenFileName(parent, title, str(start or ""), kinds)[0])


def choose_files(parent: QWidget, title: str, kinds: str = "") -> list[Path]:
    return [Path(name) for name in QFileDialog.getOpenFileNames(parent, title, "", kinds)[0]]


def choose_target(parent: QWidget, title: str, suggested: Path, kinds: str) -> Path | None:
    """The system asks before it gives an existing file. `kinds` is like `Web page (*.html);;Table (*.csv)`."""
    name, kind = QFileDialog.getSaveFileName(parent, title, str(suggested), kinds)
    if not name or f"*{Path(name).suffix.lower()})" in kinds:
        return _path(name)
    # A name that we complete has not been asked about, so it must be a new one.
    suffix = kind.partition("*")[2].rstrip(")") or suggested.suffix
    names = (Path(f"{name}{f' ({n})' if n > 1 else ''}{suffix}") for n in range(1, 1000))
    return next(path for path in names if not path.exists())


def _path(name: str) -> Path | None:
    return Path(name) if name else None


def documents_folder() -> Path:
    return folder if (folder := user_documents_path()).is_dir() else Path.home()
