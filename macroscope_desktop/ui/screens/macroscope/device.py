"""The device: a card under a lid with twelve windows. It holds only pixels that may be seen."""

from collections.abc import Callable
from functools import partial
from math import pi, sin, sqrt

from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from macroscope_desktop.rules.lid import WINDOWS
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.motion import Curve, animate, finish
from macroscope_desktop.ui.kit.paint import disc, inset
from macroscope_desktop.ui.kit.stage import Figure, Piece, Print
from macroscope_desktop.ui.shared import lid_art


class Token(Piece):
    overhang = 12

    def __init__(self, lid: Piece, device: Piece) -> None:
        super().__init__(lid)
        self._device = device
        self._looks = (1, False, False)
        self._off = False

    def resting_area(self) -> QRectF:
        return self._device.mapRectToScene(self.box.translated(self.pos()))

    def dress(self, number: int, *, glow: bool, dim: bool) -> None:
        if self._looks != (number, glow, dim):
            self._looks = (number, glow, dim)
            self.update()

    def draw(self, painter: QPainter, box: QRectF) -> None:
        art.sprite(painter, inset(box, -self.overhang), ("token", self._looks), self._drawing)

    def _drawing(self, painter: QPainter, halo: QRectF) -> None:
        number, glow, dim = self._looks
        if glow:
            disc(painter, inset(halo, 1), theme.AMBER)
            disc(painter, inset(halo, self.overhang - 4), theme.TABLE)
        lid_art.token(painter, inset(halo, self.overhang), number, dim=dim)

    def set_off(self, off: bool, *, moving: bool) -> None:
        was_off, self._off = self._off, off
        if off and not was_off and moving:
            animate(self, self._lift, theme.QUICK)
        elif off != was_off:
            finish(self)
            self._lift(float(off))

    def _lift(self, progress: float) -> None:
        self.setScale(1 + 0.35 * progress)
        self.setOpacity(1 - progress)
        self.setVisible(progress < 1)


class Device(Piece):
    def __init__(self) -> None:
        super().__init__()
        self._quarters = 0
        self._tray = Figure("tray", lid_art.tray, self)
        self._tray.hide()
        self.face = Print(self, rounded=True)
        self.panes = [Print(self) for _ in range(WINDOWS)]
        self._lid = Piece(self)
        self._plate = Figure("lid", lid_art.lid, self._lid)
        self._arrow = Figure("arrow", lid_art.arrow, self._lid)
        self.tokens = [Token(self._lid, self) for _ in range(WINDOWS)]
        self.pizza = Figure("pizza", lid_art.cover_card, self)

    @property
    def card(self) -> QRectF:
        return lid_art.card_in(self.box)

    def place(self, area: QRectF) -> None:
        for moving in (self, self._lid, self.pizza):
            finish(moving)
        super().place(area)
        for piece in (self._tray, self._plate):
            piece.place(self.box)
        self.face.place(self.card)
        self.pizza.place(self.card)
        self._arrow.place(lid_art.arrow_in(self.box))
        for window, (pane, token) in enumerate(zip(self.panes, self.tokens, strict=True)):
            pane.place(lid_art.window_in(self.card, window))
            token.place(inset(lid_art.window_in(self.card, window), -2))

    def turn(self, then: Callable[[], object]) -> None:
        """A quarter, clockwise. It shrinks on the way, so that its corners touch nothing."""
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
        finish(self)
        self._face_quarter(0)
        self.setRotation(0)

    def _face_quarter(self, quarters: int) -> None:
        """Numbers stay readable, and what looks the same from every side is drawn unturned."""
        self._quarters = quarters % 4
        for piece in (self._tray, self._plate, *self.tokens):
            piece.setRotation(-90 * self._quarters)

    def show_picture(self, picture: QImage | None, *, moving: bool) -> None:
        """The lid slides away from a picture, and back over a blank card."""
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

    def _slide_lid(self, progress: float, *, away: bool) -> None:
        gone = progress if away else 1 - progress
        self._lid.setY(-gone * (self.y() + self.box.bottom()))
        self._lid.setVisible(gone < 1)
        self._tray.setVisible(gone > 0)  # lid, tokens and panes hide all of it

    def slide_pizza(self, progress: float) -> None:
        self.pizza.setX(-progress * (self.x() + self.box.right()))
        self.pizza.setVisible(progress < 1)
