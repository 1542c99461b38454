"""Plugs Qt's translator into `words`."""

from functools import cache

from PySide6.QtCore import QCoreApplication, QLocale, QTranslator

from macroscope_desktop import words
from macroscope_desktop.resources import asset_path

CONTEXT = "macroscope"


def system_language() -> str:
    """Return the first of the system's preferred languages that the app has, or English."""
    wishes = (name[:2].lower() for name in QLocale.system().uiLanguages())
    return next((wish for wish in wishes if wish in words.LANGUAGES), "en")


def switch_to(choice: str) -> None:
    """Make the app use a language. Anything but one of ours follows the system."""
    language = choice if choice in words.LANGUAGES else system_language()
    if language == words.language():
        return
    QCoreApplication.removeTranslator(_translator(words.language()))
    QCoreApplication.installTranslator(_translator(language))
    words.use_language(language, translate)


def translate(text: str) -> str:
    """Look a text up in the installed translation."""
    return QCoreApplication.translate(CONTEXT, text)


@cache
def _translator(language: str) -> QTranslator:
    translator = QTranslator()
    translator.load(asset_path(f"translations/{language}.qm"))
    return translator
