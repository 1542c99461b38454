"""The entry point of Draw and guess."""

from typing import TYPE_CHECKING

from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit.screen import Screen, Shell
from macroscope_desktop.ui.shared.game import Game, SavedGame
from macroscope_desktop.words import tr_noop

if TYPE_CHECKING:
    from macroscope_desktop.sessions.recorder import Mode
    from macroscope_desktop.storage.saves import Save


class DrawAndGuessGame(SavedGame):
    """Gives the app the screens of Draw and guess."""

    name = "draw-and-guess"
    title = tr_noop("Draw and guess")
    blurb = tr_noop("Draw the cards yourselves")
    table_top = theme.MEADOW

    def set_up(self, shell: Shell) -> Screen:
        from macroscope_desktop.ui.screens.draw_and_guess.choices import DrawSetUp

        return DrawSetUp(shell)

    def table(self, shell: Shell, save: "Save", mode: "Mode") -> Screen:
        from macroscope_desktop.sessions.draw_and_guess.session import DrawAndGuess
        from macroscope_desktop.ui.screens.draw_and_guess.screen import DrawTable

        return DrawTable(shell, DrawAndGuess(shell.household, save, mode))

    def results(self, shell: Shell, save: "Save") -> Screen:
        from macroscope_desktop.sessions.draw_and_guess.session import DrawAndGuess
        from macroscope_desktop.sessions.recorder import Mode
        from macroscope_desktop.ui.screens.draw_and_guess.ending import results

        return results(shell, DrawAndGuess(shell.household, save, Mode.REVIEW))


GAME: Game = DrawAndGuessGame()
