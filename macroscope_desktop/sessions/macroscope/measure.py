"""What counts as a good result in this game."""

from collections.abc import Iterator, Sequence

from macroscope_desktop.family.measure import Naming
from macroscope_desktop.rules.macroscope import GAME, State
from macroscope_desktop.sessions.all_at_once import measure as all_at_once
from macroscope_desktop.sessions.macroscope import history
from macroscope_desktop.storage.saves import Save


def _namings(save: Save, states: Sequence[State]) -> Iterator[Naming]:
    """Yield every right guess of the rounds that have ended."""
    for position in history.round_ends(states):
        before = states[position]
        for seat in history.right_guessers(GAME.parse(save.moves[position])):
            yield Naming(seat, before.card or "", len(before.table.opened))


MEASURE = all_at_once.MEASURE._replace(namings=_namings, stars=lambda table: table.stars)
