"""Picking a player's animal and colour, or somebody else of the family."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit.art import Emoji
from macroscope_desktop.ui.kit.buttons import Button, Kind
from macroscope_desktop.ui.kit.inputs import Choice
from macroscope_desktop.ui.kit.layouts import STRETCH, Grid, Row
from macroscope_desktop.ui.kit.paint import disc
from macroscope_desktop.ui.kit.panels import Label
from macroscope_desktop.ui.kit.screen import Sheet, Shell
from macroscope_desktop.words import tr

_MOST_OTHERS = 8  # anybody else is found by typing their name


def _swatch(colour: QColor, painter: QPainter, box: QRectF) -> None:
    disc(painter, box, colour, theme.INK)


class LooksSheet(Sheet):
    def __init__(
        self,
        shell: Shell,
        player: Player,
        then: Callable[[Player], object],
        others: Sequence[Player] = (),
    ) -> None:
        super().__init__(shell, player.name, player, width=820)
        self._player, self._then = player, then
        animals = [(n, tr(name), Emoji(code)) for n, (name, code) in enumerate(theme.ANIMALS)]
        colours = [
            (n, tr(name), partial(_swatch, colour))
            for n, (name, colour) in enumerate(theme.PLAYER_COLOURS)
        ]
        if not player.is_computer:
            choice = Choice("animal", animals, player.animal, self._setter("animal"), Kind.BARE)
            self.body.add(Label(tr("Animal"), bold=True), Row(choice, STRETCH))
        choice = Choice("colour", colours, player.colour, self._setter("colour"), Kind.BARE)
        self.body.add(Label(tr("Colour"), bold=True), Row(choice, STRETCH))
        if others:
            swaps = (
                Button(f"other-{n}", other.name, other, partial(self._finish, other))
                for n, other in enumerate(others[:_MOST_OTHERS])
            )
            self.body.add(Label(tr("Or somebody else sits here"), bold=True), Grid(swaps, 4, 6))
        self.body.add(Row(STRETCH, Button("done", tr("Done"), "tick", self.escape, Kind.MAIN)))

    def escape(self) -> None:
        self._finish(self._player)

    def _setter(self, field: str) -> Callable[[int], None]:
        def set_field(value: int) -> None:
            self._player = replace(self._player, **{field: value})
            self.emblem.show_icon(self._player)

        return set_field

    def _finish(self, player: Player) -> None:
        self.dismiss()
        self._then(player)
