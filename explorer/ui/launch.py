"""Starting the window, or saying plainly why it cannot start. Qt is imported only once that is known to be safe."""

from __future__ import annotations

import ctypes
import os
import sys
import threading
from pathlib import Path

from explorer.errors import ExplorerError
from explorer.messages import Message
from explorer.resources import shipped

# What Qt needs from a Linux system, and the Debian or Ubuntu package of each. Without the second group Qt aborts.
_LIBRARIES = {
    "libEGL.so.1": "libegl1", "libGL.so.1": "libgl1", "libfontconfig.so.1": "libfontconfig1",
    "libdbus-1.so.3": "libdbus-1-3", "libglib-2.0.so.0": "libglib2.0-0", "libxkbcommon.so.0": "libxkbcommon0",
}  # fmt: skip
_X11_LIBRARIES = {
    "libxcb-cursor.so.0": "libxcb-cursor0", "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-keysyms.so.1": "libxcb-keysyms1", "libxcb-shape.so.0": "libxcb-shape0",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
}  # fmt: skip


def has_display() -> bool:
    return sys.platform != "linux" or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")))


def missing_packages() -> list[str]:
    if sys.platform != "linux":
        return []
    on_x11 = os.environ.get("QT_QPA_PLATFORM", "xcb") == "xcb" and not os.environ.get("WAYLAND_DISPLAY")
    return [package for name, package in (_LIBRARIES | (_X11_LIBRARIES if on_x11 else {})).items() if not _loads(name)]


def _loads(library: str) -> bool:
    try:
        return bool(ctypes.CDLL(library))
    except OSError:
        return False


def launch(path: Path | None, sample: bool = False) -> int:
    if not has_display():
        raise ExplorerError(Message("There is no display for the window. “rubric-explorer demo” works without one."))
    if missing := missing_packages():
        advice = Message(
            "The window needs system libraries. On Debian or Ubuntu: sudo apt install {packages}",
            packages=" ".join(missing),
        )
        raise ExplorerError(advice)
    from PySide6.QtCore import QTimer
    from PySide6.QtGui import QIcon
    from PySide6.QtWidgets import QApplication

    from explorer.ui.file_opening import FileOpening
    from explorer.ui.main_window import MainWindow

    # Each call from Qt into Python waits this long for a busy thread, and a repaint makes many.
    sys.setswitchinterval(0.0005)
    application = QApplication(sys.argv[:1])
    application.setApplicationName("Rubric Explorer")
    application.setDesktopFileName("rubric-explorer")
    application.setWindowIcon(QIcon(str(shipped("resources", "icon.svg"))))
    window = MainWindow()
    sys.excepthook = lambda _, error, __: (
        window.close() if isinstance(error, KeyboardInterrupt) else window.failures.raised.emit(error)
    )
    threading.excepthook = lambda thread: window.failures.raised.emit(thread.exc_value)
    if sys.platform == "darwin":
        FileOpening(application).requested.connect(window.open_path)
    window.show()
    if path or sample:
        QTimer.singleShot(0, (lambda: window.open_path(path)) if path else window.open_sample)
    status = application.exec()
    window.wait_until_closed()
    return status
