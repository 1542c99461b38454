"""The device with the pizza in it, which is never played and so gives nothing away."""

from collections.abc import Collection
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from macroscope_desktop.decks.drawings import drawing_face
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.paint import disc, inset, square_in
from macroscope_desktop.ui.shared import lid_art

TOKENS = (2, 6, 1, 4, 5, 3, 4, 5, 3, 1, 6, 2)


def pizza(painter: QPainter, box: QRectF, *, colour: bool) -> None:
    """Draw the pizza as a card in play, in lines or in colour."""

    def face(own: QPainter, area: QRectF) -> None:
        image = drawing_face(lid_art.PIZZA, own.device().width(), colour=colour)
        own.drawImage(area, art.rounded(image))

    art.sprite(painter, box, ("example pizza", colour), face)


def device(
    painter: QPainter,
    box: QRectF,
    opened: Collection[int],
    *,
    colour: bool = False,
    glowing: Collection[int] = (),
    pips: bool = False,
    blank: bool = False,
) -> None:
    """Draw the device over the pizza, with the windows `opened` and the numbers `glowing`."""
    box = square_in(box)
    card = lid_art.card_in(box)
    art.sprite(painter, box, "tray", lid_art.tray)
    pizza(painter, card, colour=colour)
    art.sprite(painter, box, "lid", lid_art.lid)
    lid_art.arrow(painter, lid_art.arrow_in(box))
    for window, number in enumerate(TOKENS):
        if window not in opened:
            place = inset(lid_art.window_in(card, window), -1)
            if number in glowing:
                disc(painter, inset(place, -8), theme.TABLE, theme.AMBER, 5)
            dim = bool(glowing) and number not in glowing
            token = partial(lid_art.token, number=number, dim=dim, pips=pips, blank=blank)
            art.sprite(painter, place, ("example token", number, dim, pips, blank), token)
