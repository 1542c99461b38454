"""Short effects: dice, token, crystal, right, wrong and victory."""

from macroscope_desktop.controllers.household import Household


class Sound:
    def __init__(self, household: Household) -> None:
        self._household = household

    def play(self, effect: str) -> None:
        """Returns at once."""
