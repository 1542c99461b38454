"""The hidden picture's pixels. Only the parts that everybody may see ever leave it."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from msgspec.structs import replace
from PySide6.QtCore import QObject, QRectF, Qt, Signal
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QTransform

from macroscope_desktop.decks.cards import PAPER, Card, Look
from macroscope_desktop.decks.faces import face_in_look
from macroscope_desktop.rules.lid import CENTRES, RADIUS
from macroscope_desktop.sessions.dealing import Dealing
from macroscope_desktop.sessions.pictures import look_of
from macroscope_desktop.system.background import LatestTask, Queue, stop_if_cancelled

LARGEST_SIDE = 2000
_LEAST_SIDE = 256  # a screen that is not laid out yet is tiny, but computers may already look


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


def cut_window(picture: QImage, window: int) -> QImage:
    """Copy the disc of a picture that lies under one window of the lid."""
    return cut(picture, window_area(window), disc=True)


class WholePhoto(NamedTuple):
    """A family's picture, uncropped."""

    image: QImage
    crop: QRectF  # the card's square, in its pixels


class Faces(NamedTuple):
    """One card, drawn as the windows show it and as the reveal does."""

    in_look: QImage
    in_colour: QImage
    photo: WholePhoto | None = None


class HiddenPicture(QObject):
    """Draws the card in play in the background. Until `drawn`, it has no pixels to give.

    `uncovered` finds the numbers of the open parts in the rules' view, and `cut_part` copies one.
    """

    drawn = Signal()  # the pixels that were None, or of another size, can be had

    def __init__(
        self,
        dealing: Dealing,
        uncovered: Callable[[Any], Sequence[int]],
        cut_part: Callable[[QImage, int], QImage],
    ) -> None:
        super().__init__(dealing)
        self._dealing, self._uncovered, self._cut_part = dealing, uncovered, cut_part
        self._card: Card | None = None
        self._side = _LEAST_SIDE
        self._faces: Faces | None = None
        self._task = LatestTask(Queue.CARD)

    def set_side(self, pixels: int) -> None:
        """Have the card drawn at this size, ahead of any click. The old pixels serve meanwhile."""
        before, self._side = self._side, min(max(pixels, _LEAST_SIDE), LARGEST_SIDE)
        self._current_faces(redraw=self._side != before)

    def is_ready(self) -> bool:
        """Tell whether the card in play, if there is one, has been drawn. If not, it will be."""
        return self._current_faces() is not None or self._card is None

    def part(self, number: int) -> QImage | None:
        """Return the pixels under a window or a square, or None while it is covered."""
        is_open = number in self._uncovered(self._dealing.record.view())
        faces = self._current_faces() if is_open else None
        return self._cut_part(faces.in_look, number) if faces else None

    def parts(self) -> dict[int, QImage]:
        """Return the pixels of all the open parts, by their numbers."""
        numbers = self._uncovered(self._dealing.record.view())
        return {number: part for number in numbers if (part := self.part(number)) is not None}

    def whole(self) -> QImage | None:
        """Return the whole card in colour, or None until it is revealed."""
        faces = self._current_faces() if self._dealing.is_revealed() else None
        return faces.in_colour if faces else None

    def photo(self) -> WholePhoto | None:
        """Return the whole of a family's photo, or None until it is revealed."""
        faces = self._current_faces() if self._dealing.is_revealed() else None
        return faces.photo if faces else None

    def offered(self, key: str) -> Card | None:
        """Return the card to draw an `Offer` from, or None if none on offer has this key."""
        return self._dealing.offered(key)

    def _current_faces(self, *, redraw: bool = False) -> Faces | None:
        """Return the drawn card in play. If another has been dealt, start to draw that."""
        card = self._dealing.card
        if _unnamed(card) != _unnamed(self._card):
            self._card, self._faces, redraw = card, None, True
            self._task.cancel()
        if card and redraw:
            work = self._work_of_drawing(card, self._side)
            self._task.start(self, work, self._keep_faces, failed=self._show_blank)
        return self._faces

    def _work_of_drawing(self, card: Card, side: int) -> Callable[[], Faces]:
        """Return the background work that draws a card."""
        dealing = self._dealing
        look = look_of(card, dealing.look, dealing.extras.plain_photos)
        return partial(_draw_faces, card, side, look, dealing.record.seed)

    def _keep_faces(self, faces: Faces) -> None:
        """Store the drawn card, and signal `drawn`."""
        self._faces = faces
        self.drawn.emit()

    def _show_blank(self, error: BaseException) -> None:
        """Show bare paper for a card that cannot be drawn, so that the game can go on."""
        paper = QImage(self._side, self._side, QImage.Format.Format_RGB32)
        paper.fill(QColor(*PAPER))
        self._keep_faces(Faces(paper, paper))


def _draw_faces(card: Card, side: int, look: Look, seed: int) -> Faces:
    """Draw a card in the game's look, and in colour for the reveal."""
    in_look = face_in_look(card, side, look, seed)
    stop_if_cancelled()
    in_colour = in_look if look is Look.COLOUR else face_in_look(card, side, Look.COLOUR)
    return Faces(in_look, in_colour, _whole_photo(card) if card.image else None)


def _whole_photo(card: Card) -> WholePhoto | None:
    """Read a family's picture, or return None if it is missing or damaged."""
    from macroscope_desktop.decks import photos

    if (picture := photos.read_picture(card)) is None:
        return None
    return WholePhoto(photos.as_qimage(picture), QRectF(*photos.crop_area(card, picture.size)))


def _unnamed(card: Card | None) -> Card | None:
    """Return a card without its answers, which change nothing of how it is drawn."""
    return card and replace(card, answers=())
