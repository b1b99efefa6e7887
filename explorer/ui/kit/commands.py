"""Everything that a person can do, declared once: menus, keys, buttons and the list under Help all come from here."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import chain

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QPushButton, QWidget

from explorer.ui.kit.menus import Menu, menus
from explorer.ui.kit.widgets import button, tip


@dataclass(frozen=True)
class Command:
    name: str
    text: str
    run: Callable[[], object]
    keys: str | Sequence[str] = ""
    when: Callable[[], object] = lambda: True
    checked: Callable[[], object] | None = None


class Commands(QObject):
    def __init__(self, host: QWidget) -> None:
        super().__init__(host)
        self._host = host
        self._key_runs: list[tuple[str, str]] = []
        self._actions: dict[str, tuple[Command, QAction]] = {}
        self._choices: dict[str, QMenu] = {}

    def __getitem__(self, name: str) -> QAction:
        return self._actions[name][1]

    def add(self, *commands: Command) -> None:
        """Each has its place in `menus`."""
        for command in commands:
            self._actions[command.name] = command, self._action(command)

    def add_choice(self, name: str, menu: QMenu) -> None:
        """A submenu that is made elsewhere."""
        self._choices[name] = menu

    def add_keys(self, text: str, keys: str, run: Callable[[int], object]) -> None:
        """A run of keys that is in no menu. `run` gets the place of the one that was pressed."""
        self._key_runs.append((text, f"{keys[0]}–{keys[-1]}"))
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
        menu.aboutToShow.connect(self._show_ticks)
        return self._fill(menu, menus()[name])

    def _fill(self, menu: QMenu, design: Menu) -> QMenu:
        """With those of its commands that exist: there are few while no collection is open."""
        for group in design.groups:
            if actions := [action for entry in group if (action := self._entry(menu, entry))]:
                if not menu.isEmpty():
                    menu.addSeparator()
                menu.addActions(actions)
        return menu

    def _entry(self, parent: QMenu, entry: str | Menu) -> QAction | None:
        if isinstance(entry, Menu):
            submenu = self._fill(QMenu(entry.title, parent), entry)
            return None if submenu.isEmpty() else submenu.menuAction()
        if entry in self._choices:
            return self._choices[entry].menuAction()
        return self[entry] if entry in self._actions else None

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
        """The title of its menu, the text and the keys of every command."""
        for name, design in menus().items():
            yield from self._listed(design, design.title.replace("&", ""))
            if name == "passage":
                yield from ((design.title.replace("&", ""), *run) for run in self._key_runs)

    def _listed(self, design: Menu, path: str) -> Iterator[tuple[str, str, str]]:
        for entry in chain.from_iterable(design.groups):
            if isinstance(entry, Menu):
                yield from self._listed(entry, f"{path} ▸ {entry.title}")
            elif entry in self._actions:
                yield path, self._actions[entry][0].text, _keys(self[entry])


def _keys(action: QAction) -> str:
    return ", ".join(key.toString(QKeySequence.SequenceFormat.NativeText) for key in action.shortcuts())
