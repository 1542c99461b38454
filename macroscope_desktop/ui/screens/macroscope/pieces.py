"""What lies around the device: dice, the round track and the stake."""

from math import pi, sin

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.motion import animate
from macroscope_desktop.ui.kit.paint import LEFT, RIGHT, disc, inset, rounded_rect, square, write
from macroscope_desktop.ui.kit.stage import Piece
from macroscope_desktop.ui.shared import lid_art
from macroscope_desktop.words import tr


class Die(Piece):
    overhang = 12

    def __init__(self, spin: int) -> None:
        super().__init__()
        self._spin = spin
        self._number = self._face = 0
        self._wild = self._spent = False

    def show_number(self, number: int, *, wild: bool, spent: bool) -> None:
        self._number = self._face = number
        self._wild, self._spent = wild, spent
        self.setOpacity(0.3 if spent else 1)
        self.update()

    def tumble(self) -> None:
        def step(progress: float) -> None:
            left = round((1 - progress) * 7)
            self._face = (self._number - 1 + left * self._spin) % 6 + 1 if left else self._number
            self.setRotation(self._spin * 360 * (progress - 1))
            self.setScale(1 + 0.2 * sin(pi * progress) if progress < 1 else 1)
            self.update()

        animate(self, step, theme.SLOW)

    def draw(self, painter: QPainter, box: QRectF) -> None:
        art.sprite(painter, box, ("die", self._face), lambda p, b: lid_art.die(p, b, self._face))
        if self._wild and not self._spent and not self.rotation():
            star = square(box.right() - 4, box.top() + 4, 30)
            disc(painter, star, theme.AMBER, theme.INK)
            art.draw(painter, inset(star, 6), "star")


class Track(Piece):
    """The round marker, on one space for each round."""

    def __init__(self) -> None:
        super().__init__()
        self._round = self._rounds = 1

    def show_round(self, marker: int, rounds: int) -> None:
        if (marker, rounds) != (self._round, self._rounds):
            self._round, self._rounds = marker, rounds
            self.update()

    def draw(self, painter: QPainter, box: QRectF) -> None:
        art.sprite(painter, box, ("track", self._round, self._rounds), self._drawing)

    def _drawing(self, painter: QPainter, box: QRectF) -> None:
        rounded_rect(painter, box, theme.DEEP, corner=box.height() / 2)
        label = tr("Round {round} of {rounds}", round=self._round, rounds=self._rounds)
        words = QRectF(box.left() + 20, box.top(), 150, box.height())
        write(painter, words, label, colour=theme.CREAM, weight=theme.BOLD, align=LEFT)
        pitch = min(34, (box.right() - words.right() - 24) / self._rounds)
        for space in range(1, self._rounds + 1):
            x = box.right() - 16 - (self._rounds - space + 0.5) * pitch
            if space == self._round:
                disc(
                    painter,
                    square(x, box.center().y(), min(28, pitch + 6)),
                    theme.AMBER,
                    theme.CREAM,
                )
            else:
                fill = theme.MIST if space < self._round else None
                disc(painter, square(x, box.center().y(), min(16, pitch - 5)), fill, theme.MIST)


class Stake(Piece):
    """The reserve of crystals, and how many of them the picture is worth."""

    def __init__(self) -> None:
        super().__init__()
        self._stake = 0
        self.setCacheMode(Piece.CacheMode.DeviceCoordinateCache)

    def show_stake(self, stake: int) -> None:
        if stake != self._stake:
            self._stake = stake
            self.update()

    @property
    def heap(self) -> QRectF:
        return square(self.box.right() - 56, 0, 84)

    def draw(self, painter: QPainter, box: QRectF) -> None:
        rounded_rect(painter, box, theme.DEEP, corner=22)
        middle = self.heap.center()
        for x, y in ((-26, -4), (26, -4), (-10, -14), (10, -14)):
            lid_art.crystal(painter, square(middle.x() + x, middle.y() + y, 42))
        lid_art.crystal(painter, square(middle.x(), middle.y() + 10, 56))
        number = QRectF(self.heap.left() - 76, box.top(), 70, box.height())
        write(painter, number, str(self._stake), theme.HUGE, theme.AMBER, weight=theme.BOLD)
        words = QRectF(box.left() + 12, box.top(), number.left() - box.left() - 16, box.height())
        write(painter, words, tr("The picture is worth"), colour=theme.CREAM, align=RIGHT)
