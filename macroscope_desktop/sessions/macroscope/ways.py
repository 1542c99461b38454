"""The three ways to play that the set-up offers, and the waits that it proposes for mixed ages."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from msgspec.structs import replace

from macroscope_desktop.decks.cards import Look
from macroscope_desktop.rules.macroscope import Wait
from macroscope_desktop.sessions.macroscope.set_up import Choices
from macroscope_desktop.sessions.pictures import Selection
from macroscope_desktop.storage.profiles import AGES, Age, Player

# Windows to wait, by the youngest age at the table. A picture on offer is recognised sooner than
# one that must be named, so its waits are shorter.
_WAITS_BY_NAME: dict[Age, dict[Age, int]] = {
    "little": {"child": 5, "grown-up": 6},
    "child": {"grown-up": 4},
}
_WAITS_BY_PICTURE: dict[Age, dict[Age, int]] = {
    "little": {"child": 3, "grown-up": 4},
    "child": {"grown-up": 3},
}


class SetUpChoices(Choices, frozen=True):
    """What the set-up remembers. Its defaults are the way called Family."""

    selection: Selection = Selection(levels=(1, 2))
    wait_by_age: bool = True
    own_waits: dict[Age, Wait] = {}  # noqa: RUF012 (msgspec copies it); in place of the proposal


class Way(NamedTuple):
    """A way to play: a bundle of choices that one press makes."""

    variant: Literal["standard", "junior"]
    offers: int
    look: Look
    levels: tuple[int, ...]
    rounds: int

    def apply(self, choices: SetUpChoices) -> SetUpChoices:
        """Return the choices for this way. The decks, the themes and the waits stay."""
        junior = self.variant == "junior"
        return replace(
            choices,
            variant=self.variant,
            together=choices.together and junior,
            typed=False,
            offers=self.offers,
            look=self.look,
            selection=replace(choices.selection, levels=self.levels),
            rounds=self.rounds,
            dice=True,
            roll_by_hand=junior,
        )

    def matches(self, choices: Choices) -> bool:
        """Tell whether the choices have this way's rules, guesses and look."""
        own = (self.variant, False, self.offers, self.look)
        return own == (choices.variant, choices.typed, choices.offers, choices.look)


WAYS = {
    "little": Way("junior", 6, Look.COLOUR, (1,), 5),
    "family": Way("standard", 0, Look.COLOUR, (1, 2), 10),
    "sharp": Way("standard", 0, Look.CLOSE_UP, (), 10),
}


def waits_by_age(seats: Sequence[Player], choices: SetUpChoices) -> dict[Age, int]:
    """Return the wait of each age at the table but the youngest. It is empty for equal ages."""
    ages = [age for age in AGES if any(seat.age == age for seat in seats)]
    proposed = _WAITS_BY_PICTURE if choices.offers else _WAITS_BY_NAME
    return {age: choices.own_waits.get(age, proposed[ages[0]][age]) for age in ages[1:]}


def with_waits(seats: Sequence[Player], choices: SetUpChoices) -> SetUpChoices:
    """Return the choices with a wait for each seat, as a game's options have them."""
    by_age = waits_by_age(seats, choices) if choices.wait_by_age else {}
    waits = tuple(by_age.get(seat.age, 0) if seat.age else 0 for seat in seats)
    return replace(choices, waits=waits if any(waits) else None)
