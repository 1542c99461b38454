"""The hidden picture's pixels. Only the parts that are asked for ever leave it."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, QRectF, Qt, Signal
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QTransform

from macroscope_desktop.decks.cards import PAPER, Card, Look
from macroscope_desktop.decks.faces import face_in_look
from macroscope_desktop.rules.lid import CENTRES, RADIUS
from macroscope_desktop.system.background import LatestTask, Queue, stop_if_cancelled

LARGEST_SIDE = 2000


def window_area(window: int) -> QRectF:
    """Return the square around a window, with the card's side as 1."""
    x, y = CENTRES[window]
    return QRectF(x - RADIUS, y - RADIUS, 2 * RADIUS, 2 * RADIUS)


def cut(picture: QImage, area: QRectF, *, disc: bool) -> QImage:
    """Copy one area, given with the card's side as 1. Outside a disc it is clear."""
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


class _Faces(NamedTuple):
    """One card, drawn as the windows show it and as the reveal does."""

    in_look: QImage
    in_colour: QImage


class HiddenPicture(QObject):
    """Draws the card in play in the background. Until `drawn`, it has no pixels to give."""

    drawn = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._card: Card | None = None
        self._look, self._side = Look.COLOUR, 0
        self._faces: _Faces | None = None
        self._task = LatestTask(Queue.CARD)

    @property
    def is_drawn(self) -> bool:
        """Whether the card's pixels can be had."""
        return self._faces is not None

    def put(self, card: Card | None, side: int, look: Look) -> None:
        """Have this card drawn, unless it is. At a new size, the old pixels serve meanwhile."""
        side = min(side, LARGEST_SIDE)
        if (card, side, look) == (self._card, self._side, self._look):
            return
        if (card, look) != (self._card, self._look):
            self._faces = None
        self._card, self._side, self._look = card, side, look
        if card is None:
            self._task.cancel()
        else:
            self._task.start(
                self,
                partial(_draw_faces, card, side, look),
                self._keep_faces,
                failed=self._show_blank,
            )

    def part(self, area: QRectF, *, disc: bool) -> QImage | None:
        """Return a copy of one area in the game's look, as `cut` does."""
        return cut(self._faces.in_look, area, disc=disc) if self._faces else None

    def whole(self) -> QImage | None:
        """Return the whole card in colour, for the reveal."""
        return self._faces.in_colour if self._faces else None

    def _keep_faces(self, faces: _Faces) -> None:
        """Store the drawn card, and signal `drawn`."""
        self._faces = faces
        self.drawn.emit()

    def _show_blank(self, error: BaseException) -> None:
        """Show bare paper for a card that cannot be drawn, so that the game can go on."""
        paper = QImage(self._side, self._side, QImage.Format.Format_RGB32)
        paper.fill(QColor(*PAPER))
        self._keep_faces(_Faces(paper, paper))


def _draw_faces(card: Card, side: int, look: Look) -> _Faces:
    """Draw a card in the game's look, and in colour for the reveal."""
    in_look = face_in_look(card, side, look)
    stop_if_cancelled()
    return _Faces(
        in_look, in_look if look is Look.COLOUR else face_in_look(card, side, Look.COLOUR)
    )
