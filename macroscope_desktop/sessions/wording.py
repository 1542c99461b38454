"""Sentences that the games share."""

from collections.abc import Sequence

from macroscope_desktop.words import listed, tr, trn


def who_won(names: Sequence[str]) -> str:
    """Word the headline for no winner, for one, or for several."""
    if len(names) == 1:
        return tr("{name} wins!", name=names[0])
    return tr("{names} share the win!", names=listed(names)) if names else tr("Nobody wins.")


def guess_told(name: str, guess: str | None) -> str:
    """Report a player's guess, or only that they made one if it has no words."""
    if guess:
        return tr("{name} says: {guess}.", name=name, guess=guess)
    return tr("{name} guessed", name=name)


def crystals(count: int) -> str:
    """Write a number of crystals."""
    return trn("{n} crystal", "{n} crystals", count)


def progress(number: int, rounds: int) -> str:
    """Say which round it is."""
    return tr("Round {round} of {rounds}", round=number, rounds=rounds)
