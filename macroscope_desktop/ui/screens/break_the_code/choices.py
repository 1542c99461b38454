"""Setting up a game of Break the Code."""

from PySide6.QtWidgets import QWidget

from macroscope_desktop.rules.break_the_code import GAME
from macroscope_desktop.sessions.break_the_code.set_up import Assistant, Choices, new_game
from macroscope_desktop.sessions.break_the_code.wording import aim
from macroscope_desktop.storage.profiles import AGES, Player
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit.buttons import Button, Kind, Toggle
from macroscope_desktop.ui.kit.inputs import Choice
from macroscope_desktop.ui.kit.layouts import STRETCH, Column, Row
from macroscope_desktop.ui.kit.panels import Label, Picture
from macroscope_desktop.ui.kit.screen import Shell
from macroscope_desktop.ui.screens.break_the_code.puzzles.first_steps.path import first_steps_button
from macroscope_desktop.ui.shared.set_up import SetUp, option
from macroscope_desktop.words import tr, tr_noop

_ASSISTANTS = {
    Assistant.OFF: (tr_noop("No help"), "person", tr_noop("You work it all out yourself.")),
    Assistant.OUTRIGHT: (
        tr_noop("Easy marks"),
        "tick",
        tr_noop("Marks only what an answer says outright."),
    ),
    Assistant.NOTES: (
        tr_noop("Auto notes"),
        "pen",
        tr_noop("Crosses out what is impossible, and counts the codes left."),
    ),
    Assistant.COACH: (tr_noop("Coach"), "star", tr_noop("Also suggests a card, and says why.")),
}


class CodeSetUp(SetUp[Choices]):
    """Chooses the players, who starts, screen or paper, and each person's help."""

    new_game = staticmethod(new_game)

    def __init__(self, shell: Shell) -> None:
        super().__init__(
            shell, GAME.name, Choices, GAME.players, computers=True, per_person=self._assistant
        )
        self._aim = Label(wrap=True)
        self._starters = Row(gap=6)
        pads = (("screen", tr("On screen"), "screen"), ("paper", tr("On paper"), "print"))
        where = "paper" if self.choices.paper else "screen"
        pad = Choice("on", pads, where, lambda on: self.choose(paper=on == "paper"))
        self._about_pads = Label(size=theme.SMALL, wrap=True)
        game = Column(
            self._aim,
            option(tr("Who starts?"), (self._starters, 1)),
            option(tr("Memo pads"), pad),
            self._about_pads,
            STRETCH,
            gap=8,
        )
        helps = Column(
            Label(tr("Press the button under a name to change their help."), bold=True, wrap=True),
            *(
                Row(Picture(icon, 30), option(tr(name), Label(tr(what), theme.SMALL, wrap=True)))
                for name, icon, what in _ASSISTANTS.values()
            ),
            STRETCH,
            gap=4,
        )
        self.options.column.add(Row((game, 1), (helps, 1), gap=32))
        about_steps = Label(tr("New to this? Start with small puzzles."), bold=True)
        self.foot.insertLayout(0, Row(first_steps_button(shell, self._people), about_steps))
        self.refresh()

    def refresh(self) -> None:
        seats, focused = self.seating.seats, self.focused_name()
        if self.choices.first not in (None, *range(len(seats))):
            self.choose(first=None)
        self._aim.setText(aim(max(2, len(seats))))
        self._about_pads.setText(self._how_to_share())
        for button in self.picker.findChildren(Button):
            if button.objectName().startswith("assistant-"):
                button.refuse(tr("There is no help on paper.") if self.choices.paper else None)
        self._starters.refill((self._starter(None), 1), *map(self._starter, range(len(seats))))
        if focused.startswith("first-"):
            self.refocus(focused)
        super().refresh()

    def _how_to_share(self) -> str:
        """Word where the players keep their secrets."""
        if self.choices.paper:
            return tr("Everybody thinks at once, on printed sheets and without help.")
        people = self._people()
        if people and all(player.id in self.picker.phones for player in people):
            return tr("Your tiles and your memo pad are on your phone.")
        if len(people) < 2:
            is_alone = people and len(self.seating.seats) > 1
            return tr("Your tiles and your memo pad stay open on the screen.") if is_alone else ""
        return tr("You take turns at the screen, while the others look away.")

    def _people(self) -> list[Player]:
        """Return the seated people, the youngest first."""
        people = (player for player in self.seating.seats if not player.is_computer)
        return sorted(people, key=lambda player: (*AGES, None).index(player.age))

    def _starter(self, seat: int | None) -> Toggle:
        """Make the toggle that lets a seat start, or for None leaves it to chance."""
        chosen, pick = self.choices.first == seat, lambda _on: self.choose(first=seat)
        if seat is None:
            return Toggle("first-chance", tr("Chance"), "dice", chosen, pick)
        player = self.seating.seats[seat]
        label = tr("{name} starts", name=player.name)
        return Toggle(f"first-{seat}", label, player, chosen, pick, Kind.BARE)

    def _assistant(self, seat: int, player: Player) -> QWidget:
        """Make the button under a person's name, which steps through the levels of help."""

        def show() -> None:
            name, icon, what = _ASSISTANTS[self.choices.assistant(player)]
            button.relabel(tr(name), icon)
            button.setAccessibleDescription(tr(what))

        def change() -> None:
            levels = list(_ASSISTANTS)
            after = levels[(levels.index(self.choices.assistant(player)) + 1) % len(levels)]
            self.choose(assistants=self.choices.assistants | {player.id: after})
            show()

        button = Button(f"assistant-{seat}", "", None, change, rapid=True)
        show()
        return button


SET_UP = CodeSetUp
