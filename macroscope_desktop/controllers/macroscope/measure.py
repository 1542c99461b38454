"""What counts as a good result in this game."""

from macroscope_desktop.controllers.measure import Feat, Measure
from macroscope_desktop.rules.macroscope import View
from macroscope_desktop.words import tr_noop, trn


def _crystals(table: View, seat: int) -> Feat:
    return Feat(table.scores[seat], table.options.rounds)


MEASURE = Measure(
    tr_noop("Average crystals per round, in each game"),
    tr_noop("Games played"),
    _crystals,
    lambda f: trn("{score} in {n} round", "{score} in {n} rounds", f.length, score=f.total),
)
