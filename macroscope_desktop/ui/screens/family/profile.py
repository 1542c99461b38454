"""A player's name, animal and colour."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from macroscope_desktop.controllers.family import profiles
from macroscope_desktop.storage.profiles import LONGEST_NAME, Player
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit.inputs import Field
from macroscope_desktop.ui.kit.name_sheet import NameSheet
from macroscope_desktop.ui.kit.screen import Sheet, Shell
from macroscope_desktop.ui.shared.set_up.looks import LooksSheet
from macroscope_desktop.words import tr


def player_name_sheet(shell: Shell, player: Player, then: Callable[[Player], object]) -> Sheet:
    """`then` gets the player after each change. A newcomer goes on to their looks."""

    def objection(name: str) -> str | None:
        return profiles.objection(shell.household.family, replace(player, name=name))

    def finish(name: str) -> None:
        then(named := replace(player, name=name))
        if not player.name:
            LooksSheet(shell, named, then).open()

    title = tr("Change the name") if player.name else tr("Who is joining?")
    field = partial(Field, "name", tr("Name"), player.name, longest=LONGEST_NAME)
    return NameSheet(shell, title, player, field, objection, finish, cancel="cancel")


def welcome(shell: Shell, then: Callable[[Player], object]) -> None:
    kinds = len(theme.PLAYER_COLOURS), len(theme.ANIMALS)
    player_name_sheet(shell, profiles.newcomer(shell.household.family, *kinds), then).open()
