"""The rules of Break the Code."""

from macroscope_desktop.rules.break_the_code.moves import AnyMove, Ask, Deal, Guess, Pass
from macroscope_desktop.rules.break_the_code.play import State, start, step, stop, summary, view
from macroscope_desktop.rules.break_the_code.table import Asked, Guessed, Owner, Phase, View
from macroscope_desktop.rules.game import Game

__all__ = ["Ask", "Asked", "Deal", "Guess", "Guessed", "Owner", "Pass", "Phase", "State", "View"]

GAME = Game("break-the-code", range(2, 5), AnyMove, start, step, view, summary, stop=stop)
