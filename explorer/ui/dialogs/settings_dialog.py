"""The collection's settings, with one control for each field of `Settings`."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import Field, dataclass, fields
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialogButtonBox,
    QDoubleSpinBox,
    QFrame,
    QGridLayout,
    QLineEdit,
    QScrollArea,
    QSpinBox,
    QTabWidget,
    QWidget,
)

from explorer.learning.settings import Settings
from explorer.ui.kit.translation import said, tr
from explorer.ui.kit.widgets import Dialog, column, frame, label, literal
from explorer.ui.state.session import Session

CONTROL_WIDTH = 220


@dataclass(frozen=True)
class Control:
    widget: QWidget
    read: Callable[[], Any]
    write: Callable[[Any], object]


def _control(setting: Field[Any]) -> Control:
    facts = setting.metadata
    if "choices" in facts:
        box = QComboBox()
        for value, title in facts["choices"].items():
            box.addItem(said(title), value)
        return Control(box, box.currentData, lambda value: box.setCurrentIndex(box.findData(value)))
    if "range" in facts:
        spin: Any = QSpinBox() if isinstance(setting.default, int) else QDoubleSpinBox(singleStep=0.05)
        spin.setRange(*facts["range"])
        return Control(spin, spin.value, spin.setValue)
    if isinstance(setting.default, bool):
        switch = QCheckBox()
        return Control(switch, switch.isChecked, switch.setChecked)
    line = QLineEdit(maxLength=2**31 - 1)  # the default would cut a pasted list short
    return Control(line, line.text, line.setText)


class SettingsDialog(Dialog):
    def __init__(self, parent: QWidget, session: Session) -> None:
        super().__init__(parent, tr("Settings of this collection"))
        self._session = session
        self.controls = {setting.name: _control(setting) for setting in fields(Settings)}
        self.tabs = QTabWidget()
        self.tabs.setAccessibleName(tr("Groups of settings"))
        for group in dict.fromkeys(setting.metadata["group"] for setting in fields(Settings)):
            own = [setting for setting in fields(Settings) if setting.metadata["group"] == group]
            self.tabs.addTab(self._page(own), literal(said(group)))
        note = tr("The defaults suit most collections. After a change, passages are found again; your decisions stay.")
        self.arrange(label(note, "quiet", wrap=True), self.tabs, ok=tr("Save"))
        self.restore = self.buttons.addButton(tr("Restore defaults"), QDialogButtonBox.ButtonRole.ResetRole)
        self.restore.setAutoDefault(False)
        self.restore.clicked.connect(lambda: self._show(Settings()))
        self._show(session.settings)
        # As shown: a spin box rounds, and a value that nobody touched must stay as it is.
        self._before = {name: control.read() for name, control in self.controls.items()}
        self.resize(760, 620)

    def _page(self, settings: list[Field[Any]]) -> QScrollArea:
        grid = QGridLayout()
        grid.setContentsMargins(16, 14, 16, 8)
        grid.setHorizontalSpacing(24)
        grid.setVerticalSpacing(12)
        for place, setting in enumerate(settings):
            widget, name = self.controls[setting.name].widget, said(setting.metadata["label"])
            widget.setAccessibleName(name)
            widget.setAccessibleDescription(explanation := said(setting.metadata["help"]))
            widget.setMinimumWidth(0 if isinstance(widget, QCheckBox) else CONTROL_WIDTH)
            words = column(label(name, "title", wrap=True), label(explanation, "quiet", wrap=True), spacing=1)
            grid.addLayout(words, place, 0)
            grid.addWidget(widget, place, 1, Qt.AlignmentFlag.AlignTop)
        grid.setColumnStretch(0, 1)
        grid.setRowStretch(len(settings), 1)
        page = QScrollArea(widgetResizable=True)
        page.setFrameShape(QFrame.Shape.NoFrame)
        page.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        page.setWidget(frame(grid, "paper"))
        return page

    def _show(self, settings: Settings) -> None:
        for name, control in self.controls.items():
            control.write(getattr(settings, name))

    def submit(self) -> None:
        changes = {name: own.read() for name, own in self.controls.items() if own.read() != self._before[name]}
        self._session.configure(lambda _: self.accept(), lambda e: self.complain(said(e.message)), self, **changes)
