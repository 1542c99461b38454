"""How well somebody played, as a number that does not grow with the length of the game."""

from collections.abc import Callable
from typing import Any, NamedTuple

from macroscope_desktop.rules import break_the_code, macroscope, probe
from macroscope_desktop.words import tr_noop, trn


class Feat(NamedTuple):
    """So much, in a game of this length."""

    total: int
    length: int = 1

    @property
    def value(self) -> float:
        return self.total / self.length


class Measure(NamedTuple):
    title: str
    across: str  # what the plot counts along
    feat: Callable[[Any, int], Feat | None]  # from the table at the end, and a seat
    wording: Callable[[Feat], str]
    fewer_is_better: bool = False


def _crystals(table: macroscope.View, seat: int) -> Feat:
    return Feat(table.scores[seat], table.options.rounds)


def _points(table: probe.View, seat: int) -> Feat:
    return Feat(table.scores[seat], table.options.pictures)


def _questions(table: break_the_code.View, seat: int) -> Feat | None:
    """Those before the right guess. One that nobody else answered told the player nothing."""
    cracked = next((g for g in table.guesses if g.player == seat and g.right), None)
    if cracked is None:
        return None
    others = [player for player in range(table.players) if player != seat]
    asked = table.asked[: cracked.after]
    return Feat(sum(any(each.answers[other] is not None for other in others) for each in asked))


MEASURES = {
    "macroscope": Measure(
        tr_noop("Average crystals per round, in each game"),
        tr_noop("Games played"),
        _crystals,
        lambda f: trn("{score} in {n} round", "{score} in {n} rounds", f.length, score=f.total),
    ),
    "probe": Measure(
        tr_noop("Average points per picture, in each game"),
        tr_noop("Games played"),
        _points,
        lambda f: trn(
            "{score} from {n} picture", "{score} from {n} pictures", f.length, score=f.total
        ),
    ),
    "break-the-code": Measure(
        tr_noop("Questions needed (fewer is better)"),
        tr_noop("Codes broken"),
        _questions,
        lambda f: trn("{n} question", "{n} questions", f.total),
        fewer_is_better=True,
    ),
}
