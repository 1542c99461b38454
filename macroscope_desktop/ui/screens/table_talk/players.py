"""The row of players along the foot of the table."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize, QSizeF

from macroscope_desktop.sessions.table_talk.talk import Sight
from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit.scene import SceneView
from macroscope_desktop.ui.shared.table.animal import Pose
from macroscope_desktop.ui.shared.table.seats import Seats, Sign
from macroscope_desktop.words import tr

_HEIGHT, _TALLEST_PLATE, _WIDEST_PLATE = 176, 270, 230
_ASKS, _SPEAKS, _DONE = Sign("help"), Sign("speak", fill=theme.AMBER), Sign("tick", fill=theme.GOOD)


class PlayerRow(SceneView):
    """Shows everybody's animal: the speaker's is lit, and all cheer when the round is over."""

    def __init__(self, seats: Sequence[Player]) -> None:
        super().__init__(tr("Players"))
        self.setAccessibleDescription(", ".join(player.name for player in seats))
        self._seats = Seats(seats, scored=False)
        self.add(self._seats)

    def sizeHint(self) -> QSize:
        return QSize(theme.px(600), theme.px(_HEIGHT))

    def arrange(self, room: QSizeF) -> None:
        count, height = len(self._seats.plates), min(room.height() - 26, _TALLEST_PLATE)
        width = min(room.width() - 2 * theme.MARGIN, count * _WIDEST_PLATE)
        height = min(height, 60 + 1.3 * width / count)
        area = QRectF((room.width() - width) / 2, (room.height() - height) / 2, width, height)
        self._seats.arrange(area, QRectF())

    def show_sight(self, sight: Sight) -> None:
        """Pose and mark each animal for the state of the talk."""
        marks = {}
        if sight.question:
            marks = dict.fromkeys(sight.answerers[: sight.answered], _DONE)
            marks |= {sight.picker: _ASKS, sight.speaker: _SPEAKS}
        for seat, plate in enumerate(self._seats.plates):
            self._seats.tags[seat].show_value(mark := marks.get(seat, Sign()))
            if sight.cards_left:
                pose = Pose.WAVE if mark == _SPEAKS else Pose.REST
                plate.show_state(active=seat == sight.speaker, pose=pose)
            else:
                plate.show_state(active=True, pose=Pose.CHEER)
