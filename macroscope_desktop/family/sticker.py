"""The sticker that a player wins by naming a card."""

from typing import NamedTuple

from macroscope_desktop.decks.cards import Card

SHINY_WINDOWS = 4  # a card that is named with at most this many open is shiny


class Sticker(NamedTuple):
    """A card that a player has named, with how many windows or squares were open then."""

    card: Card
    windows: int

    @property
    def is_shiny(self) -> bool:
        return self.windows <= SHINY_WINDOWS
