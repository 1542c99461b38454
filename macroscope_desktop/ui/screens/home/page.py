"""The home screen."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit.buttons import Button, Kind, main_button
from macroscope_desktop.ui.kit.layouts import Column, Grid, Row
from macroscope_desktop.ui.kit.paint import CENTRE
from macroscope_desktop.ui.kit.panels import Label
from macroscope_desktop.ui.kit.screen import Screen, Shell
from macroscope_desktop.ui.screens.home.unfinished import choose_game
from macroscope_desktop.ui.shared.game_tile import Tile, tile_grid
from macroscope_desktop.ui.shared.save_summary import describe
from macroscope_desktop.words import tr


class Home(Screen):
    """Offers the games, the unfinished ones, and the ways to the other screens."""

    interruptible = True

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._unfinished = Row()
        self._tiles: list[Tile] = []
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
        return main_button(self) or next(iter(self._tiles), None)

    def _build(self) -> None:
        router = self.shell.router
        games = router.games.values()
        self._tiles = [Tile(game, partial(router.set_up, game.name)) for game in games]
        shortcuts = [
            self._door(
                each.name, tr(each.title), each.icon, partial(router.shortcut, game.name, each.name)
            )
            for game in games
            for each in game.shortcuts
        ]
        rooms = (
            *shortcuts,
            self._door("decks", tr("Decks"), "cards", router.decks),
            self._door("family", tr("Family"), "family", router.family),
            self._door("rules", tr("Rules"), "book", self.shell.router.rules),
            self._door("settings", tr("Settings"), "settings", router.settings),
        )
        title = Label(tr("What shall we play?"), theme.HUGE, bold=True, align=CENTRE)
        self._quit = Row()
        self.household.settings_changed.connect(self._offer_quit)
        self._offer_quit()
        heading = Row((title, 1), self._quit)
        drop = tr("To play with your own photos, drop a folder of them on this window.")
        foot = Column(
            Grid(rooms, len(rooms), 20), Label(drop, theme.SMALL, quiet=True, align=CENTRE), gap=8
        )
        self._column.add(heading, self._unfinished, (tile_grid(self._tiles, 20), 1), foot)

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
            label = tr("Continue: {game}", game=describe(self.shell, saves[0]))
            resume = partial(self.shell.router.play, saves[0])
            others = tr("Unfinished games: {count}", count=len(saves))
            choose = partial(choose_game, self.shell)
            self._unfinished.add(
                (Button("continue", label, "play", resume, Kind.MAIN), 1),
                Button("unfinished", others, "list", choose, Kind.QUIET, height=theme.BIG_CONTROL),
            )
