import pytest
from PySide6.QtCore import Qt

from macroscope_desktop import __version__, words
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.screens.settings import self_test
from macroscope_desktop.ui.screens.settings.page import SettingsPage
from macroscope_desktop.ui.shell import language
from tests.ui.audit import accessible_text
from tests.ui.long_words import speak_at_length


@pytest.mark.parametrize("keyboard", [False, True])
def test_every_setting_takes_effect_and_lasts(launch, data, keyboard):
    driver = launch(keyboard=keyboard)
    driver.press("settings", "volume-more", "motion-True", "voice_speed-more")
    driver.press("text_size-more", "text_size-more", "language-fr", "full_screen-True")
    assert (theme.display.text, theme.display.motion, words.language()) == (1.2, True, "fr")
    household = driver.shell.household
    assert driver.shell.isFullScreen() and household.writer.flush()
    kept = type(household)(data).settings
    assert (kept.volume, kept.text_size, kept.language) == (80, 120, "fr")
    assert kept.motion and kept.voice_speed == 1 and kept.full_screen


def test_the_page_follows_f11(launch):
    driver = launch()
    driver.press("settings")
    for full in (True, False):
        driver.key(Qt.Key.Key_F11)
        assert driver.find(f"full_screen-{full}").isChecked()
        assert not driver.find(f"full_screen-{not full}").isChecked()
    driver.press("back")
    driver.key(Qt.Key.Key_F11)  # the page that has gone is not told
    assert driver.shell.isFullScreen()


def test_a_new_language_rewords_every_screen_and_keeps_the_focus(launch, monkeypatch):
    def switch_to(choice):
        monkeypatch.setattr(words, "_translate", (lambda t: f"de {t}") if choice == "de" else str)

    monkeypatch.setattr(language, "switch_to", switch_to)
    driver = launch(keyboard=True)
    driver.press("settings", "language-de")
    assert isinstance(driver.shell.layer, SettingsPage)
    assert driver.shell.focusWidget() is driver.find("language-de")
    assert {"de Settings", "Deutsch"} <= set(accessible_text(driver.shell))
    driver.press("back")
    assert "de Home" in accessible_text(driver.shell)


def test_an_unknown_language_shows_as_the_system_s(launch):
    driver = launch(language="tlh")
    driver.press("settings")
    assert driver.find("language-").isChecked()


def test_volume_and_mute_reach_the_speaker(launch, monkeypatch):
    driver, heard = launch(volume=0), []
    speaker = driver.shell.sound.speaker
    monkeypatch.setattr(speaker, "play", lambda effect: heard.append(speaker.mixer.gain))
    driver.press("settings", "sound-True", "volume-more")
    assert len(heard) == 2 and 0 < heard[0] < heard[1] < 1
    driver.press("sound-False", "volume-more")
    assert len(heard) == 2 and speaker.mixer.gain == 0


def test_about_names_the_version_the_folder_and_the_credits(launch, data):
    folder = data / ("long" * 50) / "<b>name"
    driver = launch(folder=folder)
    driver.press("settings", "about")
    driver.look("about")
    text = "\n".join(accessible_text(driver.shell)).replace("\u200b", "")
    credits = ("Noto Emoji", "OpenMoji", "CC BY-SA 4.0", "Nunito", "PySide6", "LGPL", "miniaudio")
    for fact in (__version__, str(folder), "Wi-Fi", "model-labelled", "model-made", *credits):
        assert fact in text


def test_the_screens_have_room_for_long_and_large_words(launch, monkeypatch):
    speak_at_length(monkeypatch)
    self_test.play(launch(text_size=130, keyboard=True))
