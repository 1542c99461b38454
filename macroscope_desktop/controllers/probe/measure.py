"""What counts as a good result in this game."""

from macroscope_desktop.controllers.measure import Feat, Measure
from macroscope_desktop.rules.probe import View
from macroscope_desktop.words import tr_noop, trn


def _points(table: View, seat: int) -> Feat:
    return Feat(table.scores[seat], table.options.pictures)


MEASURE = Measure(
    tr_noop("Average points per picture, in each game"),
    tr_noop("Games played"),
    _points,
    lambda f: trn("{score} from {n} picture", "{score} from {n} pictures", f.length, score=f.total),
)
