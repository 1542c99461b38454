"""Plugs Qt's translator into `words`."""

from functools import cache

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from macroscope_desktop import words
from macroscope_desktop.resources import asset_path


def switch_to(choice: str) -> None:
    """Make the app use a language. Anything but one of ours follows the system, or is English."""
    preferred = (choice, *(name[:2].lower() for name in QLocale.system().uiLanguages()))
    language = next((code for code in preferred if code in words.LANGUAGES), "en")
    if language == words.language():
        return
    for translator in _translators(words.language()):
        QCoreApplication.removeTranslator(translator)
    for translator in _translators(language):
        QCoreApplication.installTranslator(translator)
    words.use_language(language, translate)


def translate(text: str) -> str:
    """Look a text up in the installed translation."""
    return QCoreApplication.translate("macroscope", text)


@cache
def _translators(language: str) -> tuple[QTranslator, QTranslator]:
    """Load the app's translation, and Qt's own for its file and print dialogs."""
    ours, qts = QTranslator(), QTranslator()
    ours.load(asset_path(f"translations/{language}.qm"))
    qts.load(f"qtbase_{language}", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath))
    return ours, qts
