"""Works out where everything lies on Probe's table."""

from typing import NamedTuple

from PySide6.QtCore import QRectF, QSizeF

from macroscope_desktop.ui import theme
from macroscope_desktop.ui.shared.table.areas import (
    GAP,
    beside_device,
    cut_bottom,
    cut_left,
    narrowed,
)

_TRAY = 52  # the height of the probes' tray
_HEAP = 152  # the width of the heap beside the players
_COLUMN = 250  # the width of the hearts beside the pictures
_PLATE = 100  # the least width of a player's plate


class Layout(NamedTuple):
    """Areas in the scene."""

    grid: QRectF
    probes: QRectF
    offers: QRectF
    heap: QRectF
    guesses: QRectF
    actions: QRectF
    plates: QRectF


def lay_out(room: QSizeF, players: int, *, by_picture: bool, review: bool) -> Layout:
    """Put the grid and its probes on the left, and the rest in a panel beside them."""
    grid, panel = beside_device(room, players, _HEAP * by_picture, under=_TRAY + GAP)
    probes = cut_bottom(grid, _TRAY)
    parts = _by_picture(panel, players) if by_picture else _typed(panel, players, review=review)
    return Layout(grid, probes, *parts)


def _by_picture(panel: QRectF, players: int) -> tuple[QRectF, ...]:
    """Give the pictures most of the panel, over the heap, the players, hearts and buttons."""
    plates = cut_bottom(panel, 150)
    heap = cut_left(plates, _HEAP)
    if plates.width() - _COLUMN >= players * _PLATE * 1.15:  # all fits into one row
        guesses = QRectF(plates)
        plates = cut_left(guesses, plates.width() - _COLUMN)
        actions = cut_bottom(guesses, theme.BIG_CONTROL)
    else:
        actions = cut_bottom(panel, theme.BIG_CONTROL)
        guesses = cut_left(actions, _COLUMN)
    return panel, heap, guesses, actions, narrowed(plates, players)


def _typed(panel: QRectF, players: int, *, review: bool) -> tuple[QRectF, ...]:
    """Put the heap and the list of guesses over the field, and the players under it."""
    plates = cut_bottom(panel, min(200, panel.height() * 0.31))
    actions = cut_bottom(panel, theme.BIG_CONTROL + (0 if review else theme.CONTROL + 10))
    heap = cut_left(panel, panel.width() * 0.46)
    return QRectF(), heap, panel, actions, narrowed(plates, players)
