"""The twelve small pictures to choose from."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent

from macroscope_desktop.controllers.probe import Offer
from macroscope_desktop.controllers.probe.twelve import TWELVE
from macroscope_desktop.controllers.thumbnails import Thumbnails
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.buttons import Action, Pressable
from macroscope_desktop.ui.kit.layouts import Grid
from macroscope_desktop.ui.kit.paint import (
    focus_ring,
    inset,
    painting,
    rounded_rect,
    square_in,
    write,
)
from macroscope_desktop.ui.kit.panels import Box, Policy
from macroscope_desktop.ui.theme import display
from macroscope_desktop.words import tr

_NAME = 24  # the height of a picture's name


class _Small(Pressable):
    def __init__(self, name: str, faces: Thumbnails, action: Action) -> None:
        super().__init__(name, "", action)
        self._faces = faces
        self.offer: Offer | None = None
        self._waiting = False
        self.setSizePolicy(Policy.Ignored, Policy.Ignored)
        faces.ready.connect(self._face_ready)

    def show_offer(self, offer: Offer, *, ended: bool) -> None:
        objection = tr("That guess has been made already.") if offer.right is False else ""
        objection = tr("No picture is in play.") if ended else objection
        if (offer, objection) != (self.offer, self.objection):
            self.offer = offer
            self.setAccessibleName(offer.card.name)
            self.refuse(objection)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not (offer := self.offer):
            return
        with painting(self) as (painter, box):
            name = offer.card.name
            art.sprite(painter, box, ("small", name), partial(_named_card, name))
            self._paint_face(painter, square_in(box.adjusted(4, 5, -4, -_NAME - 1)), offer)
            if offer.right or (self.underMouse() and not self.objection):
                edge = theme.GOOD if offer.right else theme.AMBER
                rounded_rect(painter, box, None, corner=14, edge=edge, width=5)
            if offer.right is not None:
                art.badge(painter, box.right() - 24, box.top() + 24, 38, right=offer.right)
            if self.shows_focus:
                focus_ring(painter, box, 14)

    def _paint_face(self, painter: QPainter, box: QRectF, offer: Offer) -> None:
        side = max(16, round(box.width() * display.scale * self.devicePixelRatioF()))
        face = self._faces.get(offer.card, side)
        self._waiting = face is None
        if face is not None:
            painter.setOpacity(0.3 if self.objection and not offer.right else 1)
            art.put(painter, box, face)
            painter.setOpacity(1)

    def _face_ready(self) -> None:
        if self._waiting:
            self.update()


def _named_card(name: str, painter: QPainter, box: QRectF) -> None:
    rounded_rect(painter, box, theme.CREAM, corner=14)
    words = inset(QRectF(box.left(), box.bottom() - _NAME - 2, box.width(), _NAME), 5, 0)
    write(painter, words, name, theme.SMALL, weight=theme.BOLD, elide=True)


class Offers(Box):
    def __init__(self, choose: Callable[[int], object]) -> None:
        grid = Grid((), 4, 6)
        super().__init__(grid)
        faces = Thumbnails(self, 4 * TWELVE, art.rounded)
        self._smalls = [_Small(f"offer-{n}", faces, partial(choose, n)) for n in range(TWELVE)]
        for place, small in enumerate(self._smalls):
            grid.addWidget(small, *divmod(place, 4))

    def show_offers(self, offers: Sequence[Offer], *, ended: bool) -> None:
        for small, offer in zip(self._smalls, offers, strict=False):
            small.show_offer(offer, ended=ended)
        self.setVisible(bool(offers))
