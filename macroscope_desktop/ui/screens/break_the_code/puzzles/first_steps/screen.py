"""One of the first steps: its clues, the rack, the tiles or the pad's rows, and who explains."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from macroscope_desktop.family.prizes import prizes_for
from macroscope_desktop.sessions.break_the_code import commands as do
from macroscope_desktop.sessions.break_the_code.memo import SIGNS, spot
from macroscope_desktop.sessions.break_the_code.puzzles.attempt import Attempt, Reason, Verdict
from macroscope_desktop.sessions.break_the_code.puzzles.first_steps import STEPS, Step
from macroscope_desktop.sessions.break_the_code.tutor import NO_HINT
from macroscope_desktop.sessions.every_day import Book
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit.announcements import Audience, announce
from macroscope_desktop.ui.kit.buttons import Button, Kind
from macroscope_desktop.ui.kit.layouts import STRETCH, Column, Row, RowOrColumn
from macroscope_desktop.ui.kit.paint import CENTRE
from macroscope_desktop.ui.kit.panels import Box, Label, Panel, Picture, flexible
from macroscope_desktop.ui.kit.screen import Shell
from macroscope_desktop.ui.screens.break_the_code.pad_cells import OpenPage, PositionGrid
from macroscope_desktop.ui.screens.break_the_code.pad_view import Pens
from macroscope_desktop.ui.screens.break_the_code.puzzles.clues import ClueCard, light
from macroscope_desktop.ui.screens.break_the_code.puzzles.first_steps.board import Board
from macroscope_desktop.ui.screens.break_the_code.puzzles.first_steps.hand import Hand
from macroscope_desktop.ui.screens.break_the_code.puzzles.screen import ClueScreen, Opener
from macroscope_desktop.ui.shared.sticker_art import StickerView
from macroscope_desktop.ui.shared.table.animal import Pose, cached_figure
from macroscope_desktop.ui.shared.table.confetti import ConfettiOverlay
from macroscope_desktop.words import sentences, tr

_MISSES = 2  # in a row, after which the hand helps unasked


class StepScreen(ClueScreen):
    """Shows an `Attempt`, and stores the step in the book once it is solved."""

    table_top = theme.PLUM

    def __init__(self, shell: Shell, book: Book, step: Step) -> None:
        super().__init__(shell)
        self._book, self._step, self.attempt = book, step, Attempt(step)
        self._misses, self._is_helping = 0, step.is_guided
        self._clues = [ClueCard(at, clue, clue.text) for at, clue in enumerate(step.clues)]
        self._clues.append(ClueCard(len(step.clues), None, tr(step.order)))
        self._broken: Reason = ()
        self._board = Board(self.attempt, self._answer)
        self._page = OpenPage(self._mark, self.attempt.pad.sight(), None, {})
        self._rows = None if step.offers else PositionGrid(self._page, step.gaps)
        self._pens = Pens(self._page, Kind.PLAIN, self._point) if step.has_ring else None
        self._text = flexible(Label(tr(step.idea), theme.LARGE, bold=True, align=CENTRE))
        self._animal = Picture(
            partial(cached_figure, player=book.player, pose=Pose.WAVE), 130 if self._pens else 170
        )
        self._company = Row(STRETCH, self._animal, STRETCH)
        self._button = Button("show-me", tr("Show me"), "hand", self._help, height=68)
        self._lay_out()
        self._redraw()
        self.hand = Hand(self)
        self._point()

    def set_in_front(self, in_front: bool) -> None:
        if in_front and not self._bar.prompt.text():
            player = self._book.player
            task = tr("{name}, fill every gap", name=player.name)
            self._bar.say(task, player, aloud="")
            self.repeat()

    def repeat(self) -> None:
        clues = (clue.text for clue in self._step.clues if self.attempt.open_gaps)
        announce(self, " ".join((self._text.text(), *clues)), Audience.PUBLIC)

    def first_control(self) -> QWidget | None:
        return (self._rows or self._board) if self.attempt.open_gaps else self._button

    def _lay_out(self) -> None:
        title = tr("Step {n} of {all}", n=self._step.number, all=len(STEPS))
        self._bar.row.insertWidget(3, Label(title, theme.LARGE, bold=True, quiet=True))
        cards = [self._clues[-1], *self._clues[:-1]]  # the order comes first
        width = min(330, 1250 / len(cards) - 6)
        clues = Row(STRETCH, *(Box(Column(card), width=width) for card in cards), STRETCH, gap=6)
        work = Column((self._board, 2 if self._rows else 1), gap=8)
        if self._rows:
            rows = len(self._step.gaps)
            work.setStretch(0, max(3, 8 - rows))
            work.add((Panel((self._rows, 1), margin=10), rows + 2))
        side = Panel(self._company, (self._text, 1), margin=12, gap=4)
        tools = Column((side, 1), self._button, gap=8)
        if self._pens:
            side.column.add(Picture(None, 1, 32))  # or the hand, on the ring, would hide the text
            tools.insertWidget(1, self._pens)
        halves = RowOrColumn((flexible(Box(work)), 88), (flexible(Box(tools)), 37))
        table = Column(clues, (halves, 1), margin=10)
        self.setLayout(Column(self._bar, (table, 1), gap=0, margin=0))
        self.setAccessibleName(title)

    def _mark(self, command: object) -> None:
        if isinstance(command, do.Cross | do.Circle) and self.attempt.open_gaps:
            self._answer(self.attempt.mark(command))

    def _answer(self, verdict: Verdict) -> None:
        """Show and say how a move went, and light what it breaks."""
        self._misses = 0 if verdict.right else self._misses + 1
        self._is_helping = self._step.is_guided or self._misses >= _MISSES
        self._redraw()
        self._broken = () if verdict.broken is None else self._cards_of(verdict.broken)
        if not self.attempt.open_gaps:
            self._celebrate()
            return
        self.shell.sound.play("token" if verdict.right else "wrong")
        self._point()
        if verdict.right:
            self._say(self._reason() if self._is_helping else verdict.text, Pose.WAVE)
        else:
            reminder = tr(self._step.idea) if self._step.repeats_idea else ""
            self._say(sentences(verdict.text, reminder), Pose.SHRUG)
        if self._pens and not verdict.right and verdict.broken is None:  # a true sign was crossed
            self.hand.point_at(self._pens.ring)

    def _redraw(self) -> None:
        self._page.pad = self.attempt.pad.sight()
        for cells in filter(None, (self._board, self._rows)):
            cells.redraw()

    def _say(self, text: str, pose: Pose) -> None:
        self._text.setText(text)
        self._animal.show_icon(partial(cached_figure, player=self._book.player, pose=pose))
        announce(self, text, Audience.PUBLIC)

    def _help(self) -> None:
        """Point at a right move, and say the clues from which it follows."""
        self._is_helping, self._broken = True, ()
        self._point()
        self._say(self._reason(), Pose.WAVE)

    def _reason(self) -> str:
        """Word the lit clues and, where a tap crosses out, that it does."""
        cited = (card.accessibleName() for card in self._clues if card.lit)
        crosses = self._rows and not self._pens
        return sentences(*cited, tr("So cross out what the hand shows.") if crosses else "")

    def _point(self) -> None:
        """Put the hand on the next right move and light its clues, if the child is being helped."""
        self._page.hint = NO_HINT
        light(self._clues, (), self._broken)
        if not (self._is_helping and self.attempt.open_gaps):
            self.hand.point_at(None if self.attempt.open_gaps else self._button)
            return
        move = self.attempt.advice()
        light(self._clues, self._cards_of(move.clues), self._broken)
        if not self._rows:
            self.hand.point_at(self._board, self._board.cell_of(move.sign))
        elif self._pens and not self._page.circling:
            self.hand.point_at(self._pens.ring)
        else:
            self._page.hint = replace(NO_HINT, spots=(spot(None, move.position, move.sign),))
            row = self._step.gaps.index(move.position)
            self.hand.point_at(self._rows, row * len(SIGNS) + SIGNS.index(move.sign))

    def _cards_of(self, reason: Reason) -> Reason:
        """Return the cards of a reason. One that cites no clue has the last, about the order."""
        return reason or (len(self._step.clues),)

    def _celebrate(self) -> None:
        """Store the step, show its sticker if it has one, and offer what comes next."""
        step, player = self._step, self._book.player
        self._book.finish_step(step.number, step.occasion, shiny=step is STEPS[-1])
        text = tr("Well done, {name}!", name=player.name)
        for sticker in prizes_for(self.household, player, step.occasion):
            self._company.insertWidget(2, StickerView(sticker, 160))
            text = tr("Well done, {name}! This sticker is in your album.", name=player.name)
            ConfettiOverlay(self).shoot()
        self.shell.sound.play("victory" if step.occasion else "right")
        self._say(text, Pose.CHEER)
        if self._pens:
            self._pens.hide()
        button = self._button
        button.setObjectName("next-step")
        button.relabel(tr("A real puzzle") if step is STEPS[-1] else tr("Next"), "next")
        button.kind, button.action = Kind.MAIN, self._go_on
        button.setFocus()
        self._point()

    def _go_on(self) -> None:
        if self._step is STEPS[-1]:
            self._opener = Opener(self, self.shell.replace)
            self._opener.open(self._book, self._book.endless(1))
        else:
            self.shell.replace(StepScreen(self.shell, self._book, STEPS[self._step.number]))
