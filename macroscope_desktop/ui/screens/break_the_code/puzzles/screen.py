"""One puzzle on the table: its clues, the pad, the hints and the guess."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QWidget

from macroscope_desktop.rules.break_the_code.puzzle import Puzzle
from macroscope_desktop.rules.break_the_code.tile_sets import known_number
from macroscope_desktop.rules.break_the_code.tiles import surplus
from macroscope_desktop.sessions.break_the_code import commands as do
from macroscope_desktop.sessions.break_the_code.pad import Page
from macroscope_desktop.sessions.break_the_code.puzzles.solving import SOLVER, PuzzleSight, Solving
from macroscope_desktop.sessions.break_the_code.tutor import HintKind
from macroscope_desktop.sessions.every_day import Book, PuzzleId
from macroscope_desktop.system.background import LatestTask
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit.announcements import Audience, announce
from macroscope_desktop.ui.kit.buttons import Button, Kind, main_button
from macroscope_desktop.ui.kit.layouts import Column, Row, RowOrColumn
from macroscope_desktop.ui.kit.paint import CENTRE
from macroscope_desktop.ui.kit.panels import Box, Label, Panel, Picture, flexible
from macroscope_desktop.ui.kit.screen import Screen, Shell
from macroscope_desktop.ui.screens.break_the_code.builder import Builder
from macroscope_desktop.ui.screens.break_the_code.pad_cells import typed_sign
from macroscope_desktop.ui.screens.break_the_code.pad_view import PadView
from macroscope_desktop.ui.screens.break_the_code.puzzles import paper, pictures, wording
from macroscope_desktop.ui.screens.break_the_code.puzzles.celebration import Celebration
from macroscope_desktop.ui.screens.break_the_code.puzzles.clues import ClueCard, light
from macroscope_desktop.ui.screens.break_the_code.racks import RackView
from macroscope_desktop.ui.screens.break_the_code.tutor_panel import Help
from macroscope_desktop.ui.shared.table.top_bar import TopBar
from macroscope_desktop.words import sentences, tr

HELP_TOPIC = ("break-the-code", "puzzles")


class Opener:
    """Makes puzzles in the background, to print them or to hand their screen to `show`."""

    def __init__(self, owner: Screen, show: Callable[[Screen], object]) -> None:
        self._owner, self._show, self._task = owner, show, LatestTask()

    def open(self, book: Book, name: PuzzleId) -> None:
        """Start making a puzzle, in place of any that is being made."""

        def show(puzzle: Puzzle) -> None:
            self._show(screen := PuzzleScreen(self._owner.shell, Solving(book, name, puzzle)))
            if screen.solving.known_code:
                screen.celebrate()

        self._task.start(self._owner, name.generate, show)

    def print(self, names: Sequence[PuzzleId]) -> None:
        """Start making puzzles, and then offer to print them."""
        offer = partial(paper.offer, self._owner.shell)
        self._task.start(self._owner, lambda: {name: name.generate() for name in names}, offer)

    def cancel(self) -> None:
        """Drop the puzzle that is being made."""
        self._task.cancel()


class ClueScreen(Screen):
    """A puzzle or a first step, under a top bar that leads back."""

    is_game = True
    topic = HELP_TOPIC

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._bar = TopBar(shell, Button("leave", tr("Back"), "back", shell.back, Kind.BARE))
        self._bar.repeat_wanted.connect(self.repeat)


class PuzzleScreen(ClueScreen):
    """Shows a `Solving`. Everything on it is public, so the voice may read all of it."""

    def __init__(self, shell: Shell, solving: Solving) -> None:
        super().__init__(shell)
        solving.setParent(self)
        self.solving = solving
        self.sight = sight = solving.sight()
        self._opener = Opener(self, shell.replace)
        self._clues = [ClueCard(at, clue, clue.text) for at, clue in enumerate(sight.clues)]
        self._pad, self._code = PadView(sight.desk.pad, self._send), RackView(78, tr("The code"))
        self._help = Help(self._send, self._pad, Audience.PUBLIC)
        self._advice, self._hint = self._help.text, self._help.hint
        self._cancel = Button("cancel", tr("Cancel"), "cross", self.escape)
        self._builder = Builder([None] * len(sight.desk.pad.code.possible), self._send)
        self._tray = flexible(Panel(flexible(self._builder), sunk=True, margin=6))
        self._price = Label(size=theme.SMALL, wrap=True, align=CENTRE)
        self._guess = Button("guess", tr("Guess"), "guess", self._press_guess)
        self._stars = Picture(self._draw_stars, 132, 44)
        self._is_new = not solving.known_code
        self._is_plain = solving.is_practice and sight.desk.pad.memo.has_rows_only
        self._lay_out()
        solving.changed.connect(self._refresh)
        self._refresh()

    def set_in_front(self, in_front: bool) -> None:
        if in_front:
            player = self.solving.book.player
            self._bar.say(tr("{name}, find the five hidden tiles", name=player.name), player)
            if self._is_new and self.solving.name.level == 1:  # as in the first steps
                clues = (clue.text for clue in self.sight.clues)
                announce(
                    self,
                    sentences(self._advice.text(), self._price.text(), *clues),
                    Audience.PUBLIC,
                )
            self._is_new = False

    def repeat(self) -> None:
        self._bar.repeat()

    def escape(self) -> None:
        if self.sight.draft:
            self._send(do.CancelGuess())
            self.refocus("guess")
        else:
            super().escape()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Hand a digit that was typed on a clue or a button to the guess, or else to the pad."""
        if typed_sign(event).isdigit():
            cells = self._builder if self.sight.draft else self._pad.positions
            cells.setFocus()
            cells.keyPressEvent(event)
        else:
            super().keyPressEvent(event)

    def celebrate(self) -> None:
        """Cover the puzzle with its code and its stars."""
        Celebration(self.shell, self.solving, self._open_next).open()

    def first_control(self) -> QWidget | None:
        return main_button(self) or self._clues[0]

    def _lay_out(self) -> None:
        self._bar.row.insertWidget(3, self._stars)
        print_it = partial(self._opener.print, [self.solving.name])
        self._bar.row.insertWidget(4, Button("print", tr("Print…"), "print", print_it, Kind.BARE))
        name = wording.title(self.solving.name)
        title = Label(name, theme.SMALL, bold=True, quiet=True, align=CENTRE)
        side = Column(
            Panel(title, self._code, sunk=True, gap=2, margin=8),
            (Panel((self._advice, 1), self._price, gap=0, margin=10), 1),
            self._pad.pens,
            self._hint,
            Row((self._help.check, 3), (self._cancel, 2), (self._guess, 2), gap=8),
            gap=8,
        )
        clues = Row(*((card, 1) for card in self._clues), gap=6)
        left = Box(Column((flexible(self._pad), 5), (self._tray, 2), gap=6))
        work = RowOrColumn((flexible(left), 84), (flexible(Box(side)), 41))
        table = Column(clues, (work, 1), gap=8, margin=10)
        self.setLayout(Column(self._bar, (table, 1), gap=0))
        self.setAccessibleName(name)

    def _send(self, command: do.PuzzleCommand) -> None:
        if not self.sight.solution:  # a solved one lies open while the next is being made
            self.solving.act(SOLVER, command)

    def _draw_stars(self, painter: QPainter, box: QRectF) -> None:
        pictures.draw_stars(painter, box, self.sight.stars, theme.display.table_top.raised)

    def _refresh(self) -> None:
        """Show the pad, the found tiles, the stars, the hint and the main button as they are."""
        was_found = _shows_a_code(self.sight.desk.pad.code)
        self.sight = sight = self.solving.sight()
        page, hint, draft = sight.desk.pad.code, sight.desk.hint, sight.draft
        self._pad.show_pad(sight.desk.pad)
        self._pad.set_plain(self._is_plain or bool(draft))
        for part in (self._tray, self._cancel):
            part.setVisible(bool(draft))
        self._help.check.setHidden(bool(draft))
        if draft:
            self._builder.show_slots(draft.slots)
        self._guess.refuse(draft.objection if draft else None)
        self._code.show_rack(page.settled, _numbers_found(page))
        self._stars.setAccessibleName(wording.stars(sight.stars))
        light(self._clues, [index for index, _ in hint.answers] if hint else (), [sight.broken])
        self._help.show_hint(hint, self._plain_advice(sight))
        if _shows_a_code(page) and not (was_found or hint):
            announce(self, self._advice.text(), Audience.PUBLIC)
        to_mark = hint and hint.makes_marks
        self._price.setText(self._price_of_help(sight))
        for small in (self._pad.pens, self._price):
            small.setHidden(bool(hint and hint.kind is HintKind.STEP))  # its text is long
        self._hint.kind = Kind.MAIN if to_mark else Kind.PLAIN
        self._guess.kind = (
            Kind.MAIN if (draft or _shows_a_code(page)) and not to_mark else Kind.PLAIN
        )
        for widget in (self._stars, self._hint, self._guess):
            widget.update()

    def _plain_advice(self, sight: PuzzleSight) -> str:
        """Return the text for when there is no hint: a wrong guess's clue, or what to do."""
        order = tr("The numbers go from low to high.")
        if sight.broken is not None:
            clue = sight.clues[sight.broken].text
            return tr("Not quite. Your guess does not fit this clue: {clue}", clue=clue)
        if sight.draft and theme.display.keyboard:
            return tr("Type each tile: its number, then R or B. Enter guesses.")
        if sight.draft:
            return sentences(tr("Press tiles to build your guess."), order)
        if _shows_a_code(sight.desk.pad.code):
            return tr("Your pad shows the whole code. Press the yellow button!")
        task = tr("Cross out what a tile cannot be. Take the ring for what it must be.")
        return sentences(order, task)

    def _price_of_help(self, sight: PuzzleSight) -> str:
        """Word what can still cost a star."""
        if self.solving.book.stars(self.solving.name):
            return tr("You have solved this puzzle, so your stars stay.")
        if self.solving.is_practice:
            return tr("In your first puzzles, hints cost no star.")
        if sight.stars == 1:
            return tr("You cannot lose the last star.")
        return tr("A hint, a wrong guess or a check that finds a mistake costs a star.")

    def _press_guess(self) -> None:
        """Guess the draft, or a code that the pad shows. Otherwise begin a draft."""
        if not self.sight.draft:
            self._send(do.StartGuess())
            if not _shows_a_code(self.sight.desk.pad.code) or self.sight.broken is not None:
                self._builder.setFocus()
                announce(self, self._advice.text(), Audience.PUBLIC)
                return
        self._send(do.Confirm())
        if self.sight.solution:
            self.celebrate()
            return
        self.shell.sound.play("wrong")
        announce(self, self._advice.text(), Audience.PUBLIC)

    def _open_next(self) -> None:
        book = self.solving.book
        self._opener.open(book, book.suggest_next(self.solving.name))


def _shows_a_code(page: Page) -> bool:
    """Tell whether one tile is left at each position, and the box holds them all."""
    return all(page.settled) and not surplus(filter(None, page.settled))


def _numbers_found(page: Page) -> dict[int, int]:
    """Return, by position, the number where that is settled and its colour is not."""
    numbers = {at: known_number(left) for at, left in enumerate(page.possible) if len(left) > 1}
    return {at: number for at, number in numbers.items() if number is not None}
