"""The device: a card under a lid with twelve windows."""

from collections.abc import Callable, Collection
from functools import partial
from math import pi, sin, sqrt
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from macroscope_desktop.rules.lid import WINDOWS
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.motion import Curve, animate, finish
from macroscope_desktop.ui.kit.paint import disc, inset
from macroscope_desktop.ui.kit.scene import ImagePiece, Piece, SpritePiece
from macroscope_desktop.ui.shared import lid_art
from macroscope_desktop.ui.shared.table.cues import draw_start_card
from macroscope_desktop.ui.shared.table.picture_scene import CardHolder


class TokenLook(NamedTuple):
    """How a token is drawn."""

    number: int = 1
    glows: bool = False  # it can be pressed
    is_pale: bool = False  # it cannot be opened in this turn
    has_pips: bool = False  # in place of a digit, for those who cannot read one
    is_blank: bool = False  # in a game with no numbers, which only give it its colour


class Token(Piece):
    """The cover of one window, which lifts off."""

    overhang = 7

    def __init__(self, lid: Piece, device: Piece, number: int, *, has_pips: bool) -> None:
        super().__init__(lid)
        self._device = device
        self._look = TokenLook(number, has_pips=has_pips)
        self._off = False

    def resting_area(self) -> QRectF:
        return self._device.mapRectToScene(self.box.translated(self.pos()))

    def show_look(self, look: TokenLook) -> None:
        """Change its number, its glow or its colour."""
        if look != self._look:
            self._look = look
            self.setZValue(look.glows)
            self.update()

    def looks(self) -> list[art.Drawing]:
        plain = self._look._replace(glows=False, is_pale=False)
        looks = (plain, plain._replace(glows=True), plain._replace(is_pale=True))
        return [partial(self._draw_as, look) for look in looks]

    def draw(self, painter: QPainter, box: QRectF) -> None:
        self._draw_as(self._look, painter, box)

    def _draw_as(self, look: TokenLook, painter: QPainter, box: QRectF) -> None:
        """Draw the token with a look, through the cache."""
        halo = inset(box, -self.overhang)
        art.sprite(painter, halo, ("token", look), partial(self._drawing, look))

    def _drawing(self, look: TokenLook, painter: QPainter, halo: QRectF) -> None:
        box = inset(halo, self.overhang)
        if look.glows:
            disc(painter, halo, theme.faint(theme.AMBER, 150))
            disc(painter, inset(halo, 4), theme.WHITE, theme.AMBER.darker(130), 2)
            box = inset(box, box.width() * 0.045)
        lid_art.token(
            painter, box, look.number, dim=look.is_pale, pips=look.has_pips, blank=look.is_blank
        )

    def set_off(self, off: bool, *, moving: bool) -> None:
        """Lift the token off its window, or put it back."""
        was_off, self._off = self._off, off
        if off and not was_off and moving:
            animate(self, self._lift, theme.QUICK)
        elif off != was_off:
            finish(self)
            self._lift(float(off))

    def _lift(self, progress: float) -> None:
        """Grow and fade, from lying on the window (0) to gone (1)."""
        self.setScale(1 + 0.35 * progress)
        self.setOpacity(1 - progress)
        self.setVisible(progress < 1)


class Device(CardHolder):
    """The tray, the card, the lid with its tokens, and the cover card over them all."""

    def __init__(self, *, junior: bool) -> None:
        super().__init__()
        self._quarters = 0
        self._tray = SpritePiece("tray", lid_art.tray, self)
        self._tray.hide()
        self.face = ImagePiece(self, rounded=True)
        self.panes = [ImagePiece(self) for _ in range(WINDOWS)]
        self._lid = Piece(self)
        self._plate = SpritePiece("lid", lid_art.lid, self._lid)
        self._arrow = SpritePiece("arrow", lid_art.arrow, self._lid)
        self.tokens = [Token(self._lid, self, n // 2 + 1, has_pips=junior) for n in range(WINDOWS)]
        cover = ("start card", draw_start_card) if junior else ("pizza", lid_art.cover_card)
        self.cover = SpritePiece(*cover, self)
        self.cover.may_return = False

    def place(self, area: QRectF) -> None:
        for moving in (self, self._lid, self.cover):
            finish(moving)
        super().place(area)
        self.card = lid_art.card_in(self.box)
        for piece in (self._tray, self._plate):
            piece.place(self.box)
        self.face.place(self.card)
        self.cover.place(self.card)
        self._arrow.place(lid_art.arrow_in(self.box))
        for window, (pane, token) in enumerate(zip(self.panes, self.tokens, strict=True)):
            pane.place(lid_art.window_in(self.card, window))
            token.place(inset(lid_art.window_in(self.card, window), -2))

    def turn(self, then: Callable[[], object]) -> None:
        """Turn a quarter clockwise, shrinking on the way so that its corners touch nothing."""
        finish(self)
        start = 90 * self._quarters
        self._face_quarter(self._quarters + 1)

        def step(progress: float) -> None:
            self.setRotation((start + 90 * progress) % 360)
            self.setScale(1 - 0.36 * sqrt(sin(pi * progress)) if progress < 1 else 1)
            if progress == 1:
                then()

        animate(self, step, theme.SLOW, Curve.InOutSine)

    def stand_upright(self) -> None:
        """Undo all turns at once."""
        finish(self)
        self._face_quarter(0)
        self.setRotation(0)

    def _face_quarter(self, quarters: int) -> None:
        """Count the quarter turns, and turn the tokens and the symmetrical parts back upright."""
        self._quarters = quarters % 4
        for piece in (self._tray, self._plate, *self.tokens):
            piece.setRotation(-90 * self._quarters)

    def show_picture(self, picture: QImage | None, *, moving: bool) -> None:
        """Slide the lid away from a revealed picture or, for None, back over a blank card."""
        lifted, was_lifted = picture is not None, self.face.image is not None
        self.face.show_image(picture)
        if lifted != was_lifted:
            self.stand_upright()
            slide = partial(self._slide_lid, away=lifted)
            if moving:
                animate(self._lid, slide, theme.SLOW, Curve.InOutCubic)
            else:
                finish(self._lid)
                slide(1)

    def show_covers(self, covered: Collection[int], *, moving: bool) -> None:
        for window, token in enumerate(self.tokens):
            token.set_off(window not in covered, moving=moving)

    def _slide_lid(self, progress: float, *, away: bool) -> None:
        """Move the lid part of the way off the top of the scene, or part of the way back."""
        gone = progress if away else 1 - progress
        self._lid.setY(-gone * (self.y() + self.box.bottom()))
        self._lid.setVisible(gone < 1)
        self._tray.setVisible(gone > 0)  # lid, tokens and panes hide all of it

    def slide_cover(self, progress: float) -> None:
        """Put the cover card somewhere between in (0) and out of sight (1)."""
        self.cover.setX(-progress * (self.x() + self.box.right()))
        self.cover.setVisible(progress < 1)
