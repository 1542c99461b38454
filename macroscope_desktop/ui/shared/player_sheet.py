"""The sheet on which a player's name, animal, colour and age are changed."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from msgspec.structs import replace

from macroscope_desktop.sessions.seating import AGE_NAMES, name_objection, with_animal
from macroscope_desktop.storage.profiles import AGES, ANIMALS, LONGEST_NAME, Age, Player
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.announcements import Audience, announce
from macroscope_desktop.ui.kit.art import Emoji
from macroscope_desktop.ui.kit.buttons import PICTURE_SHARE, Button, Kind
from macroscope_desktop.ui.kit.inputs import Choice, Field
from macroscope_desktop.ui.kit.layouts import STRETCH, Column, Row
from macroscope_desktop.ui.kit.paint import disc, square
from macroscope_desktop.ui.kit.panels import Box, Label, Picture
from macroscope_desktop.ui.kit.screen import Sheet, Shell
from macroscope_desktop.words import tr

AGE_ICONS = {"little": Emoji("1F9F8"), "child": Emoji("1F392"), "grown-up": Emoji("2615")}

_ANIMAL_BUTTON = 92


def warm_animals(ratio: float) -> Iterator[None]:
    """Cache the animals that the sheet offers, one in each step."""
    box = square(0, 0, _ANIMAL_BUTTON * PICTURE_SHARE)
    for _, code in ANIMALS:
        art.warm(box, ratio, partial(art.draw, icon=Emoji(code)))
        yield


class PlayerSheet(Sheet):
    """Edits one player, whose name must differ from the `others`'. Done passes them to `then`."""

    def __init__(
        self,
        shell: Shell,
        player: Player,
        others: Sequence[Player],
        then: Callable[[Player], object],
    ) -> None:
        super().__init__(shell, tr("Who is this?"), "pen", width=1040)
        self._player, self._others, self._then = player, others, then
        self._done = Button("done", tr("Done"), "tick", self._finish, Kind.MAIN)
        self._portrait = Picture(player, 200, grow=True)
        self._name = Field(
            "name", tr("Name"), player.name, longest=LONGEST_NAME, entered=self._done.click
        )
        self._name.suggestion = player.name
        self._name.textEdited.connect(lambda: self._change(name=self._name.value))
        left = Box(Column((self._portrait, 1), self._name), width=280)
        cancel = self.closing("cancel", tr("Cancel"), "cross")
        self.body.add(Row(left, (self._choices(), 1), gap=26), Row(STRETCH, cancel, self._done))
        self._change()
        self.first = self._name

    def _choices(self) -> Column:
        """Build the colours and, for a person, the animals and the ages."""
        player, column = self._player, Column(gap=8)
        animals = [(n, tr(name), Emoji(code)) for n, (name, code) in enumerate(ANIMALS)]
        colours = [
            (n, tr(name), partial(disc, fill=colour, edge=theme.INK))
            for n, (name, colour) in enumerate(theme.PLAYER_COLOURS)
        ]
        ages: list[tuple[Age | None, str, str]] = [
            *((age, tr(AGE_NAMES[age]), AGE_ICONS[age]) for age in AGES),
            (None, tr("Not given"), "minus"),
        ]
        if not player.is_computer:
            grid = partial(Choice[int], kind=Kind.BARE, columns=6, height=_ANIMAL_BUTTON)
            animal = grid("animal", animals, player.animal, self._set_animal)
            column.add(Label(tr("Animal"), bold=True), Row(animal, STRETCH))
        colour = Choice("colour", colours, player.colour, self._set_colour, Kind.BARE)
        column.add(Label(tr("Colour"), bold=True), Row(colour, STRETCH))
        if not player.is_computer:
            age = Choice("age", ages, player.age, lambda age: self._change(age=age))
            column.add(Label(tr("Age, so that the game is fair"), bold=True), age)
        column.add(STRETCH)
        return column

    def _set_animal(self, animal: int) -> None:
        """Change the animal, with a name that was only the old animal's, and announce it."""
        self._player = with_animal(self._player, animal, self._others)
        self._name.setText(self._player.name)
        self._name.suggestion = self._player.name
        self._change()
        announce(self, tr(ANIMALS[animal][0]), Audience.PUBLIC)

    def _set_colour(self, colour: int) -> None:
        self._change(colour=colour)
        announce(self, tr(theme.PLAYER_COLOURS[colour][0]), Audience.PUBLIC)

    def _change(self, **changes: object) -> None:
        """Change fields of the player, and refresh the portrait and Done."""
        self._player = replace(self._player, **changes)
        self._portrait.show_icon(self._player)
        self._done.refuse(name_objection(self._player, self._others))

    def _finish(self) -> None:
        """Close the sheet, and pass on the changed player."""
        self.dismiss()
        self._then(self._player)
