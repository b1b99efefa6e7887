"""Works the whole window as a person does: by clicks and keys."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QTextCursor
from PySide6.QtWidgets import QAbstractButton, QApplication, QDialog

from explorer.ui.kit import pickers
from explorer.ui.main_window import MainWindow
from explorer.ui.state.preferences import Preferences
from explorer.ui.workbench.questions import OFFERED

PATIENCE = 120_000  # milliseconds; only a hang takes this long
LEFT = Qt.MouseButton.LeftButton


class Driver:
    def __init__(self, qtbot, monkeypatch, interactive=False):
        self.qtbot, self.monkeypatch = qtbot, monkeypatch
        self.window = MainWindow(interactive=interactive)
        self.window.resize(1366, 740)
        self.window.show()
        self.activate(self.window)

    @property
    def bench(self):
        return self.window.bench

    @property
    def current(self):
        return self.bench.focus.passage

    @property
    def rows(self):
        return self.bench.passages.model.passages

    @property
    def dialog(self):
        (dialog,) = [d for d in self.window.findChildren(QDialog) if d.isVisible()]
        return dialog

    def activate(self, widget):
        if QApplication.activeWindow() is not widget:
            widget.activateWindow()
            self.qtbot.waitUntil(lambda: QApplication.activeWindow() is widget, timeout=PATIENCE)

    def settle(self):
        for _ in range(2):
            self.qtbot.wait(1)
            self.qtbot.waitUntil(
                lambda: not self.bench or (self.bench.session.idle and self.bench.learner.idle), timeout=PATIENCE
            )
        return self

    def open(self, path):
        self.window.open_path(path)
        return self.settle()

    def _front(self):
        shown = [d for d in self.window.findChildren(QDialog) if d.isVisible()]
        self.activate(front := shown[-1] if shown else self.window)
        return front

    def press(self, *keys, settle=True):
        for key in keys:
            self.qtbot.keySequence(self._front().focusWidget() or self._front(), QKeySequence(key))
            if settle:
                self.settle()

    def type(self, text):
        self.qtbot.keyClicks(self._front().focusWidget(), text)

    def click(self, text):
        found = [
            b
            for b in self._front().findChildren(QAbstractButton)
            if b.isVisible() and b.text().replace("&", "").startswith(text)
        ]
        self.qtbot.mouseClick(found[0], LEFT)
        self.settle()

    def menu(self, command):
        self.bench.commands.refresh()
        assert self.bench.commands[command].isEnabled()
        self.bench.commands[command].trigger()
        self.settle()

    def click_item(self, tree, item, modifier=Qt.KeyboardModifier.NoModifier):
        self._front()
        tree.scrollToItem(item)
        tree.setFocus()
        self.qtbot.mouseClick(tree.viewport(), LEFT, modifier, tree.visualRect(tree.indexFromItem(item)).center())
        self.settle()

    def rubric(self, name):
        return self.bench.session.tree.find(name)

    def click_rubric(self, name):
        self.click_item(self.bench.right.tree, self.bench.right.tree.items[self.rubric(name).id])

    def click_document(self, title, modifier=Qt.KeyboardModifier.NoModifier):
        if not self.bench.documents.isVisible():
            self.menu("documents")
        self.click_item(self.bench.documents, self.document_item(title), modifier)

    def document_item(self, title):
        return self.bench.documents.findItems(title, Qt.MatchFlag.MatchEndsWith | Qt.MatchFlag.MatchRecursive)[0]

    def select(self, start, end):
        """Drags the mouse over a span of the text."""
        view = self.bench.viewer.text
        view.reveal(start, end)
        points = []
        for offset in (start, end):
            cursor = QTextCursor(view.document())
            cursor.setPosition(view.positions.to_qt(offset))
            points.append(view.cursorRect(cursor).center())
        self._front()
        view.setFocus()
        self.qtbot.mouseClick(view.viewport(), LEFT, pos=points[0])
        self.qtbot.mouseClick(view.viewport(), LEFT, Qt.KeyboardModifier.ShiftModifier, points[1])

    def search(self, text):
        self.press("Ctrl+K")
        self.type(text)
        self.press("Return")

    def will_choose(self, path):
        for name in ("choose_folder", "choose_file", "choose_target"):
            self.monkeypatch.setattr(pickers, name, lambda *_: path)
        self.monkeypatch.setattr(pickers, "choose_files", lambda *_: [path])

    def quote(self, passage):
        return self.bench.session.opened(passage.document).text[passage.start : passage.end]

    def close(self):
        self.window.close()
        self.window.wait_until_closed()


@pytest.fixture
def user(qtbot, monkeypatch):
    Preferences().set(OFFERED, True)
    driver = Driver(qtbot, monkeypatch)
    yield driver
    unread = [d.text() for d in driver.window.findChildren(QDialog) if d.isVisible() and hasattr(d, "text")]
    driver.close()
    driver.window.deleteLater()
    assert not unread
