"""One puzzle being solved. It alone knows the code until that is guessed."""

import msgspec
from msgspec import Struct
from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from macroscope_desktop.rules.break_the_code.puzzle import Clue, Puzzle, stars
from macroscope_desktop.rules.break_the_code.tiles import Rack
from macroscope_desktop.sessions import every_day
from macroscope_desktop.sessions.break_the_code import commands as do
from macroscope_desktop.sessions.break_the_code.desk import Desk, DeskSight
from macroscope_desktop.sessions.break_the_code.draft import Draft
from macroscope_desktop.sessions.break_the_code.memo import Memo
from macroscope_desktop.sessions.commands import not_now
from macroscope_desktop.sessions.every_day import Book, PuzzleId
from macroscope_desktop.storage.puzzles import Begun

SOLVER = 0  # a puzzle's one seat


class PuzzleSight(Struct, frozen=True):
    """A puzzle at one moment. All of it is public."""

    clues: tuple[Clue, ...]
    desk: DeskSight
    draft: Draft | None
    stars: int  # that solving it now would earn, or that it earned when first solved
    broken: int | None  # the clue that the latest guess breaks, until the pad or the hint changes
    solution: Rack | None  # once it has been guessed


class Solving(QObject):
    """Carries out the solver's commands, judges guesses, and stores every change in the book."""

    changed = Signal()
    commands = do.PuzzleCommand

    def __init__(self, book: Book, name: PuzzleId, puzzle: Puzzle) -> None:

        super().__init__()
        self.book, self.name, self._puzzle = book, name, puzzle
        self.is_practice = name.level == 1 and book.is_beginner  # so hints cost nothing
        self._begun = book.begun(name) or Begun(on=every_day.today())
        # The code of a puzzle that is solved, and has not been begun again.
        self.known_code = puzzle.code if book.stars(name) and not book.begun(name) else None
        self._guess: Rack = ()  # the latest
        self._broken: int | None = None
        self._solution: Rack | None = None
        self._desk = Desk(self, puzzle.view, _read_memo(self._begun))
        self._desk.tutor.hinted.connect(self._count_hint)
        self._desk.changed.connect(self._show_hint)

    def sight(self, seat: int | None = None) -> PuzzleSight:
        """Return the puzzle as it is now, which is the same for every seat."""
        clues, desk = self._puzzle.clues, self._desk
        return PuzzleSight(
            clues, desk.sight(), desk.draft, self._stars, self._broken, self._solution
        )

    def act(self, seat: int | None, command: do.PuzzleCommand) -> None:
        """Carry out one of the solver's commands, or raise a Refusal."""
        if seat != SOLVER or self._solution:
            raise not_now()
        desk, memo = self._desk, self._desk.pad.memo
        match command:
            case do.StartGuess():
                desk.tutor.dismiss()
                desk.start_draft(SOLVER)
                if self._broken is not None:
                    desk.act(do.LayOut(self._guess))
            case do.CancelGuess():
                desk.end_draft()
            case do.Confirm():
                self._judge(desk.drafted_guess())
            case _:
                desk.act(command)
        if desk.pad.memo != memo:
            self._broken = None
            self._store(memo=msgspec.to_builtins(desk.pad.memo))
        self.changed.emit()

    @property
    def _stars(self) -> int:
        begun = self._begun
        return self.book.stars(self.name) or stars(begun.hints, len(begun.wrong_guesses))

    def _judge(self, guess: Rack) -> None:
        """Finish the puzzle, or note the clue that a guess breaks and leave it there to mend.

        A repeat costs no more stars.
        """
        self._guess, self._broken = guess, self._puzzle.broken_clue(guess)
        self._desk.tutor.dismiss()
        if self._broken is None:
            self._desk.end_draft()
            self._solution = guess
            self.book.finish(self.name, self._stars, self._begun.on)
        elif guess not in (wrong := self._begun.wrong_guesses):
            self._store(wrong_guesses=(*wrong, guess))

    def _count_hint(self) -> None:
        if not self.is_practice:
            self._store(hints=self._begun.hints + 1)

    def _show_hint(self) -> None:
        """Have a hint that has just been found drawn, in place of a wrong guess's clue."""
        self._broken = None
        self.changed.emit()

    def _store(self, **changes: object) -> None:
        """Change fields of the work done on the puzzle, and store it."""
        self._begun = replace(self._begun, **changes)
        self.book.store_begun(self.name, self._begun)


def _read_memo(begun: Begun) -> Memo:
    """Read a stored pad. One that makes no sense is not worth the puzzle, so it starts clean."""
    try:
        return msgspec.convert(begun.memo, Memo)
    except msgspec.ValidationError:
        return Memo()
