"""A comparison's figures: for one experiment at a time, over all rubrics or for each."""

from __future__ import annotations

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QHeaderView, QTabWidget, QTreeWidget, QTreeWidgetItem, QWidget

from explorer.evaluation.comparison import EXPERIMENTS, Comparison, Result
from explorer.evaluation.measures import Figures
from explorer.learning.settings import CLASSIFIERS, METHODS
from explorer.operations.viewing.lookups import Tree
from explorer.ui.dialogs.compare_plot import ComparePlot, score
from explorer.ui.kit.translation import number, said, tr
from explorer.ui.kit.widgets import ElidedLabel, column, frame, having, label, row, tip

RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


def contestant(classifier: str, method: str) -> str:
    name = said(METHODS[method])
    return tr("{method}, {classifier}", method=name, classifier=said(CLASSIFIERS[classifier])) if classifier else name


def _table(name: str, heads: Sequence[str]) -> QTreeWidget:
    table = having(QTreeWidget(), rootIsDecorated=False, uniformRowHeights=True, accessibleName=name)
    table.setProperty("flat", True)
    table.setHeaderLabels(list(heads))
    table.header().setStretchLastSection(False)
    table.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
    table.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
    for place in range(1, len(heads)):
        table.headerItem().setTextAlignment(place, RIGHT)
    return table


def _add(table: QTreeWidget, name: str, cells: Sequence[str], about: str = "") -> None:
    item = QTreeWidgetItem(table, [name, *cells])
    item.setToolTip(0, tip(about or name))
    for place in range(len(cells)):
        item.setTextAlignment(place + 1, RIGHT)


def _cells(figures: Figures) -> list[str]:
    return [score(figures.precision), score(figures.recall), score(figures.f)]


class CompareResults(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._comparison: Comparison | None = None
        self._tree = Tree()
        self.results: list[Result] = []  # of the chosen experiment, best first
        self.experiment = having(QComboBox(), minimumContentsLength=20)
        self.experiment.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        for key, title in EXPERIMENTS.items():
            self.experiment.addItem(said(title), key)
        self.experiment.currentIndexChanged.connect(self._show_experiment)
        measures = tr("Precision"), tr("Recall"), tr("F")
        heads = [f"{kind}\n{measure}" for kind in (tr("Macro"), tr("Micro")) for measure in measures]
        self.table = _table(tr("Scores over all rubrics"), [tr("Method and classifier"), *heads])
        self.by_rubric = _table(tr("Scores by rubric"), [tr("Rubric"), *measures, tr("Examples")])
        self.table.currentItemChanged.connect(self._show_result)
        self._whose, self.plot = ElidedLabel("title"), ComparePlot()
        self._whose.setContentsMargins(6, 4, 6, 0)
        self.plot.chosen.connect(lambda place: self.table.setCurrentIndex(self.table.model().index(place, 0)))
        self.tabs = having(QTabWidget(), accessibleName=tr("Scores"))
        self.tabs.addTab(self.table, tr("All rubrics"))
        self.tabs.addTab(frame(column(self._whose, self.by_rubric, spacing=4), "paper"), tr("By rubric"))
        key = tr(
            "Out of 100. Precision: how much of what was marked is right. Recall: how much of what is there was found. "
            "F combines the two. Macro counts every rubric alike; micro counts every example alike."
        )
        self._figures = frame(column(self.tabs, self.plot, label(key, "quiet", wrap=True)))
        self.lack = having(label("", "quiet", wrap=True), alignment=Qt.AlignmentFlag.AlignCenter)
        title_label = label(tr("&Tested on"))
        title_label.setBuddy(self.experiment)
        self.setLayout(layout := column(top := row(title_label, self.experiment), self._figures, self.lack))
        top.setStretch(1, 1)
        for part in (self._figures, self.lack):
            layout.setStretchFactor(part, 1)

    def show_comparison(self, comparison: Comparison, tree: Tree) -> None:
        """It opens on the most telling experiment that could be run."""
        self._comparison, self._tree = comparison, tree
        ran = [place for place, key in enumerate(EXPERIMENTS) if key not in comparison.lacks]
        self.experiment.setCurrentIndex(max(ran, default=0))
        self._show_experiment()

    def _show_experiment(self) -> None:
        if not self._comparison:
            return
        key = self.experiment.currentData()
        self.results = sorted((r for r in self._comparison.results if r.experiment == key), key=lambda r: -r.macro.f)
        self.table.clear()
        for result in self.results:
            _add(self.table, contestant(result.classifier, result.method), _cells(result.macro) + _cells(result.micro))
        self.table.setCurrentIndex(self.table.model().index(0, 0))
        self._figures.setVisible(bool(self.results))
        self.lack.setVisible(not self.results)
        self.lack.setText(said(self._comparison.lacks.get(key, "")))

    def _show_result(self) -> None:
        place = self.table.currentIndex().row()
        self.by_rubric.clear()
        self.plot.show_results(self.results, place)
        if not (self._comparison and 0 <= place < len(self.results)):
            return
        result = self.results[place]
        self._whose.setText(contestant(result.classifier, result.method))
        for rubric in self._tree:
            if figures := result.rubrics.get(rubric.id):
                _add(self.by_rubric, rubric.path, [*_cells(figures), number(figures.support)])
            else:
                why = said(self._comparison.rubric_lacks.get(rubric.id, ""))
                _add(self.by_rubric, rubric.path, ["–", "–", "–", tr("too few")], why)
