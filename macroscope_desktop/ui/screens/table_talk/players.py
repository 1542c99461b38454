"""The row of players along the foot of the table."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize, QSizeF
from PySide6.QtGui import QPainter

from macroscope_desktop.sessions.table_talk.talk import Sight
from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.paint import disc, inset, square
from macroscope_desktop.ui.kit.scene import SceneView, ValuePiece
from macroscope_desktop.ui.shared.table.animal import Pose
from macroscope_desktop.ui.shared.table.plate import Plate, place_in_row
from macroscope_desktop.words import tr

_HEIGHT, _TALLEST_PLATE, _WIDEST_PLATE = 176, 270, 230
_ASKS, _SPEAKS, _DONE = "help", "speak", "tick"  # the icons of the badges


def _draw_badge(painter: QPainter, box: QRectF, value: str) -> None:
    """Mark who asks the question, who is answering, and who has answered. "" is no mark."""
    if value == _DONE:
        art.badge(painter, 0, 0, box.width() * 0.8, right=True)
    elif value:
        disc(painter, box, theme.AMBER if value == _SPEAKS else theme.CREAM, theme.INK, 2)
        art.draw(painter, inset(box, box.width() * 0.18), value, theme.INK)


class PlayerRow(SceneView):
    """Shows everybody's animal: the speaker's is lit, and all cheer when the round is over."""

    def __init__(self, seats: Sequence[Player]) -> None:
        super().__init__(tr("Players"))
        self.setAccessibleDescription(", ".join(player.name for player in seats))
        self._plates = [Plate(player, with_heap=False) for player in seats]
        self._badges = [ValuePiece(_draw_badge) for _ in seats]
        self.add(*self._plates, *self._badges)

    def sizeHint(self) -> QSize:
        return QSize(theme.px(600), theme.px(_HEIGHT))

    def arrange(self, room: QSizeF) -> None:
        count, height = len(self._plates), min(room.height() - 22, _TALLEST_PLATE)
        width = min(room.width() - 2 * theme.MARGIN, count * _WIDEST_PLATE)
        height = min(height, 60 + 1.3 * width / count)
        area = QRectF((room.width() - width) / 2, (room.height() - height) / 2, width, height)
        place_in_row(self._plates, area)
        for plate, badge in zip(self._plates, self._badges, strict=True):
            corner = plate.resting_area().topRight()
            badge.place(square(corner.x() - 20, corner.y() + 16, 44))

    def show_sight(self, sight: Sight) -> None:
        """Pose and mark each animal for the state of the talk."""
        marks = {}
        if sight.question:
            marks = dict.fromkeys(sight.answerers[: sight.answered], _DONE)
            marks |= {sight.picker: _ASKS, sight.speaker: _SPEAKS}
        for seat, (plate, badge) in enumerate(zip(self._plates, self._badges, strict=True)):
            mark = marks.get(seat, "")
            badge.show_value(mark)
            if sight.cards_left:
                pose = Pose.WAVE if mark == _SPEAKS else Pose.REST
                plate.show_state(active=seat == sight.speaker, pose=pose)
            else:
                plate.show_state(active=True, pose=Pose.CHEER)
