"""What counts as a good result in this game."""

from collections.abc import Iterator, Sequence
from enum import IntEnum
from itertools import pairwise

from macroscope_desktop.family.measure import Conditions, Feat, Measure, Naming
from macroscope_desktop.rules.probe import State, View
from macroscope_desktop.storage.saves import Save
from macroscope_desktop.words import tr, tr_noop, trn


class Guessing(IntEnum):
    """A way of guessing. The higher its number, the easier it is."""

    TYPED = 0
    AMONG_TWELVE = 1
    AMONG_SIX = 2

    @classmethod
    def of(cls, typed: bool, offer_size: object) -> "Guessing":
        """Return the way that a game's `typed` and `offer_size` stand for."""
        return cls.TYPED if typed else cls.AMONG_SIX if offer_size == 6 else cls.AMONG_TWELVE

    @property
    def label(self) -> str:
        """Its name, as players read it."""
        return (tr("Typed"), tr("Among 12 pictures"), tr("Among 6 pictures"))[self]


def _conditions(save: Save, _seat: int) -> Conditions:
    """Return the game's way of guessing, as the help that every player had."""
    way = Guessing.of(save.extras.get("typed") is not False, save.extras.get("offer_size"))
    return Conditions(help=int(way), text=way.label)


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
    conditions=_conditions,
    namings=_namings,
)
