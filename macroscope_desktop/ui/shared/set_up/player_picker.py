"""The row of animals in which players are chosen."""

from collections.abc import Callable, Mapping
from functools import partial

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from macroscope_desktop.sessions.seating import AGE_NAMES, COMPUTER_LEVELS, Seating
from macroscope_desktop.storage.profiles import AGES, GENTLE, Player
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.announcements import Audience, announce
from macroscope_desktop.ui.kit.buttons import Button
from macroscope_desktop.ui.kit.layouts import STRETCH, Column, Row
from macroscope_desktop.ui.kit.panels import Box
from macroscope_desktop.ui.kit.screen import Screen
from macroscope_desktop.ui.shared.pick_player import pick_player
from macroscope_desktop.ui.shared.player_sheet import AGE_ICONS, PlayerSheet
from macroscope_desktop.ui.shared.set_up.player_card import (
    AddButton,
    AnimalToggle,
    NameTag,
    PlayerCard,
)
from macroscope_desktop.words import tr

PerPerson = Callable[[int, Player], QWidget]

_TALLEST = 420
_BIRTHDAY_CAKE = art.Emoji("1F382")
_LEVEL_ICONS = {GENTLE: "1F40C", 1: "1F422", 2: "1F407", 3: "1F680"}  # from a snail to a rocket


class PlayerPicker(Box):
    """Shows the seating's candidates. Pressing an animal gives it a seat, or takes that away.

    `per_person` makes a control for a seated person's card, from their seat's number. The other
    controls are named by the candidate's place in the row: `seat-0`, `edit-0`, `level-0`.
    """

    def __init__(
        self,
        screen: Screen,
        seating: Seating,
        changed: Callable[[], object],
        per_person: PerPerson | None,
        *,
        ages: bool,
    ) -> None:
        self._row = Row(gap=8)
        super().__init__(self._row)
        self._screen, self._seating = screen, seating
        self._changed, self._per_person = changed, self._age_button if ages else per_person
        self._animals: dict[str, AnimalToggle] = {}
        self.phones: Mapping[str, bool] = {}  # by player's id: whether it is connected

    def rescale(self) -> None:
        self.setMaximumHeight(theme.px(_TALLEST))

    def fill(self) -> None:
        """Build the cards anew from the seating."""
        self._animals = {}
        cards = [(self._new_card(*each), 100) for each in enumerate(self._seating.candidates)]
        self._row.refill(STRETCH, *cards, self._add_buttons(), STRETCH)

    def _age_button(self, _seat: int, player: Player) -> Button:
        """Make a button that steps through the ages."""
        name = f"age-{self._seating.candidates.index(player)}"
        after = AGES[(AGES.index(player.age) + 1) % len(AGES) if player.age else 0]
        step = partial(self._update, replace(player, age=after), name, tr(AGE_NAMES[after]))
        if not player.age:
            return Button(name, tr("Age?"), _BIRTHDAY_CAKE, step, rapid=True)
        return Button(name, tr(AGE_NAMES[player.age]), AGE_ICONS[player.age], step, rapid=True)

    def _new_card(self, place: int, player: Player) -> PlayerCard:
        """Make the card of the candidate in this place of the row."""
        seated = self._seating.is_seated(player)
        animal = AnimalToggle(f"seat-{place}", player, seated, partial(self._toggle, player))
        animal.refuse(None if seated else self._seating.why_full())
        if player.id in self.phones:
            animal.show_phone(self.phones[player.id])
        self._animals[player.id] = animal
        tag = NameTag(f"edit-{place}", player, seated, partial(self._edit, place, player))
        control = self._card_control(place, player) if seated else None
        has_room = bool(self._per_person or self._seating.levels)
        return PlayerCard(animal, tag, control, has_room=has_room)

    def _card_control(self, place: int, player: Player) -> QWidget | None:
        """Make what lies under a seated player: a computer's level, or the game's own control."""
        if player.is_computer:
            return self._level_button(f"level-{place}", player)
        seat = self._seating.seats.index(player)
        return self._per_person(seat, player) if self._per_person else None

    def _level_button(self, name: str, player: Player) -> Button:
        """Make a button that steps through a computer's levels."""
        levels = self._seating.levels
        after = levels[(levels.index(player.level) + 1) % len(levels)]
        step = partial(self._update, replace(player, level=after), name, tr(COMPUTER_LEVELS[after]))
        icon = art.Emoji(_LEVEL_ICONS[player.level])
        return Button(name, tr(COMPUTER_LEVELS[player.level]), icon, step, rapid=True)

    def _add_buttons(self) -> Column:
        """Make the buttons that add a person and, if the game has them, a computer."""
        buttons = [AddButton("add-player", tr("Add a player"), "person", self._add_person)]
        if self._seating.levels:
            add = partial(self._add, computer=True)
            buttons.append(AddButton("add-computer", tr("Add a computer"), "robots/robo", add))
        for button in buttons:
            button.refuse(self._seating.why_full())
        return Column(STRETCH, *buttons, STRETCH, gap=2)

    def _toggle(self, player: Player) -> None:
        """Seat a player, or take their seat away."""
        if self._seating.is_seated(player):
            self._seating.unseat(player)
            said = tr("{name} is not playing.", name=player.name)
            self._refresh(self._animals[player.id].objectName(), said)
        else:
            self._seat(player)

    def _add_person(self) -> None:
        """Seat somebody new, or first offer the family members for whom the row has no room."""
        add = partial(self._add, computer=False)
        if others := {player: player.name for player in self._seating.not_offered()}:
            pick_player(self._screen.shell, tr("Who is joining?"), "", others, self._seat, add)
        else:
            add()

    def _add(self, *, computer: bool) -> None:
        """Seat a new computer, or a new person."""
        self._seat(self._seating.add(computer=computer))

    def _seat(self, player: Player) -> None:
        """Seat a player, announce it, and let their animal spring up."""
        self._seating.seat(player)
        place = self._seating.candidates.index(player)
        self._refresh(f"seat-{place}", tr("{name} is playing.", name=player.name))
        self._animals[player.id].pop()

    def _edit(self, place: int, player: Player) -> None:
        """Open the sheet that changes a player's name, animal, colour and age."""

        def keep(edited: Player) -> None:
            if not self._seating.why_full():
                self._seating.seat(player)  # whoever is named here is meant to play
            self._update(edited, f"edit-{place}", edited.name)

        PlayerSheet(self._screen.shell, player, self._seating.everybody, keep).open()

    def _update(self, player: Player, focus: str, said: str) -> None:
        """Store a changed player, and refresh the row."""
        self._seating.update(player)
        self._refresh(focus, said)

    def _refresh(self, focus: str, said: str) -> None:
        """Rebuild the row, announce `said`, and focus the control named `focus`."""
        self._screen.drop_focus()
        self.fill()
        announce(self, said, Audience.PUBLIC)
        self._changed()
        self._screen.refocus(focus)
