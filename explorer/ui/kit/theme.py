"""Light and dark looks."""

from __future__ import annotations

from dataclasses import asdict, dataclass

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QGuiApplication, QPalette
from PySide6.QtWidgets import QApplication


@dataclass(frozen=True)
class Colours:
    window: str
    paper: str
    text: str
    quiet: str  # secondary text
    line: str
    accent: str
    on_accent: str
    selection: str
    good: str
    bad: str
    notice: str  # the ground of a banner
    hit: str  # search hits
    prose: str  # a document's text, which is a little softer than its current passage
    strongest: str


LIGHT = Colours(
    "#f3f4f6", "#ffffff", "#1d2430", "#5d6675", "#d5d9e0", "#2463c9", "#ffffff", "#dbe7fb",
    "#1b7a43", "#b3362e", "#fff4d6", "#f5c400", "#2f3642", "#000000",
)  # fmt: skip
DARK = Colours(
    "#23262c", "#191b20", "#e4e7ec", "#9ba3b1", "#3a3f48", "#6ea3f7", "#10151d", "#2b3d5c",
    "#5fc58b", "#f0857d", "#463b1c", "#d9ad00", "#c9ced6", "#ffffff",
)  # fmt: skip

_SHEET = """
QTreeView, QListView, QTableView, QPlainTextEdit, QTextBrowser {{ border: 1px solid {line}; }}
QTreeView[flat="true"], QListView[flat="true"], QPlainTextEdit[flat="true"] {{ border: none; }}
QTreeView::item {{ padding: 2px 4px 2px 0; }}
QTreeView::item:selected {{ background: {selection}; color: {text}; }}
QHeaderView::section {{
    background: {window}; color: {quiet}; border: none; border-bottom: 1px solid {line}; padding: 4px 6px; }}
QDialogButtonBox {{ dialogbuttonbox-buttons-have-icons: 0; }}
QSplitter::handle {{ background: {line}; }}
QFrame[role="status"] {{ border-top: 1px solid {line}; }}
QLineEdit {{ border: 1px solid {line}; border-radius: 4px; padding: 4px 6px; background: {paper}; }}
QLineEdit:focus {{ border-color: {accent}; }}
QAbstractSpinBox QLineEdit, QComboBox QLineEdit {{ border: none; padding: 0; }}
QPushButton {{ border: 1px solid {line}; border-radius: 4px; padding: 4px 10px; background: {paper}; }}
QPushButton:hover, QPushButton:checked {{ background: {selection}; }}
QPushButton:focus {{ border-color: {accent}; }}
QPushButton:default, QPushButton[primary="true"] {{ background: {accent}; border-color: {accent}; color: {on_accent}; }}
QPushButton[primary="true"]:focus {{ border-color: {text}; }}
QPushButton:disabled, QPushButton[primary="true"]:disabled {{
    color: {quiet}; background: {window}; border-color: {line}; }}
QPushButton:flat {{ border-color: transparent; background: transparent; color: {accent}; padding: 4px 6px; }}
QPushButton:flat:hover, QPushButton:flat:focus, QPushButton:flat:checked {{ background: {selection}; }}
QPushButton:flat:disabled {{ color: {quiet}; }}
QPushButton[role="left"] {{ border-top-right-radius: 0; border-bottom-right-radius: 0; }}
QPushButton[role="right"] {{ border-top-left-radius: 0; border-bottom-left-radius: 0; border-left: none; }}
QPushButton[role="tab"] {{
    border: none; border-bottom: 2px solid transparent; border-radius: 0; background: transparent; color: {quiet};
    padding: 6px 8px; }}
QPushButton[role="tab"]:hover, QPushButton[role="tab"]:focus {{ color: {accent}; }}
QPushButton[role="tab"]:checked {{ border-bottom-color: {accent}; color: {text}; }}
QPushButton[role="chip"] {{ border: none; border-radius: 9px; padding: 2px 8px; background: {selection}; }}
QPushButton[role="chip"]:hover, QPushButton[role="chip"]:focus {{ color: {accent}; }}
QPushButton[role="doubt"] {{ border: none; border-radius: 9px; padding: 2px 8px; background: {notice}; }}
QPushButton[role="link"] {{ border: none; padding: 2px 4px; background: transparent; color: {accent}; }}
QPushButton[role="line"] {{ border: none; padding: 1px 0; background: transparent; text-align: left; }}
QPushButton[role="line"]:hover, QPushButton[role="line"]:focus {{ color: {accent}; }}
QPushButton[role="link"]:focus, QPushButton[role="doubt"]:focus {{ background: {selection}; }}
QFrame[role="card"] {{ background: {paper}; border: 1px solid {line}; border-radius: 6px; }}
QPushButton::menu-indicator {{ width: 0; }}
QScrollBar {{ background: {paper}; border: none; }}
QAbstractScrollArea::corner {{ background: {paper}; border: none; }}
QScrollBar:vertical {{ width: 12px; }}
QScrollBar:horizontal {{ height: 12px; }}
QScrollBar::handle {{ background: {line}; border-radius: 4px; margin: 2px; min-width: 8px; min-height: 8px; }}
QScrollBar::handle:vertical {{ min-height: 28px; }}
QScrollBar::handle:horizontal {{ min-width: 28px; }}
QScrollBar::handle:hover, QScrollBar::handle:pressed {{ background: {quiet}; }}
QScrollBar::add-line, QScrollBar::sub-line {{ width: 0; height: 0; }}
QScrollBar::add-page, QScrollBar::sub-page {{ background: none; }}
QProgressBar {{ border: none; border-radius: 3px; background: {line}; max-height: 6px; }}
QProgressBar::chunk {{ border-radius: 3px; background: {accent}; }}
QLabel[role="title"] {{ font-weight: 600; }}
QLabel[role="quiet"] {{ color: {quiet}; }}
QLabel[role="error"] {{ color: {bad}; }}
QLabel[role="notice"], QFrame[role="notice"] {{ background: {notice}; }}
QLabel[role="notice"] {{ padding: 6px; border-radius: 4px; }}
QFrame[role="bar"] {{ background: {window}; border-bottom: 1px solid {line}; }}
QFrame[role="paper"] {{ background: {paper}; }}
"""
# The style draws no outline that shows on dark paper.
_DARK_SHEET = """
QCheckBox::indicator:unchecked, QRadioButton::indicator:unchecked, QAbstractItemView::indicator:unchecked {{
    border: 1px solid {quiet}; width: 12px; height: 12px; }}
QRadioButton::indicator:unchecked {{ border-radius: 7px; }}
"""


