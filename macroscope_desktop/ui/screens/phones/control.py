"""Keeps the phones in step with the window."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QObject

from macroscope_desktop.phones import addresses
from macroscope_desktop.phones.hub import Hub
from macroscope_desktop.phones.link import Link, listen
from macroscope_desktop.resources import has_phone_page
from macroscope_desktop.sessions.recorder import Mode
from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.ui.kit.screen import Shell
from macroscope_desktop.ui.screens.phones.themed import themed_files
from macroscope_desktop.ui.shared.set_up.page import SetUp
from macroscope_desktop.ui.shared.table.results import Results
from macroscope_desktop.ui.shared.table.screen import TableScreen
from macroscope_desktop.words import Refusal, tr


class Phones(QObject):
    """The window's one hub. It shows the open table on phones, and tells the table who has one."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._shell = shell
        self.hub = Hub(self, self.people)
        self.hub.changed.connect(self._tell_table)
        shell.restacked.connect(self._follow_window)
        shell.ending.connect(self._end)
        shell.household.settings_changed.connect(self.hub.update)  # the language may have

    def people(self) -> Sequence[Player]:
        """List whom a phone may pick: those at the table or in the set-up, or else the family."""
        top, players = self._shell.screens[-1], self._shell.household.family
        if table := self.table():
            players = table.session.seats
        elif isinstance(top, SetUp):
            players = tuple(top.seating.candidates)
        return [player for player in players if not player.is_computer]

    def turn_on(self, link: Link) -> None:
        self.hub.turn_on(link, themed_files(self._shell.router))
        self._follow_window()

    def try_address(self) -> None:
        """Turn phones on at the likeliest address or, if they are on, at the next one."""
        why = Refusal(tr("This computer is not on a home network. Connect it to the Wi-Fi first."))
        for address in self.other_addresses():
            try:
                return self.turn_on(listen(address))
            except Refusal as refusal:
                why = refusal
        raise why

    def other_addresses(self) -> list[str]:
        """List the addresses that are not in use, going round from the one that is."""
        found = addresses.candidates()
        host = self.hub.link and self.hub.link.listener.getsockname()[0]
        at = next((at for at, each in enumerate(found) if each.partition(":")[0] == host), None)
        return found if at is None else found[at + 1 :] + found[:at]

    def confirm(self, player: Player) -> None:
        """Give a phone the player that it has picked, who then also joins an open set-up."""
        top, household = self._shell.screens[-1], self._shell.household
        if isinstance(top, SetUp) and player in top.seating.candidates:
            if player not in household.family:  # or the next set-up would not know them
                household.enrol([player])
            if not top.seating.why_full():
                top.seating.seat(player)
                top.picker.fill()
                top.refresh()
        self.hub.answer(player, yes=True)

    def _end(self) -> None:
        """Turn phones off without telling the table, which is to miss them after a restart."""
        self.hub.blockSignals(True)
        self.hub.turn_off()

    def table(self) -> TableScreen[Any] | None:
        """Find the game that is being played, perhaps under other screens."""
        tables = (each for each in self._shell.screens if isinstance(each, TableScreen))
        return next((each for each in tables if each.session.record.mode is Mode.PLAY), None)

    def _follow_window(self) -> None:
        table, top = self.table(), self._shell.screens[-1]
        self.hub.result = top.headline if isinstance(top, Results) else ""
        self.hub.follow(table.session if table and self.hub.link else None)
        self._tell_table()

    def _tell_table(self) -> None:
        table, top = self.table(), self._shell.screens[-1]
        connected = {player.id: on for player, on in self.hub.seated.items()}
        if isinstance(top, SetUp):
            top.set_phones(connected)
        if table and has_phone_page(table.session.record.game.name):
            seats = enumerate(table.session.seats)
            table.set_phones({at: connected[p.id] for at, p in seats if p.id in connected})
