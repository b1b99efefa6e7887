"""What can be done to the chosen documents, whether they were chosen in the table or in the tree."""

from __future__ import annotations

from explorer.ui.dialogs.field_dialog import FieldDialog
from explorer.ui.kit.commands import Command, Commands
from explorer.ui.kit.translation import tr
from explorer.ui.kit.widgets import tell
from explorer.ui.workbench.panels import Panels


class TableCommands:
    def __init__(self, panels: Panels, commands: Commands) -> None:
        self._panels, self._session = panels, panels.session
        commands.add(
            Command(
                "edit field", tr("Edit title, date or a field…"), self._edit, "Shift+E", panels.has_chosen_documents
            ),
            Command("compare texts", tr("Compare two documents word by word"), self._compare),
        )

    def _edit(self) -> None:
        panels = self._panels
        cell = panels.table.grid.current() if panels.table.isVisible() else None
        first = cell[1].key if cell else ""
        dialog = FieldDialog(panels.host, self._session, panels.chosen_documents(), self._session.table.columns, first)
        dialog.edited.connect(panels.table.bring_into_sight)
        dialog.open()

    def _compare(self) -> None:
        from explorer.ui.table.differences_dialog import DifferencesDialog

        if len(keys := self._panels.chosen_documents()) == 2:
            DifferencesDialog(self._panels.host, self._session, *keys).open()
        else:
            tell(self._panels.host, tr("Select two documents first: click one, then hold Ctrl and click the other."))
