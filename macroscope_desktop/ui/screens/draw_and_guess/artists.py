"""What everybody sees while the artists take turns: how far each has got, and how the game goes."""

from collections.abc import Callable, Collection, Sequence
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from macroscope_desktop.sessions.draw_and_guess.sight import Sight, waiting_for
from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.buttons import Action, Button, Kind
from macroscope_desktop.ui.kit.layouts import Column, Grid, Row
from macroscope_desktop.ui.kit.paint import square
from macroscope_desktop.ui.kit.panels import Box, Label, Panel, Picture
from macroscope_desktop.ui.screens.draw_and_guess.desk import PictureButton
from macroscope_desktop.ui.shared.all_at_once.players import BRUSH, BULB
from macroscope_desktop.ui.shared.table.animal import Pose, figure
from macroscope_desktop.ui.shared.table.big_button import draw_closed_lid
from macroscope_desktop.words import tr

_PHONE, _TICK = art.Emoji("1F4F1"), art.Emoji("2705")


def artists_page(
    sight: Sight,
    seats: Sequence[Player],
    here: Collection[int],
    call: Callable[[int], object],
    deal: Action,
) -> QWidget:
    """Build an animal for each seat, over the game's three steps and, once all are done, Play."""
    buttons, due = [], [seat for seat in sight.artists if seat in here]
    for seat, player in enumerate(seats):
        sign = BRUSH if seat in due else _PHONE if seat in sight.artists else _TICK
        picture = partial(_draw_artist, player, sign)
        button = PictureButton(f"artist-{seat}", player.name, picture, partial(call, seat))
        button.kind = Kind.MAIN if due[:1] == [seat] else Kind.PLAIN
        button.refuse(None if seat in here else waiting_for(sight, seats))
        buttons.append(button)
    columns = len(buttons) if len(buttons) < 5 else (len(buttons) + 1) // 2
    page = Column((Grid(buttons, columns, 16), 1), _steps(), gap=16, margin=24)
    if not sight.artists:
        page.add(Button("deal", tr("Play"), "play", deal, Kind.MAIN, height=84))
    return Box(page)


def _steps() -> Panel:
    steps: dict[art.Icon, str] = {
        BRUSH: tr("Everybody draws a picture in secret."),
        draw_closed_lid: tr("The drawings go under the lid, one after the other."),
        BULB: tr("The artist opens the windows, and everybody else guesses."),
    }
    rows = (Row(Picture(icon, 84), (Label(text, wrap=True), 1)) for icon, text in steps.items())
    return Panel(Row(*((row, 1) for row in rows), gap=20), margin=14)


def _draw_artist(player: Player, sign: art.Icon, painter: QPainter, box: QRectF) -> None:
    """Draw a player's animal, with a sign for how far they have got."""
    figure(painter, box, player, Pose.CHEER if sign is _TICK else Pose.WAVE)
    side = box.width() * 0.3
    art.draw(painter, square(box.right() - side * 0.45, box.top() + side * 0.5, side), sign)
