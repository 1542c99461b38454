"""The Family screen."""

from collections.abc import Iterator

from macroscope_desktop.family.albums import Albums
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit.buttons import Button, Kind
from macroscope_desktop.ui.kit.inputs import Choice
from macroscope_desktop.ui.kit.layouts import Column, Row
from macroscope_desktop.ui.kit.panels import Box, Panel
from macroscope_desktop.ui.kit.screen import Page, Shell
from macroscope_desktop.ui.screens.family.finished import GameList
from macroscope_desktop.ui.screens.family.players import Players
from macroscope_desktop.ui.shared.empty import empty, still_reading
from macroscope_desktop.ui.shared.table.podium import TROPHY
from macroscope_desktop.ui.shared.unfinished import way_to_put_away
from macroscope_desktop.words import tr

_IN_VIEW = 12  # games, at most


class FamilyPage(Page):
    """Has a tab for the players and one for the finished games, on one reading of the history."""

    table_top = theme.SEA

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, tr("Family"))
        self.albums = Albums(self.household, self)
        self._finished = Column()
        self._tabs = {"players": Players(self, self.albums), "history": Box(self._finished)}
        self.albums.changed.connect(self._list_games)
        self._list_games()
        names = [("players", tr("Players"), "family"), ("history", tr("Finished games"), "clock")]
        tabs = Choice("tab", names, "players", self._show_tab, Kind.QUIET)
        self.bar.add(*way_to_put_away(shell, Kind.QUIET), Box(Row(tabs), width=560))
        self.body.add(*((tab, 1) for tab in self._tabs.values()))
        self._show_tab("players")

    def preload(self) -> Iterator[None]:
        if games := self.findChild(GameList):
            yield from games.warm(_IN_VIEW)

    def about_to_close(self) -> None:
        self.albums.stop()

    def _list_games(self) -> None:
        """List the finished games, or show a note while the history is unread or empty."""
        if not self.albums.is_read:
            self._finished.refill(Panel(still_reading()))
        elif self.albums.history.outcomes:
            self._finished.refill(GameList(self.shell, self.albums))
        else:
            text = tr("No game has been finished yet. Every one that you finish is kept here.")
            play = Button("pick-game", tr("Pick a game"), "play", self.shell.home, Kind.MAIN)
            self._finished.refill(Panel(empty([TROPHY], text, play)))
        if self.isVisible():
            self.shell.preload_again()

    def _show_tab(self, name: str) -> None:
        for tab in self._tabs.values():
            tab.hide()
        self._tabs[name].show()
