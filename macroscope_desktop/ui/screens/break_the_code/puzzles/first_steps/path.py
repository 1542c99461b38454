"""The path of the first steps, on which a player's animal stands at their next one."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from macroscope_desktop.sessions.break_the_code.puzzles.first_steps import STEPS, Step
from macroscope_desktop.sessions.every_day import Book
from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.announcements import Audience, announce
from macroscope_desktop.ui.kit.buttons import Action, Button, Kind, Pressable
from macroscope_desktop.ui.kit.layouts import STRETCH, Grid, Row
from macroscope_desktop.ui.kit.paint import disc, inset, rounded_rect, square, square_in
from macroscope_desktop.ui.kit.panels import Label, flexible
from macroscope_desktop.ui.kit.screen import Page, Shell
from macroscope_desktop.ui.screens.break_the_code import drawing
from macroscope_desktop.ui.screens.break_the_code.puzzles import pictures
from macroscope_desktop.ui.screens.break_the_code.puzzles.first_steps.hand import Hand
from macroscope_desktop.ui.screens.break_the_code.puzzles.first_steps.screen import StepScreen
from macroscope_desktop.ui.screens.break_the_code.puzzles.players import Solvers
from macroscope_desktop.ui.screens.break_the_code.puzzles.screen import HELP_TOPIC, Opener
from macroscope_desktop.ui.shared.read_aloud import ReadAloudButton
from macroscope_desktop.words import tr

_GIFT, _CHICK = art.Emoji("1F381"), art.Emoji("1F423")


def first_steps_button(shell: Shell, players: Callable[[], Sequence[Player]]) -> Button:
    """Make the button that opens the path, for the first of `players()` or another of them."""
    return Button(
        "first-steps", tr("First steps"), _CHICK, lambda: StepsPath(shell, players()).open()
    )


class _Stone(Pressable):
    """One step of the path: done, next, or still to come."""

    def __init__(self, step: Step, book: Book, action: Action) -> None:
        label = tr("Step {n} of {all}", n=step.number, all=len(STEPS))
        super().__init__(f"step-{step.number}", label, action)
        self._step, self._player, self._ahead = step, book.player, step.number - book.steps - 1
        if self._ahead > 0:
            self.refuse(tr("Step {n} comes first.", n=book.steps + 1))

    def draw(self, painter: QPainter, box: QRectF) -> None:
        way = QRectF(-9, box.center().y() - 9, box.width() + 18, 18)
        rounded_rect(painter, way, theme.GRASS if self._ahead <= 0 else theme.DEEP, corner=0)
        stone = inset(square_in(box), 9 if self._ahead else 1)
        fill = theme.LID if self._ahead > 0 else theme.GRASS if self._ahead else theme.AMBER
        disc(painter, stone, fill, theme.CREAM, 4)
        if self._ahead:
            drawing.glyph(painter, stone, str(self._step.number), 38, theme.INK)
        else:
            art.draw(painter, inset(stone, 12), self._player)
        if self._ahead < 0:
            art.badge(painter, stone.right() - 12, stone.top() + 12, 32, right=True)
        elif self._step.occasion:
            art.draw(painter, square(stone.right() - 16, stone.top() + 18, 50), _GIFT)


class StepsPath(Page):
    """Lets a player be picked, and opens their next step, an earlier one, or an easy puzzle."""

    table_top = theme.PLUM
    topic = HELP_TOPIC

    def __init__(self, shell: Shell, players: Sequence[Player]) -> None:
        super().__init__(shell, tr("First steps"))
        self._solvers = Solvers(shell, self._fill, players)
        self._opener, self._hand = Opener(self, shell.go), Hand(self)
        self._line = ""
        self.bar.add(self._solvers, ReadAloudButton(shell, self.repeat))

    def set_in_front(self, in_front: bool) -> None:
        if in_front:
            self._fill(self._solvers.player)
        else:
            self._opener.cancel()

    def repeat(self) -> None:
        announce(self, self._line, Audience.PUBLIC)

    def _fill(self, player: Player) -> None:
        """Rebuild the path for a player."""
        self._opener.cancel()
        book = Book(self.household, player)
        stones = [flexible(_Stone(s, book, partial(self._open, book, s))) for s in STEPS]
        if book.steps < len(STEPS):
            self._line = tr("{name}, follow the path and win stickers!", name=player.name)
            onward = partial(self._open, book, STEPS[book.steps])
            button = Button("play", tr("Play"), "play", onward, Kind.MAIN)
        else:
            self._line = tr("{name}, you are ready for a real puzzle!", name=player.name)
            easy = partial(self._opener.open, book, book.endless(1))
            button = Button("play", tr("A real puzzle"), pictures.LEVEL_SIGNS[1], easy, Kind.MAIN)
        line = Label(self._line, theme.TITLE, bold=True, elide=True)
        columns = 5 if self.shell.height() > self.shell.width() else 10
        self.drop_focus()
        self.body.refill((Grid(stones, columns, gap=0), 1), Row(line, STRETCH, button))
        self._hand.point_at(button)
        self.refocus()
        self.repeat()

    def _open(self, book: Book, step: Step) -> None:
        if not book.steps:  # a beginner may not read well yet
            self.household.change_settings(read_aloud=True)
        StepScreen(self.shell, book, step).open()
