"""Works out where everything lies on Macroscope's table."""

from typing import NamedTuple

from PySide6.QtCore import QRectF, QSizeF

from macroscope_desktop.rules.macroscope import Options
from macroscope_desktop.ui.shared.table.areas import cut_bottom, cut_left, cut_right

_MARGIN = 14
_PANEL = (640, 860)  # the least and the most width of all that lies beside the device
_PLATE = (100, 320)  # likewise, of a player's plate
_JAR, _ODDS, _DICE, _COLUMN = 140, 96, 160, 170  # widths


class Layout(NamedTuple):
    """Areas in the scene. That of a part which this game does not have is empty."""

    device: QRectF
    plates: QRectF
    jar: QRectF
    actions: QRectF
    dice: QRectF
    stake: QRectF
    odds: QRectF
    guesses: QRectF  # the pictures on offer, or else the list of guesses


def lay_out(room: QSizeF, players: int, options: Options, offer_size: int) -> Layout:
    """Put the device on the left, as large as it can be, and the rest in a panel beside it."""
    least = max(_PANEL[0], players * _PLATE[0] + _JAR * options.together)
    height, spare = room.height() - _MARGIN - 4, room.width() - 3 * _MARGIN
    side = max(200, min(height, spare - least))
    width, tall = min(_PANEL[1], spare - side), min(height, side + 180)
    gap = (room.width() - side - width) / 3
    device = QRectF(gap, 2 + (height - side) / 2, side, side)
    panel = QRectF(device.right() + gap, 2 + (height - tall) / 2, width, tall)
    if not offer_size:
        return _with_words(device, panel, players, options)
    if options.junior:
        return _junior(device, panel, players, options)
    return _with_pictures(device, panel, players, offer_size)


def _junior(device: QRectF, panel: QRectF, players: int, options: Options) -> Layout:
    """Put the pictures over the players, beside a column of the stake, the dice and the button.

    A lone player has the stake beside them instead.
    """
    plates = cut_bottom(panel, min(panel.height() * 0.36, panel.width() / players + 100))
    jar = cut_right(plates, _JAR) if options.together else QRectF()
    column = cut_right(panel, _COLUMN)
    if players == 1:
        stake, actions = (
            cut_left(plates, plates.width() * 0.44),
            cut_bottom(column, column.height() * 0.52),
        )
        dice = column
    else:
        actions, dice = cut_bottom(column, column.height() * 0.34), cut_bottom(column, 96)
        stake = column
    return Layout(device, _narrowed(plates, players), jar, actions, dice, stake, QRectF(), panel)


def _with_pictures(device: QRectF, panel: QRectF, players: int, offer_size: int) -> Layout:
    """Put the pictures over the dice and the buttons, over the players.

    The stake lies beside six pictures. Twelve need the whole width, so it joins the dice.
    """
    plates = cut_bottom(panel, max(156, panel.height() * 0.28))
    actions = cut_bottom(panel, 100)
    if offer_size <= 6:
        stake, dice = cut_right(panel, _COLUMN), cut_left(actions, _DICE)
        spare = (_COLUMN - _ODDS) / 2
        odds = cut_bottom(stake, stake.height() * 0.42).adjusted(spare, 0, -spare, 0)
    else:
        dice, stake = cut_left(actions, _DICE * 0.85), cut_left(actions, 112)
        odds = cut_left(actions, _ODDS)
    return Layout(device, _narrowed(plates, players), QRectF(), actions, dice, stake, odds, panel)


def _with_words(device: QRectF, panel: QRectF, players: int, options: Options) -> Layout:
    """Put the dice and the stake over the buttons, over the players.

    The guesses take the dice's place, except in the junior game, which goes on after one.
    """
    plates = cut_bottom(panel, min(panel.height() * 0.4, panel.width() / players + 116))
    actions = cut_bottom(panel, 130)
    jar = cut_right(plates, _JAR) if options.together else QRectF()
    guesses = cut_left(panel, panel.width() * 0.44)
    dice = cut_left(actions, _DICE) if options.junior else guesses
    odds = QRectF() if options.junior else cut_right(panel, _ODDS + 10)
    return Layout(device, _narrowed(plates, players), jar, actions, dice, panel, odds, guesses)


def _narrowed(area: QRectF, players: int) -> QRectF:
    """Return the middle of `area`, if the players' plates would otherwise be too wide."""
    spare = max(0, area.width() - players * (_PLATE[1] + 14)) / 2
    return area.adjusted(spare + 4, 8, -spare - 4, 0)
