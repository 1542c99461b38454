"""The Family screen."""

from collections.abc import Iterator

from macroscope_desktop.family.albums import Albums
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit.buttons import Kind
from macroscope_desktop.ui.kit.inputs import Choice
from macroscope_desktop.ui.kit.layouts import Row
from macroscope_desktop.ui.kit.panels import Box
from macroscope_desktop.ui.kit.screen import Page, Shell
from macroscope_desktop.ui.screens.family.finished import FinishedGames
from macroscope_desktop.ui.screens.family.players import Players
from macroscope_desktop.ui.shared.unfinished import way_to_put_away
from macroscope_desktop.words import tr


class FamilyPage(Page):
    """Has a tab for the players and one for the finished games, on one reading of the history."""

    table_top = theme.SEA

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, tr("Family"))
        self.albums = Albums(self.household, self)
        self._finished = FinishedGames(shell, self.albums)
        self._tabs = {"players": Players(self, self.albums), "history": self._finished}
        self.albums.changed.connect(self._preload_again)
        names = [("players", tr("Players"), "family"), ("history", tr("Finished games"), "clock")]
        tabs = Choice("tab", names, "players", self._show_tab, Kind.QUIET)
        self.bar.add(*way_to_put_away(shell, Kind.QUIET), Box(Row(tabs), width=560))
        self.body.add(*((tab, 1) for tab in self._tabs.values()))
        self._show_tab("players")

    def preload(self) -> Iterator[None]:
        return self._finished.warm()

    def about_to_close(self) -> None:
        self.albums.stop()

    def _preload_again(self) -> None:
        if self.isVisible():
            self.shell.preload_again()

    def _show_tab(self, name: str) -> None:
        for tab in self._tabs.values():
            tab.hide()
        self._tabs[name].show()
