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
    """Choose a computer's move on its turn, or its guess when nothing else is left."""
    if not (view.may_ask or view.may_pass):
        raise ValueError("It is not this player's turn.")
    return {EASY: _easy_move, MEDIUM: _medium_move, HARD: hard.choose}[level](view, rng)


def declare(view: View, level: int, rng: Random) -> Guess | None:
    """Return the guess at the centre that a computer wants to make now, in turn or not.

    It is None if the computer would rather wait, and always with two players.
    """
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
    """Drop the older answers that the easy player forgets.

    Its rack decides which, so that they stay forgotten.
    """
    kept = tuple(
        event
        for event in clues.asked[:-FRESH]
        if Random(f"{' '.join(clues.rack)} {event.ask.card}").random() >= FORGETS
    )
    return replace(clues, asked=(*kept, *clues.asked[-FRESH:]))


def _easy_move(view: View, rng: Random) -> Ask | Guess:
    """Ask a random card, or guess once few codes fit what it remembers."""
    deduction = deduce(remembered(Clues.of(view)))
    if view.may_ask and deduction.count > (EASY_GUESS if view.players == 2 else 1):
        return rng.choice(view.questions)
    return Guess(deduction.clues.player, deduction.hands.rack(rng.choice(deduction.codes.tolist())))


def _medium_move(view: View, rng: Random) -> Ask | Guess:
    """Ask the most informative card, or guess once it is sure or nearly so."""
    deduction = deduce(Clues.of(view))
    if view.may_ask and deduction.count > (2 if view.players == 2 else 1):
        best = rank(deduction, view.questions)[0]
        if best.information or view.players > 2:
            return best.ask
    return deduction.best_guess
