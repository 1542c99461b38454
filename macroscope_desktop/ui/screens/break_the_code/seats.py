"""The public half of the table: the pile, the centre, and each player's place."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QPaintEvent

from macroscope_desktop.controllers.break_the_code.session import BreakTheCode
from macroscope_desktop.controllers.session import Mode
from macroscope_desktop.rules.break_the_code import View
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.buttons import Toggle
from macroscope_desktop.ui.kit.layouts import Column, Row
from macroscope_desktop.ui.kit.paint import CENTRE, RIGHT, painting, rounded_rect
from macroscope_desktop.ui.kit.panels import Box, Label, Panel, Picture, Policy
from macroscope_desktop.ui.screens.break_the_code import drawing, wording
from macroscope_desktop.ui.screens.break_the_code.racks import Grip, PlayerScreen, RackView
from macroscope_desktop.words import tr, trn

Tap = Callable[[int], object]
Hold = Callable[[int, Grip], object]
Switch = Callable[[int, bool], object]


class Place(Panel):
    def __init__(self, game: BreakTheCode, seat: int, tap: Tap, hold: Hold, call: Switch) -> None:
        self._game, self._seat, player = game, seat, game.seats[seat]
        self._active = False
        self.cover = PlayerScreen(
            seat, player, game.view().size, partial(tap, seat), partial(hold, seat)
        )
        self._call = Toggle(f"call-{seat}", tr("I know it!"), "hand", False, partial(call, seat))
        self._status = Label(bold=True, align=CENTRE)
        self._status.setSizePolicy(Policy.Ignored, Policy.Ignored)
        name = Label(player.name, theme.LARGE, bold=True, elide=True)
        foot = Row(Picture(None, 0, theme.CONTROL), (self._call, 1), (self._status, 1), gap=0)
        heading = Row(Picture(player, 44), (name, 1), gap=8)
        super().__init__(heading, (self.cover, 1), foot, sunk=True, gap=6, margin=10)

    def show_table(self, table: View, private: View) -> None:
        """`private` has what somebody is peeking at."""
        game, seat, name = self._game, self._seat, self._game.seats[self._seat].name
        ended = table.over or game.mode is Mode.REVIEW
        own = None if seat in game.people else wording.only(game.seats[seat])
        self.cover.refuse(tr("The game is over.") if ended else own)
        self.cover.show_rack(private.racks[seat])
        objection = game.why_not_guess(seat)
        may_call = not objection or (table.players == 2 and not ended and seat in game.people)
        self._call.refuse(objection)
        self._call.setVisible(may_call)
        self._call.setChecked(seat in game.hands)
        self._call.setAccessibleName(tr("{name}: I know it!", name=name))
        self._status.setVisible(not may_call)
        self._status.setText(wording.status(game, table, seat))
        active = not table.over and seat == (table.turn if game.awaited is None else game.awaited)
        if active != self._active:
            self._active = active
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        edge = theme.AMBER if self._active else None
        hollow = partial(rounded_rect, fill=theme.DEEP, corner=22, edge=edge, width=5)
        with painting(self) as (painter, box):
            art.sprite(painter, box, ("place", self._active), hollow)


class Seats(Box):
    def __init__(self, game: BreakTheCode, tap: Tap, hold: Hold, call: Switch) -> None:
        self.places = [Place(game, seat, tap, hold, call) for seat in range(len(game.seats))]
        self._pile = Label(bold=True, wrap=True)
        self._back = Picture(drawing.card_back, 84, 56)
        self._centre = RackView(height=86)
        middle = Row(self._back, (self._pile, 2))
        if len(game.seats) > 2:
            about = Label(
                tr("The centre: guess the tiles that nobody holds."), bold=True, align=RIGHT
            )
            about.setSizePolicy(Policy.Ignored, Policy.Ignored)
            middle.add((about, 3))
        middle.add((self._centre, 4))
        places = Row(*((place, 1) for place in self.places), gap=8)
        for place in self.places:
            place.setSizePolicy(Policy.Ignored, Policy.Preferred)
        super().__init__(Column(middle, (places, 1), gap=8))

    def show_table(self, table: View, private: View) -> None:
        self._pile.setText(trn("{n} card in the pile", "{n} cards in the pile", table.pile))
        self._back.show_icon(drawing.card_back if table.pile else None)
        if table.players > 2:
            self._centre.show_rack(tr("Centre"), private.centre or (None,) * table.size)
        for place in self.places:
            place.show_table(table, private)
