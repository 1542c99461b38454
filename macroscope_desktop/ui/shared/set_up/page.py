"""Players on the left, the game's own choices on the right, and Play."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, TypeVar

from msgspec import Struct
from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from macroscope_desktop.controllers.seating import Seating
from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit.buttons import Button, Kind
from macroscope_desktop.ui.kit.layouts import STRETCH, Item, Row
from macroscope_desktop.ui.kit.panels import Box, Label, Panel
from macroscope_desktop.ui.kit.screen import Page, Shell
from macroscope_desktop.ui.shared.set_up.roster import Roster
from macroscope_desktop.words import tr

C = TypeVar("C", bound=Struct)


def option(label: str, *controls: Item) -> Row:
    """A line of the choices: its name, and what sets it."""
    name = Box(Row(Label(label, bold=True, wrap=True)), width=124)
    return Row(name, *((c, 1) if isinstance(c, QWidget) else c for c in controls), gap=6)


class SetUp(Page, Generic[C]):
    """`choices` is remembered with the players. Subclasses fill `options`, then call `review`."""

    interruptible = True

    def __init__(
        self,
        shell: Shell,
        game: str,
        choices: type[C],
        players: range,
        *,
        computers: bool,
        per_person: Callable[[int, Player], QWidget] | None = None,
    ) -> None:
        super().__init__(shell, tr(shell.router.games[game].title))
        self.game = shell.router.games[game]
        self.choices = self.household.last_choices(game, choices)
        self.seating = Seating(self.household, game, players, computers=computers)
        self.options = Panel(gap=10)
        self.roster = Roster(self, self.seating, self.review, per_person)
        self._play = Button("play", tr("Play"), "play", self._begin, Kind.MAIN)
        self.bar.add(Button("rules", tr("Rules"), "book", shell.router.rules, Kind.QUIET))
        if self.game.has_lesson:
            learn = Button("learn", tr("Learn to play"), "learn", self._learn, Kind.QUIET)
            self.bar.add(learn)
        self.foot = Row(STRETCH)
        footer = Row((self.foot, 1), Box(Row(self._play), width=300))
        self.body.add((Row((self.roster, 1), (self.options, 1), gap=theme.MARGIN), 1), footer)

    def begin(self, seats: Sequence[Player]) -> None:
        raise NotImplementedError

    def objection(self) -> str | None:
        """Why the game cannot start as it is set up."""
        return self.seating.objection()

    def review(self) -> None:
        """After any change of players or choices."""
        self._play.refuse(self.objection())

    def chooser(self, field: str) -> Callable[[Any], None]:
        """For a control: sets this field of the choices."""
        return lambda value: self.choose(**{field: value})

    def choose(self, **changes: Any) -> None:
        self.choices = replace(self.choices, **changes)
        self.review()

    def help_topic(self) -> tuple[str, str]:
        return self.game.name, ""

    def _begin(self) -> None:
        seats = self.seating.settled()
        self.household.remember_set_up(self.game.name, seats, self.choices)
        self.begin(seats)

    def _learn(self) -> None:
        self.shell.router.lesson(self.game.name)
