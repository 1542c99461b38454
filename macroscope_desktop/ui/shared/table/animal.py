"""A player's animal with a body and arms, which hops, cheers and shrugs."""

from enum import Enum
from functools import partial
from math import pi, sin

from PySide6.QtCore import QByteArray, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath
from PySide6.QtSvg import QSvgRenderer

from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.motion import Curve, animate, finish
from macroscope_desktop.ui.kit.paint import disc, pen, saved_state, square, use
from macroscope_desktop.ui.kit.scene import Piece
from macroscope_desktop.ui.shared import lid_art
from macroscope_desktop.ui.shared.table.expressions import Mood, head_svg, paw_colour

_SPARKLES = art.Emoji("2728")
_LINE = 0.008  # of the outline, with the figure's side as 1


class Pose(Enum):
    """Each value is where the left and right paw are, with the figure's side as 1, and a mood."""

    REST = ((0.25, 0.93), (0.75, 0.93), Mood.CALM)
    WAVE = ((0.25, 0.93), (0.91, 0.4), Mood.CALM)
    HAND_UP = ((0.25, 0.93), (0.91, 0.3), Mood.SURPRISE)  # on seeing the answer
    CHEER = ((0.09, 0.38), (0.91, 0.38), Mood.JOY)
    SHRUG = ((0.085, 0.71), (0.915, 0.67), Mood.SHRUG)


def figure(painter: QPainter, box: QRectF, player: Player, pose: Pose = Pose.REST) -> None:
    """Draw a player from the waist up, standing on the bottom of the square `box`."""
    side = box.width()
    *paws, mood = pose.value

    def at(x: float, y: float) -> QPointF:
        return box.topLeft() + QPointF(x, y) * side

    _draw_body(painter, QRectF(at(0.25, 0.6), at(0.75, 0.99)), player)
    for shoulder, paw in zip((0.33, 0.67), paws, strict=True):
        elbow = at(paw[0] + (0.04 if paw[0] < 0.5 else -0.04), max(0.72, paw[1] + 0.17))
        bend = at(0.5 + (shoulder - 0.5) * 1.7, 0.78) if paw[1] > 0.9 else elbow
        _draw_arm(painter, (at(shoulder, 0.73), bend, at(*paw)), side, player)
    with saved_state(painter):
        painter.translate(at(0.5, 0.42 if pose is Pose.SHRUG else 0.39))
        painter.rotate({Pose.SHRUG: -12, Pose.CHEER: 4}.get(pose, 0))
        head = QSvgRenderer(QByteArray(head_svg(art.face_of(player), mood)))
        head.render(painter, square(0, 0, side * 0.72))
    if pose is Pose.CHEER:
        for x in (0.11, 0.89):
            art.draw(painter, square(at(x, 0).x(), at(0, 0.14).y(), side * 0.22), _SPARKLES)


def cached_figure(painter: QPainter, box: QRectF, player: Player, pose: Pose) -> None:
    """Draw a player's figure through the cache."""
    key = ("figure", player.animal, player.colour, player.is_computer, pose)
    art.sprite(painter, box, key, partial(figure, player=player, pose=pose))


def _draw_body(painter: QPainter, box: QRectF, player: Player) -> None:
    colour, width = theme.player_colour(player.colour), box.width()
    shirt = QPainterPath(box.bottomLeft())
    shirt.cubicTo(
        box.topLeft() - QPointF(0, width * 0.25),
        box.topRight() - QPointF(0, width * 0.25),
        box.bottomRight(),
    )
    shirt.closeSubpath()
    lid_art.shade(painter, box, colour.darker(135), colour.darker(108))
    painter.setPen(pen(colour.darker(190), width * 2 * _LINE))
    painter.drawPath(shirt)


def _draw_arm(painter: QPainter, joints: tuple[QPointF, ...], side: float, player: Player) -> None:
    shoulder, elbow, paw = joints
    arm = QPainterPath(shoulder)
    arm.quadTo(elbow, paw)
    shirt, fur = theme.player_colour(player.colour), QColor(paw_colour(art.face_of(player)))
    for colour, width in ((shirt.darker(190), 0.1 + 2 * _LINE), (shirt.darker(112), 0.1)):
        use(painter, None, colour, side * width)
        painter.drawPath(arm)
    disc(painter, square(paw.x(), paw.y(), side * 0.15), fur, fur.darker(150), side * _LINE)


class Animal(Piece):
    """A player's figure in the scene. Its pose tells the story when motion is off."""

    overhang = 2

    def __init__(self, player: Player) -> None:
        super().__init__()
        self._player, self.pose = player, Pose.REST
        self._home = QPointF()

    def place(self, area: QRectF) -> None:
        finish(self)
        super().place(area)
        self._home = area.center()

    def show_pose(self, pose: Pose, *, moving: bool) -> None:
        """Take up a pose, and with `moving` act it out."""
        if pose is self.pose:
            return
        self.pose = pose
        self.update()
        if moving and pose is Pose.SHRUG:
            self._bounce(lift=0.02, sway=0.05)
        elif moving and pose is not Pose.REST:
            self._bounce(lift=0.2 if pose is Pose.CHEER else 0.08, sway=0)

    def hop(self) -> None:
        """Hop to show that the turn has come."""
        self._bounce(lift=0.13, sway=0)

    def _bounce(self, *, lift: float, sway: float) -> None:
        """Jump twice by `lift` and rock sideways by `sway`, as shares of the figure's width."""

        def step(progress: float) -> None:
            wave = sin(2 * pi * progress) * (1 - progress / 2) if progress < 1 else 0
            self.setPos(self._home + QPointF(sway * wave, -lift * abs(wave)) * self.box.width())

        animate(self, step, theme.SLOW, Curve.Linear)

    def looks(self) -> list[art.Drawing]:
        return [partial(cached_figure, player=self._player, pose=pose) for pose in Pose]

    def draw(self, painter: QPainter, box: QRectF) -> None:
        cached_figure(painter, box, self._player, self.pose)
