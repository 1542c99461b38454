"""What stepping through a game shows of each move: the codes left, and any better question."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from macroscope_desktop.rules.break_the_code import Ask, Asked
from macroscope_desktop.rules.break_the_code.tiles import rack_size
from macroscope_desktop.sessions.break_the_code import questions
from macroscope_desktop.sessions.break_the_code.analysis import Analysis
from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.system.background import in_background
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.announcements import Audience, announce
from macroscope_desktop.ui.kit.layouts import Column, Row
from macroscope_desktop.ui.kit.paint import CENTRE, LEFT, RIGHT, inset, rounded_rect, square, write
from macroscope_desktop.ui.kit.panels import Label, Panel, Picture, Policy
from macroscope_desktop.ui.screens.break_the_code import drawing
from macroscope_desktop.words import tr, trn

_TALLEST_ROW = 84
_KEY = art.Emoji("1F511")


class AnalysisPanel(Panel):
    """Runs `analyse` in the background, and then shows it for the move given to `show_after`."""

    def __init__(self, seats: Sequence[Player], analyse: Callable[[], Analysis]) -> None:
        self._seats, self._moves = seats, 0
        self.analysis: Analysis | None = None
        self._bars = Picture(None, 1, grow=True)
        self._bars.setObjectName("codes-left")
        self._card = Picture(None, 1, grow=True)
        self._verdict = Label(size=theme.SMALL, bold=True, align=CENTRE)
        self._verdict.setObjectName("verdict")
        self._verdict.setSizePolicy(Policy.Ignored, Policy.Ignored)
        side = Column((self._card, 1), (self._verdict, 1), gap=4)
        super().__init__(Row((self._bars, 3), (side, 2), gap=14), margin=12)
        self.setSizePolicy(Policy.Ignored, Policy.Ignored)
        in_background(self, analyse, self._show_analysis)

    def show_after(self, moves: int) -> None:
        """Show the game as it stood after this many questions and guesses."""
        if moves != self._moves:
            stepped, self._moves = self.analysis is not None, moves
            self._fill()
            if stepped:
                announce(self, self._verdict.text(), Audience.PUBLIC)

    def _show_analysis(self, analysis: Analysis) -> None:
        self.analysis = analysis
        self._fill()

    def _fill(self) -> None:
        """Show the bars, the verdict and any better card for the present move."""
        if not (analysis := self.analysis):
            return
        self._bars.show_icon(partial(self._draw_bars, analysis))
        counts = [_count(each[self._moves]) for each in analysis.codes_left]
        lines = (
            f"{player.name}: {counts[seat]}. {_knew(analysis, seat)}"
            for seat, player in enumerate(self._seats)
        )
        self._bars.setAccessibleName("\n".join(lines))
        self._verdict.setText(_verdict(analysis, self._moves, self._seats))
        if better := analysis.better.get(self._moves - 1):
            self._card.show_icon(partial(_draw_question, better.ask, rack_size(len(self._seats))))
            self._card.setAccessibleName(questions.asked(better.ask))
        self._card.setVisible(better is not None)

    def _draw_bars(self, analysis: Analysis, painter: QPainter, box: QRectF) -> None:
        """Draw a row for each player: their animal, a bar of the codes left, and when they knew."""
        height = min(_TALLEST_ROW, box.height() / len(self._seats))
        top = box.center().y() - height * len(self._seats) / 2
        for seat, player in enumerate(self._seats):
            row, side = QRectF(box.left(), top + seat * height, box.width(), height), height * 0.84
            art.draw(painter, square(row.left() + side / 2, row.center().y(), side), player)
            bar = row.adjusted(side + 8, height * 0.06, 0, -height * 0.44)
            _draw_bar(painter, bar, analysis.codes_left[seat][: self._moves + 1], player)
            below = QRectF(bar.left(), bar.bottom(), bar.width(), row.bottom() - bar.bottom())
            write(painter, below, _knew(analysis, seat), theme.SMALL, theme.FADED, align=LEFT)


def _draw_bar(painter: QPainter, box: QRectF, counts: Sequence[int], player: Player) -> None:
    """Draw the latest count on a log scale, with the part that the last move took away paler."""
    colour = theme.player_colour(player.colour)
    rounded_rect(painter, box, theme.LID, corner=8)
    for count, fill in ((counts[-2:][0], theme.faint(colour, 100)), (counts[-1], colour)):
        width = box.width() * math.log(count, max(2, counts[0]))
        rounded_rect(painter, QRectF(box.left(), box.top(), width, box.height()), fill, corner=8)
    if counts[-1] == 1:
        art.draw(
            painter, square(box.left() + box.height() * 0.7, box.center().y(), box.height()), _KEY
        )
    write(painter, inset(box, 10, 0), _count(counts[-1]), weight=theme.BOLD, align=RIGHT)


def _draw_question(ask: Ask, size: int, painter: QPainter, box: QRectF) -> None:
    """Draw a card with its question as it would be put, once any number has been picked."""
    rounded_rect(painter, box, theme.WHITE, corner=14, edge=theme.AMBER, width=4)
    room = inset(box, 12, 8)
    picture = QRectF(room.left(), room.top(), room.width(), room.height() * 0.45)
    drawing.illustration(painter, picture, ask.card, size)
    write(
        painter, room.adjusted(0, picture.height(), 0, 0), questions.asked(ask), weight=theme.BOLD
    )


def _count(codes: int) -> str:
    """Word a number of codes left."""
    return trn("{n} code left", "{n} codes left", codes)


def _knew(analysis: Analysis, seat: int) -> str:
    """Say when a player could first have been sure of the code."""
    asked = analysis.questions_to_know(seat)
    if asked is None:
        return tr("Could not have been sure in this game.")
    return tr("Could have known after question {n}.", n=asked)


def _verdict(analysis: Analysis, moves: int, seats: Sequence[Player]) -> str:
    """Judge the latest of this many moves by what its player knew before it."""
    if not moves:
        return tr("Step through the game, and see how each answer leaves fewer codes.")
    move = analysis.history[moves - 1]
    name, before = seats[move.player].name, analysis.codes_left[move.player][moves - 1]
    if not isinstance(move, Asked):
        if before == 1:
            return tr("{name} had enough answers to be sure.", name=name)
        return tr("For {name}, {n} codes were still possible.", name=name, n=before)
    if before == 1:
        return tr("{name} did not need to ask: only one code was left.", name=name)
    if not (better := analysis.better.get(moves - 1)):
        return tr("Well asked, {name}! No card on the table was clearly better.", name=name)
    if not better.codes_left:
        return tr("This card would have told {name} more about the other racks.", name=name)
    fewer, more = better.codes_left
    return tr(
        "A better question for {name}. Codes left on average: {fewer} instead of {more}.",
        name=name,
        fewer=fewer,
        more=more,
    )
