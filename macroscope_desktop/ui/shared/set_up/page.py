"""The set-up screen that every game builds on: the players, the game's choices, and Play."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, Generic, TypeVar

from msgspec import Struct
from msgspec.structs import replace
from PySide6.QtWidgets import QLayout, QWidget

from macroscope_desktop.resources import has_phone_page
from macroscope_desktop.sessions.seating import COMPUTER_LEVELS, LEVELS, Seating
from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.ui.kit.announcements import Audience, announce
from macroscope_desktop.ui.kit.buttons import Button, Kind
from macroscope_desktop.ui.kit.layouts import STRETCH, Item, Row
from macroscope_desktop.ui.kit.panels import Box, Label, Panel
from macroscope_desktop.ui.kit.screen import Page, Shell
from macroscope_desktop.ui.shared.game import load_parts
from macroscope_desktop.ui.shared.phone_button import PhoneButton
from macroscope_desktop.ui.shared.player_sheet import warm_animals
from macroscope_desktop.ui.shared.set_up.player_picker import PerPerson, PlayerPicker
from macroscope_desktop.words import tr

C = TypeVar("C", bound=Struct)

_MOST_ROOM = 1000  # a share that leaves empty only what an upright window has to spare


def option(label: str, *controls: Item) -> Row:
    """Build one line of the choices: its name, and the controls that set it."""
    name = Box(Row(Label(label, bold=True, wrap=True)), width=124)
    return Row(name, *((c, 1) if isinstance(c, QWidget) else c for c in controls), gap=6)


class SetUp(Page, Generic[C]):
    """Chooses the players and `choices`, and remembers both for the next game.

    Subclasses fill the wide panel `options`, and perhaps `foot` beside Play, and call `refresh`.
    Under each seated person lies, with `ages`, a button for their age, or what `per_person` makes.
    With `gentle`, the computers have that level too.
    """

    interruptible = True
    new_game: Callable[[Sequence[Player], C], Any]  # a static method that makes its save

    def __init__(
        self,
        shell: Shell,
        game: str,
        choices: type[C],
        players: range,
        *,
        computers: bool,
        gentle: bool = False,
        ages: bool = False,
        per_person: PerPerson | None = None,
    ) -> None:
        self.game = shell.router.games[game]
        super().__init__(shell, tr("{game}: who is playing?", game=tr(self.game.title)))
        self._question = self.title.text()
        self.choices = self.household.last_choices(game, choices)
        levels = tuple(COMPUTER_LEVELS if gentle else LEVELS) if computers else ()
        self.seating = Seating(self.household, game, players, levels)
        self.picker = PlayerPicker(self, self.seating, self.refresh, per_person, ages=ages)
        self.picker.fill()
        self.options = Panel(gap=8, margin=16)
        self.notes, self.foot = Row(), Row()
        self._play = Button("play", tr("Play"), "play", self.press_play, Kind.MAIN)
        self._asked = False
        ways = (name for name, each in shell.router.games.items() if each.way_of == game)
        if any(map(has_phone_page, (game, *ways))):
            self.bar.add(PhoneButton(shell, Kind.QUIET))
        self.bar.add(Button("rules", tr("Rules"), "book", shell.router.open_rules, Kind.QUIET))
        if self.game.has_lesson:
            self.bar.add(Button("learn", tr("Learn to play"), "learn", self.learn, Kind.QUIET))
        footer = Row((self.foot, 1), Box(Row(self._play), width=250))
        self.foot.addStretch(0)  # keeps Play at the right while the foot is empty
        self.body.add(STRETCH, (self.picker, _MOST_ROOM), self.options, STRETCH, self.notes, footer)

    def show_instead_of_options(self, choices: QLayout) -> None:
        """Lay the game's choices straight on the table, in place of the panel."""
        self.body.insertLayout(self.body.indexOf(self.options), choices, _MOST_ROOM)
        self.body.setStretchFactor(self.picker, 0)
        self.options.hide()

    def set_phones(self, phones: Mapping[str, bool]) -> None:
        """Show who is on a phone: by player's id, whether it is connected."""
        if phones != self.picker.phones:
            self.picker.phones, focused = phones, self.focused_name()
            self.picker.fill()
            self.refresh()
            self.refocus(focused)

    def start_game(self, seats: Sequence[Player]) -> None:
        """Open the table of a new game for these players."""
        self.shell.router.play(self.new_game(seats, self.choices))

    def objection(self) -> str | None:
        """Say why the game cannot start as it is set up, or return None."""
        return self.seats_objection()

    def seats_objection(self) -> str | None:
        """Say why these players cannot start, or return None. The title says so too."""
        return self.seating.objection()

    def refresh(self) -> None:
        """Bring the screen up to date. It runs after any change of players or choices."""
        self._play.refuse(self.objection())
        self.title.setText(self.seats_objection() or self._question)
        if self.isVisible():  # the table's art depends on the players and the choices
            self.shell.preload_again()

    def chooser(self, field: str) -> Callable[[Any], None]:
        """Return a callback for a control, which sets this field of the choices."""
        return lambda value: self.choose(**{field: value})

    def choose(self, **changes: Any) -> None:
        """Change some fields of the choices."""
        self.choices = replace(self.choices, **changes)
        self.refresh()

    def press_play(self) -> None:
        """Remember the players and the choices, and start the game."""
        household, name = self.household, self.game.name
        before = household.last_seats(name) if household.has_choices(name) else ()
        if any(seat.age == "little" and seat not in before for seat in self.seating.seats):
            household.change_settings(read_aloud=True)  # only then, so that it can be turned off
        household.remember_set_up(name, self.seating.seats, self.choices)
        self.start_game(self.seating.seats)

    def learn(self) -> None:
        """Open the game's lesson."""
        self.shell.router.open_lesson(self.game.name)

    def set_in_front(self, in_front: bool) -> None:
        if in_front and not self._asked:
            self._asked = True
            # A child who is seated already would press her animal, and so get up.
            call = self.seats_objection() or tr("All set? Press the yellow button.")
            announce(self, call, Audience.PUBLIC)

    def preload(self) -> Iterator[None]:
        yield from load_parts(self.game.name, "screen", "ending")
        self.shell.sound.preload()
        yield from warm_animals(self.devicePixelRatioF())

    def help_topic(self) -> tuple[str, str]:
        return self.game.name, ""
