"""Small drawings and measures that the deck screens share."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from macroscope_desktop.decks.cards import Deck
from macroscope_desktop.rules.lid import WINDOWS
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.paint import disc, inset, rounded_rect, square_in
from macroscope_desktop.ui.shared.deck_box import cover_number
from macroscope_desktop.ui.shared.lid_art import window_in


def card_back(painter: QPainter, box: QRectF, colour: QColor) -> None:
    """Draw the back of a card, patterned with the lid's twelve windows."""
    side = box.width()
    pattern = inset(square_in(box), side * 0.14)
    rounded_rect(painter, box, colour, corner=side * 0.075)
    rounded_rect(
        painter, inset(box, side * 0.05), None, corner=side * 0.05, edge=theme.CREAM, width=2
    )
    for window in range(WINDOWS):
        spot = inset(window_in(pattern, window), side * 0.008)
        disc(painter, spot, theme.faint(theme.CREAM, 190))


def colour_of(deck: Deck) -> QColor:
    """Return the colour of the backs of a deck's cards."""
    return theme.RAISED if deck.builtin else theme.player_colour(cover_number(deck))


def warning(painter: QPainter, box: QRectF) -> None:
    """Draw a warning sign on an amber disc."""
    disc(painter, box, theme.AMBER, theme.INK, 2)
    art.draw(painter, inset(box, box.width() * 0.2).translated(0, -1), "warning")
