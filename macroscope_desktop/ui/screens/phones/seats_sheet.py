"""The "Use phones" sheet: the code, who is asking, and who is on a phone."""

from functools import partial

from PySide6.QtWidgets import QWidget

from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit.announcements import Audience, announce
from macroscope_desktop.ui.kit.buttons import Button, Kind
from macroscope_desktop.ui.kit.layouts import STRETCH, Column, Grid, Item, Row
from macroscope_desktop.ui.kit.panels import Box, Label, Picture
from macroscope_desktop.ui.kit.screen import Shell
from macroscope_desktop.ui.screens.phones.control import Phones
from macroscope_desktop.ui.screens.phones.invitation import InvitingSheet
from macroscope_desktop.ui.shared.phone_button import phone_state
from macroscope_desktop.words import sentences, tr

_LISTED = 8  # seats; those who have dropped off come first


class SeatsSheet(InvitingSheet):
    """Confirms the phones that ask, one at a time, and takes seats back."""

    def __init__(self, shell: Shell, phones: Phones, *, to_answer: bool = False) -> None:
        super().__init__(shell, phones, tr("Use phones"))
        self._to_answer = to_answer  # it has opened by itself, and closes when nobody is asking
        self._question = ""

    def refresh(self) -> None:
        if self._to_answer and not self.hub.asking:
            self.dismiss()
        else:
            super().refresh()

    def about_to_close(self) -> None:
        super().about_to_close()
        for player in self.hub.asking:
            self.hub.answer(player, yes=False)

    def first_control(self) -> QWidget | None:
        """Keep the focus off "Yes", since it may have come up under somebody's fingers."""
        return self.findChild(Button, "done") if self.hub.asking else super().first_control()

    def details(self) -> list[Item]:
        if self.hub.asking:
            return self._ask(self.hub.asking[0])
        self._question = ""
        steps = tr("Scan the code with the phone’s camera, and press your animal there.")
        seated = sorted(self.hub.seated.items(), key=lambda each: each[1])[:_LISTED]
        rows = [self._seat(player, connected) for player, connected in seated]
        listed = Grid(rows, 1 if len(rows) <= 4 else 2, gap=8)
        return [Label(steps, theme.LARGE, bold=True, wrap=True), listed]

    def buttons(self) -> list[Item]:
        kind = Kind.PLAIN if self.hub.asking else Kind.MAIN
        off = self.closing("turn-off", tr("Turn phones off"), "cross", self.hub.turn_off)
        if (table := self.phones.table()) and not (self.hub.seated or self.hub.asking):
            stay = partial(table.remember_phones, False)
            done = self.closing("done", tr("Play at the computer"), "screen", stay)
        else:
            done = self.closing("done", tr("Done"), "tick", kind=kind)
        if self.shell.screens[-1].interruptible and not self._to_answer:
            send = self.closing(
                "send-photos", tr("Send photos"), "picture", self.shell.router.send_photos
            )
            return [off, send, STRETCH, done]
        return [off, STRETCH, done]

    def _ask(self, player: Player) -> list[Item]:
        """Build the question about one phone. The next one's is under another name and animal."""
        question = tr("Is that {name}’s phone?", name=player.name)
        risk = tr(
            "That phone will see {name}’s secrets. Let {name} check the number!", name=player.name
        )
        risk = risk if self.phones.table() else ""
        if question != self._question:
            self._question = question
            announce(self.shell, sentences(question, risk), Audience.PUBLIC)
        taken = any(other.id == player.id for other in self.hub.seated)
        warning = tr("{name}’s other phone will lose the seat.", name=player.name) if taken else ""
        refuse, big = partial(self.hub.answer, player, yes=False), theme.BIG_CONTROL
        no = Button("not-theirs", tr("No"), "cross", refuse, height=big)
        confirm, kind = partial(self.phones.confirm, player), Kind.PLAIN if risk else Kind.MAIN
        yes = Button("theirs", tr("Yes"), "tick", confirm, kind, height=big)
        words = Column(
            Label(question, theme.TITLE, bold=True, wrap=True, elide=True),
            Label(tr("It shows the number {n}.", n=self.hub.sign_of(player)), theme.LARGE),
            Label(sentences(risk, warning), bold=True, wrap=True, elide=True, colour=theme.BAD),
        )
        return [Row(Picture(player, 190), (words, 1), gap=24), Row((no, 1), (yes, 1))]

    def _seat(self, player: Player, connected: bool) -> QWidget:
        """Build the line of a player on a phone, with the button that takes the seat back."""
        kind = Kind.PLAIN if len(self.hub.seated) <= 4 else Kind.BARE
        take_back = partial(self.hub.take_back, player)
        back = Button(
            f"take-back-{player.id}", tr("Play at the computer"), "screen", take_back, kind
        )
        back.setAccessibleName(f"{player.name}: {back.label}")
        colour = theme.GOOD if connected else theme.BAD
        state = Label(phone_state(connected), theme.SMALL, elide=True, colour=colour)
        words = Column(Label(player.name, bold=True, elide=True), state, gap=0)
        return Box(Row(Picture(player, 56), (words, 1), back))


def call_phones_back(shell: Shell, phones: Phones) -> None:
    """Offer phones over a continued game whose phones have lost their seats.

    They do not come on by themselves, since the computer may be on another network by now.
    """
    if (table := phones.table()) and not table.phones:
        SeatsSheet(shell, phones).open()


def ask_the_table(shell: Shell, phones: Phones) -> None:
    """Open the sheet for a phone that is asking, unless it is open."""
    if not any(isinstance(sheet, SeatsSheet) for sheet in shell.sheets):
        SeatsSheet(shell, phones, to_answer=True).open()
