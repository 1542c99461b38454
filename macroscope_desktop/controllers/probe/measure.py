"""What counts as a good result in this game."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from macroscope_desktop.controllers.measure import Feat, Measure, Naming
from macroscope_desktop.rules.probe import State, View
from macroscope_desktop.storage.saves import Save
from macroscope_desktop.words import tr_noop, trn


def _points(table: View, seat: int) -> Feat:
    """Return a seat's points, with the number of pictures that each player had."""
    return Feat(table.scores[seat], table.options.pictures)


def _namings(_save: Save, states: Sequence[State]) -> Iterator[Naming]:
    """Yield every picture that was solved."""
    for before, after in pairwise(states):
        for result in after.table.results[len(before.table.results) :]:
            if result.solved:
                yield Naming(result.player, before.card or "", len(result.probed))


MEASURE = Measure(
    tr_noop("Average points per picture, in each game"),
    tr_noop("Games played"),
    _points,
    lambda f: trn("{score} from {n} picture", "{score} from {n} pictures", f.length, score=f.total),
    namings=_namings,
)
