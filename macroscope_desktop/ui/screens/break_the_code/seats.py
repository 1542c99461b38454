"""The public half of the table: the pile, the centre, and each player's place."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from macroscope_desktop.sessions.break_the_code import wording
from macroscope_desktop.sessions.break_the_code.sight import Sight
from macroscope_desktop.sessions.recorder import Mode
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.buttons import Button, Toggle
from macroscope_desktop.ui.kit.layouts import Column, Row
from macroscope_desktop.ui.kit.paint import CENTRE, painting, rounded_rect
from macroscope_desktop.ui.kit.panels import Box, Label, Panel, Picture, flexible
from macroscope_desktop.ui.screens.break_the_code import actions, drawing
from macroscope_desktop.ui.screens.break_the_code.actions import Actions, Offer, Run
from macroscope_desktop.ui.screens.break_the_code.animal_view import AnimalView
from macroscope_desktop.ui.screens.break_the_code.racks import PlayerScreen, RackView
from macroscope_desktop.ui.screens.break_the_code.shared_screen import Privacy, SharedScreen
from macroscope_desktop.ui.shared.phone_button import phone_state
from macroscope_desktop.words import tr, trn


class Place(Panel):
    """A player's animal behind their screen, and their button to call or to keep solving."""

    def __init__(self, screen: SharedScreen, sight: Sight, seat: int, run: Run) -> None:
        self._seat, self._active, player = seat, False, sight.seats[seat]
        self._screen = screen
        approach = partial(run, partial(screen.draw_curtain, seat))
        self.cover = PlayerScreen(seat, player, sight.table.size, approach)
        self.cover.countdown_started.connect(partial(screen.count_down, seat))
        self.cover.countdown_ended.connect(screen.peek)
        self.cover.grip_ended.connect(screen.let_go)
        self._animal = AnimalView(seat, player, 84)
        self._call = Toggle(
            f"call-{seat}",
            tr("I know it!"),
            "hand",
            False,
            lambda up: run(partial(screen.call, seat, up)),
        )
        self._call.setAccessibleName(tr("{name}: I know it!", name=player.name))
        self._solve = Button(f"solve-{seat}", tr("Keep solving"), "search", approach)
        self._solve.setAccessibleName(f"{player.name}: {self._solve.label}")
        self._status = Label(bold=True, align=CENTRE)
        name = Label(player.name, theme.LARGE, bold=True, elide=True)
        for part in (self._status, name, self._animal, self.cover):
            flexible(part)
        foot = Row(Picture(None, 0, theme.CONTROL + 6), gap=0)
        self._phone = Picture(None, 34)
        foot.add(self._phone, (self._call, 1), (self._solve, 1), (self._status, 1))
        heading = Row((self._animal, 1), (name, 1), gap=2)
        super().__init__((heading, 4), (self.cover, 5), foot, sunk=True, gap=0, margin=8)

    def show_sight(self, sight: Sight, connected: bool | None) -> None:
        """Show the player's state, their phone's if they have one, and a rack that may be seen."""
        seat, table, screen = self._seat, sight.table, self._screen
        self.cover.refuse(screen.why_not_look(sight, seat))
        counting = screen.privacy is Privacy.COUNTDOWN and screen.seat == seat
        self.cover.show_rack(table.racks[seat], sight.looks[seat], counting=counting)
        self.cover.setVisible(bool(screen.seats or table.racks[seat]))
        objection = sight.why_not_guess[seat]
        playing = not sight.over and sight.mode is not Mode.REVIEW and seat in screen.seats
        may_call = playing and (not objection or table.players == 2 or bool(sight.yet_to_look))
        self._call.refuse(objection)
        self._call.setVisible(may_call)
        self._call.setChecked(seat in sight.hands)
        may_solve = seat in sight.solvers and seat in screen.seats
        self._solve.setVisible(may_solve)
        self._status.setVisible(not may_call and not may_solve)
        status = wording.status(sight, seat)
        self._phone.setVisible(connected is not None)
        if connected is not None:
            self._phone.show_icon("phone" if connected else "warning")
            status = (connected and status) or phone_state(connected)
        self._status.setText(status)
        self._animal.react(sight)
        if (active := seat == sight.active) != self._active:
            self._active = active
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        edge = theme.AMBER if self._active else None
        hollow = partial(rounded_rect, fill=theme.DEEP, corner=22, edge=edge, width=5)
        with painting(self) as (painter, box):
            art.sprite(painter, box, ("place", self._active), hollow)


class Seats(Box):
    """The places in a row, under a strip with the pile, the centre and the table's buttons.

    That strip is where a desk has its pad, so no button of a desk has one of these beneath it.
    """

    def __init__(self, screen: SharedScreen, sight: Sight, run: Run) -> None:
        self.places = [Place(screen, sight, seat, run) for seat in range(len(sight.seats))]
        self._pile_size: int | None = None
        self._pile_picture, self._pile_label = Picture(None, 96, 76), Label(bold=True, wrap=True)
        self._pile = Box(Row(self._pile_picture, (self._pile_label, 1), gap=8))
        self._centre = RackView(92, tr("Centre"))
        self._centre.setToolTip(tr("The centre: guess the tiles that nobody holds."))
        self._left = Actions(actions.LEFT_OF_CENTRE, run)
        self._right = Actions(actions.RIGHT_OF_CENTRE, run)
        strip = Row(Picture(None, 0, 92), (_slot(self._pile, self._left), 1), gap=6)
        if len(sight.seats) > 2:
            strip.add((_slot(self._centre), 1))
        strip.add((_slot(self._right), 1))
        places = Row(*((flexible(place), 1) for place in self.places), gap=8)
        super().__init__(Column(strip, (places, 1), gap=6))

    def show_sight(self, sight: Sight, offers: list[Offer], phones: Mapping[int, bool]) -> None:
        """Show the public table, with a rack that is being peeked at, and these buttons."""
        table = sight.table
        self._left.offer(offers)
        self._right.offer(offers)
        self._pile.setVisible(self._left.isHidden())
        if table.pile != self._pile_size:
            self._pile_size = table.pile
            text = trn("{n} card in the pile", "{n} cards in the pile", table.pile)
            self._pile_label.setText(text)
            self._pile_picture.show_icon(partial(_paint_pile, table.pile))
        if table.players > 2:
            self._centre.show_rack(table.centre or (None,) * table.size)
        for seat, place in enumerate(self.places):
            place.show_sight(sight, phones.get(seat))


def _slot(*widgets: QWidget) -> Box:
    """Put widgets in a box whose width does not depend on them."""
    return flexible(Box(Row(*((widget, 1) for widget in widgets), gap=0)))


def _paint_pile(count: int, painter: QPainter, box: QRectF) -> None:
    """Paint the face-down cards, as a stack that gets thinner."""
    bottom = QRectF(4, box.bottom() - 58, box.width() - 14, 54)
    rounded_rect(painter, bottom, theme.SHADOW, corner=8)
    for layer in range((count + 2) // 3):
        art.sprite(painter, bottom.translated(2 * layer, -4 * layer), "back", drawing.card_back)
