"""Works out where everything lies on Probe's table."""

from typing import NamedTuple

from PySide6.QtCore import QRectF, QSizeF

from macroscope_desktop.ui import theme
from macroscope_desktop.ui.shared.table import areas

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
    grid, panel = areas.beside_device(room, players, _HEAP * by_picture, under=_TRAY + areas.GAP)
    probes = areas.cut_bottom(grid, _TRAY)
    parts = _by_picture(panel, players) if by_picture else _typed(panel, players, review=review)
    return Layout(grid, probes, *parts)


def _by_picture(panel: QRectF, players: int) -> tuple[QRectF, ...]:
    """Give the pictures most of the panel, over the heap, the players, hearts and buttons."""
    plates = areas.cut_bottom(panel, 150)
    heap = areas.cut_left(plates, _HEAP)
    if plates.width() - _COLUMN >= players * _PLATE * 1.15:  # all fits into one row
        guesses = QRectF(plates)
        plates = areas.cut_left(guesses, plates.width() - _COLUMN)
        actions = areas.cut_bottom(guesses, theme.BIG_CONTROL)
    else:
        actions = areas.cut_bottom(panel, theme.BIG_CONTROL)
        guesses = areas.cut_left(actions, _COLUMN)
    return panel, heap, guesses, actions, areas.narrowed(plates, players)


def _typed(panel: QRectF, players: int, *, review: bool) -> tuple[QRectF, ...]:
    """Put the heap and the list of guesses over the field, and the players under it."""
    plates = areas.cut_bottom(panel, min(200, panel.height() * 0.31))
    actions = areas.cut_bottom(panel, theme.BIG_CONTROL + (0 if review else theme.CONTROL + 10))
    heap = areas.cut_left(panel, panel.width() * 0.46)
    return QRectF(), heap, panel, actions, areas.narrowed(plates, players)
