"""A player's animal as a widget, which reacts to the play."""

from collections.abc import Iterator
from functools import partial
from math import pi, sin

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from macroscope_desktop.sessions.break_the_code.sight import Sight
from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.motion import Curve, animate
from macroscope_desktop.ui.kit.paint import painting, square
from macroscope_desktop.ui.kit.panels import Policy
from macroscope_desktop.ui.shared.table.animal import Pose, cached_figure
from macroscope_desktop.ui.theme import display, px

_HEADROOM = 0.1  # of the widget's height, for a hop


def pose_of(sight: Sight, seat: int) -> Pose:
    """Return a raised hand for a call, a cheer for a right guess and a shrug for a wrong one."""
    table = sight.public
    if seat in sight.hands:
        return Pose.HAND_UP
    if seat in (*table.declared, *sight.late):
        return Pose.CHEER
    just_guessed = any(guess.player == seat for guess in table.latest_guesses)
    return Pose.SHRUG if just_guessed or seat not in table.in_play else Pose.REST


class AnimalView(QWidget):
    """Hops when its turn comes, and acts out each new pose. `side` is its usual size."""

    def __init__(self, seat: int, player: Player, side: float) -> None:
        super().__init__()
        self.pose = Pose.REST
        self._seat, self._player, self._side = seat, player, side
        self._in_turn, self._progress = False, 1.0
        self.setSizePolicy(Policy.Preferred, Policy.Preferred)

    def react(self, sight: Sight) -> None:
        """Take up the pose that the public table calls for."""
        pose, in_turn = pose_of(sight, self._seat), sight.active == self._seat
        moves = (pose is not self.pose and pose is not Pose.REST) or (in_turn and not self._in_turn)
        if pose is not self.pose:
            self.update()
        self.pose, self._in_turn = pose, in_turn
        if moves and self.isVisible():
            animate(self, self._set_progress, theme.SLOW, Curve.Linear)

    def warm(self) -> Iterator[None]:
        """Cache the animal in every pose, one in each step."""
        side = self._figure_side()
        for pose in Pose:
            drawing = partial(cached_figure, player=self._player, pose=pose)
            art.warm(QRectF(0, 0, side, side), self.devicePixelRatioF(), drawing)
            yield

    def sizeHint(self) -> QSize:
        return QSize(px(self._side), px(self._side))

    def paintEvent(self, event: QPaintEvent) -> None:
        player, pose = self._player, self.pose
        wave = _HEADROOM * sin(2 * pi * self._progress)
        with painting(self) as (painter, box):
            side = self._figure_side()
            sway, lift = (wave / 2, 0.0) if pose is Pose.SHRUG else (0.0, abs(wave))
            x, y = box.center().x() + sway * side, box.bottom() - side * (0.5 + lift)
            cached_figure(painter, square(x, y, side), player, pose)

    def _figure_side(self) -> float:
        """Return the figure's size in design units, which leaves room above it for a hop."""
        return min(self.width(), self.height() * (1 - _HEADROOM)) / display.scale

    def _set_progress(self, progress: float) -> None:
        self._progress = progress
        self.update()
