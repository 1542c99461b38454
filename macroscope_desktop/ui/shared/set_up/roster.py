"""The list of who plays."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from macroscope_desktop.controllers.seating import LEVELS, Seating
from macroscope_desktop.storage.profiles import LONGEST_NAME, Player
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit.buttons import Button, Kind
from macroscope_desktop.ui.kit.inputs import Choice, Field
from macroscope_desktop.ui.kit.layouts import STRETCH, Item, Row
from macroscope_desktop.ui.kit.panels import Box, Label, Panel
from macroscope_desktop.ui.kit.screen import Screen
from macroscope_desktop.ui.shared.set_up.looks import LooksSheet
from macroscope_desktop.words import tr


class Roster(Panel):
    """`per_person` makes a further control for a person's row, from their seat's number."""

    def __init__(
        self,
        screen: Screen,
        seating: Seating,
        changed: Callable[[], object],
        per_person: Callable[[int, Player], QWidget] | None,
    ) -> None:
        super().__init__(gap=6)
        self._screen, self._seating = screen, seating
        self._changed, self._per_person = changed, per_person
        self._fill()

    def _fill(self) -> None:
        seating = self._seating
        add = [Button("add-player", tr("Add a player"), "person", partial(self._add, False))]
        if seating.computers:
            add += [Button("add-computer", tr("Add a computer"), "robot", partial(self._add, True))]
        self.column.refill(
            Label(tr("Who is playing?"), theme.LARGE, bold=True),
            *(self._row(seat, player) for seat, player in enumerate(seating.seats)),
            *([] if seating.is_full else [Row(*((button, 1) for button in add), gap=6)]),
            STRETCH,
        )

    def _row(self, seat: int, player: Player) -> Row:
        label = tr("Change who {name} is, and their animal and colour", name=player.name)
        looks = Button(f"looks-{seat}", label, player, partial(self._pick_looks, seat), Kind.BARE)
        label = tr("Take {name} out of the game", name=player.name)
        remove = Button(f"remove-{seat}", label, "cross", partial(self._remove, seat), Kind.BARE)
        if len(self._seating.seats) == self._seating.players[0]:
            remove.refuse(tr("This game cannot be played with fewer."))
        middle = self._computer(seat, player) if player.is_computer else self._person(seat, player)
        return Row(looks, *middle, remove, gap=6)

    def _person(self, seat: int, player: Player) -> list[Item]:
        onward = partial(self._screen.refocus, f"name-{seat + 1}")  # or, after the last, Play
        name = Field(f"name-{seat}", tr("Name"), player.name, longest=LONGEST_NAME, entered=onward)
        name.suggestion = player.name
        name.textEdited.connect(lambda: self._edit(seat, name=name.value))
        return [(name, 1), *([self._per_person(seat, player)] if self._per_person else [])]

    def _computer(self, seat: int, player: Player) -> list[Item]:
        options = [(level, tr(name), None) for level, name in LEVELS.items()]
        levels = Choice(f"level-{seat}", options, player.level, lambda n: self._edit(seat, level=n))
        return [Box(Row(Label(player.name, bold=True, elide=True)), width=84), (levels, 1)]

    def _edit(self, seat: int, **changes: object) -> None:
        self._seating.edit(seat, **changes)
        self._changed()

    def _add(self, computer: bool) -> None:
        self._seating.add(computer=computer)
        self._refill(f"name-{len(self._seating.seats) - 1}")
        if isinstance(field := self.focusWidget(), Field):
            field.selectAll()

    def _remove(self, seat: int) -> None:
        self._seating.remove(seat)
        self._refill("add-player")

    def _pick_looks(self, seat: int) -> None:
        def seat_them(player: Player) -> None:
            self._seating.put(seat, player)
            self._refill(f"looks-{seat}")

        player = self._seating.seats[seat]
        others = () if player.is_computer else self._seating.absent()
        LooksSheet(self._screen.shell, player, seat_them, others).open()

    def _refill(self, focus: str) -> None:
        self._fill()
        self._changed()
        self._screen.refocus(focus)
