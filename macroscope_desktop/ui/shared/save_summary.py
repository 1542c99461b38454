"""A saved game in one line, for the home screen and the history."""

from macroscope_desktop.storage.saves import Save
from macroscope_desktop.ui.kit.screen import Shell
from macroscope_desktop.words import listed, tr


def describe(shell: Shell, save: Save) -> str:
    """Name a saved game, its players and, if it has rounds, the round that it has reached."""
    game = tr(shell.router.games[save.game].title)
    names = listed([seat.name for seat in shell.household.as_now(save.seats)])
    if save.round:
        return tr("{game} with {names}, round {round}", game=game, names=names, round=save.round)
    return tr("{game} with {names}", game=game, names=names)
