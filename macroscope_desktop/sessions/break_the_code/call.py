"""With three or four players: somebody has called "I know it!", and others may join in."""

from msgspec import Struct

from macroscope_desktop.rules.break_the_code import Phase, View, tiles
from macroscope_desktop.rules.break_the_code.tiles import Rack


class Call(Struct, frozen=True):
    """The players who want to guess now, their sealed guesses, and the order of opening them."""

    hands: dict[int, Rack | None] = {}  # None until sealed
    queue: tuple[int, ...] = ()  # who is still to be taken, once the table has been asked

    @property
    def asking(self) -> bool:
        """Whether others may still join in."""
        return bool(self.hands) and not self.queue

    def has_sealed(self, seat: int) -> bool:
        """Return whether a player has handed in a guess that is still to be opened."""
        return self.hands.get(seat) is not None

    def joined(self, seat: int, guess: Rack | None) -> "Call":
        """Return the call with a player in it. One who comes late is queued last."""
        late = (seat,) if self.queue and seat not in self.queue else ()
        return Call({**self.hands, seat: guess}, (*self.queue, *late))

    def without(self, seat: int) -> "Call":
        """Return the call with a player taken out."""
        hands = {other: guess for other, guess in self.hands.items() if other != seat}
        return Call(hands, tuple(other for other in self.queue if other != seat))

    def fits(self, table: View, people: tuple[int, ...]) -> bool:
        """Return whether play could have led to it. An impossible guess raises a Refusal."""
        for guess in self.hands.values():
            if guess is not None:
                tiles.read_rack(guess, table.size)
        callers = table.callers if table.players > 2 and table.phase is Phase.PLAY else ()
        waited_for = {seat for seat in self.queue if seat in people}
        return {*self.hands, *self.queue} <= set(callers) and waited_for <= self.hands.keys()
