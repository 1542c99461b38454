"""The hidden picture's pixels. Only the parts that are asked for ever leave it."""

from concurrent.futures import Future

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QBrush, QImage, QPainter, QTransform

from macroscope_desktop.controllers.background import POOL
from macroscope_desktop.decks.cards import Card
from macroscope_desktop.decks.faces import face
from macroscope_desktop.rules.lid import CENTRES, RADIUS

LARGEST_SIDE = 2000


def window_area(window: int) -> QRectF:
    x, y = CENTRES[window]
    return QRectF(x - RADIUS, y - RADIUS, 2 * RADIUS, 2 * RADIUS)


def cut(picture: QImage, area: QRectF, *, disc: bool) -> QImage:
    """A copy of one area, given with the card's side as 1. Outside a disc it is clear."""
    side = picture.width()
    box = QTransform.fromScale(side, side).mapRect(area).toRect()
    part = picture.copy(box)
    if not disc:
        return part
    rounded = QImage(part.size(), QImage.Format.Format_ARGB32_Premultiplied)
    rounded.fill(0)
    with QPainter(rounded) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QBrush(part))
        painter.drawEllipse(rounded.rect())
    return rounded


class HiddenPicture:
    """Draws both faces of the card in the background, ahead of the click that needs one."""

    def __init__(self) -> None:
        self._shown: tuple[Card | None, int, bool] = (None, 0, False)
        self._faces: dict[bool, Future[QImage]] = {}

    def put(self, card: Card | None, side: int, *, colour: bool) -> None:
        """`colour` is for the parts; the whole card is always in colour."""
        side = min(side, LARGEST_SIDE)
        if (card, side, colour) == self._shown:
            return
        self._shown = (card, side, colour)
        for stale in self._faces.values():
            stale.cancel()
        kinds = dict.fromkeys((colour, True))
        self._faces = {k: POOL.submit(face, card, side, colour=k) for k in kinds} if card else {}

    def part(self, area: QRectF, *, disc: bool) -> QImage:
        return cut(self._faces[self._shown[2]].result(), area, disc=disc)

    def whole(self) -> QImage:
        return self._faces[True].result()
