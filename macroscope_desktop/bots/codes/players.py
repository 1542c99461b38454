"""The computer players. They keep nothing between moves, so a resumed game plays the same."""

from random import Random

from msgspec.structs import replace

from macroscope_desktop.bots.codes import hard
from macroscope_desktop.bots.codes.deduction import Clues, deduce
from macroscope_desktop.bots.codes.ranking import rank
from macroscope_desktop.rules.break_the_code import Ask, Guess, View

EASY, MEDIUM, HARD = 1, 2, 3

FRESH = 2  # the easy player remembers this many of the latest answers
FORGETS = 0.4  # and this share of the older ones slips its mind
EASY_GUESS = 3  # against one opponent, it guesses among this many codes


def choose(view: View, level: int, rng: Random) -> Ask | Guess:
    """The viewer's move on their turn, or their guess when nothing else is left."""
    if not (view.may_ask or view.may_pass):
        raise ValueError("It is not this player's turn.")
    return {EASY: _easy, MEDIUM: _medium, HARD: hard.choose}[level](view, rng)


def declare(view: View, level: int, rng: Random) -> Guess | None:
    """With three or four players, the guess that the viewer wants to make now, in turn or not."""
    if view.players == 2 or not view.may_guess:
        return None
    if view.may_pass:
        move = choose(view, level, rng)
        return move if isinstance(move, Guess) else None
    if level == EASY:
        return None  # it thinks only on its turn
    if level == HARD:
        return hard.declare(view, rng)
    deduction = deduce(Clues.of(view))
    return deduction.best_guess if deduction.count == 1 else None


def remembered(clues: Clues) -> Clues:
    """The rack decides which answers are forgotten, so that they stay forgotten."""
    kept = tuple(
        event
        for event in clues.asked[:-FRESH]
        if Random(f"{' '.join(clues.rack)} {event.ask.card}").random() >= FORGETS
    )
    return replace(clues, asked=(*kept, *clues.asked[-FRESH:]))


def _easy(view: View, rng: Random) -> Ask | Guess:
    deduction = deduce(remembered(Clues.of(view)))
    if view.may_ask and deduction.count > (EASY_GUESS if view.players == 2 else 1):
        return rng.choice(view.questions)
    return Guess(deduction.clues.player, deduction.hands.rack(rng.choice(deduction.codes.tolist())))


def _medium(view: View, rng: Random) -> Ask | Guess:
    deduction = deduce(Clues.of(view))
    if view.may_ask and deduction.count > (2 if view.players == 2 else 1):
        best = rank(deduction, view.questions)[0]
        if best.information or view.players > 2:
            return best.ask
    return deduction.best_guess
