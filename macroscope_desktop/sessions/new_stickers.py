"""Tells for whose albums the revealed card is new."""

from macroscope_desktop.family.albums import cards_owned
from macroscope_desktop.family.outcomes import measure_of
from macroscope_desktop.family.sticker import Sticker
from macroscope_desktop.sessions.dealing import Dealing
from macroscope_desktop.sessions.recorder import Mode


class NewStickers:
    """Compares a game's cards with its players' albums, each read at that player's first win."""

    def __init__(self, dealing: Dealing) -> None:
        self._dealing = dealing
        self._owned: dict[int, set[str]] = {}  # by seat, apart from this game

    def now(self) -> dict[int, Sticker]:
        """Return, by seat, the new stickers of the card that lies open. A hidden card has none."""
        record, card = self._dealing.record, self._dealing.card
        namings = measure_of(record.game.name).namings
        if not (card and namings and record.mode is Mode.PLAY and self._dealing.is_revealed()):
            return {}
        save = record.to_save()
        dealt_at = max(at for at, move in enumerate(record.moves) if hasattr(move, "card"))
        earlier = list(namings(save, record.states[: dealt_at + 1]))
        had = {each.seat for each in earlier if each.card == card.id}
        return {
            each.seat: Sticker(card, each.windows)
            for each in list(namings(save, record.states))[len(earlier) :]
            if each.seat not in had and self._lacks(each.seat, card.id, save.id)
        }

    def _lacks(self, seat: int, card_id: str, save_id: str) -> bool:
        """Tell whether a seat is a person's, whose album has not got a card from elsewhere."""
        household, player = self._dealing.record.household, self._dealing.record.seats[seat]
        if player.is_computer:
            return False
        if seat not in self._owned:
            self._owned[seat] = cards_owned(household, player, without=save_id)
        return card_id not in self._owned[seat]
