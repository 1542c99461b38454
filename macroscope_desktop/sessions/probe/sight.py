"""What Probe's screen may know, apart from pixels."""

from msgspec import Struct

from macroscope_desktop.rules import probe as rules
from macroscope_desktop.rules.probe import Result, View
from macroscope_desktop.sessions.offers import Offer
from macroscope_desktop.sessions.photo import PhotoSight


class Sight(Struct, frozen=True):
    """The public state of the table, with the picture that has just ended."""

    table: View
    on_card: View  # as `table`, but once a picture has ended, just before it did
    dealt: int
    result: Result | None  # of the picture that lies revealed
    name: str  # likewise
    photo: PhotoSight | None  # likewise
    missed: bool  # the last move was a wrong guess
    offers: tuple[Offer, ...]  # none if guesses are typed
    appeals: tuple[tuple[str, int], ...]  # guesses that can be overruled, and their points
    wrong: tuple[str, ...]  # the wrong guesses as people read them; "" for an unnamed picture
    by_picture: bool  # true even before the first pictures are offered

    @property
    def player(self) -> int:
        """Whose picture this is."""
        return self.on_card.turn

    @property
    def fine(self) -> int | None:
        """What a wrong guess would take off now. None if it would end the picture."""
        return fines(self.on_card.worth, len(self.on_card.wrong))[0]


def fines(worth: int, made: int) -> tuple[int | None, ...]:
    """Return what each wrong guess to come would take off. The last ends the picture instead."""
    due: list[int] = []
    for number in range(made, rules.GUESSES - 1):
        due.append(0 if number < rules.FREE_GUESSES else min(worth - sum(due), rules.GUESS_COST))
    return (*due, None)
