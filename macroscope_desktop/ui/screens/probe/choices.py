"""Setting up a game of Probe."""

from collections.abc import Sequence

from msgspec.structs import replace

from macroscope_desktop.controllers.probe import Choices, new_game
from macroscope_desktop.controllers.probe.bests import Contest
from macroscope_desktop.decks.cards import Look
from macroscope_desktop.rules.probe import GAME, MOST_PICTURES
from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit.inputs import Choice, Stepper
from macroscope_desktop.ui.kit.layouts import STRETCH, Column, Row
from macroscope_desktop.ui.kit.panels import Label
from macroscope_desktop.ui.kit.screen import Shell
from macroscope_desktop.ui.screens.probe.best_scores import BestScores
from macroscope_desktop.ui.shared.set_up import option
from macroscope_desktop.ui.shared.set_up.picture_page import PictureSetUp
from macroscope_desktop.words import tr, trn


class ProbeSetUp(PictureSetUp[Choices]):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, GAME.name, Choices, GAME.players, computers=False)
        chosen, chooser = self.choices, self.chooser
        lengths = range(1, MOST_PICTURES + 1)
        self._length = Stepper("length", lengths, chosen.pictures, _each, chooser("pictures"))
        guesses = [(True, tr("Typed"), "keyboard"), (False, tr("By picture"), "picture")]
        self._explanation = Label(size=theme.SMALL, quiet=True, wrap=True)
        self._typed = Choice("typed", guesses, chosen.typed, chooser("typed"))
        looks = [(Look.COLOUR, tr("In colour"), "picture"), (Look.LINES, tr("Lines only"), "pen")]
        colour = Choice("look", looks, chosen.look, chooser("look"))
        self._bests = BestScores(self.household, Contest(chosen.pictures, chosen.typed))
        lines = (
            option(tr("Length"), self._length),
            option(tr("Squares"), colour),
            option(tr("Guesses"), self._typed),
        )
        self.offer(
            chosen.selection,
            Row((Column(*lines, self._explanation, STRETCH, gap=8), 3), (self._bests, 2), gap=32),
        )

    def review(self) -> None:
        players, each = max(1, len(self.seating.seats)), self.choices.pictures
        why = tr("Probe needs named pictures.") if self.choices.typed else ""
        self.pictures.review(
            needed=players * each,
            why_named=why,
            fewest=players,
            look=self.choices.look,
            by_picture=lambda: self.choose(typed=False),
        )
        self._typed.show_value(self.choices.typed)
        self._bests.show_contest(Contest(each, self.choices.typed))
        self._explanation.setText(
            tr("Type what you think it is. Spelling need not be perfect.")
            if self.choices.typed
            else tr("Choose among twelve small pictures. Nobody needs to read or type.")
        )
        super().review()

    def begin(self, seats: Sequence[Player]) -> None:
        self.shell.router.play(new_game(seats, self.choices))

    def shorten(self, pictures: int) -> None:
        self._length.show_value(pictures // max(1, len(self.seating.seats)))
        self.choose(pictures=self._length.value)


def prefer_guessing_by_picture(shell: Shell) -> None:
    """Make the set-up offer guessing by picture next, since that is what the lesson teaches."""
    chosen = shell.household.last_choices(GAME.name, Choices)
    shell.household.remember_choices(GAME.name, replace(chosen, typed=False))
    if isinstance(beneath := shell.screens[-1], ProbeSetUp):
        beneath.choose(typed=False)


def _each(count: int) -> str:
    return trn("{n} picture each", "{n} pictures each", count)
