"""The window's language. All sentences, the core's included, share one Qt translation context."""

from __future__ import annotations

from typing import Any

from PySide6.QtCore import QCoreApplication, QDateTime, QLibraryInfo, QLocale, Qt, QTranslator

from explorer.answers import showing
from explorer.messages import Message
from explorer.resources import shipped

CONTEXT = "explorer"
LANGUAGES = {"en": "English", "ru": "Русский", "cs": "Čeština"}


def tr(template: str, plural: str | None = None, /, **values: Any) -> str:
    """Like `Message`, in the window's language. Templates are literals, so that they can be extracted."""
    return said(Message(template, plural, **values))


def said(text: str) -> str:
    """A message from the core in the window's language. Any other text stays as it is."""
    if not isinstance(text, Message):
        return text
    count = text.values["n"] if text.plural else -1
    template = QCoreApplication.translate(CONTEXT, text.template, None, count)
    if template == text.template and text.plural and count != 1:
        template = text.plural
    return template.format(**{name: _shown(value) for name, value in text.values.items()})


def _shown(value: Any) -> Any:
    return number(value) if type(value) is int else said(value) if isinstance(value, str) else value


def number(value: int) -> str:
    return QLocale().toString(value) if abs(value) >= 10_000 else str(value)


def moment(time: str) -> str:
    """An ISO 8601 time as people here write it."""
    parsed = QDateTime.fromString(time, Qt.DateFormat.ISODate)
    return QLocale().toString(parsed.toLocalTime(), QLocale.FormatType.ShortFormat) if parsed.isValid() else time


def language_in_use() -> str:
    """Its code. It need not be the system's, even where the window follows the system."""
    application = QCoreApplication.instance()
    codes = (translator.language()[:2] for translator in application.findChildren(QTranslator)) if application else ()
    return next((code for code in codes if code in LANGUAGES), "en")


def use_language(code: str) -> None:
    """An empty code follows the system."""
    application = QCoreApplication.instance()
    assert application
    for old in application.findChildren(QTranslator):
        application.removeTranslator(old)
        old.setParent(None)
    wanted = (name[:2] for name in QLocale.system().uiLanguages())
    language = code or next((name for name in wanted if name in LANGUAGES), "en")
    QLocale.setDefault(QLocale(code) if code else QLocale.system())
    showing.use_language(language)
    places = {
        "qtbase": QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath),
        CONTEXT: shipped("resources", "translations"),
    }
    for name, folder in places.items():
        translator = QTranslator(application)
        if language != "en" and translator.load(f"{name}_{language}", str(folder)):
            application.installTranslator(translator)
