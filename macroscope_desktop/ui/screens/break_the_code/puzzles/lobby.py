"""The day's pictures and puzzles: who is solving, further puzzles, and the calendar."""

from datetime import date, datetime, time, timedelta
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from macroscope_desktop.rules.break_the_code.puzzle import LEVELS
from macroscope_desktop.sessions import every_day
from macroscope_desktop.sessions.all_at_once import daily
from macroscope_desktop.sessions.every_day import DAILY, PICTURES, Book, PuzzleId
from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.system.timers import one_shot
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit.announcements import Audience, announce
from macroscope_desktop.ui.kit.buttons import Button, Kind
from macroscope_desktop.ui.kit.layouts import Column, Row, RowOrColumn
from macroscope_desktop.ui.kit.panels import Box, Label, Panel, Picture, flexible
from macroscope_desktop.ui.kit.screen import Page, Shell
from macroscope_desktop.ui.screens.break_the_code.puzzles import pictures, wording
from macroscope_desktop.ui.screens.break_the_code.puzzles.calendar import Month
from macroscope_desktop.ui.screens.break_the_code.puzzles.first_steps.path import first_steps_button
from macroscope_desktop.ui.screens.break_the_code.puzzles.level_card import LevelCard
from macroscope_desktop.ui.screens.break_the_code.puzzles.players import Solvers
from macroscope_desktop.ui.screens.break_the_code.puzzles.screen import HELP_TOPIC, Opener
from macroscope_desktop.words import tr


class PuzzleLobby(Page):
    """Shows one player's pictures and puzzles for one day, which the calendar picks."""

    interruptible = True
    topic = HELP_TOPIC

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, tr("Every day"))
        self._solvers = Solvers(shell, self._pick_player)
        self._book = Book(self.household, self._solvers.player)
        self._today = self._day = every_day.today()
        self._opener = Opener(self, shell.go)
        self._heading = Label(size=theme.LARGE, bold=True)
        self._levels, self._score = Row(), Row(gap=8)
        self._month = Month(self._pick_day)
        rules = Button("rules", tr("Rules"), "help", shell.router.open_rules, Kind.BARE)
        self.bar.add(self._solvers, rules)
        score = Panel(self._score, sunk=True, margin=10)
        to_paper = Button("print", tr("Print…"), "print", self._print, Kind.QUIET)
        steps = first_steps_button(shell, lambda: [self._solvers.player])
        heading = Row((self._heading, 1), steps, to_paper)
        left = Column(score, heading, (self._levels, 1))
        halves = RowOrColumn((flexible(Box(left)), 80), (flexible(self._month), 42), gap=20)
        self.body.add((halves, 1))
        self._cards: list[LevelCard] = []
        self._shown: object = None
        self._midnight = one_shot(self, self._refill)
        self._midnight.setTimerType(Qt.TimerType.PreciseTimer)

    def set_in_front(self, in_front: bool) -> None:
        if in_front:
            self._shown = None  # the day's pictures may have been begun
            self._refill()
        else:
            self._midnight.stop()
            self._opener.cancel()

    def repeat(self) -> None:
        announce(self, f"{self._book.player.name}: {self._heading.text()}", Audience.PUBLIC)

    def first_control(self) -> QWidget | None:
        return next((card for card in self._cards if not card.stars), self._cards[0])

    def _pick_player(self, player: Player) -> None:
        self._opener.cancel()
        self._book = Book(self.household, player)
        self._refill()
        announce(self, player.name, Audience.PUBLIC)

    def _pick_day(self, day: date) -> None:
        self._day = day
        self._refill()
        announce(self, self._heading.text(), Audience.PUBLIC)

    def _refill(self) -> None:
        """Show the book as it is now. After midnight, today's puzzles are the new day's."""
        midnight = datetime.combine(date.today() + timedelta(1), time())
        self._midnight.start(round((midnight - datetime.now()).total_seconds() * 1000) + 500)
        if self._today != every_day.today():
            self._today = self._day = every_day.today()
        shown = (self._today, self._day, self._book.player, self.household.puzzles.value)
        if shown == self._shown:
            return
        self._shown, focused = shown, self.focused_name()
        self.drop_focus()
        self._fill()
        self._month.show_day(self._book, self._day)
        self.refocus(focused)

    def _fill(self) -> None:
        """Rebuild the heading, the four cards and the score for the picked player and day."""
        is_today = self._day == self._today
        self._heading.setText(
            tr("Today's pictures and puzzles") if is_today else wording.day_name(self._day)
        )
        self._cards = [self._card(PuzzleId(level, self._day)) for level in DAILY]
        puzzles = zip(self._cards[1:], map(self._endless, LEVELS), strict=True)
        columns = (Column((card, 1), endless, gap=8) for card, endless in puzzles)
        self._levels.refill((self._cards[0], 1), *((column, 1) for column in columns))
        self._fill_score()

    def _fill_score(self) -> None:
        """Rebuild the strip with the player's name, streak and stars."""
        book = self._book
        self._score.refill(
            Picture(book.player, 72),
            (Label(book.player.name, theme.LARGE, bold=True, elide=True), 1),
            Picture(pictures.FLAME, 52),
            Label(wording.streak(book.streak()), bold=True),
            Picture(pictures.STAR, 52),
            Label(wording.stars(book.total_stars), bold=True),
            Button("edit-solver", tr("Change this player"), "pen", self._solvers.edit, Kind.BARE),
        )

    def _card(self, puzzle: PuzzleId) -> LevelCard:
        """Make the big card that opens the day's pictures or one of its puzzles."""
        book, action = self._book, partial(self._open_daily, puzzle.level)
        is_begun = bool(book.begun(puzzle))
        if puzzle.level == PICTURES:
            is_begun = bool(daily.unfinished(self.household, book.player, self._day))
        return LevelCard(puzzle.level, book.stars(puzzle), action, begun=is_begun)

    def _endless(self, level: int) -> Button:
        """Make the button that opens a level's unfinished or next endless puzzle."""
        puzzle = self._book.endless(level)
        is_begun, height = self._book.begun(puzzle), theme.BIG_CONTROL
        label = tr("Finish puzzle {n}", n=puzzle.name) if is_begun else tr("One more")
        button = Button(
            f"endless-{level}", label, "dice", partial(self._open, puzzle), height=height
        )
        button.setAccessibleName(f"{wording.level_name(level)}: {label}")
        return button

    def _day_now(self) -> date:
        """Return the picked day, or today if a sleeping computer has missed midnight."""
        return self._day if self._day != self._today else every_day.today()

    def _print(self) -> None:
        self._opener.print([PuzzleId(level, self._day_now()) for level in LEVELS])

    def _open_daily(self, level: int) -> None:
        day = self._day_now()
        if level == PICTURES:
            self.shell.router.play(daily.game_for(self.household, self._book.player, day))
        else:
            self._open(PuzzleId(level, day))

    def _open(self, puzzle: PuzzleId) -> None:
        self._opener.open(self._book, puzzle)
