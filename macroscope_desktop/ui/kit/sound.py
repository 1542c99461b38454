"""Plays the sound effects at the settings' volume, and more softly under the voice."""

from macroscope_desktop.family.household import Household
from macroscope_desktop.system.audio import device
from macroscope_desktop.system.audio.mixer import EFFECTS
from macroscope_desktop.system.audio.speaker import Speaker
from macroscope_desktop.system.background import in_background
from macroscope_desktop.ui.kit.voice import Voice

_UNDER_VOICE = 0.3  # of the effects' usual gain


class Sound:
    """The window's player of sound effects."""

    def __init__(self, household: Household, voice: Voice) -> None:
        self._household, self._voice = household, voice
        self.speaker = Speaker()
        household.settings_changed.connect(self._set_gain)
        voice.speaking_changed.connect(self._set_gain)

    def play(self, effect: str) -> None:
        """Start one of `mixer.EFFECTS`, and return at once."""
        if effect not in EFFECTS:
            raise ValueError(f"There is no sound effect called {effect!r}.")
        self._set_gain()
        if self.speaker.mixer.gain:
            self.speaker.play(effect)

    def preload(self) -> None:
        """Load what playing needs in the background, unless the sound is off."""
        if self._household.settings.sound:
            in_background(self._household, device.load_library)

    def stop(self) -> None:
        """Cut off the effects that are playing."""
        self.speaker.mixer.clear()

    def _set_gain(self) -> None:
        """Set the mixer's gain. The ear hears ratios, so it rises more steeply than the volume."""
        settings = self._household.settings
        gain = (settings.volume / 100) ** 1.7 if settings.sound else 0
        self.speaker.mixer.gain = gain * (_UNDER_VOICE if self._voice.is_speaking else 1)
