"""Small building blocks. Whatever text they are given stays text, never markup."""

from __future__ import annotations

import html
from collections.abc import Callable
from functools import lru_cache
from typing import Literal, TypeVar

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import (
    QBoxLayout,
    QDialog,
    QDialogButtonBox,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QMenu,
    QMessageBox,
    QProgressBar,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

W = TypeVar("W", bound=QWidget)
Role = Literal["", "title", "quiet", "error", "notice"]
Part = QWidget | QLayout | None  # None is a stretch
PROGRESS_STEPS = 1000  # a bar counts in 32 bits, which a job's own total may exceed


def having(widget: W, **properties: object) -> W:
    """Sets Qt properties. Constructors take them too, but their type stubs leave out the inherited ones."""
    for name, value in properties.items():
        getattr(widget, f"set{name[0].upper()}{name[1:]}")(value)
    return widget


def label(text: str = "", role: Role = "", *, wrap: bool = False) -> QLabel:
    made = QLabel()
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setText(text)
    made.setProperty("role", role)
    made.setWordWrap(wrap)
    return made


def set_or_hide(own: QLabel, text: str) -> None:
    own.setText(text)
    own.setVisible(bool(text))


def set_progress(own: QProgressBar, done: int, total: int) -> None:
    """Without a total, the bar only shows that something is going on."""
    own.setRange(0, PROGRESS_STEPS if total else 0)
    own.setValue(PROGRESS_STEPS * done // total if total else 0)


class ElidedLabel(QLabel):
    """One line that takes the room there is."""

    def __init__(self, role: Role = "") -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setProperty("role", role)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def minimumSizeHint(self) -> QSize:
        return QSize(40, super().minimumSizeHint().height())

    def setText(self, text: str) -> None:
        super().setText(" ".join(text.split()))
        self.setToolTip(tip(text))

    def paintEvent(self, _: QPaintEvent) -> None:
        shown = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, self.width())
        with QPainter(self) as painter:
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignVCenter, shown)


def tip(text: str) -> str:
    """For a tooltip, which would otherwise take `<b>` in a file name for markup."""
    return f"<qt>{html.escape(text).replace(chr(10), '<br>')}</qt>" if text else ""


def literal(text: str) -> str:
    """For a menu, button or tab, where `&` would mark a key."""
    return " ".join(text.replace("&", "&&").split())


def button(text: str, pressed: Callable[[], object], *, primary: bool = False, flat: bool = False) -> QPushButton:
    made = QPushButton(text)
    made.setAutoDefault(False)
    made.setFlat(flat)
    made.setProperty("primary", primary)
    made.clicked.connect(lambda: pressed())
    return made


def menu_button(text: str, menu: QMenu, *, flat: bool = False) -> QPushButton:
    made = QPushButton(text + " ▾", flat=flat, autoDefault=False)
    made.setMenu(menu)
    return made


def as_tab(made: QPushButton) -> QPushButton:
    """One of a row of buttons that each show a page."""
    made.setCheckable(True)
    made.setProperty("role", "tab")
    return made


def switch(left: QPushButton, right: QPushButton) -> QWidget:
    """Two buttons joined into one control, of which one is down."""
    for made, role in ((left, "left"), (right, "right")):
        made.setCheckable(True)
        made.setProperty("role", role)
    return frame(row(left, right, spacing=0))


def _fill(layout: QBoxLayout, parts: tuple[Part, ...], margin: int, spacing: int) -> None:
    layout.setContentsMargins(margin, margin, margin, margin)
    layout.setSpacing(spacing)
    for part in parts:
        if part is None:
            layout.addStretch()
        elif isinstance(part, QLayout):
            layout.addLayout(part)
        else:
            layout.addWidget(part, int(isinstance(part, ElidedLabel) and isinstance(layout, QHBoxLayout)))


def row(*parts: Part, margin: int = 0, spacing: int = 6) -> QHBoxLayout:
    _fill(layout := QHBoxLayout(), parts, margin, spacing)
    return layout


def column(*parts: Part, margin: int = 0, spacing: int = 6) -> QVBoxLayout:
    _fill(layout := QVBoxLayout(), parts, margin, spacing)
    return layout


def frame(layout: QLayout, role: Literal["", "bar", "paper", "notice", "card"] = "") -> QFrame:
    made = QFrame()
    made.setProperty("role", role)
    made.setLayout(layout)
    return made


def scrolling(content: QWidget) -> QScrollArea:
    area = having(
        QScrollArea(), widgetResizable=True, frameShape=QFrame.Shape.NoFrame, focusPolicy=Qt.FocusPolicy.NoFocus
    )
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setWidget(content)
    return area


def bar(*parts: Part, spacing: int = 4, margin: int = 3, height: int = 36) -> QFrame:
    """The strip at the top of a panel."""
    made = frame(layout := row(*parts, spacing=spacing), "bar")
    layout.setContentsMargins(10, margin, 8, margin)
    made.setMinimumHeight(height)
    made.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
    return made


@lru_cache(maxsize=256)
def _swatch(colour: str) -> QPixmap:
    picture = QPixmap(48, 48)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(colour))
        painter.drawEllipse(QRectF(8, 8, 32, 32))
    return picture


def swatch(colour: str) -> QIcon:
    icon = QIcon(_swatch(colour))
    icon.addPixmap(_swatch(colour), QIcon.Mode.Selected)
    return icon


class Dialog(QDialog):
    """Show it with `open()`, which does not block. It deletes itself when it closes."""

    def __init__(self, parent: QWidget, title: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.fault = label("", "error", wrap=True)
        self.fault.hide()
        self.buttons = QDialogButtonBox()
        self.buttons.accepted.connect(self.submit)
        self.buttons.rejected.connect(self.reject)

    def arrange(self, *parts: Part, ok: str = "") -> None:
        """With `ok`, that button calls `submit` and there is Cancel; otherwise there is only Close."""
        if ok:
            self.ok = self.buttons.addButton(ok, QDialogButtonBox.ButtonRole.AcceptRole)
            self.ok.setDefault(True)
        standard = QDialogButtonBox.StandardButton
        self.buttons.addButton(standard.Cancel if ok else standard.Close).setAutoDefault(False)
        self.setLayout(column(*parts, self.fault, self.buttons, margin=16, spacing=10))

    def submit(self) -> None:
        self.accept()

    def complain(self, text: str) -> None:
        set_or_hide(self.fault, text)
        self.resize(self.width(), max(self.height(), self.heightForWidth(self.width())))


def tell(
    parent: QWidget | None, text: str, details: str = "", icon: QMessageBox.Icon = QMessageBox.Icon.Information
) -> QMessageBox:
    box = _box(parent, text, icon)
    box.setDetailedText(details)
    box.addButton(QMessageBox.StandardButton.Ok)
    box.open()
    return box


def ask(parent: QWidget, text: str, yes: str, then: Callable[[], object], *, harmless: bool = False) -> None:
    """Enter says yes only to what is harmless."""
    box, standard = _box(parent, text, QMessageBox.Icon.Question), QMessageBox.StandardButton
    agree = box.addButton(yes, QMessageBox.ButtonRole.AcceptRole)
    agree.clicked.connect(lambda: then())
    refuse = box.addButton(standard.Close if harmless else standard.Cancel)
    box.setDefaultButton(agree if harmless else refuse)
    box.open()


def _box(parent: QWidget | None, text: str, icon: QMessageBox.Icon) -> QMessageBox:
    box = QMessageBox(parent)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.setWindowTitle("Rubric Explorer")
    box.setIcon(icon)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(text)
    return box
