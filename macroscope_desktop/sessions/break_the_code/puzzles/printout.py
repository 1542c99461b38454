"""A puzzle as it is printed, with its solution."""

from collections.abc import Iterable
from typing import NamedTuple

from macroscope_desktop.rules.break_the_code.puzzle import Clue
from macroscope_desktop.rules.break_the_code.tiles import Rack
from macroscope_desktop.sessions.every_day import PuzzleId


class Printout(NamedTuple):
    """One puzzle's name, its clues with their sentences, and its code."""

    name: PuzzleId
    clues: tuple[tuple[Clue, str], ...]
    code: Rack


def make_printouts(names: Iterable[PuzzleId]) -> list[Printout]:
    """Make these puzzles for printing. This loads numpy, so it belongs in the background."""
    from macroscope_desktop.bots.codes.reasoning.phrases import statement

    printouts = []
    for name in names:
        puzzle = name.generate()
        clues = tuple((clue, statement(clue.ask, clue.answer)) for clue in puzzle.clues)
        printouts.append(Printout(name, clues, puzzle.code))
    return printouts
