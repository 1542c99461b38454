"""Setting up a game of Probe."""

from collections.abc import Iterator

from macroscope_desktop.rules.probe import GAME, MOST_PICTURES
from macroscope_desktop.sessions.offers import OFFER_SIZES
from macroscope_desktop.sessions.probe import Choices, new_game
from macroscope_desktop.sessions.probe.bests import Contest
from macroscope_desktop.sessions.probe.measure import Guessing
from macroscope_desktop.sessions.probe.set_up import proposed
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit.inputs import Choice, Stepper
from macroscope_desktop.ui.kit.layouts import STRETCH, Column, Row
from macroscope_desktop.ui.kit.panels import Label
from macroscope_desktop.ui.kit.screen import Shell
from macroscope_desktop.ui.screens.probe.best_scores import BestScores
from macroscope_desktop.ui.shared.set_up import option
from macroscope_desktop.ui.shared.set_up.looks import LOOK_NAMES, look_icon
from macroscope_desktop.ui.shared.set_up.picture_page import PictureSetUp
from macroscope_desktop.words import tr, trn


class ProbeSetUp(PictureSetUp[Choices]):
    """The screen that chooses Probe's players, length, look and way of guessing."""

    new_game = staticmethod(new_game)

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, GAME.name, Choices, GAME.players, computers=False, ages=True)
        chosen, chooser = self.choices, self.chooser
        lengths = range(1, MOST_PICTURES + 1)
        self._length = Stepper(
            "length", lengths, chosen.pictures, _length_label, chooser("pictures")
        )
        self._explanation = Label(size=theme.SMALL, quiet=True, wrap=True)
        ways = [(str(size), Guessing.of(False, size).label, "picture") for size in OFFER_SIZES]
        ways.append(("typed", Guessing.TYPED.label, "keyboard"))
        self._guesses = Choice("guesses", ways, self._way(), self._choose_way)
        looks = [(look, tr(name), look_icon(look)) for look, name in LOOK_NAMES.items()]
        colour = Choice("look", looks, chosen.look, chooser("look"))
        self._bests = BestScores(self.household, self._contest())
        lines = (
            option(tr("Length"), self._length),
            option(tr("Squares"), colour),
            option(tr("Guesses"), self._guesses),
        )
        self.add_options(
            chosen.selection,
            Row((Column(*lines, self._explanation, STRETCH, gap=8), 5), (self._bests, 2), gap=32),
        )

    def refresh(self) -> None:
        before, choices = self.choices, self.follow_seats(proposed)
        if choices != before and choices.offer_size == min(OFFER_SIZES):  # a little one sat down
            self.household.change_settings(read_aloud=True)
        players = max(1, len(self.seating.seats))
        self.count_pictures(
            choices.selection,
            needed=players * choices.pictures,
            why_named=tr("Probe needs named pictures.") if choices.typed else "",
            fewest=players,
            look=choices.look,
            by_picture=lambda: self.choose(typed=False),
        )
        self._guesses.show_value(self._way())
        self._bests.show_contest(self._contest())
        self._explanation.setText(
            tr("Type what you think it is. Spelling need not be perfect.")
            if self.choices.typed
            else tr("Press the right picture. Nobody needs to read or type.")
        )
        super().refresh()

    def _way(self) -> str:
        """Return the chosen way of guessing, as its button is named."""
        return "typed" if self.choices.typed else str(self.choices.offer_size or 12)

    def _choose_way(self, way: str) -> None:
        """Switch to typed guesses, or to guessing among "6" or "12" pictures."""
        if way == "typed":
            self.choose(typed=True)
        else:
            self.choose(typed=False, offer_size=int(way))

    def _contest(self) -> Contest:
        """Return the kind of game now chosen, whose best scores are shown."""
        chosen = self.choices
        return Contest(chosen.pictures, Guessing.of(chosen.typed, chosen.offer_size))

    def about_to_close(self) -> None:
        self._bests.stop_reading()
        super().about_to_close()

    def preload(self) -> Iterator[None]:
        yield from super().preload()
        from macroscope_desktop.ui.screens.probe.board import warm_board

        if not self.objection():
            yield from warm_board(self, self.seating.seats, by_picture=not self.choices.typed)

    def shorten(self, pictures: int) -> None:
        self._length.show_value(pictures // max(1, len(self.seating.seats)))
        self.choose(pictures=self._length.value)


def _length_label(count: int) -> str:
    """Word how many pictures each player gets."""
    return trn("{n} picture each", "{n} pictures each", count)


SET_UP = ProbeSetUp
