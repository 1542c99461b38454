"""The picture that a player makes of their stickers, on the backdrop of a set."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from macroscope_desktop.decks.sets import CardSet
from macroscope_desktop.family.albums import store_album, stored_album
from macroscope_desktop.family.household import Household
from macroscope_desktop.family.sticker import Sticker
from macroscope_desktop.storage import clock
from macroscope_desktop.storage.album import Album, Stuck
from macroscope_desktop.storage.profiles import Player

_SMALLEST, _USUAL, _LARGEST = 0.07, 0.19, 0.6  # of the picture's width
_GROWTH = 1.2
_EDGE = 0.03  # a sticker's middle stays this far inside, so that none is lost
_SPOTS = [(x / 10, y / 10) for y in (7, 5, 8.5, 3) for x in (5, 3, 7, 1.3, 8.7)]


class Scene(QObject):
    """One player's scene of one set. It offers the set's stickers, and then their others.

    Every change but a drag in progress is stored at once.
    """

    changed = Signal()

    def __init__(
        self, household: Household, owner: Player, card_set: CardSet, stickers: Sequence[Sticker]
    ) -> None:
        super().__init__()
        self._household, self.owner, self.card_set = household, owner, card_set
        self.stickers = sorted(stickers, key=lambda each: each.card.id not in card_set.cards)
        self._places = dict(stored_album(household, owner).scenes.get(card_set.id, {}))
        self.held: Sticker | None = None  # the one that is being moved and sized

    def place_of(self, sticker: Sticker | None) -> Stuck | None:
        """Return where a sticker is, or None if it is not in the picture."""
        place = self._places.get(sticker.card.id) if sticker else None
        return place if place and place.size else None

    def stuck(self) -> list[tuple[Sticker, Stuck]]:
        """List the stickers in the picture, the top one last."""
        found = ((each, place) for each in self.stickers if (place := self.place_of(each)))
        return sorted(found, key=lambda pair: pair[1].at)

    def hold(self, sticker: Sticker | None) -> None:
        """Take hold of a sticker, or let go. One that is not in the picture gets a free spot."""
        self.held = sticker
        if sticker and not self.place_of(sticker):
            x, y = max(_SPOTS, key=self._room_at)
            self._put(sticker, Stuck(0, x, y, _USUAL), store=True)
        self.changed.emit()

    def move(self, x: float, y: float, *, store: bool = True) -> None:
        """Move the held sticker's middle to these shares of the picture, on top of the others."""
        x, y = (round(min(max(share, _EDGE), 1 - _EDGE), 4) for share in (x, y))
        self._change(store, x=x, y=y)

    def grow(self, steps: float) -> None:
        """Make the held sticker larger, or for negative steps smaller."""
        if place := self.place_of(self.held):
            size = min(max(place.size * _GROWTH**steps, _SMALLEST), _LARGEST)
            self._change(True, size=round(size, 4))

    def mirror(self) -> None:
        """Have the held sticker face the other way."""
        if place := self.place_of(self.held):
            self._change(True, mirrored=not place.mirrored)

    def take_off(self) -> None:
        """Take the held sticker out of the picture."""
        self._change(True, size=0.0)
        self.hold(None)

    def _change(self, store: bool, **changes: Any) -> None:
        if self.held and (place := self.place_of(self.held)):
            self._put(self.held, replace(place, **changes), store=store)
            self.changed.emit()

    def _put(self, sticker: Sticker, place: Stuck, *, store: bool) -> None:
        latest = max((each.at for each in self._places.values()), default=0)
        self._places[sticker.card.id] = replace(place, at=clock.after(latest))
        if store:
            scenes = {self.card_set.id: dict(self._places)}
            store_album(self._household, self.owner, Album(scenes=scenes))

    def _room_at(self, spot: tuple[float, float]) -> float:
        """Return how far a spot is from the nearest sticker, up to a sticker's width."""
        away = (abs(place.x - spot[0]) + abs(place.y - spot[1]) * 0.6 for _, place in self.stuck())
        return min([_USUAL - 0.03, *away])
