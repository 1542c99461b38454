"""A code puzzle for one player: its clues, the verdict on a guess, and the stars that it earns."""

from collections.abc import Sequence

from msgspec import Struct

from macroscope_desktop.rules.break_the_code import phrases, questions
from macroscope_desktop.rules.break_the_code.moves import Ask
from macroscope_desktop.rules.break_the_code.table import Asked, Phase, View
from macroscope_desktop.rules.break_the_code.tiles import Rack, Tile, read_rack

LEVELS = (1, 2, 3)
MOST_STARS = 3
CODE_SEAT = 1  # in a puzzle's view, the seat that holds the code


class Clue(Struct, frozen=True):
    """A question card, and the code's answer to it."""

    ask: Ask
    answer: questions.Answer

    @property
    def text(self) -> str:
        """The answer in a whole sentence."""
        return phrases.statement(self.ask, self.answer)

    def fits(self, rack: Rack) -> bool:
        """Tell whether a rack would give this answer."""
        return questions.answer(self.ask, rack) == self.answer


class Puzzle(Struct, frozen=True):
    """A hidden rack of five, and clues that no other rack fits."""

    code: Rack
    clues: tuple[Clue, ...]

    @property
    def view(self) -> View:
        """The puzzle as a game of two, seen by a player with no tiles who has asked every clue."""
        history = tuple(Asked(0, clue.ask, (None, clue.answer)) for clue in self.clues)
        return View(players=2, first=0, turn=0, viewer=0, phase=Phase.PLAY, history=history)

    def broken_clue(self, guess: Sequence[Tile]) -> int | None:
        """Return the index of the first clue that a guess breaks, or None if it is the code.

        Raises `Illegal` if no rack could be the guess.
        """
        rack = read_rack(guess, len(self.code))
        return next((at for at, clue in enumerate(self.clues) if not clue.fits(rack)), None)


def stars(hints: int, wrong_guesses: int) -> int:
    """Count the stars for a solution: each hint or wrong guess costs one, but never the last."""
    return max(1, MOST_STARS - hints - wrong_guesses)
