"""The Qt application around the window."""

from __future__ import annotations

import gc
import sys
import threading
from itertools import cycle
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from explorer.resources import shipped
from explorer.ui.file_opening import FileOpening, arguments_for_qt
from explorer.ui.main_window import MainWindow

COLLECTION_INTERVAL, FULL_COLLECTION = 1000, 60  # milliseconds, and how many turns there are to a full one


def make_window() -> MainWindow:
    # Each call from Qt into Python waits this long for a busy thread, and a repaint makes many.
    sys.setswitchinterval(0.0005)
    application = QApplication(arguments_for_qt())
    application.setApplicationName("Rubric Explorer")
    application.setDesktopFileName("rubric-explorer")
    application.setWindowIcon(QIcon(str(shipped("resources", "icon.svg"))))
    window = MainWindow()
    if sys.platform == "darwin":
        FileOpening(application).requested.connect(window.open_path)
    window.show()
    _collect_garbage_here(window)
    return window


def _collect_garbage_here(window: MainWindow) -> None:
    """Left to itself, Python collects in whichever thread is running, and a Qt object that dies there can crash."""
    gc.freeze()  # no collection need look through all that was imported
    gc.disable()
    turns, timer = cycle([1] * (FULL_COLLECTION - 1) + [2]), QTimer(window)
    timer.timeout.connect(lambda: gc.collect(next(turns)))
    timer.start(COLLECTION_INTERVAL)


def run(path: Path | None, sample: bool) -> int:
    window = make_window()
    report = window.failures.raised.emit
    sys.excepthook = lambda _, error, __: window.close() if isinstance(error, KeyboardInterrupt) else report(error)
    threading.excepthook = lambda thread: report(thread.exc_value)
    if path or sample:
        QTimer.singleShot(0, (lambda: window.open_path(path)) if path else window.open_sample)
    status = QApplication.exec()
    window.wait_until_closed()
    return status
