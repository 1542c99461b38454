"""Reading aloud: which announcements are spoken, and when."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from macroscope_desktop.family.household import Household
from macroscope_desktop.system.timers import one_shot
from macroscope_desktop.ui.kit.announcements import Announcement, Audience
from macroscope_desktop.words import language

if TYPE_CHECKING:  # the first frame needs no voice
    from macroscope_desktop.system.audio.speech import Speech

_RATE_STEP = 0.2
_USUAL_RATE = -0.1  # a little slow, for children


class Voice(QObject):
    """Reads public announcements aloud, if the settings ask for it."""

    speaking_changed = Signal(bool)

    def __init__(self, household: Household, parent: QObject) -> None:
        super().__init__(parent)
        self._household = household
        self._has_speech = self._has_shut_down = False
        self._sentences: list[str] = []
        self._collecting = one_shot(self, self._say_collected_sentences)
        household.settings_changed.connect(self._close_speech_if_off)

    @property
    def is_on(self) -> bool:
        """Whether reading aloud is on. Turning the sound off silences it too."""
        return self._household.settings.read_aloud and self._household.settings.sound

    @property
    def is_speaking(self) -> bool:
        return self._has_speech and self.speech.is_speaking

    @cached_property
    def speech(self) -> "Speech":
        """The link to the speech process, made when it is first needed."""
        from macroscope_desktop.system.audio.speech import Speech

        speech, self._has_speech = Speech(self), True
        speech.speaking_changed.connect(self.speaking_changed)
        return speech

    def set_on(self, on: bool) -> None:
        """Turn reading aloud on, and the sound with it, or off."""
        self._household.change_settings(read_aloud=on, sound=on or self._household.settings.sound)

    def hear(self, announcement: Announcement) -> None:
        """Take an announcement. Those of one event are joined, and cut off what came before."""
        if announcement.audience is Audience.PUBLIC and announcement.aloud and self.is_on:
            self._sentences.append(announcement.aloud)
            self._collecting.start(0)

    def hush(self) -> None:
        """Cut off the sentence that is being spoken. Those just announced still follow."""
        if self._has_speech:
            self.speech.say("")

    def load(self) -> None:
        """Start the engine in the background, or bring it in line with the settings."""
        from macroscope_desktop.system.audio.speech_protocol import Manner

        if self._has_shut_down:
            return
        settings = self._household.settings
        rate = _USUAL_RATE + _RATE_STEP * settings.voice_speed
        volume = (settings.volume / 100) ** 0.5  # it stays above the effects at every volume
        self.speech.configure(Manner(language(), settings.voices.get(language(), ""), rate, volume))

    def shut_down(self) -> None:
        """Stop the engine for good, as the app quits."""
        self._has_shut_down = True
        self._collecting.stop()
        if self._has_speech:
            self.speech.close()

    def _say_collected_sentences(self) -> None:
        sentences, self._sentences = dict.fromkeys(self._sentences), []
        if self.is_on:
            self.load()
            self.speech.say(" ".join(map(_with_full_stop, sentences)))

    def _close_speech_if_off(self) -> None:
        if self._has_speech and not self.is_on:
            self.speech.close()


def _with_full_stop(sentence: str) -> str:
    """End a sentence with a full stop if it has no other end, so that the voice pauses."""
    sentence = ". ".join(line.strip().rstrip(".") for line in sentence.splitlines() if line.strip())
    return sentence if sentence.endswith(("!", "?", "…", ":")) else f"{sentence}."
