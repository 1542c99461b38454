"""Reading aloud, through Qt's mock engine in the real speech process."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible

from macroscope_desktop.system.audio.speech import Speech
from macroscope_desktop.system.audio.speech_protocol import Status
from macroscope_desktop.ui.kit.announcements import Audience, announce
from macroscope_desktop.ui.kit.toast import show_toast
from macroscope_desktop.ui.shell import self_test
from macroscope_desktop.words import Refusal
from tests.ui.audit import accessible_text


@pytest.fixture
def spoken(monkeypatch):
    """What the voice is given to say. No engine is started."""
    texts = []
    monkeypatch.setattr(Speech, "configure", lambda self, configuration: None)
    monkeypatch.setattr(Speech, "say", lambda self, text: text and texts.append(text))
    return texts


@pytest.fixture
def reading(launch, monkeypatch):
    def start(**settings):
        driver = launch(sound=True, read_aloud=True, **settings)
        monkeypatch.setattr(driver.shell.sound.speaker, "play", lambda effect: None)
        return driver

    return start


def test_the_engine_reads_the_top_line_to_its_end(launch, capsys):
    driver = launch(voice_speed=2)
    assert driver.shell.voice.speech.status is Status.OFF
    self_test.check_voice(driver)
    assert driver.shell.layer.prompt.text().split()[0].strip(",.") in capsys.readouterr().out
    assert driver.shell.voice.speech.status is Status.OFF


def test_with_no_engine_play_goes_on_and_settings_says_how_to_get_one(launch, monkeypatch):
    monkeypatch.setenv("MACROSCOPE_SPEECH_ENGINE", "missing")
    driver = launch()
    with pytest.raises(Refusal, match="no voice"):
        self_test.check_voice(driver)
    assert "Settings says how" in driver.shell.toast.text
    driver.shell.home()
    driver.press("settings", "read_aloud-True")
    driver.wait_for(lambda: driver.shell.voice.speech.status is Status.NO_ENGINE, "it gives up")
    assert any("This computer has no voice." in text for text in accessible_text(driver.shell))


def test_a_voice_is_chosen_for_each_language_and_a_missing_language_is_named(reading):
    driver = reading()
    speech = driver.shell.voice.speech
    driver.press("settings")
    driver.find("voice-more")
    driver.look("settings-with-voices")
    first = speech.voice
    driver.press(driver.pressable("voice-")[0])
    driver.wait_for(lambda: speech.voice != first, "the engine takes the other voice")
    assert driver.shell.household.settings.voices == {"en": speech.voice}
    driver.press("language-fr")
    driver.wait_for(lambda: speech.status is Status.NO_LANGUAGE, "the mock has no French")
    driver.look("settings-with-no-voice")
    assert any("pas de voix pour cette langue" in t for t in accessible_text(driver.shell))


def test_effects_are_softer_while_it_speaks_and_a_crash_ends_the_wait(reading):
    driver = reading()
    voice, mixer = driver.shell.voice, driver.shell.sound.speaker.mixer
    driver.shell.sound.play("dice")
    usual = mixer.gain
    announce(driver.shell, "word " * 200, Audience.PUBLIC)
    driver.wait_for(lambda: voice.is_speaking, "it speaks")
    assert 0 < mixer.gain < usual / 2
    voice.speech._child._child._process.kill()
    driver.wait_for(lambda: not voice.is_speaking, "it notices the crash")
    assert (mixer.gain, voice.speech.status) == (usual, Status.NO_ENGINE)


def test_sentences_of_one_event_are_joined_and_worded_for_the_ear(reading, spoken):
    driver = reading()
    announce(driver.shell, "Pass +1", Audience.PUBLIC, aloud="Pass, for one crystal")
    announce(driver.shell, "Row 3", Audience.PUBLIC, aloud="")
    announce(driver.shell, "Which one is it?", Audience.PUBLIC)
    driver.process_events()
    assert spoken == ["Pass, for one crystal. Which one is it?"]


def test_nothing_private_is_spoken(reading, spoken, monkeypatch):
    driver, heard = reading(keyboard=True), []
    driver.shell.announced.connect(lambda each: heard.append(each.text))
    announce(driver.shell, "red 3, in public", Audience.PRIVATE)
    monkeypatch.setattr(driver.shell.layer, "is_private", lambda: True)
    announce(driver.shell, "red 3", Audience.PRIVATE, aloud="red 3")
    show_toast(driver.shell, "blue 4")
    driver.key(Qt.Key.Key_Tab)
    assert (spoken, heard) == ([], ["red 3", "blue 4"])


def test_it_is_quiet_only_when_off_or_muted(reading, spoken, monkeypatch):
    driver = reading()
    household = driver.shell.household
    for settings in ({"read_aloud": False}, {"read_aloud": True, "sound": False}):
        household.change_settings(**settings)
        announce(driver.shell, "Hello", Audience.PUBLIC)
        driver.process_events()
    household.change_settings(sound=True)
    told = []
    monkeypatch.setattr(QAccessible, "isActive", lambda: True)
    monkeypatch.setattr(QAccessible, "updateAccessibility", lambda e: told.append(e.message()))
    announce(driver.shell, "Hello", Audience.PUBLIC)
    driver.process_events()
    assert (spoken, told) == (["Hello."], ["Hello"])


def test_the_focused_control_is_named(reading, spoken):
    driver = reading(keyboard=True)
    driver.key(Qt.Key.Key_Tab)
    assert spoken == [driver.shell.focusWidget().accessibleName() + "."]


@pytest.mark.parametrize("game", ["macroscope", "probe", "break-the-code"])
def test_a_lesson_is_read_and_repeated_by_the_top_line_and_by_f2(reading, spoken, game):
    driver = reading()
    driver.shell.router.open_lesson(game)
    driver.settle()
    table = driver.shell.screens[-1]
    assert table._hint.text() and spoken
    spoken.clear()
    driver.click(table.prompt.mapTo(driver.shell, table.prompt.rect().center()))
    driver.key(Qt.Key.Key_F2)
    assert len(spoken) == 2 and spoken[0] == spoken[1]
    assert table._hint.text().rstrip(".") in spoken[0]


def test_no_engine_starts_once_the_window_has_closed(launch):
    driver = launch(read_aloud=True, sound=True)
    driver.shell.close()
    announce(driver.shell, "Too late", Audience.PUBLIC)
    driver.process_events()
    assert driver.shell.voice.speech.status is Status.OFF
