"""What counts as a good result in this game."""

from macroscope_desktop.controllers.measure import Feat, Measure
from macroscope_desktop.rules.break_the_code import View
from macroscope_desktop.words import tr_noop, trn


def _questions(table: View, seat: int) -> Feat | None:
    """Count the questions before the right guess that another player answered."""
    cracked = next((g for g in table.guesses if g.player == seat and g.right), None)
    if cracked is None:
        return None
    others = [player for player in range(table.players) if player != seat]
    asked = table.asked[: cracked.after]
    return Feat(sum(any(each.answers[other] is not None for other in others) for each in asked))


MEASURE = Measure(
    tr_noop("Questions needed (fewer is better)"),
    tr_noop("Codes broken"),
    _questions,
    lambda f: trn("{n} question", "{n} questions", f.total),
    fewer_is_better=True,
)
