"""A card under 25 tiles."""

from collections.abc import Collection
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from macroscope_desktop.rules.probe import SIDE, SQUARES
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.motion import Curve, animate, finish
from macroscope_desktop.ui.kit.scene import ImagePiece, Piece, SpritePiece
from macroscope_desktop.ui.screens.probe import drawing
from macroscope_desktop.ui.shared.table.picture_scene import CardHolder

_WAVE = 0.07  # of the whole motion, from one diagonal of tiles to the next


class _Lines(Piece):
    """The lines between the squares. A large, mostly clear sprite would cost more to paint."""

    def draw(self, painter: QPainter, box: QRectF) -> None:
        drawing.lines(painter, box)


class Tile(Piece):
    """Covers one square, and is lifted off by a probe."""

    def __init__(self, grid: Piece, shade: int) -> None:
        super().__init__(grid)
        self._shade = shade
        self.off = self.dim = False

    def resting_area(self) -> QRectF:
        return self.box.translated(self.scenePos())

    def draw(self, painter: QPainter, box: QRectF) -> None:
        tile = partial(drawing.tile, shade=self._shade, dim=self.dim)
        art.sprite(painter, box, ("probe tile", self._shade, self.dim), tile)

    def shrink(self, progress: float) -> None:
        """Show one moment of the tile's lifting off or coming back, with `progress` from 0 to 1."""
        gone = progress if self.off else 1 - progress
        self.setScale(1 - 0.9 * gone)
        self.setRotation(40 * gone)
        self.setVisible(gone < 1)


class Grid(CardHolder):
    """The framed card, with a tile over each covered square."""

    def __init__(self) -> None:
        super().__init__()
        self.face = ImagePiece(self)
        self.panes = [ImagePiece(self) for _ in range(SQUARES)]
        self._lines = _Lines(self)
        self._frame = SpritePiece("probe frame", drawing.frame, self)
        self.tiles = [Tile(self, number % 2) for number in range(SQUARES)]
        self.is_spent = False  # no probe is left, so the tiles are dim

    def place(self, area: QRectF) -> None:
        super().place(area)
        self.card = drawing.card_in(self.box)
        self._frame.place(self.box)
        self.face.place(self.card)
        self._lines.place(self.card)
        for number in range(SQUARES):
            for piece in (self.panes[number], self.tiles[number]):
                piece.place(drawing.square_of(self.card, number))

    def draw(self, painter: QPainter, box: QRectF) -> None:
        painter.fillRect(self.card, drawing.BOTTOM)

    def show_picture(self, picture: QImage | None, *, moving: bool) -> None:
        self.face.show_image(picture)
        self._lines.setVisible(picture is None)

    def show_covers(self, covered: Collection[int], *, moving: bool) -> None:
        """Put tiles on these squares and lift the rest, in a wave if several move."""
        moved = {n: tile for n, tile in enumerate(self.tiles) if tile.off == (n in covered)}
        if moved:
            finish(self)
        for number, tile in enumerate(self.tiles):
            tile.off = number not in covered
            if tile.dim != self.is_spent and not tile.off:
                tile.dim = self.is_spent
                tile.update()
        step = partial(_wave, moved, _WAVE if len(moved) > 1 else 0)
        if moved and moving:
            animate(self, step, theme.SLOW if len(moved) > 1 else theme.QUICK, Curve.OutQuad)
        else:
            step(1)


def _wave(tiles: dict[int, Tile], lag: float, progress: float) -> None:
    """Show one moment of the moving tiles, each diagonal `lag` behind the one before."""
    for number, tile in tiles.items():
        own = (progress - lag * sum(divmod(number, SIDE))) / (1 - lag * 2 * (SIDE - 1))
        tile.shrink(1 if progress == 1 else min(1, max(0, own)))
