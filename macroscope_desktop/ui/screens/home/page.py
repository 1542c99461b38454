"""The home screen."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import chain, pairwise
from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from macroscope_desktop.system.background import LatestTask
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit.buttons import Button, Kind, main_button
from macroscope_desktop.ui.kit.layouts import STRETCH, Column, Grid, Row
from macroscope_desktop.ui.kit.paint import CENTRE, painting, raised_rect
from macroscope_desktop.ui.kit.panels import Box, Label
from macroscope_desktop.ui.kit.screen import Screen, Shell
from macroscope_desktop.ui.screens.home.door import CollectorDoor, Door
from macroscope_desktop.ui.shared.game_tile import Tile
from macroscope_desktop.ui.shared.save_summary import describe
from macroscope_desktop.ui.theme import display
from macroscope_desktop.words import tr

if TYPE_CHECKING:  # the first frame needs nothing of the decks' package
    from macroscope_desktop.family.albums import Albums

_COLLECTORS = 3  # players whose nearest set is shown
_DOOR = 280  # the widest that one gets


class Home(Screen):
    """Offers the games, the unfinished ones, the albums, and the ways to the other screens."""

    interruptible = True
    table_top = theme.SKY

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._tiles: list[Tile] = []
        self._built_for: tuple[int, int] | None = None  # `_plan` as it was then
        self._albums: Albums | None = None
        self._waiting = LatestTask()
        self._column = Column(gap=10, margin=20)
        self.setLayout(self._column)
        self.setAccessibleName(tr("Home"))
        self.household.settings_changed.connect(self._offer_quit)

    def set_in_front(self, in_front: bool) -> None:
        self._stop_reading_albums()
        if in_front:
            self._build()
            self._offer_unfinished()
            if self._collectors:  # after the frame, which should not wait for the albums' code
                self._waiting.start(self, lambda: None, self._read_albums)

    def about_to_close(self) -> None:
        self._stop_reading_albums()

    def _stop_reading_albums(self) -> None:
        self._waiting.cancel()
        if self._albums:
            self._albums.stop()
            self._albums.deleteLater()
            self._albums = None

    def preload(self) -> Iterator[None]:
        return self.shell.router.preload()

    def escape(self) -> None:
        """Do nothing, since there is nowhere further back."""

    def first_control(self) -> QWidget | None:
        return main_button(self) or next(iter(self._tiles), None)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._built_for not in (None, self._plan()):
            self.set_in_front(True)
            self.refocus()

    def paintEvent(self, event: QPaintEvent) -> None:
        """Draw the shelf under the games' boxes, and the meadow under the doors."""
        if self._tiles:
            with painting(self) as (painter, box):
                _draw_meadow(painter, box)
                for y in {tile.geometry().bottom() / display.scale for tile in self._tiles}:
                    shelf = QRectF(14, y - 2, box.width() - 28, 11)
                    raised_rect(painter, shelf, theme.WOOD, corner=5, depth=6)

    def _plan(self) -> tuple[int, int]:
        """Return how many shelves suit the window's shape, and how many collectors have a door."""
        shelves = 1 + sum(self.height() > share * self.width() for share in (0.72, 1.2))
        return shelves, min(_COLLECTORS, len(self.household.family))

    def _build(self) -> None:
        """Lay out the title, the games' boxes and the doors, unless that has been done.

        It is put off, since a new home screen lies under every game.
        """
        if self._built_for == self._plan():
            return
        self._built_for = shelves, collectors = self._plan()
        router = self.shell.router
        self._tiles = [
            Tile(game, partial(router.open_set_up, name))
            for name, game in router.games.items()
            if not game.way_of
        ]
        first = enumerate(self.household.family[:collectors])
        self._collectors = [CollectorDoor(f"collector-{n}", router, player) for n, player in first]
        self._unfinished = Row()
        self._quit = Button("quit", tr("Quit"), "cross", self.shell.close, Kind.QUIET)
        title = Label(tr("What shall we play?"), theme.HUGE, bold=True)
        drop = tr("To play with your own photos, drop a folder of them on this window.")
        self._hint = Label(drop, theme.SMALL, align=CENTRE)
        daily, won = tr("New pictures and puzzles"), tr("The pictures you have won")
        tools = (
            Button("decks", tr("Decks"), "covers/decks", router.open_decks),
            Button("family", tr("Family"), "covers/family", router.open_family),
            Button("rules", tr("Rules"), "covers/rules", router.open_rules),
            Button("settings", tr("Settings"), "covers/settings", router.open_settings),
        )
        places = [
            Door("puzzles", tr("Every day"), daily, "covers/puzzles", router.open_every_day),
            Door("album", tr("Sticker album"), won, "covers/album", router.open_album),
        ]
        doors: list[Sequence[Door]] = [places, self._collectors]
        ends = [n * len(self._tiles) // shelves for n in range(shelves + 1)]
        boxes = ((Grid(self._tiles[a:b], b - a, 22), 1) for a, b in pairwise(ends))
        self._column.refill(
            Row((title, 1), *tools, self._quit, gap=8),
            self._unfinished,
            (Column(*boxes, gap=36, margin=10), 1),
            *(_centred(row) for row in (doors if shelves > 2 else [[*chain(*doors)]]) if row),
            self._hint,
        )
        self._offer_quit()

    def _read_albums(self, _: None) -> None:
        from macroscope_desktop.family.albums import Albums

        self._albums = Albums(self.household, self)
        self._albums.changed.connect(self._show_collectors)

    def _show_collectors(self) -> None:
        """Give the doors to the players with the fullest sets, in the family's own order."""
        if self._albums and self._albums.is_read:
            pages = [(player, self._albums.nearest_set(player)) for player in self.household.family]
            fullest = sorted(pages, key=lambda pair: -len(pair[1].stickers))[:_COLLECTORS]
            shown = sorted(fullest, key=pages.index)
            for door, (player, page) in zip(self._collectors, shown, strict=False):
                door.show_set(player, page)

    def _offer_quit(self) -> None:
        """Show a Quit button while the screen is full, and so has no title bar."""
        if self._built_for:
            self._quit.setVisible(self.household.settings.full_screen)

    def _offer_unfinished(self) -> None:
        """Show the buttons for the game played last and for all unfinished ones, if any."""
        saves = self.household.saves.unfinished()
        self._unfinished.refill()
        self._hint.setVisible(not saves)  # it makes room for them
        if saves:
            label = tr("Continue: {game}", game=describe(self.shell, saves[0]))
            play = partial(self.shell.router.play, saves[0])
            others = tr("Unfinished games: {count}", count=len(saves))
            self._unfinished.add(
                (Button("continue", label, "play", play, Kind.MAIN), 1),
                Button("unfinished", others, "list", self._choose_game, height=theme.BIG_CONTROL),
            )

    def _choose_game(self) -> None:
        from macroscope_desktop.ui.shared.unfinished import Chooser

        Chooser(self.shell).open()


def _centred(doors: Sequence[Door]) -> Row:
    """Lay out doors of equal width in the middle of a row."""
    width = min(_DOOR * len(doors), theme.DESIGN.width() - 42)
    return Row(STRETCH, Box(Grid(doors, len(doors), 16), width=width), STRETCH, gap=0)


def _draw_meadow(painter: QPainter, box: QRectF) -> None:
    """Draw two green hills along the bottom of `box`."""
    width, bottom = box.width(), box.bottom() + 1
    for colour, left, right in ((theme.GRASS.darker(112), 120, 190), (theme.GRASS, 170, 110)):
        hill = QPainterPath(QPointF(0, bottom))
        hill.lineTo(0, bottom - left)
        hill.cubicTo(width / 3, bottom - left - 30, width / 2, bottom - 90, width, bottom - right)
        hill.lineTo(width, bottom)
        painter.fillPath(hill, colour)
