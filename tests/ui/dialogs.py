"""What the tests of dialogs share."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox, QWidget


def open_dialog(qtbot, kind, *arguments):
    qtbot.addWidget(host := QWidget())
    host.show()
    dialog = kind(host, *arguments)
    qtbot.hosts = [*getattr(qtbot, "hosts", ()), host]  # `addWidget` does not keep it alive
    with qtbot.waitActive(dialog):
        dialog.open()
    return dialog


def press(qtbot, button):
    assert button.isVisible() and button.isEnabled()
    middle = button.rect().center()
    middle.setX(min(middle.x(), 8))  # a tick box takes clicks only on its box and words
    qtbot.mouseClick(button, Qt.MouseButton.LeftButton, pos=middle)


def agree(qtbot, dialog):
    """Says yes to the question that the dialog has put, and returns it."""
    (box,) = (own for own in dialog.findChildren(QMessageBox) if own.isVisible())
    text = box.text()
    press(qtbot, next(own for own in box.buttons() if box.buttonRole(own) == QMessageBox.ButtonRole.AcceptRole))
    return text
