"""The sticker that a player wins by naming a card, or is given as a prize."""

from typing import NamedTuple

from macroscope_desktop.decks.cards import Card

SHINY_WINDOWS = 4  # a card that is named with at most this many open is shiny


class Sticker(NamedTuple):
    """A card that a player has, with how many windows or squares were open when it was named."""

    card: Card
    windows: int
    is_prize: bool = False  # it was never named, and `windows` says only whether it is shiny

    @classmethod
    def prize(cls, card: Card, *, shiny: bool) -> "Sticker":
        """Make the sticker of a card that was given as a prize."""
        return cls(card, SHINY_WINDOWS if shiny else SHINY_WINDOWS + 1, True)

    @property
    def is_shiny(self) -> bool:
        return self.windows <= SHINY_WINDOWS
