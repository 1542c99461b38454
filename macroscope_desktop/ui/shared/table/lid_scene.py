"""What the tables with Macroscope's lid share: the device, its reveal, pictures and seats."""

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import partial
from typing import Any, Protocol

from PySide6.QtCore import QRectF, Signal
from PySide6.QtWidgets import QWidget

from macroscope_desktop.decks.cards import Card
from macroscope_desktop.family.sticker import Sticker
from macroscope_desktop.sessions.hidden_picture import HiddenPicture
from macroscope_desktop.sessions.offers import Offer
from macroscope_desktop.sessions.photo import PhotoSight
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit.motion import Curve, animate
from macroscope_desktop.ui.kit.scene import Hotspot, Piece, SceneView, SpritePiece
from macroscope_desktop.ui.shared.offers import OfferedPictures
from macroscope_desktop.ui.shared.table.cues import Pointer, draw_lit_mat
from macroscope_desktop.ui.shared.table.device import Device
from macroscope_desktop.ui.shared.table.gauges import draw_card_backs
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


class LidScene(SceneView):
    """Shows the pixels that may be seen. A game adds its own `pieces` and its `actions`.

    With `start_card`, the cover is a card that asks to be pressed, and not the pizza.
    """

    window_pressed = Signal(int)
    player_pressed = Signal(int)

    def __init__(
        self,
        pixels: HiddenPicture,
        card_of: Callable[[str], Card | None],
        seats: Seats[Any],
        actions: QWidget,
        pieces: Sequence[Piece],
        *,
        start_card: bool,
    ) -> None:
        super().__init__(tr("The table"))
        self._pixels, self._players, self._actions = pixels, seats, actions
        self._dealt: int | None = None
        self._covered: Collection[int] = ()
        self._revealed = self._is_lifting = False
        self.device, self.stars, self.pointer = Device(junior=start_card), StarBurst(), Pointer()
        self.reveal = Reveal(self, pixels, self.device)
        self.mat = SpritePiece("lit mat", draw_lit_mat)
        self.backs = SpritePiece("card backs", draw_card_backs)
        self.add(self.mat, self.backs, *pieces, self.device, *self.reveal.pieces)
        self.stickers = [WonSticker(self) for _ in seats.plates]
        self.add(self.stars, seats, *self.stickers, self.pointer)
        self.tokens = self._hotspots("window", self.device.tokens, self.window_pressed.emit, 99)
        self.hands = self._hotspots("hand", seats.plates, self.player_pressed.emit, 24)
        for tag, hand in zip(seats.tags, self.hands, strict=True):
            tag.on_click(hand.click)  # it reaches past its plate
        self.offers = OfferedPictures(self, card_of)
        actions.setParent(self)
        pixels.drawn.connect(self._show_new_pixels)

    def place_parts(self, device: QRectF, offers: QRectF, actions: QRectF) -> None:
        """Lay the device, the pictures on offer and the actions over these areas."""
        self.device.place(device)
        self.stars.place(device)
        self.reveal.place(device, self.device.card)
        self.backs.place(offers)
        self.mat.place(offers.adjusted(-4, 0, 4, 2))
        self.dock(self.offers, offers)
        self.dock(self._actions, actions)
        self._show_new_pixels()

    def rescale(self) -> None:
        super().rescale()
        for piece, plate in zip(self.stickers, self._players.plates, strict=True):
            piece.place_on(plate.resting_area())

    def show_lid(self, sight: CardSight, covered: Collection[int], *, revealed: bool) -> None:
        """Show the card under its tokens, or revealed. The cover slides out at the first deal."""
        before, self._dealt = self._dealt, sight.dealt
        self._is_lifting = revealed and not self._revealed
        self._covered, self._revealed = covered, revealed
        self._show_card(moving=before is not None, afresh=before != sight.dealt)
        self.reveal.show_card(sight.name, sight.photo, moving=before is not None)
        if before is None:
            self.device.slide_cover(float(sight.dealt > 0))
        elif sight.dealt and not before:
            animate(self.device.cover, self.device.slide_cover, theme.SLOW, Curve.InCubic)

    def show_stickers(self, won: Mapping[int, Sticker], *, moving: bool) -> None:
        """Show, by seat, the stickers that the card has won. They fly once the lid is off."""
        source = self.device.scenePos() if moving else None
        for seat, piece in enumerate(self.stickers):
            piece.show_sticker(won.get(seat), source, 2 * AFTER_LID * self._is_lifting)

    def show_offers(self, offers: Sequence[Offer], why_not: str) -> None:
        """Show the pictures on offer, on a lit mat unless there is a reason not to choose."""
        self.offers.show_offers(offers, self._players.seats, can_choose=not why_not, why=why_not)
        self.offers.setVisible(bool(offers))
        self.mat.setVisible(bool(offers) and not why_not)

    def _hotspots(
        self, name: str, pieces: Sequence[Piece], pressed: Callable[[int], object], corner: float
    ) -> list[Hotspot]:
        """Make pieces pressable, under names such as `window-0`."""
        spots = [self.hotspot(f"{name}-{n}", piece, corner) for n, piece in enumerate(pieces)]
        for number, spot in enumerate(spots):
            spot.action = partial(pressed, number)
        return spots

    def _show_new_pixels(self) -> None:
        """Fetch the card's pixels again, now that they are drawn or of another size."""
        if self._dealt is not None:
            self._show_card(moving=False, afresh=True)

    def _show_card(self, *, moving: bool, afresh: bool) -> None:
        """Show the pixels that may be seen. With `afresh`, those held are stale."""
        device, revealed = self.device, self._revealed
        if afresh:
            self._pixels.set_side(self.pixels(device.card.width()))
        if afresh or revealed != (device.face.image is not None):
            device.show_picture(self._pixels.whole(), moving=moving)
        for window, (pane, token) in enumerate(zip(device.panes, device.tokens, strict=True)):
            is_open = window not in self._covered
            if afresh or revealed or is_open != (pane.image is not None):
                pane.show_image(None if revealed else self._pixels.part(window))
            token.set_off(is_open, moving=moving and not afresh)
