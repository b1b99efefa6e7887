"""“What did we miss?”, from choosing the samples to the saved report."""

from __future__ import annotations

import re
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialogButtonBox, QFormLayout, QSpinBox, QStackedWidget, QTextBrowser, QWidget

from explorer.errors import ExplorerError
from explorer.operations.deciding import recall_checks
from explorer.operations.deciding.recall_checks import Report
from explorer.operations.viewing.lookups import Check
from explorer.ui.dialogs import check_report
from explorer.ui.dialogs.check_judging import CheckJudging
from explorer.ui.dialogs.job_progress import JobProgress
from explorer.ui.kit import pickers
from explorer.ui.kit.theme import colours
from explorer.ui.kit.translation import said, tr
from explorer.ui.kit.widgets import Dialog, ask, button, column, frame, having, label, row, set_or_hide
from explorer.ui.state.session import Session

LARGEST_SAMPLE = 20_000  # weeks of judging


class CheckDialog(Dialog):
    def __init__(self, parent: QWidget, session: Session, rubric: int) -> None:
        super().__init__(parent, tr("What did we miss?"))
        self._session, self._rubric = session, rubric
        self._check: Check | None = None
        self._report: Report | None = None
        self.progress, self.judging = JobProgress(session), CheckJudging(session, rubric)
        self.report_view = having(QTextBrowser(), openLinks=False, tabChangesFocus=True)
        self.report_view.setAccessibleName(tr("Report"))
        self.report_view.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.report_view.document().setDocumentMargin(20)
        self.intro = self._make_intro()
        self.pages = QStackedWidget()
        for page in (self.intro, self.judging, self.report_view):
            self.pages.addWidget(page)
        self.finish_button = button(tr("&Finish now…"), self._finish_early)
        self.save_button = button(tr("&Save the report…"), self._save, primary=True)
        for own in (self.finish_button, self.save_button):
            self.buttons.addButton(own, QDialogButtonBox.ButtonRole.ActionRole)
        self.saved = label("", "quiet", wrap=True)
        self.saved.hide()
        self.arrange(self.pages, self.saved)
        self.judging.completed.connect(self._offer_to_finish)
        for source in (self.judging, self.progress):
            source.failed.connect(self._refuse)
        self.progress.running_changed.connect(self._choices.setDisabled)
        self.finished.connect(self.progress.cancel)
        self.resize(860, 660)
        self._turn_to(self.intro)
        self._choices.setEnabled(False)
        session.ask(self, "check", partial(session.look.latest_check, rubric), self._take_latest)
        self._plan()

    def _make_intro(self) -> QWidget:
        self.found_sample, self.other_sample = (QSpinBox(minimum=1, maximum=LARGEST_SAMPLE) for _ in range(2))
        self.wanted = QSpinBox(minimum=10, maximum=99, singleStep=5, suffix=" %")
        self.wanted.setKeyboardTracking(False)
        self.wanted.setValue(round(100 * recall_checks.USUAL_RECALL))
        self.wanted.valueChanged.connect(self._plan)
        form = QFormLayout(fieldGrowthPolicy=QFormLayout.FieldGrowthPolicy.FieldsStayAtSizeHint)
        form.addRow(tr("The share that you must show was &found"), self.wanted)
        form.addRow(tr("Documents where it &was found"), self.found_sample)
        form.addRow(tr("Documents where it was n&ot found"), self.other_sample)
        self.start_button = button(tr("Start the &check"), self._start, primary=True)
        self.earlier, self.earlier_button = label(wrap=True), button("", self._take_up, primary=True)
        self._banner = frame(layout := row(self.earlier, self.earlier_button, margin=10, spacing=12), "notice")
        layout.setStretchFactor(self.earlier, 1)
        self._banner.hide()
        sizes = tr(
            "These samples show that share if the rubric clearly reaches it. You may judge fewer, "
            "but then even a good rubric may fail to show it."
        )
        heading = label(tr("How many will you judge?"), "title")
        self._choices = frame(
            column(
                heading, form, label(sizes, "quiet", wrap=True), row(self.start_button, None), self._banner, spacing=10
            )
        )
        steps = (
            tr("The program draws random documents: some where it found the rubric, and some where it did not."),
            tr("You read each one and say whether it has the rubric. You are not told which kind it is."),
            tr("A report estimates how many documents were missed, so that you know whether you can stop."),
        )
        lines = [row(label(f"{n}.", "quiet"), label(text, wrap=True)) for n, text in enumerate(steps, 1)]
        for line in lines:
            line.setStretch(1, 1)
            line.itemAt(0).setAlignment(Qt.AlignmentFlag.AlignTop)  # type: ignore[union-attr]
        title = tr("How much of “{rubric}” has been found?", rubric=self._session.tree[self._rubric].name)
        note = tr(
            "Each answer is saved at once, so you can close this window and go on later. "
            "The rubric keeps the passages that are checked until you let it learn again."
        )
        top = column(label(title, "title", wrap=True), *lines, label(note, "quiet", wrap=True), spacing=10)
        return frame(column(top, self._choices, self.progress, None, margin=24, spacing=24), "paper")

    def _plan(self) -> None:
        def take(sizes: tuple[int, int]) -> None:
            self.found_sample.setValue(sizes[0])
            self.other_sample.setValue(sizes[1])
            self.start_button.setEnabled(True)
            if not (self.wanted.hasFocus() or self._check):
                self.start_button.setFocus()

        self.start_button.setEnabled(False)
        plan = partial(recall_checks.plan, self._session.workspace, self._rubric, self.wanted.value() / 100)
        self._session.ask(self, "plan", plan, take, lane="counts", failed=self._refuse)

    def _turn_to(self, page: QWidget) -> None:
        self.complain("")
        self.pages.setCurrentWidget(page)
        self.finish_button.setVisible(page is self.judging)
        self.save_button.setVisible(page is self.report_view)
        page.setFocus()

    def _refuse(self, error: ExplorerError) -> None:
        self.complain(said(error.message))

    def _take_latest(self, check: Check | None) -> None:
        self._check = check if check and (check.answers or check.finished) else None
        self._choices.setEnabled(True)
        self._banner.setVisible(self._check is not None)
        self.start_button.setFocus()
        if check and check.finished:
            self.earlier.setText(tr("The last check was finished on {date}.", date=check.finished[:10]))
            self.earlier_button.setText(tr("Show its &report"))
        elif check and self._check:
            judged, total = sum(answer.present is not None for answer in check.answers), len(check.answers)
            self.earlier.setText(tr("A check is under way: {judged} of {total} judged.", judged=judged, total=total))
            self.earlier_button.setText(tr("&Go on with it"))
            self.start_button.setText(tr("Start a new &check…"))
            self.earlier_button.setFocus()
        for own in (self.start_button, self.earlier_button):
            own.setProperty("primary", (own is self.earlier_button) == bool(self._check and not self._check.finished))
            own.style().polish(own)

    def _take_up(self) -> None:
        if self._check and self._check.finished:
            self._read_report()
        elif self._check:
            self._judge(self._check)

    def _start(self) -> None:
        sizes = self.found_sample.value(), self.other_sample.value()
        begin = partial(
            self.progress.start, recall_checks.begin, self._rubric, self.wanted.value() / 100, sizes, then=self._judge
        )
        self.complain("")
        if self._check and not self._check.finished:
            ask(self, tr("A new check discards the answers of the one under way."), tr("Start a new check"), begin)
        else:
            begin()

    def _judge(self, check: Check) -> None:
        self._turn_to(self.judging)
        self.judging.resume(check)

    def _offer_to_finish(self) -> None:
        ask(
            self,
            tr("That was the last document. Your answers now become labels."),
            tr("Show the report"),
            self._finish,
            harmless=True,
        )

    def _finish_early(self) -> None:
        if left := len(self.judging.answers) - self.judging.judged:
            text = tr(
                "{n} document has no answer yet. The ranges will be wider, and the report will say so.",
                "{n} documents have no answer yet. The ranges will be wider, and the report will say so.",
                n=left,
            )
            ask(self, text, tr("Finish early"), self._finish)
        else:
            self._finish()

    def _finish(self) -> None:
        self._session.edit(
            recall_checks.finish, self._rubric, then=lambda _: self._read_report(), failed=self._refuse, owner=self
        )

    def _read_report(self) -> None:
        self._turn_to(self.report_view)
        self.save_button.setEnabled(False)
        self.report_view.setPlainText(tr("Working out the report…"))
        read = partial(recall_checks.latest_report, self._session.workspace, self._rubric)
        self._session.ask(self, "report", read, self._show_report, lane="counts", failed=self._refuse)

    def _show_report(self, report: Report) -> None:
        self._report = report
        self.save_button.setEnabled(True)
        self.report_view.setHtml(check_report.page(report, colours(), on_screen=True))

    def _save(self) -> None:
        assert self._report
        name = re.sub(r"[^\w -]", "_", self._session.tree[self._rubric].name)[:80]
        suggested = pickers.documents_folder() / f"{tr('Recall check')} - {name}.html"
        if path := pickers.choose_target(self, tr("Save the report"), suggested, f"{tr('Web page')} (*.html)"):
            self.complain("")
            self.saved.hide()
            self._session.edit(
                check_report.save, path, check_report.page(self._report), failed=self._refuse, owner=self,
                then=lambda _: set_or_hide(self.saved, tr("Saved as {path}", path=str(path))),
            )  # fmt: skip
