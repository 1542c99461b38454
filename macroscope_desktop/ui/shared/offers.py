"""The whole pictures that lie beside the hidden one, for guessing by picture."""

from collections.abc import Callable, Sequence
from functools import partial
from math import pi, sin

from PySide6.QtCore import QLineF, QRectF, QSizeF, Signal
from PySide6.QtGui import QColor, QPainter, QResizeEvent
from PySide6.QtWidgets import QWidget

from macroscope_desktop.decks.cards import Card
from macroscope_desktop.family.thumbnails import Thumbnails
from macroscope_desktop.sessions.offers import OFFER_SIZES, Offer
from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art, focus
from macroscope_desktop.ui.kit.announcements import Audience, announce
from macroscope_desktop.ui.kit.buttons import Action, Pressable
from macroscope_desktop.ui.kit.layouts import Scalable
from macroscope_desktop.ui.kit.motion import Curve, animate
from macroscope_desktop.ui.kit.paint import area_of, inset, pen, rounded_rect, square, write
from macroscope_desktop.ui.kit.panels import Policy
from macroscope_desktop.ui.theme import display
from macroscope_desktop.words import tr

_MOST = max(OFFER_SIZES)
_LARGEST = 250  # a card's width, with the gap around it
_NAME = 36  # the height of a picture's name, which may take two small lines
_DEPTH = 6  # of a card's edge
_CORNER = 18
_FADE = QColor("#8d9499")  # neutral, so that no face turns green


class OfferedPictures(QWidget, Scalable):
    """Lays the pictures out as large as its area allows. They are named `offer-0` and so on.

    `card_of` finds the card to draw by an offer's key.
    """

    chosen = Signal(int)  # the place of the picture that was pressed

    def __init__(self, parent: QWidget, card_of: Callable[[str], Card | None]) -> None:
        super().__init__(parent)
        self._card_of = card_of
        self.setSizePolicy(Policy.Ignored, Policy.Ignored)
        faces = Thumbnails(self, 3 * _MOST, art.rounded)
        self._cards = [
            _OfferedCard(self, place, faces, partial(self.chosen.emit, place))
            for place in range(_MOST)
        ]
        self._count, self._named = 0, False

    def keep_choice_secret(self) -> None:
        """Stop announcing the chosen picture, or lighting it up where the finger was."""
        for card in self._cards:
            card.is_secret = True

    def show_offers(
        self, offers: Sequence[Offer], seats: Sequence[Player], *, can_choose: bool, why: str = ""
    ) -> None:
        """Show these pictures. Unless `can_choose`, they are dim, and a press says `why` not."""
        revealed = any(offer.right for offer in offers)
        objection = "" if can_choose else why or tr("That cannot be done now.")
        self._count, self._named = len(offers), any(offer.name for offer in offers)
        for card, offer in zip(self._cards, offers, strict=False):
            taker = None if offer.taken_by is None else seats[offer.taken_by]
            card.show_picture(offer.key, self._card_of)
            card.show_offer(offer, taker, objection, revealed=revealed, named=self._named)
        self.rescale()
        for place, card in enumerate(self._cards):
            card.setVisible(place < len(offers))

    def rescale(self) -> None:
        room = area_of(self.size()).size()
        places = card_places(room, self._count, _NAME - 4 if self._named else 0)
        for card, place in zip(self._cards, places, strict=False):
            corner, size = place.topLeft() * display.scale, place.size() * display.scale
            card.setGeometry(QRectF(corner, size).toRect())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.rescale()


