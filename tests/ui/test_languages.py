"""Every screen in every language, in the smallest window with the largest text."""

import os
from importlib import import_module
from pathlib import Path

import pytest
from PySide6.QtCore import QLocale

from macroscope_desktop import words
from macroscope_desktop.ui.shell import language, self_test
from tools import translations

TOURS = sorted(path.parent.name for path in Path(__file__).parent.glob("*/tour.py"))
WALKS = dict(self_test.parts()) | {
    f"{name} tour": import_module(f"tests.ui.{name}.tour").tour for name in TOURS
}


# The long tours leave out English, whose texts are the shortest and which the other tests use.
@pytest.mark.parametrize(
    ("spoken", "walk"),
    [(s, walk) for s in words.LANGUAGES for walk in WALKS if s != "en" or "tour" not in walk],
)
def test_nothing_is_clipped_unnamed_or_untranslated(launch, monkeypatch, spoken, walk):
    """MACROSCOPE_SCREENSHOTS names a folder in which to keep the pictures."""
    screenshots = None
    if folder := os.environ.get("MACROSCOPE_SCREENSHOTS"):
        screenshots = Path(folder, spoken)
        screenshots.mkdir(parents=True, exist_ok=True)
    asked, translate = set(), language.translate
    monkeypatch.setattr(language, "translate", lambda text: asked.add(text) or translate(text))
    driver = launch(language=spoken, text_size=130, screenshots=screenshots)
    driver.look("home")
    WALKS[walk](driver)
    if spoken != "en":
        assert len(asked) > 10
        assert asked - set(translations.read(spoken)) == set()


@pytest.mark.parametrize(
    ("system", "spoken"), [("de_AT", "de"), ("fr_CA", "fr"), ("es_MX", "es"), ("ja_JP", "en")]
)
def test_the_language_follows_the_system(launch, monkeypatch, system, spoken):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(system))
    driver = launch(language="")
    assert words.language() == spoken
    expected = translations.read(spoken).get("Settings", "Settings")
    assert driver.find("settings").accessibleName() == expected
