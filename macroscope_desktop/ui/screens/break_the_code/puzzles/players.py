"""The row of animals from which the solver is picked."""

from collections.abc import Callable, Sequence
from functools import partial

from macroscope_desktop.sessions.every_day import candidates
from macroscope_desktop.sessions.seating import newcomer
from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit.buttons import Button, Kind, Toggle
from macroscope_desktop.ui.kit.layouts import Row
from macroscope_desktop.ui.kit.panels import Box
from macroscope_desktop.ui.kit.screen import Shell
from macroscope_desktop.ui.shared.player_sheet import PlayerSheet
from macroscope_desktop.words import tr

_AT_ONCE = 6  # animals; a larger family turns through them


class Solvers(Box):
    """Offers the family and a new player. `changed` is called with whoever is picked.

    Given `among`, it offers those players alone.
    """

    def __init__(
        self, shell: Shell, changed: Callable[[Player], object], among: Sequence[Player] = ()
    ) -> None:
        self._row = Row(gap=6)
        super().__init__(self._row)
        self._shell, self._changed = shell, changed
        self._players, self._may_add = list(among) or candidates(shell.household), not among
        self.player = self._players[0]
        self._fill()

    def edit(self) -> None:
        """Open the sheet that changes the solver's name and animal."""
        PlayerSheet(self._shell, self.player, self._players, self._store).open()

    def _fill(self) -> None:
        """Rebuild the row of buttons."""
        face = partial(Toggle, kind=Kind.BARE, height=theme.BIG_CONTROL)
        self._row.refill()
        for at, p in enumerate(self._players[:_AT_ONCE]):
            self._row.add(face(f"solver-{at}", p.name, p, p == self.player, partial(self._pick, p)))
        if len(self._players) > _AT_ONCE:
            self._row.add(Button("more-solvers", tr("More"), "right", self._turn, Kind.BARE))
        if self._may_add:
            self._row.add(Button("new-solver", tr("New player"), "plus", self._add, Kind.BARE))

    def _refill(self) -> None:
        """Rebuild the row, and keep the focus where it was."""
        focused = self._shell.layer.focused_name()
        self._fill()
        self._shell.layer.refocus(focused)

    def _pick(self, player: Player, _on: bool = True) -> None:
        """Make a player the solver."""
        self.player = player
        self._changed(player)
        self._refill()

    def _turn(self) -> None:
        """Show the next few players of a large family."""
        self._players = self._players[_AT_ONCE:] + self._players[:_AT_ONCE]
        self._refill()

    def _add(self) -> None:
        """Open the sheet that makes a new player."""
        PlayerSheet(self._shell, newcomer(self._players), self._players, self._store).open()

    def _store(self, player: Player) -> None:
        """Enrol a new or changed player, and make them the solver."""
        self._shell.household.enrol([player])
        self._players = [player, *(other for other in self._players if other.id != player.id)]
        self._pick(player)
