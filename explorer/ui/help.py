"""The Help menu."""

from __future__ import annotations

from importlib.metadata import version

from PySide6.QtWidgets import QWidget

from explorer.ui.dialogs.small_dialogs import TableDialog
from explorer.ui.kit.commands import Command, Commands
from explorer.ui.kit.translation import tr
from explorer.ui.kit.widgets import tell


def help_commands(window: QWidget, commands: Commands) -> list[Command]:
    def keys() -> None:
        rows = ([menu, keys, text.rstrip("…")] for menu, text, keys in commands.listing())
        about = tr(
            "Everything can be done from the keyboard: Alt opens the menus, and Tab or F6 moves between the panels."
        )
        TableDialog(window, tr("Commands and keys"), about, [tr("Menu"), tr("Keys"), tr("Command")], rows).open()

    def searching() -> None:
        rows = [
            [tr("pay rent"), tr("Both words, in any form, with or without diacritics")],
            [tr('"change of control"'), tr("These words in a row, each only in its own forms")],
            [tr("=Products"), tr("Exactly as written, with its capitals and diacritics")],
            ['"$500"   5%   "[***]"', tr("With these signs")],
            [tr("terminat!   licen?e"), tr("Any word that begins so; any one letter")],
            [tr("(lease OR tenancy) AND rent"), tr("Brackets group")],
            [tr("NOT draft"), tr("Without this word")],
            [tr("terminate /10 notice"), tr("Within ten words of each other, in either order")],
            [tr("assign pre/5 consent"), tr("The first, and within five words the second")],
            [tr("notice /s rent   notice /p rent"), tr("In one sentence; in one paragraph")],
            [tr("from:chen   custodian:ortiz"), tr("In a field. Also to:, subject:, name:, title:, type: and note:")],
            ["date:2016..   date:2014..2016-05", tr("By the document's own date, or that of its mail")],
            [tr('consent in:"Assignment"'), tr("Only in the passages of a rubric")],
        ]
        about = tr("A search looks at whole documents. A rubric's query is written the same way, but without fields.")
        TableDialog(window, tr("How to search"), about, [tr("Type"), tr("To find")], rows).open()

    def about() -> None:
        tell(
            window,
            f"Rubric Explorer {version('rubric-explorer')}\n\n"
            + tr(
                "Free software under the MIT licence, built with Qt under the LGPL. It works offline.\n\n"
                "The sample documents and the Russian and Czech translations are model-written. The ready-made rubrics "
                "learned from CUAD (The Atticus Project) and ContractNLI (Koreeda and Manning), both CC BY 4.0."
            ),
        )

    return [
        Command("keys", tr("Commands and keys"), keys, "F1"),
        Command("searching", tr("How to search"), searching),
        Command("about", tr("About Rubric Explorer"), about),
    ]
