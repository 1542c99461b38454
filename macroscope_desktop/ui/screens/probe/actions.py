"""The buttons beside the grid. They last the whole game, so a half-typed guess outlives a probe."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRect

from macroscope_desktop.decks.cards import Card
from macroscope_desktop.rules.probe import Phase
from macroscope_desktop.sessions.dealing import check_typed
from macroscope_desktop.sessions.probe import Probe, Sight
from macroscope_desktop.sessions.probe import commands as do
from macroscope_desktop.sessions.recorder import Mode
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit.buttons import Action, Button, Kind
from macroscope_desktop.ui.kit.inputs import Field
from macroscope_desktop.ui.kit.layouts import STRETCH, Column, Row
from macroscope_desktop.ui.kit.panels import Box
from macroscope_desktop.ui.kit.screen import confirm
from macroscope_desktop.ui.screens.probe.sheets import GuessSheet
from macroscope_desktop.ui.shared.deck_box import shortened
from macroscope_desktop.ui.shared.table.screen import TableScreen
from macroscope_desktop.words import tr


class Actions(Box):
    """The guess field and the buttons beside the grid."""

    def __init__(self, screen: TableScreen[Probe], grid: Callable[[], QRect]) -> None:
        column = Column(gap=8)
        super().__init__(column)
        self._screen, self._game, self._grid = screen, screen.session, grid
        quiet = partial(Button, kind=Kind.QUIET, height=theme.BIG_CONTROL)
        self.field = Field("text", tr("Type your guess"), entered=self._confirm_typed)
        self.field.setPlaceholderText(tr("Know it? Just start typing"))
        self._give_up = quiet("give-up", tr("Give up"), "flag", self._ask_to_give_up)
        self._guess = Button("guess", tr("Guess"), "guess", self._confirm_typed, Kind.MAIN)
        self._appeals = Row(gap=6)
        self._onward = Button("onward", "", None, self._go_on, Kind.MAIN)
        buttons = Row(self._give_up, (self._guess, 1), (self._onward, 1), gap=8)
        buttons.insertStretch(0, 0)  # keeps a lone "Give up" small, at the right
        column.add(STRETCH, self.field, self._appeals, buttons)

    def show_sight(self, sight: Sight) -> None:
        """Show the controls that apply now, and hide the rest."""
        playing, typed = sight.table.phase is Phase.TURN, not sight.by_picture
        shown = {
            self.field: playing and typed,
            self._guess: playing and typed,
            self._give_up: playing,
            self._onward: sight.result is not None,
        }
        for widget in sorted(shown, key=shown.__getitem__):
            widget.setVisible(shown[widget])
        self._appeals.refill(*((self._appeal(sight, n), 1) for n in range(len(sight.appeals))))
        if sight.result:
            self.field.clear()
            self._label_onward(sight)

    def confirm_picture(self, place: int) -> None:
        """Guess the offered picture in this place."""
        sight = self._game.sight()
        offer = sight.offers[place]
        choose = partial(self._screen.act, sight.player, do.Choose(place))
        self._confirm(sight, offer.name, choose, self._game.picture.offered(offer.key))

    def _confirm(self, sight: Sight, text: str, guess: Action, card: Card | None = None) -> None:
        """Make a guess: at once if a miss takes no points off, and otherwise after asking."""
        if sight.fine == 0:
            guess()
        else:
            GuessSheet(self._screen.shell, self._grid, sight, text, guess, card).open()

    def _confirm_typed(self) -> None:
        """Guess what has been typed, unless it is refused."""
        text, sight = self.field.value, self._game.sight()

        def guess() -> None:
            self.field.clear()
            self._screen.act(sight.player, do.Guess(text))

        self.field.setFocus()
        if self._screen.attempt(partial(check_typed, text, sight.table.wrong)):
            self._confirm(sight, text, guess)
        else:
            self.field.selectAll()

    def _ask_to_give_up(self) -> None:
        """Open the sheet that confirms giving up on the picture."""
        give_up = partial(self._screen.act, self._game.sight().player, do.GiveUp())
        text = tr("You will see the picture, but win no points for it.")
        confirm(
            self._screen.shell, tr("Give up on this picture?"), text, tr("Give up"), "flag", give_up
        )

    def _appeal(self, sight: Sight, number: int) -> Button:
        """Make the button that counts a wrong guess as right after all."""
        (guess, points), has_room = sight.appeals[number], len(sight.appeals) < 3
        label = tr("Count “{guess}”: +{points}", guess=shortened(guess, 84), points=points)
        overrule = partial(self._screen.act, None, do.Overrule(number))
        return Button(f"count-{number}", label, "tick" if has_room else None, overrule)

    def _label_onward(self, sight: Sight) -> None:
        """Label the button that follows a reveal with what comes next."""
        following, alone = self._game.seats[sight.table.turn], len(self._game.seats) == 1
        if self._game.record.mode is Mode.LESSON:
            self._onward.relabel(tr("Now play for real"), "play")
        elif sight.table.over:
            self._onward.relabel(tr("See your score") if alone else tr("See who won"), "trophy")
        elif alone:
            self._onward.relabel(tr("Next picture"), "cards")
        else:
            self._onward.relabel(tr("Next: {name}", name=following.name), following)

    def _go_on(self) -> None:
        """Deal the next picture, or leave a finished game for its results."""
        if self._game.record.over:
            self._screen.conclude()
        else:
            self._screen.act(None, do.Deal())
