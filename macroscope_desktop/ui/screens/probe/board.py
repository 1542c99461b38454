"""The scene: where everything lies, and how it gets from one sight to the next."""

from collections.abc import Callable, Sequence
from functools import partial
from math import pi, sin
from typing import Protocol

from PySide6.QtCore import QPointF, QRect, QRectF, QSizeF
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QWidget

from macroscope_desktop.controllers.probe import Sight
from macroscope_desktop.rules import probe as rules
from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art, focus
from macroscope_desktop.ui.kit.motion import Curve, animate
from macroscope_desktop.ui.kit.paint import inset, square
from macroscope_desktop.ui.kit.stage import Figure, Hotspot, Ribbon, Stage
from macroscope_desktop.ui.screens.probe import drawing, wording
from macroscope_desktop.ui.screens.probe.gauges import Misses, Plate, Probes, Worth, cells
from macroscope_desktop.ui.screens.probe.grid import Grid
from macroscope_desktop.ui.shared.offers import OfferedPictures
from macroscope_desktop.ui.shared.table.board import Pixels, divide
from macroscope_desktop.words import tr

_GAP = 8
_PANEL = 640


class Squares(Pixels, Protocol):
    def square(self, square: int) -> QImage | None: ...


class Board(Stage):
    """With no `probe`, it is only looked at."""

    def __init__(
        self,
        seats: Sequence[Player],
        pixels: Squares,
        panel: tuple[OfferedPictures, QWidget],
        probe: Callable[[int], object] | None,
        play_sound: Callable[[str], object],
    ) -> None:
        super().__init__(tr("The table"))
        self._seats, self._pixels, self._sound = seats, pixels, play_sound
        self._offers, self._actions = panel
        self._sight: Sight | None = None
        self.grid, self._name = Grid(), Ribbon()
        self._probes, self._worth, self._misses = Probes(), Worth(), Misses()
        self._plates = [Plate(seat) for seat in seats]
        self._star = Figure("points", lambda painter, box: art.draw(painter, box, drawing.STAR))
        self._star.place(square(0, 0, 72))
        self._star.hide()
        self.add(self.grid, self._name, self._probes, self._worth, self._misses, *self._plates)
        self.add(self._star)
        self._spots = [self._spot(n, probe) for n in range(rules.SQUARES)] if probe else []
        for widget in panel:
            widget.setParent(self)

    def _spot(self, number: int, probe: Callable[[int], object]) -> Hotspot:
        spot = self.hotspot(f"square-{number}", self.grid.tiles[number], 14)
        spot.action = partial(probe, number)
        focus.join(spot, "squares")
        row, column = divmod(number, rules.SIDE)
        spot.setAccessibleName(tr("Row {row}, column {column}", row=row + 1, column=column + 1))
        return spot

    def grid_area(self) -> QRect:
        """In the window."""
        area = self.mapFromScene(self.grid.resting_area()).boundingRect()
        return area.translated(self.mapTo(self.window(), self.rect().topLeft()))

    def arrange(self, room: QSizeF) -> None:
        card, foot, panel = divide(room, _PANEL)
        self.grid.place(card)
        self._probes.place(foot)
        self._name.place(foot)
        self._arrange_panel(panel)
        self._show_card(moving=False, afresh=True)

    def _arrange_panel(self, area: QRectF) -> None:
        """Twelve pictures take most of the room, and the rest closes up for them."""
        tight, count = bool(self._sight and self._sight.offers), len(self._plates)
        columns = count if tight else 1 + (count > 3)
        rows = -(-count // columns)
        heights = (58, 62, 54) if tight else (rows * (74 if rows > 2 else 88) - 6, 100, 132)
        plates, worth, misses = (_take(area, height) for height in heights)
        places = cells(inset(plates, -3), count, columns)
        for plate, place in zip(self._plates, places, strict=True):
            plate.place(inset(place, 3))
        self._worth.place(worth)
        self._misses.place(misses)
        if tight:
            self.dock(self._offers, _take(area, area.height() - theme.BIG_CONTROL - _GAP - 2))
        self.dock(self._actions, area)

    def show_sight(self, sight: Sight) -> None:
        before, self._sight = self._sight, sight
        self._offers.show_offers(sight.offers, self._seats, can_choose=not sight.result)
        self._offers.setVisible(bool(sight.offers))
        if before and bool(before.offers) != bool(sight.offers):
            self.rescale()
        self._show_card(moving=bool(before), afresh=not before or before.dealt != sight.dealt)
        self._show_gauges(sight)
        for number, spot in enumerate(self._spots):
            spot.setVisible(not sight.result)
            if (objection := rules.objection(sight.table, rules.Probe(number))) or spot.objection:
                spot.refuse(objection)
        self.setAccessibleDescription(wording.table(sight, self._seats))
        if before:
            self._move(before, sight)

    def show_new_pixels(self) -> None:
        """Fetch the card's pixels again, now that they have been drawn."""
        self._show_card(moving=False, afresh=True)

    def _show_card(self, *, moving: bool, afresh: bool) -> None:
        """With `afresh`, the pixels that it holds are of another card or another size."""
        if self._sight is None:
            return
        grid, table, revealed = self.grid, self._sight.table, self._sight.result is not None
        if afresh and not grid.box.isEmpty():
            self._pixels.set_side(self.pixels(grid.card.width()))
        if afresh or revealed != (grid.face.image is not None):
            grid.show_picture(self._pixels.picture())
        for number, pane in enumerate(grid.panes):
            if afresh or (number in table.probed) != (pane.image is not None):
                pane.show_image(self._pixels.square(number))
        grid.cover(() if revealed else table.covered, dim=not table.probes_left, moving=moving)

    def _show_gauges(self, sight: Sight) -> None:
        result = sight.result
        for seat, plate in enumerate(self._plates):
            plate.show_value((sight.table.scores[seat], seat == sight.player))
        self._probes.show_value(sight.on_card)
        self._probes.setVisible(not sight.name)
        self._name.show_text(sight.name)
        self._worth.show_value((result.points, True) if result else (sight.table.prize, False))
        self._misses.show_value((sight.wrong, () if result else sight.fines))

    def _move(self, before: Sight, now: Sight) -> None:
        if now.dealt != before.dealt or now.table == before.table:
            return
        if now.result and now.result.solved:
            self._sound("crystal" if before.result else "right")
            self._pay(now.player)
        elif now.missed:
            self._sound("wrong")
            self._shake()
        else:
            self._sound("token")

    def _pay(self, seat: int) -> None:
        plate = self._plates[seat]
        start = self._worth.mapToScene(self._worth.star.center())
        end = plate.mapToScene(plate.box.right() - 40, 0)

        def step(progress: float) -> None:
            self._star.setPos(
                start + (end - start) * progress - QPointF(0, 20 * sin(pi * progress))
            )
            self._star.setVisible(progress < 1)

        animate(self._star, step, theme.SLOW, Curve.InOutSine)

    def _shake(self) -> None:
        def step(progress: float) -> None:
            shift = round(10 * sin(4 * pi * progress) * (1 - progress))
            self._misses.setX(self._worth.x() + shift)

        animate(self._misses, step, theme.SLOW, Curve.Linear)


def _take(area: QRectF, height: float) -> QRectF:
    """Cuts a strip off the top."""
    strip = QRectF(area.left(), area.top(), area.width(), height)
    area.setTop(strip.bottom() + _GAP)
    return strip
