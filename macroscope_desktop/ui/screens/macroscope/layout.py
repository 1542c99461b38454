"""Works out where everything lies on Macroscope's table."""

from typing import NamedTuple

from PySide6.QtCore import QRectF, QSizeF

from macroscope_desktop.rules.macroscope import Options
from macroscope_desktop.ui.shared.table.areas import (
    JAR,
    beside_device,
    cut_bottom,
    cut_left,
    cut_right,
    narrowed,
)

_ODDS, _DICE, _COLUMN = 96, 160, 170  # widths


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
    device, panel = beside_device(room, players, JAR * options.together)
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
    jar = cut_right(plates, JAR) if options.together else QRectF()
    column = cut_right(panel, _COLUMN)
    if players == 1:
        stake = cut_right(plates, plates.width() * 0.44)  # clear of the toasts
        actions, dice = cut_bottom(column, column.height() * 0.52), column
    else:
        actions, dice = cut_bottom(column, column.height() * 0.34), cut_bottom(column, 96)
        stake = column
    return Layout(device, narrowed(plates, players), jar, actions, dice, stake, QRectF(), panel)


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
    return Layout(device, narrowed(plates, players), QRectF(), actions, dice, stake, odds, panel)


def _with_words(device: QRectF, panel: QRectF, players: int, options: Options) -> Layout:
    """Put the dice and the stake over the buttons, over the players.

    The guesses take the dice's place, except in the junior game, which goes on after one.
    """
    plates = cut_bottom(panel, min(panel.height() * 0.4, panel.width() / players + 116))
    actions = cut_bottom(panel, 130)
    jar = cut_right(plates, JAR) if options.together else QRectF()
    guesses = cut_left(panel, panel.width() * 0.44)
    dice = cut_left(actions, _DICE) if options.junior else guesses
    odds = QRectF() if options.junior else cut_right(panel, _ODDS + 10)
    return Layout(device, narrowed(plates, players), jar, actions, dice, panel, odds, guesses)
