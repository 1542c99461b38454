"""One puzzle being solved. It alone knows the code until that is guessed."""

from collections.abc import Sequence

import msgspec
from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from macroscope_desktop.rules.break_the_code.puzzle import CODE_SEAT, Puzzle, stars
from macroscope_desktop.rules.break_the_code.tiles import Rack, Tile, in_order, number
from macroscope_desktop.sessions.break_the_code.memo import Memo, Owner
from macroscope_desktop.sessions.break_the_code.pad import Pad
from macroscope_desktop.sessions.break_the_code.pad_reading import Facts, facts_of
from macroscope_desktop.sessions.break_the_code.puzzles.book import Book, PuzzleId
from macroscope_desktop.sessions.break_the_code.tutor import Tutor
from macroscope_desktop.storage.puzzles import Begun


class Solving(QObject):
    """Holds a puzzle's pad and tutor, judges guesses, and stores every change in the book."""

    changed = Signal()  # the pad or the stars

    def __init__(self, book: Book, name: PuzzleId, puzzle: Puzzle) -> None:
        super().__init__()
        self.book, self.name, self.clues = book, name, puzzle.clues
        self.solution: Rack | None = None  # once it has been guessed
        self._puzzle = puzzle
        self._begun = book.begun(name) or Begun()
        self.pad = Pad(_read_memo(self._begun), owners=(CODE_SEAT,))
        truth: dict[Owner, Facts] = {CODE_SEAT: facts_of(puzzle.code)}  # all follows from the clues
        self.tutor = Tutor(self, puzzle.view, self.pad, (), lambda _: truth)
        self.tutor.hinted.connect(self._count_hint)
        self.tutor.marked.connect(self.store)

    def clue_text(self, index: int) -> str:
        """Put a clue into the sentence that the hints use for it."""
        from macroscope_desktop.bots.codes.reasoning.phrases import statement

        return statement(self.clues[index].ask, self.clues[index].answer)

    @property
    def stars(self) -> int:
        """The stars that solving it now would earn, or that it earned when first solved."""
        begun = self._begun
        return self.book.stars(self.name) or stars(begun.hints, len(begun.wrong_guesses))

    @property
    def numbers_found(self) -> dict[int, int]:
        """The numbers that the pad has settled where it has not settled the colour, by position."""
        left = enumerate(self.pad.possible(CODE_SEAT))
        numbers = {at: set(map(number, tiles)) for at, tiles in left if len(tiles) > 1}
        return {at: min(found) for at, found in numbers.items() if len(found) == 1}

    def guess(self, tiles: Sequence[Tile]) -> int | None:
        """Judge a guess. Return the index of a clue that it breaks, or None if it is right.

        The same wrong guess costs nothing a second time.
        """
        broken, rack = self._puzzle.broken_clue(tiles), in_order(tiles)
        self.tutor.dismiss()
        if broken is None:
            self.solution = rack
            self.book.finish(self.name, self.stars)
        elif rack not in (wrong := self._begun.wrong_guesses):
            self._begun = replace(self._begun, wrong_guesses=(*wrong, rack))
            self.store()
        return broken

    def store(self) -> None:
        """Store the pad and the help used so far, unless the puzzle is solved."""
        if self.solution is None:
            self._begun = replace(self._begun, memo=msgspec.to_builtins(self.pad.memo))
            self.book.store_begun(self.name, self._begun)
            self.changed.emit()

    def _count_hint(self) -> None:
        self._begun = replace(self._begun, hints=self._begun.hints + 1)
        self.store()


def _read_memo(begun: Begun) -> Memo:
    """Read a stored pad. One that makes no sense is not worth the puzzle, so it starts clean."""
    try:
        return msgspec.convert(begun.memo, Memo)
    except msgspec.ValidationError:
        return Memo()
