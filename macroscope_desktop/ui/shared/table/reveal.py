"""What appears over a card when it is revealed: its name, and a burst of stars."""

from math import cos, pi, sin

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.motion import Curve, animate, finish
from macroscope_desktop.ui.kit.paint import inset, rounded_rect, square, text_size, use, write
from macroscope_desktop.ui.kit.scene import Piece, SpritePiece

_STAR = art.Emoji("2B50")
_STARS = 14


def banner_in(card: QRectF) -> QRectF:
    """Return where the name lies on a revealed card: across its foot."""
    return QRectF(card.left() + 8, card.bottom() - 76, card.width() - 16, 84)


class NameBanner(Piece):
    """The picture's name on a ribbon, which unrolls. It is hidden while it has no text."""

    def __init__(self) -> None:
        super().__init__()
        self._text = ""
        self.hide()

    def show_name(self, text: str, *, moving: bool = False) -> None:
        """Show a name, which with `moving` grows into place. An empty one hides the banner."""
        if text == self._text:
            return
        finish(self)
        self._text = text
        self.setVisible(bool(text))
        self.update()
        if text and moving:
            animate(self, lambda progress: self.setScale(progress), theme.SLOW, Curve.OutBack)

    def draw(self, painter: QPainter, box: QRectF) -> None:
        art.sprite(painter, box, ("name banner", self._text), self._drawing)

    def _drawing(self, painter: QPainter, box: QRectF) -> None:
        wanted = text_size(self._text, theme.HUGE, theme.BOLD).width() + 64
        band = inset(box, max(44, (box.width() - wanted) / 2), 0).adjusted(0, 1, 0, -13)
        use(painter, theme.BAD.darker(130), theme.BAD.darker(190))
        top, bottom = band.top() + 14, band.bottom() + 11
        for edge, out in ((band.left(), -1), (band.right(), 1)):
            notch = (22, (top + bottom) / 2)
            tail = ((-20, top), (42, top), notch, (42, bottom), (-20, bottom))
            painter.drawPolygon([QPointF(edge + out * x, y) for x, y in tail])
        rounded_rect(painter, band, theme.BAD, corner=12, edge=theme.BAD.darker(190))
        words = inset(band, 14, 2)
        write(painter, words, self._text, theme.HUGE, theme.CREAM, weight=theme.BOLD, elide=True)


class StarBurst(Piece):
    """Stars that fly from the middle of its box to the edges, and are gone."""

    def __init__(self) -> None:
        super().__init__()
        self._stars = [SpritePiece("burst star", _draw_star, self) for _ in range(_STARS)]
        for index, star in enumerate(self._stars):
            star.place(square(0, 0, 52 + 22 * (index % 2)))
            star.hide()

    def burst(self, delay: int = 0) -> None:
        """Set the stars off after `delay` milliseconds."""
        whole = delay + theme.SLOW

        def step(progress: float) -> None:
            own = 1 if progress == 1 else (progress * whole - delay) / theme.SLOW
            for index, star in enumerate(self._stars):
                angle, reach = 2 * pi * index / _STARS, 0.36 + 0.1 * (index % 2)
                way = QPointF(cos(angle), sin(angle)) * (reach * self.box.width())
                star.setPos(way * (1 - (1 - own) ** 3))
                star.setOpacity(min(1, 4 * (1 - own)))
                star.setVisible(0 < own < 1)

        animate(self, step, whole, Curve.Linear)


def _draw_star(painter: QPainter, box: QRectF) -> None:
    art.draw(painter, box, _STAR)
