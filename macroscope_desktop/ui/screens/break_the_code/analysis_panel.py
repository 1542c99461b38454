"""What stepping through a game shows of each move: the cards on offer, the codes, and the pads."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from macroscope_desktop.rules.break_the_code import Asked
from macroscope_desktop.rules.break_the_code.phrases import tile_names
from macroscope_desktop.rules.break_the_code.tiles import Rack
from macroscope_desktop.sessions.break_the_code import analysis
from macroscope_desktop.sessions.break_the_code.analysis import FEW_CODES, Moment
from macroscope_desktop.sessions.break_the_code.sight import Sight
from macroscope_desktop.sessions.break_the_code.wording import tiles_of
from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.system.background import in_background
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.announcements import Audience, announce
from macroscope_desktop.ui.kit.buttons import Button, Kind
from macroscope_desktop.ui.kit.layouts import Column, Row
from macroscope_desktop.ui.kit.paint import CENTRE, LEFT, RIGHT, inset, rounded_rect, square, write
from macroscope_desktop.ui.kit.panels import Box, Label, Panel, Picture, flexible
from macroscope_desktop.ui.screens.break_the_code import drawing, offers_table
from macroscope_desktop.ui.screens.break_the_code.offers_table import KEY
from macroscope_desktop.ui.screens.break_the_code.pad_view import PadView
from macroscope_desktop.words import tr, trn

_TALLEST_ROW = 84
_RACK_WIDTH = 150


class AnalysisPanel(Box):
    """Runs `analyse` in the background, and then shows the moment given to `show_after`."""

    def __init__(self, sight: Sight, analyse: Callable[[], Sequence[Moment]]) -> None:
        self._seats, self._moves = sight.seats, 0
        self.moments: Sequence[Moment] = ()
        self._verdict = flexible(Label(bold=True, align=CENTRE))
        self._verdict.setObjectName("verdict")
        self._offers = Picture(None, 1, grow=True)
        self._codes = [Picture(None, 1, grow=True) for _ in self._seats]
        self._pad_buttons = [self._pad_button(seat) for seat in range(len(self._seats))]
        self._pad: tuple[int, PadView] | None = None  # the open one, with its seat
        cards = flexible(Panel((self._verdict, 2), (self._offers, 9), gap=2, margin=8))
        players = flexible(Panel(*((row, 1) for row in self._rows(sight)), gap=0, margin=8))
        share = 22 + 7 * len(self._seats)
        self._overview = Box(Column((cards, 100 - share), (players, share), gap=6))
        self._pad_place = Column(gap=6)
        super().__init__(Column((self._overview, 1), self._pad_place, gap=0))
        in_background(self, analyse, self._take)

    def show_after(self, moves: int) -> None:
        """Show the game as it stood after this many questions and guesses."""
        if moves != self._moves:
            self._moves = moves
            if self.moments:
                self._fill()
                announce(self, self._verdict.text(), Audience.PUBLIC)

    def _rows(self, sight: Sight) -> list[Row]:
        """Make a row for the centre, and one for each player: their rack, codes and pad."""
        rows = []
        if centre := sight.table.centre:
            name = Label(tr("Centre"), theme.SMALL, bold=True)
            rows.append(Row(Picture(None, 48, 1), _rack(tr("Centre"), centre), (name, 1), gap=8))
        for seat, player in enumerate(self._seats):
            rack = _rack(tiles_of(player), sight.table.racks[seat] or ())
            parts = (Picture(player, 48), rack, (self._codes[seat], 1), self._pad_buttons[seat])
            rows.append(Row(*parts, gap=8))
        return rows

    def _pad_button(self, seat: int) -> Button:
        name = tr("{name}'s memo pad", name=self._seats[seat].name)
        button = Button(f"pad-of-{seat}", name, "pen", partial(self._open_pad, seat), Kind.BARE)
        policy = button.sizePolicy()
        policy.setRetainSizeWhenHidden(True)  # so that all rows line up
        button.setSizePolicy(policy)
        button.hide()
        return button

    def _take(self, moments: Sequence[Moment]) -> None:
        self.moments = moments
        for seat in moments[0].pads:
            self._pad_buttons[seat].show()
        self._fill()

    def _fill(self) -> None:
        """Show the verdict, the cards, the codes and any open pad for the present move."""
        now, seats = self.moments[self._moves], self._seats
        self._verdict.setText(
            analysis.verdict(self.moments, self._moves, [seat.name for seat in seats])
        )
        self._offers.setVisible(now.move is not None)
        if isinstance(now.move, Asked):
            self._offers.show_icon(partial(offers_table.draw, now.move, now.offers, seats))
            self._offers.setAccessibleName(offers_table.describe(now.offers, seats))
        elif now.move:
            guess = now.move.tiles or ()
            self._offers.show_icon(
                lambda p, box: drawing.rack(p, inset(box, 0, box.height() / 4), guess)
            )
            self._offers.setAccessibleName(tile_names(guess))
        for seat, picture in enumerate(self._codes):
            picture.show_icon(partial(self._draw_codes, seat))
            heading = f"{seats[seat].name}: {_count(now.codes_left[seat])}. {self._knew(seat)}"
            picture.setAccessibleName("\n".join((heading, *map(tile_names, now.few_codes[seat]))))
        if self._pad:
            self._pad[1].show_pad(now.pads[self._pad[0]])

    def _open_pad(self, seat: int) -> None:
        """Show a person's pad in place of all else. It follows the steps through the game."""
        player = self._seats[seat]
        pad = PadView(self.moments[self._moves].pads[seat], lambda _: None, self._seats, seat)
        pad.make_read_only()
        name = tr("{name}'s memo pad, as it was then", name=player.name)
        close = Button("close-pad", tr("Close"), "cross", partial(self._close_pad, seat), Kind.BARE)
        self._overview.hide()
        heading = Panel(
            Row(Picture(player, 48), (Label(name, bold=True, wrap=True), 1), close), margin=8
        )
        self._pad_place.add(heading, (flexible(pad), 1))
        self._pad = seat, pad
        close.setFocus()

    def _close_pad(self, seat: int) -> None:
        self._pad = None
        self._overview.show()
        self._pad_buttons[seat].setFocus()
        self._pad_place.refill()

    def _draw_codes(self, seat: int, painter: QPainter, box: QRectF) -> None:
        """Draw a player's few codes, or else a bar of how many are left, and when they knew."""
        box = inset(box, 0, max(0, box.height() - _TALLEST_ROW) / 2)
        upper = box.adjusted(0, 2, 0, -box.height() * 0.38)
        if codes := self.moments[self._moves].few_codes[seat]:
            _draw_few(painter, upper, codes)
        else:
            counts = [moment.codes_left[seat] for moment in self.moments[: self._moves + 1]]
            _draw_bar(painter, upper, counts, self._seats[seat])
        below = box.adjusted(0, box.height() * 0.62, 0, 0)
        caption = f"{_count(len(codes))}. {self._knew(seat)}" if codes else self._knew(seat)
        write(painter, below, caption, theme.TINY, theme.FADED, align=LEFT)

    def _knew(self, seat: int) -> str:
        """Say when a player could first have been sure of the code."""
        if (asked := analysis.first_certainty(self.moments, seat)) is None:
            return tr("Could not have been sure in this game.")
        return tr("Could have known after question {n}.", n=asked)


