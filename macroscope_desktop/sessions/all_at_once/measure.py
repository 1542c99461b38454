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
    """Yield every right guess of the scored cards. An artist shares the earliest one."""
    for move, before in zip(map(GAME.parse, save.moves), states, strict=False):
        if isinstance(move, Score) and move.right:
            windows = {seat: before.table.guesses[seat] for seat in move.right}
            if before.table.artist is not None:
                windows[before.table.artist] = min(windows.values())
            yield from (Naming(seat, before.card or "", n) for seat, n in windows.items())


MEASURE = Measure(
    tr_noop("Average crystals per round, in each game"),
    tr_noop("Games played"),
    _crystals,
    lambda f: trn("{score} in {n} round", "{score} in {n} rounds", f.length, score=f.total),
    namings=namings,
    prize=set_prize,
)
