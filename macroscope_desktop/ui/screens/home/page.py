"""The home screen."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QWidget

from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit.buttons import Button, Kind, main_button
from macroscope_desktop.ui.kit.layouts import Column, Grid, Row
from macroscope_desktop.ui.kit.paint import CENTRE, painting, raised_rect
from macroscope_desktop.ui.kit.panels import Label
from macroscope_desktop.ui.kit.screen import Screen, Shell
from macroscope_desktop.ui.screens.home.door import Door
from macroscope_desktop.ui.screens.home.unfinished import Chooser
from macroscope_desktop.ui.shared.game_tile import Tile, tile_grid
from macroscope_desktop.ui.shared.save_summary import describe
from macroscope_desktop.ui.theme import display
from macroscope_desktop.words import tr


class Home(Screen):
    """Offers the games, the unfinished ones, and the ways to the other screens."""

    interruptible = True
    table_top = theme.SKY

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._unfinished = Row()
        self._tiles: list[Tile] = []
        self._column = Column(gap=10, margin=20)
        self.setLayout(self._column)
        self.setAccessibleName(tr("Home"))

    def set_in_front(self, in_front: bool) -> None:
        if in_front:
            self._build()
            self._offer_unfinished()

    def preload(self) -> Iterator[None]:
        return self.shell.router.preload()

    def escape(self) -> None:
        """Do nothing, since there is nowhere further back."""

    def first_control(self) -> QWidget | None:
        return main_button(self) or next(iter(self._tiles), None)

    def paintEvent(self, event: QPaintEvent) -> None:
        """Draw the shelf under the games' boxes, and the meadow under the doors."""
        if self._tiles:
            with painting(self) as (painter, box):
                _draw_meadow(painter, box)
                for y in {tile.geometry().bottom() / display.scale for tile in self._tiles}:
                    shelf = QRectF(14, y - 2, box.width() - 28, 11)
                    raised_rect(painter, shelf, theme.WOOD, corner=5, depth=6)

    def _build(self) -> None:
        """Lay out the title, the games' boxes and the doors, unless that has been done.

        It is put off, since a new home screen lies under every game.
        """
        if self._tiles:
            return
        router = self.shell.router
        self._tiles = [
            Tile(game, partial(router.open_set_up, name))
            for name, game in router.games.items()
            if not game.way_of
        ]
        title = Label(tr("What shall we play?"), theme.HUGE, bold=True, align=CENTRE)
        self._quit = Row()
        self.household.settings_changed.connect(self._offer_quit)
        self._offer_quit()
        drop = tr("To play with your own photos, drop a folder of them on this window.")
        doors = self._doors()
        self._column.add(
            Row((title, 1), self._quit),
            self._unfinished,
            (Column(tile_grid(self._tiles, 22), margin=10), 1),
            Grid(doors, len(doors), 18),
            Label(drop, theme.SMALL, align=CENTRE),
        )

    def _doors(self) -> list[Door]:
        """Make the ways to the games' further places, and to the screens that all games share."""
        router = self.shell.router
        shortcuts = [
            Door(
                each.name,
                tr(each.title),
                each.icon,
                partial(router.open_shortcut, name, each.name),
            )
            for name, game in router.games.items()
            for each in game.shortcuts
        ]
        return [
            *shortcuts,
            Door("album", tr("Stickers"), "covers/album", router.open_album),
            Door("decks", tr("Decks"), "covers/decks", router.open_decks),
            Door("family", tr("Family"), "covers/family", router.open_family),
            Door("rules", tr("Rules"), "covers/rules", router.open_rules),
            Door("settings", tr("Settings"), "covers/settings", router.open_settings),
        ]

    def _offer_quit(self) -> None:
        """Show a Quit button while the screen is full, and so has no title bar."""
        self._quit.refill()
        if self.household.settings.full_screen:
            self._quit.add(Button("quit", tr("Quit"), "cross", self.shell.close, Kind.QUIET))

    def _offer_unfinished(self) -> None:
        """Show the buttons for the game played last and for all unfinished ones, if any."""
        saves = self.household.saves.unfinished()
        self._unfinished.refill()
        if saves:
            label = tr("Continue: {game}", game=describe(self.shell, saves[0]))
            resume = Button(
                "continue", label, "play", partial(self.shell.router.play, saves[0]), Kind.MAIN
            )
            others = tr("Unfinished games: {count}", count=len(saves))
            self._unfinished.add(
                (resume, 1),
                Button(
                    "unfinished", others, "list", self._choose_unfinished, height=theme.BIG_CONTROL
                ),
            )

    def _choose_unfinished(self) -> None:
        Chooser(self.shell).open()


def _draw_meadow(painter: QPainter, box: QRectF) -> None:
    """Draw two green hills along the bottom of `box`."""
    width, bottom = box.width(), box.bottom() + 1
    for colour, left, right in ((theme.GRASS.darker(112), 120, 190), (theme.GRASS, 170, 110)):
        hill = QPainterPath(QPointF(0, bottom))
        hill.lineTo(0, bottom - left)
        hill.cubicTo(width / 3, bottom - left - 30, width / 2, bottom - 90, width, bottom - right)
        hill.lineTo(width, bottom)
        painter.fillPath(hill, colour)
