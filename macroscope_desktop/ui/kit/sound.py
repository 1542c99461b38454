"""Short effects: dice, token, crystal, right, wrong and victory."""

from macroscope_desktop.controllers.audio.mixer import EFFECTS
from macroscope_desktop.controllers.audio.speaker import Speaker
from macroscope_desktop.controllers.household import Household


class Sound:
    def __init__(self, household: Household) -> None:
        self._household = household
        self.speaker = Speaker()
        household.settings_changed.connect(self._obey_settings)

    def play(self, effect: str) -> None:
        """Returns at once."""
        if effect not in EFFECTS:
            raise ValueError(f"There is no sound effect called {effect!r}.")
        self._obey_settings()
        if self.speaker.mixer.gain:
            self.speaker.play(effect)

    def _obey_settings(self) -> None:
        """The ear hears ratios, so the gain rises more steeply than the volume."""
        settings = self._household.settings
        self.speaker.mixer.gain = (settings.volume / 100) ** 1.7 if settings.sound else 0
