"""What can be done to rubrics."""

from __future__ import annotations

from functools import partial
from pathlib import Path

from explorer.operations.deciding import exchange, rubric_edits
from explorer.operations.models.shifting import Side
from explorer.operations.viewing.lookups import Rubric
from explorer.resources import SET_SUFFIX
from explorer.ui.dialogs.rubric_dialogs import RubricDialog, RubricPicker
from explorer.ui.kit import pickers
from explorer.ui.kit.commands import Command, Commands
from explorer.ui.kit.translation import tr
from explorer.ui.kit.widgets import ask
from explorer.ui.passages import rows
from explorer.ui.rubrics.notices import listing_of_shift
from explorer.ui.workbench.panels import Panels


def set_titles() -> dict[str, str]:
    known = {
        "commercial-contracts": tr("Commercial contracts"),
        "non-disclosure": tr("Non-disclosure agreements"),
        "russian-contracts": tr("Contracts in Russian"),
        "czech-contracts": tr("Contracts in Czech"),
        "personal-data": tr("Personal data, to black out"),
    }
    return known | {name: name for name in exchange.set_names() if name not in known}


class RubricCommands:
    def __init__(self, panels: Panels, commands: Commands) -> None:
        self._panels, self._session, self._focus, self._host = panels, panels.session, panels.focus, panels.host
        one, some = lambda: panels.focus.rubric, lambda: len(panels.session.tree)
        sets = (Command(name, title, partial(self._import, name)) for name, title in set_titles().items())
        commands.add(
            Command("go", tr("Go to a rubric…"), self._go, "G", some),
            Command("new rubric", tr("New rubric…"), self._new, "Ctrl+R"),
            Command("change rubric", tr("Rename, describe or move…"), self._change, "F2", one),
            Command("merge", tr("Merge into another…"), self._merge, "", one),
            Command("delete rubric", tr("Delete…"), self._delete, "", one),
            Command("teach", tr("Teach this rubric"), self._teach, "Ctrl+T", self._learns),
            Command("judge", tr("Judge documents…"), self._judge, "Ctrl+J", one),
            Command("list new", tr("List what learning added"), partial(self._list_shift, "new"), "", one),
            Command("list dropped", tr("List what learning dropped"), partial(self._list_shift, "dropped"), "", one),
            Command("check", tr("What did we miss?"), self._check, "", one),
            Command("learn", tr("Learn and mark now"), panels.learner.learn_now, "", some),
            *sets,
            Command("import rubrics", tr("Import rubrics…"), self._import_file),
            Command("export tree", tr("Save the list of rubrics…"), self._export_tree, "", some),
            Command("export set", tr("Save the trained rubrics…"), self._export_set, "", some),
            Command("compare", tr("Compare methods…"), self._compare, "", some),
            Command("settings", tr("Classifier and method settings…"), self._settings),
        )

    @property
    def _rubric(self) -> Rubric:
        return self._session.tree[self._focus.rubric or 0]

    def _learns(self) -> bool:
        return bool(self._focus.rubric and not self._session.tree.has_only_finders(self._focus.rubric))

    def _go(self) -> None:
        known = {rubric.id for rubric in self._session.tree}
        RubricPicker(self._host, self._session, tr("Go to a rubric"), self._focus.choose_rubric, among=known).open()

    def _new(self) -> None:
        RubricDialog(self._host, self._session, None, self._focus.choose_rubric).open()

    def _change(self) -> None:
        RubricDialog(self._host, self._session, self._rubric).open()

    def _merge(self) -> None:
        own, tree = self._rubric, self._session.tree

        def merge(target: int) -> None:
            self._session.edit(rubric_edits.merge, own.id, target, then=lambda _: self._focus.choose_rubric(target))

        others = {rubric.id for rubric in tree} - set(tree.family(own.id))
        RubricPicker(self._host, self._session, tr("Merge “{name}” into", name=own.name), merge, among=others).open()

    def _delete(self) -> None:
        own = self._rubric
        loss = rubric_edits.loss(self._session.workspace, own.id)
        question = tr(
            "Delete “{name}”? Rubrics under it: {children}. Labels, passages and notes: {decisions}. They go with "
            "it. A backup of them is kept.",
            name=own.name, children=loss.rubrics - 1, decisions=loss.decisions,
        )  # fmt: skip
        ask(self._host, question, tr("Delete"), lambda: self._session.edit(rubric_edits.delete, own.id))

    def _teach(self) -> None:
        self._focus.show_passage(None, scroll=False)
        self._panels.passages.show_listing(
            rows.of_questions(self._session.workspace, self._rubric.name, self._rubric.id)
        )

    def _list_shift(self, side: Side) -> None:
        self._focus.show_passage(None, scroll=False)
        listing = listing_of_shift(self._session.workspace, self._rubric.name, self._focus.family, side)
        self._panels.passages.show_listing(listing)

    def _judge(self) -> None:
        from explorer.ui.dialogs.queue_dialog import QueueDialog

        QueueDialog(self._host, self._session, self._rubric.id).open()

    def _check(self) -> None:
        from explorer.ui.dialogs.check_dialog import CheckDialog

        CheckDialog(self._host, self._session, self._rubric.id).open()

    def _compare(self) -> None:
        from explorer.ui.dialogs.compare_dialog import CompareDialog

        CompareDialog(self._host, self._session).open()

    def _settings(self) -> None:
        from explorer.ui.dialogs.settings_dialog import SettingsDialog

        SettingsDialog(self._host, self._session).open()

    def _import_file(self) -> None:
        kinds = tr("Rubrics") + " (*.rubricset *.txt *.md *.csv *.tsv *.xlsx *.ttl *.rdf *.xml *.skos)"
        if path := pickers.choose_file(self._host, tr("Import rubrics"), f"{kinds};;{tr('All files')} (*)"):
            self._import(path)

    def _import(self, source: str | Path) -> None:
        def done(count: int) -> None:
            self._session.notified.emit(tr("Imported {n} rubric.", "Imported {n} rubrics.", n=count))

        self._session.start(exchange.import_rubrics, source, then=done)

    def _export_tree(self) -> None:
        self._export(
            ".csv", f"{tr('Table')} (*.csv);;{tr('Indented list')} (*.txt);;SKOS Turtle (*.ttl);;SKOS RDF/XML (*.rdf)"
        )

    def _export_set(self) -> None:
        warning = tr(
            "The file will hold no passages, but it will hold words from your documents, perhaps names among them. "
            "Share it only with people who may see those."
        )
        ask(
            self._host,
            warning,
            tr("Save…"),
            lambda: self._export(SET_SUFFIX, f"{tr('Trained rubrics')} (*.rubricset)"),
        )

    def _export(self, suffix: str, kinds: str) -> None:
        def done(count: int) -> None:
            self._session.notified.emit(tr("Saved {n} rubric.", "Saved {n} rubrics.", n=count))

        suggested = pickers.documents_folder() / (self._session.database.path.stem + suffix)
        if path := pickers.choose_target(self._host, tr("Save rubrics"), suggested, kinds):
            self._session.start(exchange.export_rubrics, path, overwrite=True, then=done)
