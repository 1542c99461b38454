"""A game's box on the home screen."""

import math
from collections.abc import Callable, Iterable, Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPolygonF

from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.buttons import Action, Pressable
from macroscope_desktop.ui.kit.layouts import STRETCH, Grid, Row
from macroscope_desktop.ui.kit.paint import inset, raised_rect, rounded_rect, use, write
from macroscope_desktop.ui.kit.panels import Picture, Policy
from macroscope_desktop.ui.kit.router import GameInfo
from macroscope_desktop.ui.kit.screen import Sheet, Shell
from macroscope_desktop.words import tr

_LETTERS = 7.8  # the longest title's width over its size, so that all boxes can use one size
_DEPTH = 13


class Tile(Pressable):
    """A game as a box in the colour of its table, with its cover, title and blurb."""

    corner = 10

    def __init__(self, game: GameInfo, action: Action) -> None:
        super().__init__(game.name, tr(game.title), action)
        self._game = game
        self.setAccessibleDescription(tr(game.blurb))
        self.setSizePolicy(Policy.Expanding, Policy.Expanding)

    def draw(self, painter: QPainter, box: QRectF) -> None:
        top = self._game.table_top
        front = box.adjusted(0, _DEPTH, -_DEPTH, 0)
        _draw_sides(painter, front, top.raised)
        raised_rect(painter, front, top.raised if self.isDown() else top.ground, corner=6, depth=0)
        edge = theme.AMBER if self.underMouse() else theme.faint(theme.CREAM, 90)
        rounded_rect(painter, inset(front, 8), None, corner=10, edge=edge, width=3)
        self._draw_front(painter, inset(front, 18))

    def _draw_front(self, painter: QPainter, room: QRectF) -> None:
        """Draw the cover's picture, the title and the blurb on the front of the box."""
        size = min(room.width() / _LETTERS, max(room.height() / 9, theme.LARGE), theme.HUGE)
        small = max(theme.SMALL, int(size * 0.55))
        lines = 1 if room.width() > 24 * small else 2
        words = size * 1.6 + small * 1.5 * lines
        side = min(room.width(), room.height() - words)
        top = room.top() + (room.height() - words - side) / 2
        art.draw(painter, QRectF(room.left(), top, room.width(), side), self._game.cover)
        title = QRectF(room.left(), top + side + 4, room.width(), size * 1.6)
        size = int(size / theme.display.text)  # the title is a part of the cover
        write(painter, title, tr(self._game.title), size, theme.CREAM, weight=theme.BOLD)
        blurb = QRectF(room.left(), title.bottom(), room.width(), small * 1.5 * lines)
        write(painter, blurb, tr(self._game.blurb), small, theme.MIST)


def _draw_sides(painter: QPainter, front: QRectF, colour: QColor) -> None:
    """Draw the top and the right side of a box, behind its front."""
    back, corner = QPointF(_DEPTH, -_DEPTH), front.topRight() + QPointF(-5, 5)
    ends = (front.topLeft() + QPointF(1, 2), front.bottomRight() - QPointF(2, 1))
    for end, fill in zip(ends, (colour.lighter(135), colour.darker(170)), strict=True):
        use(painter, fill, None)
        painter.drawPolygon(QPolygonF([end, end + back, front.topRight() + back, corner]))


def shelf(games: Iterable[GameInfo], then: Callable[[str], object], height: float) -> Row:
    """Lay out games on a sheet, up to five in a row. A press passes a game's name to `then`."""
    tiles = [Tile(game, partial(then, game.name)) for game in games]
    columns = len(tiles) if len(tiles) <= 5 else math.ceil(len(tiles) / 2)
    return Row(Picture(None, 1, height), (Grid(tiles, columns, 16), 1), gap=0)


def ask_which_game(shell: Shell, games: Sequence[GameInfo], then: Callable[[str], object]) -> None:
    """Offer these games on a sheet, and pass the name of the one that is pressed to `then`."""
    sheet = Sheet(shell, tr("What shall we play?"), "play", width=760)
    cancel = sheet.closing("no", tr("Cancel"), "cross")
    sheet.body.add(shelf(games, then, 400), Row(cancel, STRETCH))
    sheet.open()
