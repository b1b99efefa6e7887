"""Everything that a person can do, declared once: menus, keys, buttons and the list under Help all come from here."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QPushButton, QWidget

from explorer.ui.kit.translation import tr
from explorer.ui.kit.widgets import button, tip


def menu_titles() -> dict[str, str]:
    return {
        "file": tr("&File"),
        "edit": tr("&Edit"),
        "passage": tr("&Passage"),
        "document": tr("&Document"),
        "rubrics": tr("&Rubrics"),
        "team": tr("&Team"),
        "view": tr("&View"),
        "help": tr("&Help"),
    }


@dataclass(frozen=True)
class Command:
    name: str
    text: str
    run: Callable[[], object]
    keys: str | Sequence[str] = ""
    when: Callable[[], object] = lambda: True
    checked: Callable[[], object] | None = None


Entry = Command | QMenu | None  # None is a separator


class Commands(QObject):
    def __init__(self, host: QWidget) -> None:
        super().__init__(host)
        self._host = host
        self._key_runs: list[tuple[str, str, str]] = []
        self._actions: dict[str, tuple[Command, QAction]] = {}
        self._menus: dict[str, list[Entry]] = {name: [] for name in menu_titles()}

    def __getitem__(self, name: str) -> QAction:
        return self._actions[name][1]

    def add(self, menu: str, *entries: Entry, first: bool = False) -> None:
        self._menus[menu] = [*entries, *self._menus[menu]] if first else [*self._menus[menu], *entries]
        for command in entries:
            if isinstance(command, Command):
                self._actions[command.name] = command, self._action(command)

    def add_keys(self, text: str, keys: str, run: Callable[[int], object]) -> None:
        """A run of keys that is in no menu. `run` gets the place of the one that was pressed."""
        self._key_runs.append(("passage", text, f"{keys[0]}–{keys[-1]}"))
        for place, key in enumerate(keys):
            self._action(Command(key, text, partial(run, place), key))

    def _action(self, command: Command) -> QAction:
        action = QAction(command.text, self)
        keys = [command.keys] if isinstance(command.keys, str) else command.keys
        action.setShortcuts([QKeySequence(key) for key in keys if key])
        action.setCheckable(command.checked is not None)
        action.triggered.connect(lambda: self._run(command))
        self._host.addAction(action)
        return action

    def _run(self, command: Command) -> None:
        if command.when():
            command.run()
        self.refresh()

    def refresh(self) -> None:
        for command, action in self._actions.values():
            action.setEnabled(bool(command.when()))

    def _show_ticks(self) -> None:
        """Only a menu shows them, and some take a look in the collection."""
        self.refresh()
        for command, action in self._actions.values():
            if command.checked:
                action.setChecked(bool(command.checked()))

    def fill(self, menu: QMenu, name: str) -> QMenu:
        for entry in self._menus[name]:
            if entry is None:
                menu.addSeparator()
            elif isinstance(entry, QMenu):
                menu.addMenu(entry)
            else:
                menu.addAction(self[entry.name])
        menu.aboutToShow.connect(self._show_ticks)
        return menu

    def menu(self, parent: QWidget, *names: str) -> QMenu:
        """Of a few commands."""
        menu = QMenu(parent)
        menu.addActions([self[name] for name in names])
        menu.aboutToShow.connect(self._show_ticks)
        return menu

    def button(self, name: str, text: str = "", *, primary: bool = False, flat: bool = False) -> QPushButton:
        action = self[name]
        made = button(text or action.text(), action.trigger, primary=primary, flat=flat)
        made.setAccessibleName(action.text())
        made.setToolTip(tip(f"{action.text()}  {_keys(action)}".strip()))
        made.setEnabled(action.isEnabled())
        action.enabledChanged.connect(made.setEnabled)
        return made

    def listing(self) -> Iterator[tuple[str, str, str]]:
        """Menu, text and keys of every command."""
        for name, entries in self._menus.items():
            for entry in entries:
                if isinstance(entry, Command):
                    yield name, entry.text, _keys(self[entry.name])
            yield from (own for own in self._key_runs if own[0] == name)


def _keys(action: QAction) -> str:
    return ", ".join(key.toString(QKeySequence.SequenceFormat.NativeText) for key in action.shortcuts())
