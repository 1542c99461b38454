"""Setting up a game of Probe."""

from collections.abc import Sequence

from macroscope_desktop.controllers.probe import Choices, new_game
from macroscope_desktop.controllers.probe.bests import Contest
from macroscope_desktop.rules.probe import GAME, MOST_PICTURES
from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.ui import games, theme
from macroscope_desktop.ui.kit.inputs import Choice, Stepper
from macroscope_desktop.ui.kit.panels import Label
from macroscope_desktop.ui.probe.best_scores import BestScores
from macroscope_desktop.ui.set_up import SetUp, option
from macroscope_desktop.ui.set_up.pictures import PictureChoice
from macroscope_desktop.ui.shell import Shell
from macroscope_desktop.words import tr, trn


class ProbeSetUp(SetUp[Choices]):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, GAME.name, Choices, GAME.players, computers=False)
        chosen, chooser = self.choices, self.chooser
        self._pictures = PictureChoice(shell, chosen.selection, chooser("selection"), self._shorten)
        lengths = range(1, MOST_PICTURES + 1)
        self._length = Stepper("length", lengths, chosen.pictures, _each, chooser("pictures"))
        guesses = [(True, tr("Typed"), "keyboard"), (False, tr("By picture"), "picture")]
        self._explanation = Label(size=theme.SMALL, quiet=True, wrap=True)
        self._typed = Choice("typed", guesses, chosen.typed, chooser("typed"))
        looks = [(False, tr("Lines only"), "pen"), (True, tr("In colour"), "picture")]
        colour = Choice("colour", looks, self.household.settings.colour_windows, self._set_colour)
        self._bests = BestScores(self.household, Contest(chosen.pictures, chosen.typed))
        self.options.column.add(
            option(tr("Pictures"), self._pictures.button),
            option(tr("Length"), self._length),
            option(tr("Squares"), colour),
            option(tr("Guesses"), self._typed),
            self._explanation,
            (self._bests, 1),
        )
        self.choose(selection=self._pictures.selection)

    def review(self) -> None:
        players, each = len(self.seating.seats), self.choices.pictures
        self._pictures.review(self.foot, needed=players * each, named=True, fewest=players)
        self._typed.show_value(self.choices.typed)
        self._bests.show_contest(Contest(each, self.choices.typed))
        self._explanation.setText(
            tr("Type what you think it is. Spelling need not be perfect.")
            if self.choices.typed
            else tr("Choose among twelve small pictures. Nobody needs to read or type.")
        )
        super().review()

    def objection(self) -> str | None:
        return super().objection() or self._pictures.objection

    def begin(self, seats: Sequence[Player]) -> None:
        games.start(self.shell, new_game(seats, self.choices))

    def _set_colour(self, colour: bool) -> None:
        self.household.change_settings(colour_windows=colour)

    def _shorten(self, pictures: int) -> None:
        self._length.show_value(pictures // len(self.seating.seats))
        self.choose(pictures=self._length.value)


def _each(count: int) -> str:
    return trn("{n} picture each", "{n} pictures each", count)
