"""The scene: where everything lies, and how it gets from one sight to the next."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Protocol

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QWidget

from macroscope_desktop.controllers.macroscope import Sight, Step
from macroscope_desktop.controllers.thumbnails import Thumbnails
from macroscope_desktop.rules.lid import WINDOWS
from macroscope_desktop.rules.macroscope import Open, objection
from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit.buttons import Button, Kind
from macroscope_desktop.ui.kit.motion import Curve, animate
from macroscope_desktop.ui.kit.paint import square
from macroscope_desktop.ui.kit.stage import Ribbon, Stage
from macroscope_desktop.ui.screens.macroscope import wording
from macroscope_desktop.ui.screens.macroscope.device import Device
from macroscope_desktop.ui.screens.macroscope.pieces import Die, Stake, Track
from macroscope_desktop.ui.screens.macroscope.plates import Flight, Holding, Plate
from macroscope_desktop.ui.shared.table.board import FOOT, Pixels, divide
from macroscope_desktop.words import tr

_PANEL = 620
_MIDDLE = 92  # dice and stake
_ACTIONS = 200


class Windows(Pixels, Protocol):
    def window(self, window: int) -> QImage | None: ...


class Board(Stage):
    def __init__(
        self,
        seats: Sequence[Player],
        pixels: Windows,
        actions: QWidget,
        open_window: Callable[[int], object],
        play_sound: Callable[[str], object],
    ) -> None:
        super().__init__(tr("The table"))
        self._seats, self._pixels, self._actions, self._sound = seats, pixels, actions, play_sound
        self._sight: Sight | None = None
        self._mine = False  # a person may open windows now
        self.device, self.dice = Device(), (Die(1), Die(-1))
        self._track, self._stake, self._name = Track(), Stake(), Ribbon()
        self._plates = [Plate(seat) for seat in seats]
        self._flights = [Flight() for _ in seats]
        self.add(self._track, self._name, self._stake, *self._plates, *self.dice)
        self.add(self.device, *self._flights)
        self._spots = [self.hotspot(f"window-{w}", t, 99) for w, t in enumerate(self.device.tokens)]
        for window, spot in enumerate(self._spots):
            spot.action = partial(open_window, window)
        turn = partial(self.device.turn, self.follow_pieces)
        self._turn = Button("turn", tr("Turn the device"), "turn", turn, Kind.BARE, rapid=True)
        self._turn.setParent(self)
        actions.setParent(self)
        self._faces = Thumbnails(self)
        self._faces.ready.connect(self._show_plates)

    def arrange(self, room: QSizeF) -> None:
        card, foot, panel = divide(room, _PANEL)
        self.device.place(card)
        self.dock(self._turn, QRectF(foot.left(), foot.top(), theme.CONTROL, theme.CONTROL))
        self._track.place(foot.adjusted(FOOT, 4, 0, -4))
        self._name.place(foot)
        self._arrange_panel(panel)
        self._pixels.set_side(self.pixels(self.device.card.width()))
        self._show_card(moving=False, afresh=True)

    def _arrange_panel(self, area: QRectF) -> None:
        pitch = min(92, (area.height() - _MIDDLE - _ACTIONS - 18) / len(self._plates))
        for seat, plate in enumerate(self._plates):
            plate.place(QRectF(area.left(), area.top() + seat * pitch, area.width(), pitch - 6))
        actions = QRectF(area.left(), area.bottom() - _ACTIONS, area.width(), _ACTIONS)
        self.dock(self._actions, actions)
        y = (area.top() + pitch * len(self._plates) + actions.top() - 6) / 2
        for index, die in enumerate(self.dice):
            die.place(square(area.left() + 48 + index * 100, y, 84))
        dice = 216 if self.dice[0].isVisible() else 0
        self._stake.place(QRectF(area.left() + dice, y - _MIDDLE / 2, area.width() - dice, _MIDDLE))

    def show_sight(self, sight: Sight, *, mine: bool) -> None:
        before, self._sight, self._mine = self._sight, sight, mine
        new_card = before is None or before.dealt != sight.dealt
        if new_card:
            self._pixels.set_side(self.pixels(self.device.card.width()))
        self._show_card(moving=before is not None, afresh=new_card)
        self._show_tokens(sight)
        self._show_dice(sight)
        self._show_plates()
        self._track.show_round(sight.on_card.round, sight.table.options.rounds)
        self._stake.show_stake(sight.on_card.stake if sight.step is not Step.VOID else 0)
        self._name.show_text(sight.name)
        self._track.setVisible(not sight.name)
        self._turn.setVisible(sight.step is not Step.COVER and not sight.step.revealed)
        self.setAccessibleDescription(wording.table(sight, self._seats))
        self.follow_pieces()
        if before:
            self._move(before, sight)
        else:
            self.device.slide_pizza(float(sight.step is not Step.COVER))

    def show_new_pixels(self) -> None:
        """Fetch the card's pixels again, now that they have been drawn."""
        self._show_card(moving=False, afresh=True)

    def _show_card(self, *, moving: bool, afresh: bool) -> None:
        """With `afresh`, the pixels that it holds are of another card or another size."""
        if self._sight is None:
            return
        device, revealed = self.device, self._sight.step.revealed
        if afresh or revealed != (device.face.image is not None):
            device.show_picture(self._pixels.picture(), moving=moving)
        for window, (pane, token) in enumerate(zip(device.panes, device.tokens, strict=True)):
            is_open = window not in self._sight.covered
            if afresh or revealed or is_open != (pane.image is not None):
                pane.show_image(None if revealed else self._pixels.window(window))
            token.set_off(is_open, moving=moving and not afresh)

    def _show_tokens(self, sight: Sight) -> None:
        table, choosing = sight.on_card, sight.step is Step.TURN
        objections = [objection(table, Open(window)) for window in range(WINDOWS)]
        for window, (token, spot) in enumerate(zip(self.device.tokens, self._spots, strict=True)):
            number, why = (
                table.tokens[window] if table.tokens else window // 2 + 1,
                objections[window],
            )
            dim = choosing and bool(why) and not all(objections)
            token.dress(number, glow=choosing and self._mine and not why, dim=dim)
            name = tr("Window {window}, token {number}", window=window + 1, number=number)
            spot.setAccessibleName(name)
            spot.refuse(why if self._mine else tr("It is not your turn."))
            spot.setVisible(choosing and self._mine and window not in table.opened)

    def focus_token(self, number: int) -> None:
        """The next one with this number that can be opened."""
        tokens = self._sight.table.tokens if self._sight else ()
        pairs = zip(self._spots, tokens, strict=False)
        spots = [s for s, n in pairs if n == number and s.isVisible() and not s.objection]
        if spots:
            spots[-1 if spots[0].hasFocus() else 0].setFocus()

    def _show_dice(self, sight: Sight) -> None:
        table = sight.on_card
        for index, die in enumerate(self.dice):
            die.setVisible(table.options.dice)
            rolled, done = bool(table.dice), sight.step not in (Step.ROLL, Step.TURN)
            die.show_number(
                table.dice[index] if rolled else 0,
                wild=rolled and table.is_wild(index),
                spent=done or index in table.spent,
            )

    def _show_plates(self) -> None:
        if (sight := self._sight) is None:
            return
        for seat, plate in enumerate(self._plates):
            said = next((said for said in sight.said if said.player == seat), None)
            active, hand = seat in sight.spotlight, seat in sight.hands
            plate.show_value(
                Holding(sight.table.scores[seat], active, hand, said, None, sight.gain(seat))
            )

    def _move(self, before: Sight, now: Sight) -> None:
        if before.step is Step.COVER and now.step is not Step.COVER:
            animate(self.device.pizza, self.device.slide_pizza, theme.SLOW, Curve.InCubic)
        if now.table.dice and not now.table.spent and (not before.table.dice or before.table.spent):
            self._sound("dice")
            for die in self.dice:
                die.tumble()
        if len(now.covered) < len(before.covered):
            self._sound("token")
        if now.table.scores != before.table.scores:
            self._pay(before, now)
        if now.step is Step.SCORED and before.step is not Step.SCORED:
            self._sound("right" if any(said.right for said in now.said) else "wrong")
        elif now.table.scores != before.table.scores:
            self._sound("crystal")

    def _pay(self, before: Sight, now: Sight) -> None:
        """A fee goes from player to player, and all else through the reserve."""
        gains = [b - a for a, b in zip(before.table.scores, now.table.scores, strict=True)]
        is_fee = not sum(gains) and Step.SCORED not in (before.step, now.step)
        reserve = self._stake.mapToScene(self._stake.heap.center())
        source = self._plates[gains.index(min(gains))].purse if is_fee else reserve
        for gain, plate, flight in zip(gains, self._plates, self._flights, strict=True):
            if gain > 0:
                flight.fly(gain, source, plate.purse)
            elif gain < 0 and not is_fee:
                flight.fly(-gain, plate.purse, reserve)
