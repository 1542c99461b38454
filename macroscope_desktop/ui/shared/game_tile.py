"""A game's box on the home screen."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPaintEvent

from macroscope_desktop.ui import theme
from macroscope_desktop.ui.games import Game
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.buttons import Action, Pressable
from macroscope_desktop.ui.kit.paint import focus_ring, inset, painting, rounded_rect, write
from macroscope_desktop.ui.kit.panels import Policy
from macroscope_desktop.words import tr

_WORDS = 108


class Tile(Pressable):
    def __init__(self, game: Game, action: Action) -> None:
        super().__init__(game.name, tr(game.title), action)
        self._game = game
        self.setAccessibleDescription(tr(game.blurb))
        self.setSizePolicy(Policy.Expanding, Policy.Expanding)

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as (painter, box):
            face = box.adjusted(0, 0, 0, -6).translated(0, 3 if self.isDown() else 0)
            edge = theme.AMBER if self.underMouse() else None
            rounded_rect(painter, face, theme.CREAM, corner=24, edge=edge, width=6, lift=6)
            room = inset(face, 22, 18)
            side = min(room.width(), room.height() - _WORDS)
            top = room.top() + (room.height() - _WORDS - side) / 2
            art.draw(painter, QRectF(room.left(), top, room.width(), side), self._game.cover)
            title = QRectF(room.left(), top + side + 10, room.width(), 44)
            write(painter, title, tr(self._game.title), theme.TITLE, weight=theme.BOLD)
            blurb = QRectF(room.left(), title.bottom(), room.width(), 54)
            write(painter, blurb, tr(self._game.blurb), theme.BODY, theme.FADED)
            if self.shows_focus:
                focus_ring(painter, box, 24)
