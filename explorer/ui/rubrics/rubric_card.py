"""The chosen rubric: its slider, how good it is, what would help next, and why the current passage was suggested."""

from __future__ import annotations

from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QSlider, QWidget

from explorer.learning.summary import Summary
from explorer.operations.deciding import document_queue, rubric_edits
from explorer.operations.deciding.recall_checks import Report, finished_report
from explorer.operations.models.summaries import summary_under
from explorer.operations.viewing import inspection
from explorer.operations.viewing.lookups import Tally
from explorer.operations.viewing.nearest_example import nearest_example
from explorer.operations.viewing.verdicts import verdict
from explorer.ui.kit.commands import Commands
from explorer.ui.kit.translation import said, tr
from explorer.ui.kit.widgets import column, frame, having, label, row, set_or_hide
from explorer.ui.rubrics.notices import HeldNotice, MethodNotice, ShiftNotice
from explorer.ui.rubrics.rubric_tree import RubricTree
from explorer.ui.state.focus import Focus
from explorer.ui.state.session import Session
from explorer.values.personal import finders

NOTCHES = 10  # on each side of the model's own cut-off
WORDS = 10


class RubricCard(QWidget):
    def __init__(self, session: Session, focus: Focus, tree: RubricTree, commands: Commands) -> None:
        super().__init__()
        self._session, self._focus, self._tree = session, focus, tree
        self._languages: dict[str, int] = {}
        self._saving = False
        self._checked: Report | None = None  # the chosen rubric's latest finished check
        self.why, self.terms = label(wrap=True), label("", "quiet", wrap=True)
        self.example = label("", "quiet", wrap=True)
        self.name, self.quality, self.next_step = label("", "title", wrap=True), label(wrap=True), label(wrap=True)
        self.blind_spots, self.hint = label("", "notice", wrap=True), label("", "quiet", wrap=True)
        self.harvest = label(wrap=True)
        self.slider = having(
            QSlider(Qt.Orientation.Horizontal), minimum=-NOTCHES, maximum=NOTCHES, pageStep=5, tickInterval=NOTCHES
        )
        self.slider.setTickPosition(QSlider.TickPosition.TicksBelow)
        self.slider.setAccessibleName(tr("From fewer, surer passages to missing nothing"))
        self.slider.valueChanged.connect(self._slide)
        self.teach, self.check = commands.button("teach", tr("Teach")), commands.button("check")
        self.judge = commands.button("judge", tr("Judge documents"))
        self.shift, self.held = ShiftNotice(session, focus, commands), HeldNotice(session, focus)
        self.method_notice = MethodNotice(session)
        ends = row(label(tr("Fewer, surer"), "quiet"), None, label(tr("Miss nothing"), "quiet"))
        self._reach = frame(column(self.slider, ends, spacing=0))
        self._rubric = frame(column(self.name, self._reach, row(self.teach, self.judge), self.check))
        self._why = frame(column(label(tr("Why this passage"), "title"), self.why, self.example, spacing=2))
        heading = label(tr("How good is this rubric?"), "title", wrap=True)
        self._verdict = frame(column(heading, self.quality, self.harvest, self.blind_spots, self.next_step, spacing=4))
        self.setLayout(
            column(
                self.method_notice,
                self._rubric,
                self.held,
                self.shift,
                self._verdict,
                self._why,
                self.terms,
                self.hint,
                None,
                margin=10,
                spacing=10,
            )
        )
        for signal in (focus.scope_changed, session.changed, session.results_changed, tree.counted):
            signal.connect(self.refresh)
        for signal in (focus.scope_changed, session.results_changed):
            signal.connect(self._describe)
        for signal in (focus.scope_changed, session.changed, session.results_changed):
            signal.connect(self._find_check)
        focus.scope_changed.connect(self.harvest.hide)
        for signal in (focus.scope_changed, session.changed):
            signal.connect(self._find_harvest)
        focus.passage_changed.connect(self._explain)
        session.results_changed.connect(self._explain)
        session.documents_changed.connect(self._count_languages)
        self._count_languages()
        self._explain()
        self.refresh()

    def _count_languages(self) -> None:
        def take(found: dict[str, int]) -> None:
            self._languages = found
            self.refresh()

        self._session.ask(self, "languages", lambda: self._session.look.languages(), take, lane="counts")

    def _find_check(self) -> None:
        def take(report: Report | None) -> None:
            self._checked = report
            self.refresh()

        if key := self._focus.rubric:
            self._session.ask(
                self, "check", partial(finished_report, self._session.workspace, key), take, lane="counts"
            )

    def _find_harvest(self) -> None:
        """How often the likeliest documents were right says more of the list than the model's trial does."""

        def take(harvest: document_queue.Harvest) -> None:
            text = tr("In “Judge documents”: {figures}", figures=said(harvest.said()))
            set_or_hide(self.harvest, text if harvest.answers else "")

        if key := self._focus.rubric:
            read = partial(document_queue.harvest, self._session.workspace, key)
            self._session.ask(self, "harvest", read, take, lane="counts")

    def refresh(self) -> None:
        session, key = self._session, self._focus.rubric
        self._rubric.setVisible(bool(key))
        self._verdict.setVisible(bool(key))
        set_or_hide(
            self.hint,
            ""
            if key
            else tr("Click a rubric to see its passages and teach it. Tick several to keep them highlighted together."),
        )
        if not key:
            return
        rubric, tally = session.tree[key], self._tree.tallies.get(key, Tally())
        checked = self._checked if self._checked and self._checked.check.rubric == key else None
        own = verdict(session.tree, rubric, session.learned, tally, session.settings, self._languages, checked)
        self.name.setText(rubric.name)
        for teaching in (self._reach, self.teach, self.judge):
            teaching.setVisible(not (rubric.held or session.tree.has_only_finders(key)))
        set_or_hide(self.quality, said(own.quality))
        set_or_hide(self.next_step, own.next_step and tr("Next: {step}", step=own.next_step))
        set_or_hide(self.blind_spots, said(own.blind_spots))
        if not (self._saving or self.slider.isSliderDown()):
            with QSignalBlocker(self.slider):
                self.slider.setValue(round(rubric.reach * NOTCHES))

    def _slide(self) -> None:
        """While one position is being saved, those that follow it collapse into the last."""
        key, value = self._focus.rubric, self.slider.value()
        if key and not self._saving:
            self._saving = True

            def saved(_: object) -> None:
                self._saving = False
                if self._focus.rubric == key and self.slider.value() != value:
                    self._slide()
                self.refresh()

            def refused(error: Exception) -> None:
                self._saving = False
                self.refresh()
                self._session.failed.emit(error)

            self._session.edit(rubric_edits.slide, key, value / NOTCHES, then=saved, failed=refused, owner=self)

    def _describe(self) -> None:
        session, key = self._session, self._focus.rubric

        def show(terms: list[str]) -> None:
            words = "; ".join(map(said, terms[:WORDS]))
            set_or_hide(self.terms, words and tr("It looks for: {words}", words=words))

        session.asker.forget(self, "terms")
        summary = summary_under(session.settings, session.learned[key]) if key and key in session.learned else Summary()
        if key and summary.version and not summary.terms:
            session.ask(self, "terms", lambda: inspection.describe(session.workspace, key), show, lane="models")
        else:
            show(list(summary.terms))

    def _explain(self) -> None:
        session, p = self._session, self._focus.passage
        session.asker.forget(self, "why")
        session.asker.forget(self, "example")
        self.example.hide()
        self._why.setVisible(bool(p and p.rubric))
        if p and p.rubric in session.tree and p.status == "suggested":
            session.ask(self, "why", lambda: inspection.why(session.workspace, p), self._take_why, lane="models")
        elif p and p.rubric in session.tree:
            query = tr("It satisfies the rubric's query: {query}", query=session.tree[p.rubric].query)
            if finder := session.tree[p.rubric].finder:
                query = tr("Its finder matched it: {finder}", finder=said(finders.title(finder)))
            self.why.setText(query if p.status == "matched" else tr("A person decided it."))

    def _take_why(self, why: list[str]) -> None:
        self.why.setText("; ".join(map(said, why[:WORDS])) or tr("Its place and its neighbours, more than its words."))
        if passage := self._focus.passage:
            find = partial(nearest_example, self._session.workspace, passage, bool(why))
            self._session.ask(self, "example", find, self._take_example, lane="models")

    def _take_example(self, quote: str) -> None:
        self.example.setText(tr("Nearest confirmed example: “{quote}”", quote=quote))
        self.example.setVisible(bool(quote))
