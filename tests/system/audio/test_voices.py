from types import SimpleNamespace

import pytest
from PySide6.QtCore import QLocale

from macroscope_desktop.system.audio import speech_process, voices
from macroscope_desktop.system.audio.speech_protocol import Manner, Say

ESPEAK = ["fr_BE", "fr_CH", "fr_FR", "es_419", "es_ES", "en_US", "en_GB", "de_DE"]


@pytest.mark.parametrize(
    ("system", "language", "chosen"),
    [
        ("en_US", "en", "en_US"),
        ("en_CA", "en", "en_US"),
        ("en_AU", "en", "en_GB"),
        ("gl_ES", "es", "es_ES"),
        ("es_MX", "es", "es_419"),
        ("de_CH", "fr", "fr_CH"),
        ("de_AT", "de", "de_DE"),
        ("C", "fr", "fr_FR"),
    ],
)
def test_the_voice_is_the_countrys_own_or_the_nearest(monkeypatch, system, language, chosen):
    monkeypatch.setattr(voices, "QLocale", SimpleNamespace(system=lambda: QLocale(system)))
    assert voices.best_locale(list(map(QLocale, ESPEAK)), language).name() == chosen


def test_the_list_is_short_and_begins_with_the_usual_voice():
    accents = ["English (Caribbean)", "English (America)", "English (America, New York City)"]
    names = [accent + variant for accent in accents for variant in ("", "+Annie", "+Demonic")]
    offered = (accents[1], "English (America)+Annie", accents[2])
    assert voices.short_list(names, accents[0]) == offered
    assert voices.short_list(["Albert", "Samantha"], "Samantha") == ("Samantha", "Albert")


def test_windows_gets_a_new_engine_and_so_the_present_output_for_each_sentence(qapp, monkeypatch):
    made, locale = [], QLocale("en_GB")

    class Engine(speech_process.QTextToSpeech):
        def __init__(self, name):
            super().__init__("mock")
            self.engine, self.spoken = lambda: name, []
            self.say = self.spoken.append
            made.append(self)

    monkeypatch.setattr(speech_process, "QTextToSpeech", Engine)
    reader = speech_process._Reader(SimpleNamespace(send=id), Engine("winrt"), locale)
    for number, text in enumerate(("One", "Two")):
        reader._say(Say(number, text, Manner("en", "Anne")))
    assert [engine.spoken for engine in made] == [[], ["One"], ["Two"]]
    assert made[-1].voice().name() == "Anne"
