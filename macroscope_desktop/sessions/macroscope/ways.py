"""The four ways to play that the set-up offers, and which of them it proposes."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from msgspec.structs import replace

from macroscope_desktop.decks.cards import Look
from macroscope_desktop.rules.macroscope import GAME
from macroscope_desktop.sessions.all_at_once import set_up as all_at_once
from macroscope_desktop.sessions.macroscope.set_up import Choices, new_game
from macroscope_desktop.sessions.pictures import Selection
from macroscope_desktop.sessions.seating import only_little
from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.storage.saves import Save


class SetUpChoices(Choices, frozen=True):
    """What the set-up remembers. Its defaults are the way called Classic."""

    selection: Selection = Selection(levels=(1, 2))
    at_once: bool = False  # the game is All at once, which has no variant, dice or waits
    head_starts: bool = True
    way_chosen: bool = False  # by the players, so that the set-up no longer changes it


class Way(NamedTuple):
    """A way to play: a bundle of choices that one press makes."""

    variant: Literal["standard", "junior"]
    offers: int
    look: Look
    levels: tuple[int, ...]
    rounds: int
    at_once: bool = False

    def apply(self, choices: SetUpChoices, seats: Sequence[Player]) -> SetUpChoices:
        """Return the choices for this way and these players. The decks and the themes stay."""
        junior = self.variant == "junior"
        levels = _levels_for(seats) if self.at_once else self.levels
        return replace(
            choices,
            at_once=self.at_once,
            variant=self.variant,
            together=choices.together and junior,
            typed=False,
            offers=self.offers,
            look=self.look,
            selection=replace(choices.selection, levels=levels),
            rounds=self.rounds,
            dice=True,
            roll_by_hand=junior,
        )

    def matches(self, choices: SetUpChoices) -> bool:
        """Tell whether the choices have this way's rules, guesses and look."""
        if self.at_once or choices.at_once:
            return self.at_once == choices.at_once
        own = (self.variant, False, self.offers, self.look)
        return own == (choices.variant, choices.typed, choices.offers, choices.look)


WAYS = {
    "little": Way("junior", 6, Look.COLOUR, (1,), 5),
    "at-once": Way("standard", 0, Look.COLOUR, (), all_at_once.Choices().rounds, at_once=True),
    "classic": Way("standard", 0, Look.COLOUR, (1, 2), 10),
    "sharp": Way("standard", 0, Look.CLOSE_UP, (), 10),
}


def suits_at_once(seats: Sequence[Player]) -> bool:
    """Tell whether the players' ages are mixed, or they are too many for the boxed game."""
    ages = {seat.age or "grown-up" for seat in seats if not seat.is_computer}
    return len(ages) > 1 or len(seats) > GAME.players[-1]


def proposed(
    choices: SetUpChoices, before: Sequence[Player], seats: Sequence[Player]
) -> SetUpChoices:
    """Return the choices for these players, where they were made for those `before`.

    Little ones who are left to themselves get their own way. Otherwise, until the players choose
    one, it is All at once if that suits them, or else Classic.
    """
    name = "little" if only_little(seats) else "at-once" if suits_at_once(seats) else "classic"
    proposals = ("little",) if only_little(before) else ("at-once", "classic")
    is_proposal = not choices.way_chosen and any(WAYS[way].matches(choices) for way in proposals)
    is_open = is_proposal or (only_little(seats) and not only_little(before))
    if is_open and not WAYS[name].matches(choices):
        return replace(WAYS[name].apply(choices, seats), way_chosen=False)
    if choices.at_once and choices.selection.levels == _levels_for(before):
        return replace(choices, selection=replace(choices.selection, levels=_levels_for(seats)))
    return choices


def game_for(seats: Sequence[Player], choices: SetUpChoices) -> Save:
    """Return the save of the game that the choices amount to."""
    if not choices.at_once:
        return new_game(seats, choices)
    own = all_at_once.Choices(choices.rounds, choices.selection, choices.look, choices.head_starts)
    return all_at_once.new_game(seats, own)


def _levels_for(seats: Sequence[Player]) -> tuple[int, ...]:
    """Return the youngest player's level of cards and one more. An unknown age may be a child's."""
    people = (seat for seat in seats if not seat.is_computer)
    return (1, 2) if any(seat.age in ("little", None) for seat in people) else (2, 3)