def _rack(name: str, tiles: Rack) -> Box:
    picture = Picture(lambda p, box: drawing.rack(p, inset(box, 4, 7), tiles), 1, grow=True)
    picture.setAccessibleName(f"{name}: {tile_names(tiles)}")
    return Box(Row(picture), width=_RACK_WIDTH)


def _draw_few(painter: QPainter, box: QRectF, codes: Sequence[Rack]) -> None:
    """Draw the codes side by side. A single one gets the key."""
    width = box.width() / max(len(codes), FEW_CODES - 1)
    place = QRectF(box.left(), box.top(), width - 14, box.height())
    for at, code in enumerate(codes):
        drawing.rack(painter, place.translated(at * width, 0), code)
    if len(codes) == 1:
        side = box.height() * 0.8
        art.draw(painter, square(box.left() + width + side / 2, box.center().y(), side), KEY)


def _draw_bar(painter: QPainter, box: QRectF, counts: Sequence[int], player: Player) -> None:
    """Draw the latest count on a log scale, with the part that the last move took away paler."""
    colour = theme.player_colour(player.colour)
    rounded_rect(painter, box, theme.LID, corner=8)
    for count, fill in ((counts[-2:][0], theme.faint(colour, 100)), (counts[-1], colour)):
        width = box.width() * math.log(count, max(2, counts[0]))
        rounded_rect(painter, QRectF(box.left(), box.top(), width, box.height()), fill, corner=8)
    write(painter, inset(box, 10, 0), _count(counts[-1]), weight=theme.BOLD, align=RIGHT)


def _count(codes: int) -> str:
    """Word a number of codes left."""
    return trn("{n} code left", "{n} codes left", codes)
