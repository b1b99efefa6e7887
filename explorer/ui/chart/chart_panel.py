"""The chart with the strip above it, where it is folded, enlarged and saved, and where the method is chosen."""

from __future__ import annotations

from functools import partial
from pathlib import Path

from PySide6.QtCore import QSignalBlocker
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QComboBox, QSizePolicy, QWidget

from explorer.learning.settings import METHODS
from explorer.ui.chart.chart import Chart
from explorer.ui.kit import pickers
from explorer.ui.kit.commands import Command, Commands
from explorer.ui.kit.translation import said, tr
from explorer.ui.kit.widgets import bar, column, label, menu_button, tell, tip
from explorer.ui.state.session import Session

USUAL_HEIGHT, LARGE_HEIGHT = 112, 280  # pixels


class ChartPanel(QWidget):
    def __init__(self, session: Session, chart: Chart, commands: Commands) -> None:
        super().__init__()
        self._session, self.chart = session, chart
        self.enlarged = False
        commands.add(
            Command("chart", tr("Chart"), lambda: self.fold(not self.folded), checked=lambda: not self.folded),
            Command("enlarge", tr("Enlarge the chart"), self._enlarge, checked=lambda: self.enlarged),
            Command(
                "strips", tr("Chart all methods side by side"), self._toggle_strips, checked=lambda: chart.shows_strips
            ),
            Command("save chart", tr("Save the chart as a picture…"), self._save, when=lambda: chart.plot),
        )
        self._folder, self._enlarger = commands.button("chart", flat=True), commands.button("enlarge", flat=True)
        self.method = self._make_method()
        method_label = label(tr("Method"), "quiet")
        method_label.setBuddy(self.method)
        more = menu_button(tr("More"), commands.menu(self, "strips", "save chart"), flat=True)
        strip = bar(self._folder, None, method_label, self.method, self._enlarger, more, margin=1, height=0)
        self.setLayout(column(strip, chart, spacing=0))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        session.settings_changed.connect(self._show_method)
        self._show_method()
        self.fold(False)

    def _make_method(self) -> QComboBox:
        method = QComboBox()
        method.setMinimumWidth(90)  # it gives way on a narrow screen
        for name, title in METHODS.items():
            method.addItem(said(title), name)
        method.setToolTip(
            tip(
                tr(
                    "“Automatic” learns from all your decisions with a linear scorer of its own. The other methods "
                    "use the chosen classifier, which learns from document labels."
                )
            )
        )
        method.currentIndexChanged.connect(lambda: self._session.configure(method=method.currentData()))
        return method

    def _show_method(self) -> None:
        with QSignalBlocker(self.method):
            self.method.setCurrentIndex(self.method.findData(self._session.settings.method))

    @property
    def folded(self) -> bool:
        return self.chart.isHidden()

    def fold(self, folded: bool) -> None:
        self.chart.setHidden(folded)
        self.enlarged &= not folded
        self.chart.setFixedHeight(LARGE_HEIGHT if self.enlarged else USUAL_HEIGHT)
        self._folder.setText(("▸ " if folded else "▾ ") + tr("Chart"))
        self._enlarger.setText(tr("Shrink") if self.enlarged else tr("Enlarge"))

    def _enlarge(self) -> None:
        self.enlarged = not self.enlarged
        self.fold(False)

    def _toggle_strips(self) -> None:
        self.fold(False)
        self.chart.use_strips(not self.chart.shows_strips)

    def _save(self) -> None:
        suggested = pickers.documents_folder() / (tr("Chart") + ".png")
        if target := pickers.choose_target(self, tr("Save the chart"), suggested, tr("Picture") + " (*.png)"):
            self.chart.make_picture(partial(self._write, target))

    def _write(self, target: Path, picture: QImage) -> None:
        if picture.save(str(target)):
            self._session.notified.emit(tr("The chart is saved as {path}.", path=target))
        else:
            tell(self, tr("The picture could not be saved as {path}. Choose another folder.", path=target))