def card_places(room: QSizeF, count: int, taller: float) -> list[QRectF]:
    """Fit `count` cards, each `taller` than it is wide, in centred rows."""

    def width_with(columns: int) -> float:
        rows = -(-count // columns)
        return min(room.width() / columns, room.height() / rows - taller, _LARGEST)

    if not count:
        return []
    columns = max(range(count, 0, -1), key=lambda n: (round(width_with(n)), count % n == 0))
    width = max(1.0, width_with(columns))
    top = (room.height() - -(-count // columns) * (width + taller)) / 2
    places = []
    for row, column in (divmod(place, columns) for place in range(count)):
        left = (room.width() - min(columns, count - row * columns) * width) / 2
        y = top + row * (width + taller)
        places.append(QRectF(left + column * width, y, width, width + taller))
    return places


class _OfferedCard(Pressable):
    """One picture on a thick card. It glows while it can be chosen."""

    corner = _CORNER + 3

    def __init__(self, parent: QWidget, place: int, faces: Thumbnails, action: Action) -> None:
        super().__init__(f"offer-{place}", "", action)
        self.setParent(parent)
        self.hide()
        focus.join(self, "offers")
        self._place, self._faces = place, faces
        self._offer: Offer | None = None
        self._picture: Card | None = None
        self._taker: Player | None = None
        self._faded = self._named = self._lacks_face = False
        self._tilt, self.is_dimmed = 0.0, False
        faces.ready.connect(self._show_new_face)

    def show_picture(self, key: str, card_of: Callable[[str], Card | None]) -> None:
        """Draw the face of the card with this key from now on. Looking it up takes a sight."""
        if not (self._picture and self._offer and self._offer.key == key):
            self._picture = card_of(key)
            self.update()

    def show_offer(
        self, offer: Offer, taker: Player | None, objection: str, *, revealed: bool, named: bool
    ) -> None:
        """Show the picture with its marks, and wobble if it has just got one."""
        if self.is_dimmed != bool(objection and not revealed):
            self.is_dimmed = not self.is_dimmed
            self.update()
        before, faded = self._offer, not offer.right and (revealed or offer.right is False)
        if (offer, taker, faded, named) != (before, self._taker, self._faded, self._named):
            self._offer, self._taker, self._faded, self._named = offer, taker, faded, named
            self.setAccessibleName(self._name())
            self.update()
        if before and before != offer and before.key == offer.key and (taker or offer.right):
            animate(self, self._wobble, theme.SLOW, Curve.Linear)
        self.refuse(tr("{name} has chosen this one.", name=taker.name) if taker else objection)

    def _name(self) -> str:
        """Return the picture's name or, if it has none, its number."""
        name = self._offer.name if self._offer else ""
        return name or tr("Picture {number}", number=self._place + 1)

    def _act(self) -> None:
        """Announce the picture's name, and handle the press."""
        if not self.is_secret:
            announce(self, self._name(), Audience.PUBLIC)
        super()._act()

    def _wobble(self, progress: float) -> None:
        """Tilt the card for one moment of its wobble, with `progress` from 0 to 1."""
        self._tilt = 0 if progress == 1 else 4 * sin(4 * pi * progress) * (1 - progress)
        self.update()

    def _show_new_face(self) -> None:
        """Repaint if the card was last painted before its picture had been drawn."""
        if self._lacks_face:
            self.update()

    def draw(self, painter: QPainter, box: QRectF) -> None:
        if not (offer := self._offer):
            return
        if self._tilt:
            painter.translate(box.center())
            painter.rotate(self._tilt)
            painter.translate(-box.center())
        card = inset(box, 4).translated(0, 3 if self.isDown() else 0)
        self._paint_card(painter, card, offer)
        self._paint_marks(painter, card, offer)

    def _rim_colour(self, offer: Offer) -> QColor:
        """Return the frame's colour, which says whether the card is right, taken or free."""
        if offer.right:
            return theme.GOOD.lighter(150)
        if self._taker:
            return theme.player_colour(self._taker.colour)
        if self.objection:
            return theme.LINE
        return theme.AMBER.lighter(125) if self.underMouse() and not self.is_secret else theme.AMBER

    def _paint_card(self, painter: QPainter, card: QRectF, offer: Offer) -> None:
        """Paint the frame, the name and the picture, dimmed if it is known to be wrong."""
        rim, name = self._rim_colour(offer), offer.name
        art.sprite(painter, card, ("offer", rim.rgb(), name), partial(_draw_blank_card, rim, name))
        side = min(card.width(), card.height() - _DEPTH - (_NAME - 6) * self._named) - 16
        pixels = max(16, round(side * display.scale * self.devicePixelRatioF()))
        face = self._faces.get(self._picture, pixels) if self._picture else None
        self._lacks_face = face is None
        if face is not None:
            art.put(painter, square(card.center().x(), card.top() + 8 + side / 2, side), face)
        if self._faded:
            rounded_rect(painter, card, theme.faint(_FADE, 170), corner=_CORNER)
        elif self.is_dimmed:
            rounded_rect(painter, card, theme.faint(_FADE, 90), corner=_CORNER)

    def _paint_marks(self, painter: QPainter, card: QRectF, offer: Offer) -> None:
        """Paint the cross or the tick, and the animal of whoever chose the picture."""
        side = min(card.width() * 0.38, 64)
        if offer.right is False:
            _draw_cross(
                painter, square(card.center().x(), card.center().y() - 8, card.width() * 0.42)
            )
        if offer.right:
            art.badge(painter, card.left() + side / 2, card.top() + side / 2, side, right=True)
        if self._taker:
            art.draw(painter, QRectF(card.right() - side, card.top(), side, side), self._taker)


def _draw_blank_card(rim: QColor, name: str, painter: QPainter, box: QRectF) -> None:
    """Draw a card with its edge, its frame and its name, but no picture."""
    face = box.adjusted(0, 0, 0, -_DEPTH)
    rounded_rect(painter, box, rim.darker(150), corner=_CORNER)
    rounded_rect(painter, face, theme.CREAM, corner=_CORNER, edge=rim, width=5)
    words = QRectF(face.left() + 9, face.bottom() - _NAME - 4, face.width() - 18, _NAME)
    write(painter, words, name, theme.SMALL, weight=theme.BOLD, elide=True)


def _draw_cross(painter: QPainter, box: QRectF) -> None:
    """Draw the red cross over a wrong picture."""
    for colour, width in ((theme.CREAM, 0.3), (theme.BAD, 0.19)):
        painter.setPen(pen(colour, box.width() * width))
        painter.drawLine(QLineF(box.topLeft(), box.bottomRight()))
        painter.drawLine(QLineF(box.topRight(), box.bottomLeft()))
