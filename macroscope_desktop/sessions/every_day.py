"""Every day: which puzzle is which, and one player's stars, streak and unfinished puzzles."""

from collections.abc import Iterable, Iterator
from datetime import date, timedelta
from functools import reduce
from typing import NamedTuple

from msgspec.structs import replace

from macroscope_desktop.bots import codes
from macroscope_desktop.family.household import Household
from macroscope_desktop.family.prizes import award
from macroscope_desktop.rules.break_the_code.puzzle import LEVELS, MOST_STARS, Puzzle
from macroscope_desktop.sessions.seating import newcomer
from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.storage.puzzles import Begun, Progress, Solved, combined

PICTURES = 0  # stands for a date's five pictures, where a level stands for its code puzzle
DAILY = (PICTURES, *LEVELS)
_FEWEST_OFFERED = 3
_PRACTICE = 3  # puzzles, after the first steps


def today() -> date:
    """Return the date on this computer's clock."""
    return date.today()


class PuzzleId(NamedTuple):
    """Names a daily puzzle by its date, or an endless one by its number, which is its seed."""

    level: int
    name: date | int

    @property
    def key(self) -> str:
        """The name under which it is stored."""
        return f"{self.level}/{self.name}"

    @property
    def occasion(self) -> str:
        """The name under which its prize is stored."""
        return f"puzzle/{self.key}"

    def generate(self) -> Puzzle:
        """Make the puzzle. This loads numpy, so it belongs in the background."""
        if isinstance(self.name, date):
            return codes.puzzles.for_date(self.level, self.name)
        return codes.puzzles.from_seed(self.level, self.name)


def candidates(household: Household) -> list[Player]:
    """List the family, filled up with new players, and first whoever last solved puzzles."""
    last = household.puzzles.value.last_player
    players = sorted(household.family, key=lambda player: last not in household.ids_of(player))
    while len(players) < _FEWEST_OFFERED:
        players.append(newcomer(players))
    return players


class Book:
    """One player's part of the family's puzzle file. Every change is stored at once."""

    def __init__(self, household: Household, player: Player) -> None:
        self._household, self._file = household, household.puzzles
        self.player = player

    def stars(self, puzzle: PuzzleId) -> int:
        """Return the stars earned for a puzzle, or 0 if it is unsolved."""
        solved = self._solved(puzzle)
        return solved.stars if solved else 0

    def begun(self, puzzle: PuzzleId) -> Begun | None:
        """Return the work done on a puzzle that was left unfinished."""
        return self._progress.begun.get(puzzle.key)

    @property
    def total_stars(self) -> int:
        """The stars of all the player's solved puzzles and daily pictures."""
        progress = self._progress
        return sum(each.stars for each in (*progress.solved.values(), *progress.pictures.values()))

    @property
    def solved_count(self) -> int:
        """How many puzzles and days' pictures the player has solved."""
        return len(self._progress.solved) + len(self._progress.pictures)

    @property
    def steps(self) -> int:
        """How many of the first steps are done."""
        return self._progress.steps

    @property
    def is_beginner(self) -> bool:
        """Whether the player comes from the first steps, and has solved few puzzles yet."""
        return self.steps > 0 and len(self._progress.solved) < _PRACTICE

    def streak(self) -> int:
        """Count the days in a row with pictures or a puzzle begun on their day, and solved.

        A streak that reached yesterday still counts, since today is not over.
        """
        day, length = today(), 0
        if not self._solved_in_time(day):
            day -= timedelta(1)
        while self._solved_in_time(day - timedelta(length)):
            length += 1
        return length

    def endless(self, level: int) -> PuzzleId:
        """Return the unfinished endless puzzle of a level, or else the next new one."""
        if numbers := list(_numbers(self._progress.begun, level)):
            return PuzzleId(level, max(numbers))
        return PuzzleId(level, self.fresh_number(level))

    def fresh_number(self, level: int) -> int:
        """Return a number that nobody in the family has had, so that nobody knows its code."""
        everybody = self._file.value.players.values()
        keys = (key for each in everybody for key in (*each.solved, *each.begun))
        used = set(_numbers(keys, level))
        return next(number for number in range(1, len(used) + 2) if number not in used)

    def suggest_next(self, puzzle: PuzzleId) -> PuzzleId:
        """Suggest what to solve next: the same day's unsolved puzzles, or another of this level.

        One star leads to nothing harder.
        """
        harder = LEVELS[puzzle.level :] if self.stars(puzzle) > 1 else ()
        if isinstance(puzzle.name, date):
            for level in (*harder, *LEVELS[: puzzle.level - 1]):
                if not self.stars(found := PuzzleId(level, puzzle.name)):
                    return found
        return self.endless(puzzle.level)

    def store_begun(self, puzzle: PuzzleId, begun: Begun) -> None:
        """Store the work on an unfinished puzzle."""
        self._store(begun=self._progress.begun | {puzzle.key: begun})

    def finish(self, puzzle: PuzzleId, stars: int, begun_on: date | None = None) -> None:
        """Store a code puzzle's solution. Solving again changes no stars."""
        progress, key = self._progress, puzzle.key
        solved = {key: Solved(stars, begun_on or today())} | progress.solved
        begun = {other: each for other, each in progress.begun.items() if other != key}
        self._store(solved=solved, begun=begun)
        self._award(puzzle)

    def finish_pictures(self, day: date, stars: int, begun_on: date | None = None) -> None:
        """Store the result of a date's pictures. Playing again changes no stars."""
        self._store(pictures={day: Solved(stars, begun_on or today())} | self._progress.pictures)
        self._award(PuzzleId(PICTURES, day))

    def finish_step(self, number: int, occasion: str = "", *, shiny: bool = False) -> None:
        """Store that one of the first steps is done, and give the sticker of any `occasion`."""
        self._store(steps=max(self.steps, number))
        if occasion:
            award(self._household, self.player, occasion, shiny=shiny)

    def remember_player(self) -> None:
        """Make the player the one whose book opens next time."""
        if self._file.value.last_player != self.player.id:
            self._store()

    def _award(self, puzzle: PuzzleId) -> None:
        award(self._household, self.player, puzzle.occasion, shiny=self.stars(puzzle) == MOST_STARS)

    def _solved(self, puzzle: PuzzleId) -> Solved | None:
        if puzzle.level == PICTURES and isinstance(puzzle.name, date):
            return self._progress.pictures.get(puzzle.name)
        return self._progress.solved.get(puzzle.key)

    @property
    def _progress(self) -> Progress:
        stored, ids = self._file.value.players, self._household.ids_of(self.player)
        return reduce(combined, (stored.get(key, Progress()) for key in ids))

    def _solved_in_time(self, day: date) -> bool:
        """Tell whether a date's pictures, or one of its puzzles, were begun on it and solved."""
        found = (self._solved(PuzzleId(level, day)) for level in DAILY)
        return any(solved and solved.on <= day for solved in found)

    def _store(self, **changes: object) -> None:
        """Change fields of the player's progress, and add them to the family if they are new."""
        self._household.enrol([self.player])
        players = self._file.value.players | {self.player.id: replace(self._progress, **changes)}
        self._file.update(players=players, last_player=self.player.id)


def _numbers(keys: Iterable[str], level: int) -> Iterator[int]:
    """Yield the numbers of the endless puzzles of one level among stored keys."""
    names = (key[2:] for key in keys if key.startswith(f"{level}/"))
    return (int(name) for name in names if name.isdigit())
