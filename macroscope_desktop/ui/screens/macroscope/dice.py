"""The two dice in their tray."""

from functools import partial
from math import pi, sin

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from macroscope_desktop.sessions.macroscope import Sight, Step
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.motion import animate, finish
from macroscope_desktop.ui.kit.paint import disc, inset, rounded_rect, square
from macroscope_desktop.ui.kit.scene import Piece
from macroscope_desktop.ui.shared import lid_art
from macroscope_desktop.ui.shared.table.jar import STAR

_LARGEST = 104


class Die(Piece):
    """One die. With a star it opens any window; a game without dice has two bare stars."""

    overhang = 12

    def __init__(self, spin: int, parent: Piece) -> None:
        super().__init__(parent)
        self._spin = spin
        self._number: int | None = 0
        self._face: int | None = 0
        self._wild = False

    def show_number(self, number: int | None, *, wild: bool, spent: bool) -> None:
        """Show a number: 0 before the roll, and None in a game without dice."""
        if (number, wild) != (self._number, self._wild):
            finish(self)
            self._number = self._face = number
            self._wild = wild
            self.update()
        self.setOpacity(0.3 if spent else 1)

    def tumble(self) -> None:
        """Spin through other numbers, and come to rest on its own."""
        number = self._number or 1

        def step(progress: float) -> None:
            to_come = round((1 - progress) * 7)
            self._face = (number - 1 + to_come * self._spin) % 6 + 1
            self.setRotation(self._spin * 360 * (progress - 1))
            self.setScale(1 + 0.2 * sin(pi * progress) if progress < 1 else 1)
            self.update()

        animate(self, step, theme.SLOW)

    def looks(self) -> list[art.Drawing]:
        return [self.draw, *(partial(_draw_face, face) for face in range(1, 7))]

    def draw(self, painter: QPainter, box: QRectF) -> None:
        if (face := self._face) is None:
            art.sprite(painter, box, "any window", _draw_star_disc)
            return
        _draw_face(face, painter, box)
        if self._wild and not self.rotation():
            art.sprite(painter, square(box.right() - 6, box.top() + 6, 34), "wild", _draw_star_disc)


def _draw_face(face: int, painter: QPainter, box: QRectF) -> None:
    art.sprite(painter, box, ("die", face), partial(lid_art.die, number=face))


def _draw_star_disc(painter: QPainter, box: QRectF) -> None:
    disc(painter, box, theme.CREAM, theme.BRASS, box.width() * 0.07)
    art.draw(painter, inset(box, box.width() * 0.08), STAR)


class DiceTray(Piece):
    """Holds the dice, and glows while a person is to roll them."""

    def __init__(self) -> None:
        super().__init__()
        self._dice = (Die(1, self), Die(-1, self))
        self._glows = False

    def place(self, area: QRectF) -> None:
        super().place(area)
        side = min(_LARGEST, area.width() * 0.38, area.height() * 0.72)
        offset = min(side * 0.25, (area.height() - side) * 0.12)
        for way, die in zip((-1, 1), self._dice, strict=True):
            die.place(square(way * side * 0.58, way * offset, side))

    def show_sight(self, sight: Sight, *, glow: bool) -> None:
        """Show the dice of this turn, with those that are used up faded."""
        table = sight.on_card
        done = sight.step not in (Step.ROLL, Step.TURN) or not table.stake
        for index, die in enumerate(self._dice):
            if table.options.dice:
                number, spent = table.dice[index] if table.dice else 0, done or index in table.spent
                wild = bool(number) and not spent and table.is_wild(index)
                die.show_number(number, wild=wild, spent=spent)
            else:
                die.show_number(None, wild=False, spent=done or index < table.opened_this_turn)
        if glow != self._glows:
            self._glows = glow
            self.update()

    def tumble(self) -> None:
        """Act out a roll."""
        for die in self._dice:
            die.tumble()

    def draw(self, painter: QPainter, box: QRectF) -> None:
        art.sprite(painter, box, ("dice tray", self._glows), self._draw_tray)

    def _draw_tray(self, painter: QPainter, box: QRectF) -> None:
        box = inset(box, 0, max(0, box.height() - box.width() * 0.72) / 2)
        rim = theme.AMBER.lighter(125) if self._glows else theme.WOOD
        felt = theme.AMBER.darker(135) if self._glows else theme.TABLE.darker(150)
        rounded_rect(painter, box, rim.darker(160), corner=26)
        rounded_rect(painter, box.adjusted(0, 0, 0, -4), felt, corner=26, edge=rim, width=6)
