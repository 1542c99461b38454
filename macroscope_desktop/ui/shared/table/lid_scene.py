"""What the scenes with Macroscope's lid share: the device, its cover card, tokens and hands."""

from collections.abc import Callable, Collection, Sequence

from PySide6.QtCore import QRectF, Signal
from PySide6.QtWidgets import QWidget

from macroscope_desktop.decks.cards import Card
from macroscope_desktop.sessions.hidden_picture import HiddenPicture
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit.motion import Curve, animate
from macroscope_desktop.ui.kit.scene import Piece, SpritePiece
from macroscope_desktop.ui.shared.table.device import Device
from macroscope_desktop.ui.shared.table.gauges import draw_card_backs
from macroscope_desktop.ui.shared.table.picture_scene import CardSight, PictureScene
from macroscope_desktop.ui.shared.table.seats import Seats


class LidScene(PictureScene):
    """With `start_card`, the cover is a card that asks to be pressed, and not the pizza."""

    window_pressed = Signal(int)
    player_pressed = Signal(int)

    def __init__(
        self,
        pixels: HiddenPicture,
        card_of: Callable[[str], Card | None],
        seats: Seats,
        actions: QWidget,
        pieces: Sequence[Piece],
        *,
        start_card: bool,
    ) -> None:
        self.device, self.backs = Device(junior=start_card), SpritePiece("backs", draw_card_backs)
        super().__init__(pixels, card_of, self.device, seats, actions, (self.backs, *pieces))
        self.tokens = self.hotspots("window", self.device.tokens, self.window_pressed.emit, 99)
        self.hands = self.hotspots("hand", seats.plates, self.player_pressed.emit, 24)
        for tag, hand in zip(seats.tags, self.hands, strict=True):
            tag.on_click(hand.click)  # it reaches past its plate

    def place_parts(self, holder: QRectF, offers: QRectF, actions: QRectF) -> None:
        super().place_parts(holder, offers, actions)
        self.backs.place(offers)

    def show_card(self, sight: CardSight, covered: Collection[int], *, revealed: bool) -> None:
        """Show the card, and slide the cover out at the first deal."""
        before = self._dealt
        super().show_card(sight, covered, revealed=revealed)
        if before is None:
            self.device.slide_cover(float(sight.dealt > 0))
        elif sight.dealt and not before:
            animate(self.device.cover, self.device.slide_cover, theme.SLOW, Curve.InCubic)
