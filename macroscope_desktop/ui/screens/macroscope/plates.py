"""The crystal panel: a plate for each player, and crystals that fly."""

from functools import partial
from math import pi, sin
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QImage, QPainter

from macroscope_desktop.controllers.macroscope import Said
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.motion import Curve, animate
from macroscope_desktop.ui.kit.paint import LEFT, RIGHT, inset, rounded_rect, square, use, write
from macroscope_desktop.ui.kit.stage import Figure, Piece
from macroscope_desktop.ui.shared import lid_art
from macroscope_desktop.ui.shared.table.board import PlayerPlate
from macroscope_desktop.words import tr

_BUBBLE = 230
_MOST_FLYING = 6


class Holding(NamedTuple):
    crystals: int = 0
    active: bool = False
    hand: bool = False
    said: Said | None = None
    picture: QImage | None = None
    gain: int | None = None


class Plate(PlayerPlate[Holding]):
    @property
    def purse(self) -> QPointF:
        return self.mapToScene(self.box.right() - 90, 0)

    def draw_value(self, painter: QPainter, box: QRectF, value: Holding) -> None:
        holding, height = value, box.height()
        room, ink = self.draw_base(painter, box, active=holding.active)
        name = QRectF(room.left() + 6, box.top(), 128, height)
        total = QRectF(box.right() - 76, box.top(), 60, height)
        bold = partial(write, painter, weight=theme.BOLD)
        bold(name, self.player.name, theme.LARGE, ink, align=LEFT, elide=True)
        bold(total, str(holding.crystals), theme.TITLE, ink, align=RIGHT)
        rest = QRectF(name.right() + 4, box.top(), total.left() - name.right() - 4, height)
        if holding.said or holding.hand:
            rim = 3 if holding.picture else max(3, height / 2 - 28)
            bubble = QRectF(rest.left() + 8, box.top(), _BUBBLE, height)
            self._bubble(painter, inset(bubble, 0, rim), holding)
            rest.setLeft(bubble.right() + 4)
        if holding.gain is None:
            self._crystals(painter, rest, holding.crystals)
        else:
            change = f"{holding.gain:+}".replace("-", "−") if holding.gain else "0"
            pill = QRectF(rest.right() - 76, rest.center().y() - 19, 72, 38)
            rounded_rect(painter, pill, theme.GOOD if holding.gain > 0 else theme.BAD, corner=19)
            bold(pill, change, theme.LARGE, theme.CREAM)

    def _crystals(self, painter: QPainter, room: QRectF, count: int) -> None:
        """From the right. They close up when there are many."""
        tens, ones = divmod(count, 10)
        yellow = min(40, room.height() - 12)
        row = [(False, yellow, yellow * 0.62)] * ones
        row += [(True, yellow * 1.3, yellow * 1.3)] * min(tens, 30)
        squeeze = min(1, max(0, room.width() - yellow) / max(1, sum(step for *_, step in row)))
        x = room.right() - 6
        for blue, side, step in row:
            lid_art.crystal(painter, square(x - step / 2, room.center().y(), side), blue=blue)
            x -= squeeze * step

    def _bubble(self, painter: QPainter, box: QRectF, holding: Holding) -> None:
        said, picture, y = holding.said, holding.picture, box.center().y()
        rounded_rect(painter, box, theme.CREAM, corner=14)
        use(painter, theme.CREAM, None)
        left = box.left() + 1
        painter.drawPolygon([QPointF(left, y - 8), QPointF(left - 11, y), QPointF(left, y + 8)])
        side = box.height() - 6 if picture else 28
        emblem = square(box.left() + 8 + side / 2, y, side)
        art.draw(painter, emblem, picture or ("speak" if said else "hand"))
        words = QRectF(
            emblem.right() + 6, box.top(), box.right() - emblem.right() - 12, box.height()
        )
        if said and said.right is not None:
            art.badge(painter, box.right() - 22, y, 32, right=said.right)
            words.setRight(box.right() - 42)
        text = (said.text or tr("I guessed!")) if said else tr("I know it!")
        write(painter, words, text, weight=theme.BOLD, align=LEFT, elide=bool(said and said.text))


class Flight(Piece):
    """Crystals on their way from one place to another."""

    def __init__(self) -> None:
        super().__init__()
        self._crystals = [Figure("flying", lid_art.crystal, self) for _ in range(_MOST_FLYING)]
        for crystal in self._crystals:
            crystal.place(square(0, 0, 46))
            crystal.hide()

    def fly(self, count: int, start: QPointF, end: QPointF) -> None:
        flying = self._crystals[:count]

        def step(progress: float) -> None:
            for index, crystal in enumerate(flying):
                own = min(1, max(0, (progress - 0.07 * index) / (1 - 0.07 * (len(flying) - 1))))
                crystal.setPos(start + (end - start) * own - QPointF(70 * sin(pi * own), 0))
                crystal.setVisible(0 < own < 1 and progress < 1)

        animate(self, step, theme.SLOW, Curve.InOutSine)
