"""Setting up a game of Macroscope."""

from collections.abc import Sequence

from macroscope_desktop.controllers.macroscope import Choices, new_game
from macroscope_desktop.rules.lid import WINDOWS
from macroscope_desktop.rules.macroscope import GAME, MOST_ROUNDS
from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit.inputs import Choice, Stepper
from macroscope_desktop.ui.kit.layouts import STRETCH
from macroscope_desktop.ui.kit.panels import Label
from macroscope_desktop.ui.kit.screen import Shell
from macroscope_desktop.ui.shared.set_up import option
from macroscope_desktop.ui.shared.set_up.picture_page import PictureSetUp
from macroscope_desktop.words import tr, trn


class MacroscopeSetUp(PictureSetUp[Choices]):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, GAME.name, Choices, GAME.players, computers=True)
        chosen, chooser = self.choices, self.chooser
        rounds = range(1, MOST_ROUNDS + 1)
        self._rounds = Stepper("rounds", rounds, chosen.rounds, _rounds, chooser("rounds"))
        self._explanation = Label(size=theme.SMALL, quiet=True, wrap=True)
        variants = [("standard", tr("Standard"), "crystal"), ("easy", tr("Easy"), "star")]
        dice = [(True, tr("With dice"), "dice"), (False, tr("No dice"), "windows")]
        guesses = [(False, tr("Spoken"), "speak"), (True, tr("Typed"), "keyboard")]
        house_rule = Stepper("wait", range(WINDOWS), chosen.min_open, _wait, chooser("min_open"))
        self.offer(
            chosen.selection,
            option(tr("Length"), self._rounds),
            option(tr("Guesses"), Choice("typed", guesses, chosen.typed, chooser("typed"))),
            option(tr("Windows"), Choice("dice", dice, chosen.dice, chooser("dice"))),
            option(tr("Rules"), Choice("variant", variants, chosen.variant, chooser("variant"))),
            self._explanation,
            STRETCH,
            option(tr("House rule"), house_rule),
        )

    def review(self) -> None:
        self.pictures.review(self.foot, needed=self.choices.rounds, why_named=self._why_named())
        self._explanation.setText(
            tr("Easy: a pass always earns 2 crystals, and nobody can cut in on your guess.")
            if self.choices.easy
            else tr("Standard: for 2 crystals, the others may guess in your turn too.")
        )
        super().review()

    def begin(self, seats: Sequence[Player]) -> None:
        self.shell.router.play(new_game(seats, self.choices))

    def shorten(self, pictures: int) -> None:
        self._rounds.show_value(pictures)
        self.choose(rounds=pictures)

    def _why_named(self) -> str:
        computers = any(seat.is_computer for seat in self.seating.seats)
        if self.choices.typed and computers:
            return tr("Typed guesses and computers need named pictures.")
        if self.choices.typed:
            return tr("Typed guesses need named pictures.")
        return tr("Computers need named pictures.") if computers else ""


def _rounds(count: int) -> str:
    return trn("{n} round", "{n} rounds", count)


def _wait(windows: int) -> str:
    if not windows:
        return tr("Off: no wait before guessing")
    return trn("No guess until {n} window is open", "No guess until {n} windows are open", windows)