def colours() -> Colours:
    return DARK if QGuiApplication.palette().color(QPalette.ColorRole.Base).lightness() < 128 else LIGHT


def tinted(colour: str, opacity: float) -> QColor:
    result = QColor(colour)
    result.setAlphaF(opacity)
    return result


def marker(colour: str, strength: float, theme: Colours) -> QColor:
    """A clear ground in a colour's hue, on which text is easy to read whatever the colour: even grey or black."""
    hue = QColor(colour if QColor(colour).hslHueF() >= 0 else theme.hit).hslHueF()
    if theme is DARK:
        return QColor.fromHslF(hue, 0.5, 0.13 + 0.11 * strength)
    return QColor.fromHslF(hue, 0.95, 0.975 - 0.14 * strength**1.3)


def use_theme(name: str) -> None:
    """`light`, `dark`, or "" to follow the system."""
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    dark = name == "dark" or (not name and application.styleHints().colorScheme() == Qt.ColorScheme.Dark)
    c, role = DARK if dark else LIGHT, QPalette.ColorRole
    palette = QPalette(QColor(c.window), QColor(c.window))
    for value, roles in (
        (c.paper, (role.Base, role.Button, role.ToolTipBase)),
        (c.window, (role.AlternateBase,)),
        (c.text, (role.Text, role.WindowText, role.ButtonText, role.ToolTipText, role.HighlightedText)),
        (c.quiet, (role.PlaceholderText,)),
        (c.selection, (role.Highlight,)),
        (c.accent, (role.Link, role.Accent)),
    ):
        for own in roles:
            palette.setColor(own, QColor(value))
    for own in (role.Text, role.WindowText, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, own, tinted(c.quiet, 0.7))
    if not application.styleSheet():
        application.setStyle("Fusion")
    application.setPalette(palette)
    application.setStyleSheet((_SHEET + _DARK_SHEET * dark).format(**asdict(c)))
