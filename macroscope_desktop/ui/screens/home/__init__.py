"""The home screen."""

from collections.abc import Callable
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from macroscope_desktop.ui import games, theme
from macroscope_desktop.ui.kit.buttons import Button, Kind, main_button
from macroscope_desktop.ui.kit.layouts import Column, Grid, Row
from macroscope_desktop.ui.kit.paint import CENTRE
from macroscope_desktop.ui.kit.panels import Label
from macroscope_desktop.ui.kit.screen import Screen
from macroscope_desktop.ui.screens.home.unfinished import choose_game, describe
from macroscope_desktop.ui.shared.game_tile import Tile
from macroscope_desktop.words import tr

if TYPE_CHECKING:
    from macroscope_desktop.ui.shell.window import Shell


class Home(Screen):
    def __init__(self, shell: "Shell") -> None:
        super().__init__(shell)
        self._unfinished = Row()
        self._column = Column(gap=22, margin=36)
        self.setLayout(self._column)
        self.setAccessibleName(tr("Home"))

    def set_in_front(self, in_front: bool) -> None:
        if not in_front:
            return
        if self._column.isEmpty():  # not before it is seen: it lies under every game
            self._build()
        self._offer_unfinished()

    def escape(self) -> None:
        """There is nowhere further back."""

    def first_control(self) -> QWidget | None:
        return main_button(self) or self.findChild(Tile)

    def _build(self) -> None:
        tiles = (Tile(game, partial(self._set_up, game)) for game in games.GAMES.values())
        rooms = (
            self._door("decks", tr("Decks"), "cards", partial(self._enter, "decks")),
            self._door("family", tr("Family"), "family", partial(self._enter, "family")),
            self._door("rules", tr("Rules"), "book", self.shell.show_help),
            self._door("settings", tr("Settings"), "settings", partial(self._enter, "settings")),
        )
        title = Label(tr("What shall we play?"), theme.HUGE, bold=True, align=CENTRE)
        self._quit = Row()
        self.household.settings_changed.connect(self._offer_quit)
        self._offer_quit()
        heading = Row((title, 1), self._quit)
        drop = tr("To play with your own photos, drop a folder of them on this window.")
        foot = Column(Grid(rooms, 4, 20), Label(drop, theme.SMALL, quiet=True, align=CENTRE), gap=8)
        self._column.add(heading, self._unfinished, (Grid(tiles, 4, 20), 1), foot)

    def _offer_quit(self) -> None:
        """A full screen has no title bar to close it by."""
        self._quit.refill()
        if self.household.settings.full_screen:
            self._quit.add(Button("quit", tr("Quit"), "cross", self.shell.close, Kind.QUIET))

    def _door(self, name: str, label: str, icon: str, action: Callable[[], object]) -> Button:
        return Button(name, label, icon, action, Kind.QUIET, height=theme.BIG_CONTROL)

    def _offer_unfinished(self) -> None:
        saves = self.household.saves.unfinished()
        self._unfinished.refill()
        if saves:
            label = tr("Continue: {game}", game=describe(self.household, saves[0]))
            resume = partial(games.start, self.shell, saves[0])
            others = tr("Unfinished games: {count}", count=len(saves))
            choose = partial(choose_game, self.shell)
            self._unfinished.add(
                (Button("continue", label, "play", resume, Kind.MAIN), 1),
                Button("unfinished", others, "list", choose, Kind.QUIET, height=theme.BIG_CONTROL),
            )

    def _set_up(self, game: games.Game) -> None:
        self.shell.go(game.screens().set_up(self.shell))

    def _enter(self, room: str) -> None:
        """A room's folder has `screen(shell)`."""
        self.shell.go(import_module(f"macroscope_desktop.ui.screens.{room}").screen(self.shell))
