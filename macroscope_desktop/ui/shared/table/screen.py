"""A game on the table, under the one line that says what happens next."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, Generic, TypeVar

from macroscope_desktop.resources import has_phone_page
from macroscope_desktop.sessions.commands import Command
from macroscope_desktop.sessions.recorder import Mode
from macroscope_desktop.sessions.session import Session
from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.ui.kit.announcements import Audience, announce
from macroscope_desktop.ui.kit.buttons import Button, Kind
from macroscope_desktop.ui.kit.layouts import Column, Row, finish_layout
from macroscope_desktop.ui.kit.panels import Box, Label, Panel, Picture, Policy
from macroscope_desktop.ui.kit.scene import warm_and_delete
from macroscope_desktop.ui.kit.screen import Screen, Shell
from macroscope_desktop.ui.kit.toast import show_toast
from macroscope_desktop.ui.shared.phone_button import PhoneButton
from macroscope_desktop.ui.shared.table.podium import Rays
from macroscope_desktop.ui.shared.table.top_bar import TopBar
from macroscope_desktop.words import Refusal, tr

G = TypeVar("G", bound=Session[Any, Any, Any])


class TableScreen(Screen, Generic[G]):
    """A screen that shows a session under the top bar.

    Subclasses fill `body`, and draw the session in `refresh`, which follows every change.
    """

    is_game = True

    def __init__(self, shell: Shell, session: G) -> None:
        super().__init__(shell)
        self.session = session
        self.starts_afresh = session.record.mode is Mode.PLAY
        session.setParent(self)
        session.changed.connect(self.refresh)
        session.changed.connect(self._preload_if_over)
        session.changed.connect(finish_layout)  # so that the change is painted in one frame
        shell.voice.speaking_changed.connect(session.computers.set_narrating)
        label, icon = (tr("Home"), "home") if self.starts_afresh else (tr("Back"), "back")
        leave = Button("leave", label, icon, self.leave, Kind.BARE)
        self.top_bar = TopBar(shell, leave)
        self.top_bar.repeat_wanted.connect(self.repeat)
        self.bar, self.prompt = self.top_bar.row, self.top_bar.prompt
        self.say = self.top_bar.say
        self.phones: Mapping[int, bool] = {}  # the seats on a phone, and whether it is connected
        self._phone_button: PhoneButton | None = None
        if self.starts_afresh and has_phone_page(session.record.game.name):
            self._phone_button = PhoneButton(shell, Kind.BARE)
            self.bar.insertWidget(self.bar.indexOf(self.prompt) + 1, self._phone_button)
        self._hint = Label(bold=True)
        self._hint.setSizePolicy(Policy.Ignored, Policy.Ignored)
        strip = Panel(Row(Picture("learn", 40, 52), (self._hint, 1)), margin=8)
        self._coach = Box(Row(Picture(None, 10), (strip, 1), Picture(None, 10), gap=0))
        self.body = Column()
        self.setLayout(Column(self.top_bar, self._coach, (self.body, 1), gap=0))
        self._coach.hide()

    def refresh(self) -> None:
        """Show the session as it is now."""
        raise NotImplementedError

    def set_phones(self, phones: Mapping[int, bool]) -> None:
        """Take note of who is on a phone, and redraw. Nobody acts for those seats here."""
        if phones != self.phones and self._phone_button:
            self.phones = phones
            self._phone_button.show_phones(phones.values())
            self.remember_phones(bool(phones))
            self.refresh()

    def remember_phones(self, are_used: bool) -> None:
        """Store whether this game is to ask for its phones when it is continued."""
        own, before = self.session.record.id, self.household.settings.games_on_phones
        if are_used != (own in before):
            games = (*before[-9:], own) if are_used else tuple(g for g in before if g != own)
            self.household.change_settings(games_on_phones=games)

    def preload(self) -> Iterator[None]:
        self.shell.sound.preload()
        yield from self.top_bar.warm(self.session.seats)
        if self.session.record.over:
            yield from warm_and_delete(self, Rays())

    def _preload_if_over(self) -> None:
        """Preload again for the winner's screen, whose art is too large to hold all game long."""
        if self.session.record.over and self.isVisible():
            self.shell.preload_again()

    def show_lesson_hint(self, hint: str) -> None:
        """Show and announce a lesson's further line of explanation. An empty one hides it."""
        if hint and hint != self._hint.text():
            announce(self, hint, Audience.PUBLIC)
        self._hint.setText(hint)
        self._coach.setVisible(bool(hint))

    def repeat(self) -> None:
        self.top_bar.repeat()
        if hint := self._hint.text():
            announce(self, hint, Audience.PUBLIC)

    def attempt(self, move: Callable[[], object]) -> bool:
        """Make a move and return True, or show why it was refused and return False."""
        try:
            move()
        except Refusal as why:
            show_toast(self, str(why))
            return False
        return True

    def act(self, seat: int | None, command: Command) -> bool:
        """Give a seat's command and return True, or show why it was refused and return False."""
        return self.attempt(lambda: self.session.act(seat, command))

    def player(self, seat: int) -> Player:
        """Return who sits in a seat."""
        return self.session.seats[seat]

    def conclude(self) -> None:
        """Go from a finished game to its winner's screen, or back from a lesson."""
        if self.session.record.mode is Mode.PLAY:
            self.shell.router.finish(self.session)
        else:
            self.shell.back()

    def leave(self) -> None:
        """Close the table, and file the game if it is over."""
        self.session.record.finish()
        self.shell.back()

    def escape(self) -> None:
        self.leave()

    def set_in_front(self, in_front: bool) -> None:
        self.session.computers.set_paused(not in_front)

    def about_to_close(self) -> None:
        self.session.computers.set_paused(True)
