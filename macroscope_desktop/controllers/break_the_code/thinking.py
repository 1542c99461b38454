"""Work for the background. Each function gets one player's view, and loads numpy when called."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import TYPE_CHECKING, NamedTuple

from msgspec.structs import replace

from macroscope_desktop.controllers.break_the_code.memo import Owner, owners
from macroscope_desktop.controllers.break_the_code.set_up import LESSON_CARDS, Assistant
from macroscope_desktop.rules.break_the_code import Ask, Guess, View
from macroscope_desktop.rules.break_the_code.tiles import TILES, Rack, Tile

if TYPE_CHECKING:
    from macroscope_desktop.bots.codes import Advice, Contradiction


class Insight(NamedTuple):
    """What the assistant has worked out. Without one, anything is possible."""

    possible: dict[Owner, Sequence[Iterable[Tile]]]  # by position
    in_code: Sequence[bool] = (True,) * len(TILES)  # for each of TILES: whether it can be
    holders: Sequence[int | None] = (None,) * len(TILES)  # and who is sure to have it
    codes_left: int | None = None
    advice: "Advice | None" = None


def no_insight(view: View) -> Insight:
    return Insight(dict.fromkeys(owners(view), (TILES,) * view.size))


def insight(view: View, assistant: Assistant) -> Insight:
    from macroscope_desktop.bots import codes

    notes, code = codes.notes(view), owners(view)[0]
    pages = {owner: notes.code if owner is None else notes.racks[owner] for owner in owners(view)}
    return Insight(
        {owner: [position.tiles for position in page] for owner, page in pages.items()},
        [(codes.CENTRE if code is None else code) in places for places in notes.places],
        [min(places) if len(places) == 1 and min(places) >= 0 else None for places in notes.places],
        notes.codes_left,
        codes.advise(view) if assistant is Assistant.COACH else None,
    )


def contradiction(view: View, guess: Rack) -> "Contradiction | None":
    from macroscope_desktop.bots import codes

    return codes.contradiction(view, guess)


def progress(view: View) -> dict[int, tuple[int, ...]]:
    from macroscope_desktop.bots import codes

    return codes.progress(view)


class Computer(NamedTuple):
    view: View
    level: int
    rng: Random

    def choose(self) -> Ask | Guess:
        from macroscope_desktop.bots import codes

        return codes.choose(*self)

    def declare(self) -> Guess | None:
        from macroscope_desktop.bots import codes

        return codes.declare(*self)

    def teaching(self) -> "Computer":
        """In the lesson it leaves the learner the cards that they need."""
        spare = tuple(card for card in self.view.cards if card not in LESSON_CARDS)
        return self._replace(view=replace(self.view, slots=spare or self.view.slots))
