"""What counts as a good result in this game."""

from collections.abc import Iterator, Sequence

from macroscope_desktop.family.measure import Feat, Measure, Naming
from macroscope_desktop.rules.macroscope import GAME, State, View
from macroscope_desktop.sessions.macroscope import history
from macroscope_desktop.sessions.pictures import set_prize
from macroscope_desktop.storage.saves import Save
from macroscope_desktop.words import tr_noop, trn


def _crystals(table: View, seat: int) -> Feat:
    """Return a seat's crystals, with the game's number of rounds."""
    return Feat(table.scores[seat], table.options.rounds)


def _namings(save: Save, states: Sequence[State]) -> Iterator[Naming]:
    """Yield every right guess of the rounds that have ended."""
    for position in history.round_ends(states):
        before = states[position]
        for seat in history.right_guessers(GAME.parse(save.moves[position])):
            yield Naming(seat, before.card or "", len(before.table.opened))


MEASURE = Measure(
    tr_noop("Average crystals per round, in each game"),
    tr_noop("Games played"),
    _crystals,
    lambda f: trn("{score} in {n} round", "{score} in {n} rounds", f.length, score=f.total),
    namings=_namings,
    prize=set_prize,
    stars=lambda table: table.stars,
)
