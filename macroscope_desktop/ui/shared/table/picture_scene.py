"""What the scenes of the picture games share: the card, its reveal, the offers and the seats."""

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import partial
from typing import Protocol

from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QWidget

from macroscope_desktop.decks.cards import Card
from macroscope_desktop.family.sticker import Sticker
from macroscope_desktop.sessions.hidden_picture import HiddenPicture
from macroscope_desktop.sessions.offers import Offer
from macroscope_desktop.sessions.photo import PhotoSight
from macroscope_desktop.ui.kit.scene import Hotspot, ImagePiece, Piece, SceneView, SpritePiece
from macroscope_desktop.ui.shared.offers import OfferedPictures
from macroscope_desktop.ui.shared.table.cues import Pointer, draw_lit_mat
from macroscope_desktop.ui.shared.table.reveal import Reveal, StarBurst
from macroscope_desktop.ui.shared.table.seats import Seats
from macroscope_desktop.ui.shared.table.won_sticker import WonSticker
from macroscope_desktop.words import tr

AFTER_LID = 480  # milliseconds from the start of the reveal to the stars and the crystals


class CardSight(Protocol):
    """What a game's sight says of its card."""

    @property
    def dealt(self) -> int: ...
    @property
    def name(self) -> str: ...
    @property
    def photo(self) -> PhotoSight | None: ...


class CardHolder(Piece):
    """Has a card under covers that come off. It holds only pixels that may be seen."""

    card = QRectF()  # where the card lies within it, once it has been placed
    face: ImagePiece  # the whole card, once it is revealed
    panes: list[ImagePiece]  # what shows where each cover has come off

    def show_picture(self, picture: QImage | None, *, moving: bool) -> None:
        """Show the whole revealed picture or, given None, hide it."""
        raise NotImplementedError

    def show_covers(self, covered: Collection[int], *, moving: bool) -> None:
        """Cover the panes with these numbers, and lift the other covers off."""
        raise NotImplementedError


class PictureScene(SceneView):
    """Shows the pixels that may be seen. A game adds its own `pieces` and its `actions`."""

    def __init__(
        self,
        pixels: HiddenPicture,
        card_of: Callable[[str], Card | None],
        holder: CardHolder,
        seats: Seats,
        actions: QWidget,
        pieces: Sequence[Piece],
    ) -> None:
        super().__init__(tr("The table"))
        self._pixels, self._holder, self._players, self._actions = pixels, holder, seats, actions
        self._dealt: int | None = None
        self._covered: Collection[int] = ()
        self._revealed = self._is_lifting = self._moving = False
        self.stars, self.pointer = StarBurst(), Pointer()
        self.reveal, self.mat = Reveal(self, pixels, holder), SpritePiece("lit mat", draw_lit_mat)
        self.stickers = [WonSticker(self) for _ in seats.plates]
        self.add(self.mat, *pieces, holder, self.reveal.print, self.reveal.banner)
        self.add(self.stars, seats, *self.stickers, self.pointer)
        self.offers = OfferedPictures(self, card_of)
        actions.setParent(self)
        pixels.drawn.connect(self._show_new_pixels)

    def place_parts(self, holder: QRectF, offers: QRectF, actions: QRectF) -> None:
        """Lay the card's holder, the pictures on offer and the actions over these areas."""
        self._holder.place(holder)
        self.stars.place(holder)
        self.reveal.place(holder, self._holder.card)
        self.mat.place(offers.adjusted(-4, 0, 4, 2))
        self.dock(self.offers, offers)
        self.dock(self._actions, actions)
        for piece, plate in zip(self.stickers, self._players.plates, strict=True):
            piece.place_on(plate.resting_area())
        self._show_new_pixels()

    def show_card(self, sight: CardSight, covered: Collection[int], *, revealed: bool) -> None:
        """Show the card under its covers, or revealed. Nothing moves the first time."""
        before, self._dealt = self._dealt, sight.dealt
        self._moving, self._is_lifting = before is not None, revealed and not self._revealed
        self._covered, self._revealed = covered, revealed
        self._show_pixels(moving=self._moving, afresh=before != sight.dealt)
        self.reveal.show_card(sight.name, sight.photo, moving=self._moving)

    def show_stickers(self, won: Mapping[int, Sticker]) -> None:
        """Show, by seat, the stickers that the card has won. They fly once it lies open."""
        source = self._holder.scenePos() if self._moving else None
        for seat, piece in enumerate(self.stickers):
            piece.show_sticker(won.get(seat), source, 2 * AFTER_LID * self._is_lifting)

    def show_offers(self, offers: Sequence[Offer], why_not: str) -> None:
        """Show the pictures on offer, on a lit mat unless there is a reason not to choose."""
        self.offers.show_offers(offers, self._players.seats, can_choose=not why_not, why=why_not)
        self.offers.setVisible(bool(offers))
        self.mat.setVisible(bool(offers) and not why_not)

    def hotspots(
        self, name: str, pieces: Sequence[Piece], pressed: Callable[[int], object], corner: float
    ) -> list[Hotspot]:
        """Make pieces pressable, under names such as `window-0`."""
        spots = [self.hotspot(f"{name}-{n}", piece, corner) for n, piece in enumerate(pieces)]
        for number, spot in enumerate(spots):
            spot.action = partial(pressed, number)
            spot.stackUnder(self.offers)  # so that Tab reaches them first
        return spots

    def _show_new_pixels(self) -> None:
        """Fetch the card's pixels again, now that they are drawn or of another size."""
        if self._dealt is not None:
            self._show_pixels(moving=False, afresh=True)

    def _show_pixels(self, *, moving: bool, afresh: bool) -> None:
        """Show the pixels that may be seen. With `afresh`, those held are stale."""
        holder, revealed = self._holder, self._revealed
        if afresh:
            self._pixels.set_side(self.pixels(holder.card.width()))
        if afresh or revealed != (holder.face.image is not None):
            holder.show_picture(self._pixels.whole(), moving=moving)
        for number, pane in enumerate(holder.panes):
            if afresh or revealed or (number in self._covered) == (pane.image is not None):
                pane.show_image(None if revealed else self._pixels.part(number))
        holder.show_covers(self._covered, moving=moving)
