"""“Compare methods”: trying classifiers and methods on the collection's own labels, and adopting the best."""

from __future__ import annotations

from collections.abc import Collection, Mapping

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QStackedWidget, QWidget

from explorer.errors import ExplorerError
from explorer.evaluation.comparison import Comparison
from explorer.learning.settings import AUTOMATIC, CLASSIFIERS, METHODS
from explorer.operations.models.evaluate import evaluate
from explorer.ui.dialogs.compare_results import CompareResults, contestant
from explorer.ui.dialogs.job_progress import JobProgress
from explorer.ui.kit.translation import said, tr
from explorer.ui.kit.widgets import Dialog, button, column, frame, having, label, literal, row
from explorer.ui.state.session import Session


def _boxes(titles: Mapping[str, str], ticked: Collection[str]) -> dict[str, QCheckBox]:
    return {key: having(QCheckBox(literal(said(title))), checked=key in ticked) for key, title in titles.items()}


def _ticked(boxes: Mapping[str, QCheckBox]) -> list[str]:
    return [key for key, box in boxes.items() if box.isChecked()]


def _choice(classifier: str, method: str) -> str:
    if method != AUTOMATIC:
        return contestant(classifier, method)
    return tr(
        "{method} ({classifier} for whole documents)",
        method=said(METHODS[method]),
        classifier=said(CLASSIFIERS[classifier]),
    )


class CompareDialog(Dialog):
    def __init__(self, parent: QWidget, session: Session) -> None:
        super().__init__(parent, tr("Compare methods"))
        self._session = session
        self._best: tuple[str, str] | None = None
        self._held_out = 0
        self.methods, self.classifiers = _boxes(METHODS, METHODS), _boxes(CLASSIFIERS, [session.settings.classifier])
        self.compare_button = button(tr("&Compare"), self._compare, primary=True)
        choices = frame(
            column(
                label(tr("Methods"), "title"),
                *self.methods.values(),
                having(label(tr("Classifiers"), "title"), minimumHeight=32, alignment=Qt.AlignmentFlag.AlignBottom),
                *self.classifiers.values(),
                label(tr("Each one adds to the wait."), "quiet", wrap=True),
                self.compare_button,
                None,
            )
        )
        about = tr(
            "Each method learns from some of your labelled documents and is tested on the others. "
            "Tick those to try, and press Compare. Nothing changes until you adopt a result."
        )
        self.advice = having(label(about, "quiet", wrap=True), alignment=Qt.AlignmentFlag.AlignCenter, margin=60)
        self.results, self.progress, self.pages = CompareResults(), JobProgress(session), QStackedWidget()
        self.verdict, self.adopt_button = label(wrap=True), button(tr("&Adopt the best"), self._adopt, primary=True)
        banner = frame(line := row(self.verdict, self.adopt_button, margin=8, spacing=12), "notice")
        line.setStretch(0, 1)
        self.pages.addWidget(frame(column(self.advice), "paper"))
        self.pages.addWidget(frame(figures := column(banner, self.results, spacing=8)))
        figures.setStretch(1, 1)
        self.arrange(middle := row(choices, self.pages, spacing=20), self.progress)
        middle.setStretch(1, 1)
        for box in (*self.methods.values(), *self.classifiers.values()):
            box.toggled.connect(self._check_choice)
        self.progress.running_changed.connect(choices.setDisabled)
        self.progress.failed.connect(self._refuse)
        self.finished.connect(self.progress.cancel)
        self.compare_button.setFocus()
        self.resize(1060, 680)

    def _check_choice(self) -> None:
        methods = _ticked(self.methods)
        self.compare_button.setEnabled(methods == [AUTOMATIC] or bool(methods and _ticked(self.classifiers)))

    def _refuse(self, error: ExplorerError) -> None:
        self.complain(said(error.message))

    def _compare(self) -> None:
        self.complain("")
        self.progress.start(evaluate, _ticked(self.classifiers), _ticked(self.methods), then=self._show)

    def _show(self, comparison: Comparison) -> None:
        self.pages.setCurrentIndex(int(bool(comparison.results)))
        if not comparison.results:
            remedy = tr("Label more documents or import a sheet of labels, and compare again.")
            self.advice.setText(f"{said(next(iter(comparison.lacks.values()), ''))}\n\n{remedy}")
            self.compare_button.setFocus()
            return
        self._best, self._held_out = comparison.best(), comparison.held_out
        self.results.show_comparison(comparison, self._session.tree)
        self.results.table.setFocus()
        self._show_verdict()

    def _show_verdict(self) -> None:
        settings = self._session.settings
        in_use = self._best == (settings.classifier, settings.method)
        self.adopt_button.setVisible(self._best is not None)
        self.adopt_button.setEnabled(not in_use)
        self.adopt_button.setText(tr("In use") if in_use else tr("&Adopt the best"))
        self.verdict.setText(
            tr(
                "Best: {name}. Tested on {n} document, by models that had not seen it. A few points' lead may be "
                "chance.",
                "Best: {name}. Tested on {n} documents, each by models that had not seen it. A few points' lead may "
                "be chance.",
                n=self._held_out,
                name=_choice(*self._best),
            )
            if self._best
            else tr("None of them found anything. Label more documents, or try others.")
        )

    def _adopt(self) -> None:
        assert self._best
        classifier, method = self._best
        self._session.configure(
            lambda _: self._show_verdict(), self._refuse, self, classifier=classifier, method=method
        )
