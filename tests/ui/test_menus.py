"""The menus as a whole, in each language."""

import re
from collections import Counter

import pytest
from PySide6.QtGui import QAction

LOW_SCREEN = 700  # pixels that are left of 768


def actions_in(menu):
    for action in menu.actions():
        yield from actions_in(action.menu()) if action.menu() else [action]


@pytest.mark.parametrize("language", ["en", "ru", "cs"])
def test_every_command_is_in_a_menu_that_fits_and_no_key_has_two_meanings(reviewer, language):
    reviewer.window.prefer("language", language)
    bar, commands = reviewer.settle().window.menuBar(), reviewer.bench.commands.findChildren(QAction)
    placed = set(actions_in(bar))
    assert [
        action.text() for action in commands if action not in placed and not action.shortcut().toString().isdigit()
    ] == []
    keys = Counter(key.toString() for action in commands for key in action.shortcuts())
    keys.update("Alt+" + re.search("&(.)", action.text())[1].upper() for action in bar.actions())
    assert [key for key, uses in keys.items() if uses > 1] == []
    assert max(action.menu().sizeHint().height() for action in bar.actions()) < LOW_SCREEN
    reviewer.window.prefer("language", "en")
