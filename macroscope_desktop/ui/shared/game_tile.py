"""A game's box on the home screen."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPaintEvent

from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.buttons import Action, Pressable
from macroscope_desktop.ui.kit.layouts import STRETCH, Grid, Row
from macroscope_desktop.ui.kit.paint import focus_ring, inset, painting, rounded_rect, write
from macroscope_desktop.ui.kit.panels import Panel, Picture, Policy
from macroscope_desktop.ui.kit.router import GameInfo
from macroscope_desktop.ui.kit.screen import Sheet, Shell
from macroscope_desktop.words import tr

_WORDS = 108


class Tile(Pressable):
    def __init__(self, game: GameInfo, action: Action) -> None:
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


def tile_grid(tiles: Sequence[Tile], gap: float) -> Grid:
    """Lay out any number of tiles: up to five in one row, and more in two."""
    return Grid(tiles, len(tiles) if len(tiles) <= 5 else math.ceil(len(tiles) / 2), gap)


def ask_which_game(shell: Shell, games: Sequence[GameInfo], then: Callable[[str], object]) -> None:
    """Offer these games on a sheet, and pass the name of the one that is pressed to `then`."""
    sheet = Sheet(shell, tr("What shall we play?"), "play", width=760)
    tiles = [Tile(game, partial(then, game.name)) for game in games]
    shelf = Row(Picture(None, 1, 400), (Panel(tile_grid(tiles, 16), sunk=True), 1), gap=0)
    sheet.body.add(shelf, Row(sheet.closing("no", tr("Cancel"), "cross"), STRETCH))
    sheet.open()
