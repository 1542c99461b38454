"""What counts as a good result in this game."""

from collections.abc import Iterator, Sequence

from macroscope_desktop.family.measure import Feat, Measure, Naming
from macroscope_desktop.rules.all_at_once import GAME, Score, State, View
from macroscope_desktop.sessions.pictures import set_prize
from macroscope_desktop.storage.saves import Save
from macroscope_desktop.words import tr_noop, trn


def _crystals(table: View, seat: int) -> Feat:
    """Return a seat's crystals, with the game's number of rounds."""
    return Feat(table.scores[seat], table.options.rounds)


def namings(save: Save, states: Sequence[State]) -> Iterator[Naming]:
    """Yield every right guess of the cards that have been scored."""
    for move, before in zip(map(GAME.parse, save.moves), states, strict=False):
        for seat in dict.fromkeys(move.right) if isinstance(move, Score) else ():
            yield Naming(seat, before.card or "", before.table.guesses[seat])


MEASURE = Measure(
    tr_noop("Average crystals per round, in each game"),
    tr_noop("Games played"),
    _crystals,
    lambda f: trn("{score} in {n} round", "{score} in {n} rounds", f.length, score=f.total),
    namings=namings,
    prize=set_prize,
)
