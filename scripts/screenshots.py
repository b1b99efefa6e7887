"""Makes the pictures in docs/images from the real window on the sample: `python scripts/screenshots.py`."""

import os
import tempfile
from pathlib import Path

IMAGES = Path(__file__).resolve().parents[1] / "docs" / "images"


def main():
    from PySide6.QtTest import QTest
    from PySide6.QtWidgets import QDialog, QLineEdit

    from explorer.ui.application import make_window

    window = make_window()
    window.preferences.set("reviewer", "Reviewer")
    window.prefer("language", "en")
    window.prefer("theme", "light")
    window.resize(1366, 768)
    window.open_sample()
    bench = window.bench

    def settle():
        QTest.qWait(400)
        while not (bench.session.idle and bench.learner.idle):
            QTest.qWait(400)

    def do(command):
        bench.commands[command].trigger()
        settle()

    def shoot(name, widget=window):
        widget.grab().save(str(IMAGES / f"{name}.png"))

    def shoot_dialog(name, command):
        do(command)
        (dialog,) = (own for own in window.findChildren(QDialog) if own.isVisible())
        for field in dialog.findChildren(QLineEdit):
            field.setText(field.text().replace(str(Path.home()), "~"))
        settle()
        shoot(name, dialog)
        dialog.reject()

    settle()
    for _ in range(2):
        do("confirm")
    # An unlabelled document on several subjects shows most of what there is to see.
    bench.right.tree.tick(rubric.id for rubric in bench.session.tree if not rubric.parent)
    opened = bench.session.opened
    rows = [p for p in bench.passages.model.passages if "New arrivals" in opened(p.document).document.name]
    bench.focus.show_passage(min(rows, key=lambda p: (p.end - p.start) / len(opened(p.document).text)))
    settle()
    shoot("window")
    shoot_dialog("rubric", "change rubric")
    shoot_dialog("export", "export")
    do("overview")
    shoot("overview")
    window.close()
    window.wait_until_closed()


if __name__ == "__main__":
    IMAGES.mkdir(exist_ok=True)
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    with tempfile.TemporaryDirectory() as home:
        os.environ["RUBRIC_EXPLORER_HOME"] = home
        main()
