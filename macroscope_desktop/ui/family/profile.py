"""A player's name, animal and colour."""

from collections.abc import Callable

from msgspec.structs import replace

from macroscope_desktop.controllers.family import profiles
from macroscope_desktop.storage.profiles import LONGEST_NAME, Player
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit.buttons import Button, Kind
from macroscope_desktop.ui.kit.inputs import Field
from macroscope_desktop.ui.kit.layouts import STRETCH, Row
from macroscope_desktop.ui.kit.screen import Sheet
from macroscope_desktop.ui.set_up.looks import LooksSheet
from macroscope_desktop.ui.shell import Shell
from macroscope_desktop.words import tr


class NameSheet(Sheet):
    """`then` gets the player after each change. A newcomer goes on to their looks."""

    def __init__(self, shell: Shell, player: Player, then: Callable[[Player], object]) -> None:
        title = tr("Change the name") if player.name else tr("Who is joining?")
        super().__init__(shell, title, player)
        self._player, self._then = player, then
        self._done = Button("done", tr("Done"), "tick", self._finish, Kind.MAIN)
        self._name = Field(
            "name", tr("Name"), player.name, longest=LONGEST_NAME, entered=self._done.click
        )
        self._name.selectAll()
        self._name.textChanged.connect(self._review)
        cancel = self.closing("cancel", tr("Cancel"), "cross")
        self.body.add(self._name, Row(STRETCH, cancel, self._done))
        self._review()

    def first_control(self) -> Field:
        return self._name

    def _named(self) -> Player:
        return replace(self._player, name=self._name.value)

    def _review(self) -> None:
        self._done.refuse(profiles.objection(self.household.family, self._named()))

    def _finish(self) -> None:
        player = self._named()
        self.dismiss()
        self._then(player)
        if not self._player.name:
            LooksSheet(self.shell, player, self._then).open()


def welcome(shell: Shell, then: Callable[[Player], object]) -> None:
    kinds = len(theme.PLAYER_COLOURS), len(theme.ANIMALS)
    NameSheet(shell, profiles.newcomer(shell.household.family, *kinds), then).open()
