"""The table of All at once."""

from functools import partial

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from macroscope_desktop.sessions.all_at_once import commands as do
from macroscope_desktop.sessions.all_at_once import wording
from macroscope_desktop.sessions.all_at_once.session import AllAtOnce
from macroscope_desktop.sessions.all_at_once.sight import Sight, Step
from macroscope_desktop.sessions.recorder import Mode
from macroscope_desktop.ui.kit.announcements import Audience, announce
from macroscope_desktop.ui.kit.buttons import main_button
from macroscope_desktop.ui.kit.screen import Shell
from macroscope_desktop.ui.kit.toast import show_toast
from macroscope_desktop.ui.shared.all_at_once.actions import Actions
from macroscope_desktop.ui.shared.all_at_once.board import Board
from macroscope_desktop.ui.shared.table.guard import Guard
from macroscope_desktop.ui.shared.table.picture_table import PictureTable

_SLOW_DOUBLE_CLICK = 900  # milliseconds


class AllAtOnceTable(PictureTable[AllAtOnce]):
    """Shows the table's sight, and gives the commands of the people who are `here`."""

    def __init__(self, shell: Shell, session: AllAtOnce, board: type[Board] = Board) -> None:
        super().__init__(shell, session, session.dealing, session.picture_check)
        self._shown: Sight | None = None
        self._moment: object = None  # what a press would mean, and for whom
        self._reminder = ""  # as last announced
        self.guard, self.actions_box = Guard(self, _SLOW_DOUBLE_CLICK), Actions(self)
        self.board = board(session, self.actions_box, shell.sound.play)
        self.board.window_pressed.connect(self._open_window)
        self.board.player_pressed.connect(self._press_animal)
        self.board.offers.chosen.connect(self._choose_picture)
        self.board.hurry.action = self._turn_a_guess
        self.board.device.cover.on_click(self._deal_first_card)
        for seat, button in enumerate(self.board.overrules):
            button.action = partial(self._overrule, seat)
        session.concluded.connect(self._conclude_if_in_front, Qt.ConnectionType.QueuedConnection)
        self.add_board(self.board, self.actions_box.column)

    @property
    def here(self) -> list[int]:
        """The people who play at this screen, and not on a phone."""
        people = (seat for seat, player in enumerate(self.session.seats) if not player.is_computer)
        return [seat for seat in people if seat not in self.phones]

    def refresh(self) -> None:
        seats, mode = self.session.seats, self.session.record.mode
        before, sight = self._shown, self.session.sight()
        self._shown = sight
        is_live, focused = mode is not Mode.REVIEW, self.focused_name()
        here = self.here if is_live else ()
        line = wording.prompt(sight, seats, here) if is_live else wording.commentary(sight, seats)
        moment = (sight.step, line.about, sight.hands, sight.table.answers, sight.gains)
        if is_live and moment != self._moment:
            self._moment = moment
            self.guard.arm()
        self.board.players.phones = self.phones
        self.board.show_sight(sight, here, line.about)
        self.show_round(sight.on_card.round, sight.table.options.rounds)
        for sentence in wording.news(before, sight, seats) if is_live else ():
            announce(self, sentence, Audience.PUBLIC)
        is_new_card = is_live and len(sight.table.opened) < 2 and not sight.table.answers
        self.say(line.text, seats[line.about[0]] if len(line.about) == 1 else None)
        reminder = wording.reminder(sight, seats, here) if is_new_card else ""
        if reminder and reminder != self._reminder:
            announce(self, reminder, Audience.PUBLIC)
        self._reminder = reminder
        if mode is Mode.LESSON:
            self.show_lesson_hint(wording.lesson_hint(sight))
        if is_live:
            self.actions_box.show_sight(sight, here)
            # A focus that stayed on a picture would show which was chosen.
            stays = before and before.hands == sight.hands and not focused.startswith("offer-")
            self.refocus(focused if stays and sight.step is Step.PLAY else "")

    def set_in_front(self, in_front: bool) -> None:
        super().set_in_front(in_front)
        self.guard.watch_input()

    def first_control(self) -> QWidget | None:
        """Return the control for what comes next. It is never one that leaves the table."""
        main = main_button(self)
        onward = [main.objectName()] if main else []
        opened = self.session.sight().table.opened
        last = self.board.tokens[opened[-1]] if opened else None
        return (
            self.first_usable("text", *onward, "right")
            or self.first_usable("window-", near=last)
            or self.first_usable("hand-")
        )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """A digit presses the animal in that seat. A letter begins a lone player's guess."""
        text, sight = "" if event.isAutoRepeat() else event.text(), self.session.sight()
        here, may_begin = self.here, set(sight.table.waiting) - set(sight.hands)
        if text in tuple("12345678"[: len(self.session.seats)]):
            self._press_animal(int(text) - 1)
        elif text.isalpha() and len(here) == 1 and here[0] in may_begin:
            if self.act(here[0], do.Hand(True)):
                QCoreApplication.sendEvent(self.focusWidget(), event)
        else:
            event.ignore()

    def escape(self) -> None:
        if (seat := self.session.sight().answering(self.here)) is not None:
            self.act(seat, do.Hand(False))
        else:
            super().escape()

    def help_topic(self) -> tuple[str, str]:
        sight = self.session.sight()
        in_play = "by-picture" if sight.offers else "lock-in" if sight.table.opened else "aim"
        return self.session.record.game.name, "score" if sight.step.revealed else in_play

    def _overrule(self, seat: int) -> None:
        if said := self.session.sight().guess_of(seat):
            self.act(None, do.Overrule(seat, not said.right))

    def _conclude_if_in_front(self) -> None:
        if self.shell.layer is self:
            self.conclude()

    def _open_window(self, window: int) -> None:
        self.act(self.session.sight().table.turn, do.Open(window))

    def _choose_picture(self, place: int) -> None:
        """Lock in the picture in this place, for whoever is to pick."""
        picker = self.session.sight().picker(self.session.seats, self.here)
        self.act(picker, do.Choose(self.board.places[place]))

    def _press_animal(self, seat: int) -> None:
        """Let a player answer, in place of another or of their own fresh answer."""
        sight = self.session.sight()
        before, is_here = sight.answering(self.here), seat in self.here
        if self.session.record.mode is Mode.REVIEW:
            return
        if is_here and seat in sight.may_take_back:
            self.act(seat, do.TakeBack())
        elif not (is_here and seat in sight.table.waiting):
            self._nudge(sight, seat)
            return
        if (seat == before or self.act(seat, do.Hand(True))) and before is not None:
            self.act(before, do.Hand(False))

    def _nudge(self, sight: Sight, seat: int) -> None:
        """Let an animal that cannot answer hop, and say why or else repeat the top line."""
        self.board.players.plates[seat].animal.hop()
        if sight.has_answered(seat) and seat in self.here and sight.step in (Step.PLAY, Step.READY):
            show_toast(self, wording.too_late())
        else:
            self.top_bar.repeat()

    def _turn_a_guess(self) -> None:
        """Go on with the reveal, if the guesses that were pressed are waiting for that."""
        sight = self.session.sight()
        if sight.step in (Step.READY, Step.SHOW) and not sight.speakers:
            self.act(None, do.Reveal())

    def _deal_first_card(self) -> None:
        """Deal if the cover card is still in."""
        if self.session.sight().step is Step.COVER:
            self.act(None, do.Deal())
