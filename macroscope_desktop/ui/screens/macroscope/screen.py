"""The Macroscope table."""

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from macroscope_desktop.sessions.macroscope import Macroscope, Sight, Step, lesson, wording
from macroscope_desktop.sessions.macroscope import commands as do
from macroscope_desktop.sessions.recorder import Mode
from macroscope_desktop.ui.kit.announcements import Audience, announce
from macroscope_desktop.ui.kit.buttons import main_button
from macroscope_desktop.ui.kit.screen import Shell
from macroscope_desktop.ui.kit.toast import show_toast
from macroscope_desktop.ui.screens.macroscope.actions import Actions
from macroscope_desktop.ui.screens.macroscope.board import Board
from macroscope_desktop.ui.shared.table.picture_table import PictureTable

_TOPICS = {
    Step.COVER: "aim",
    Step.ROLL: "turn",
    Step.TURN: "turn",
    Step.LIFT: "score",
    Step.JUDGE: "score",
    Step.SCORED: "score",
    Step.VOID: "all-open",
}


class MacroscopeTable(PictureTable[Macroscope]):
    """Shows a game's sight on the board, and hands what is pressed to its session."""

    def __init__(self, shell: Shell, session: Macroscope) -> None:
        super().__init__(shell, session, session.dealing, session.picture_check)
        self._shown: Sight | None = None
        options = session.sight().table.options
        self._actions = Actions(self)
        self.board = Board(session.seats, options, session.picture, self._actions, shell.sound.play)
        self.board.window_pressed.connect(self._open_window)
        self.board.player_pressed.connect(self._press_animal)
        self.board.offers.chosen.connect(self._choose_picture)
        self.board.device.cover.on_click(self._deal_first_card)
        self.board.roll.action = self._roll
        self.add_board(self.board, self._actions.column)

    def refresh(self) -> None:
        seats, focused = self.session.seats, self.focused_name()
        before, sight = self._shown, self.session.sight()
        self._shown = sight
        if self.session.record.mode is not Mode.REVIEW:
            self.drop_focus()
        self.board.show_sight(sight)
        self.show_round(sight.on_card.round, sight.table.options.rounds)
        who = None if sight.step.revealed or sight.step is Step.WAIT else seats[sight.speaker]
        if self.session.record.mode is Mode.REVIEW:
            self.say(wording.commentary(sight, seats), who)
            return
        self._actions.show_sight(sight)
        for sentence in wording.news(before, sight, seats):
            announce(self, sentence, Audience.PUBLIC)
        typing = self._actions.typing or (sight.typed and sight.step is Step.SAY)
        aloud = "" if sight.step is Step.WAIT else None  # it lasts only a moment
        self.say(wording.prompt(sight, seats, typing=typing), who, aloud=aloud)
        if self.session.record.mode is Mode.LESSON:
            self.show_lesson_hint(lesson.hint(sight))
        self.refocus(focused if focused.startswith("tick-") else "")

    def first_control(self) -> QWidget | None:
        """Return the control for what comes next. It is never one that leaves the table."""
        main, sight = main_button(self), self._shown or self.session.sight()
        picks = [f"hand-{seat}" for seat in sight.next_up] if sight.step is Step.PICK else []
        onward = [main.objectName()] if main else []
        riskless = ["offer-"] if sight.table.options.junior else []
        starts = ("text", "window-", "roll", *picks, *riskless, *onward)
        return self.first_usable(*starts, "pass", "right", "offer-", "tick-")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """A digit moves the focus to a token with that number."""
        if event.text() in tuple("123456"):
            self.shell.show_focus(True)
            self.board.focus_token(int(event.text()))
        else:
            event.ignore()

    def escape(self) -> None:
        if self._actions.typing:
            self._actions.set_typing(False)
        else:
            super().escape()

    def help_topic(self) -> tuple[str, str]:
        sight = self.session.sight()
        if sight.table.options.junior:
            return "macroscope", "junior"
        return "macroscope", _TOPICS.get(sight.step, "challenge")

    def _open_window(self, window: int) -> None:
        """Open a window. Before a junior's roll, a press on a token rolls instead."""
        self._actions.typing = False
        sight = self.session.sight()
        if sight.step is Step.ROLL:
            self._roll()
        else:
            self.act(sight.speaker, do.Open(window))

    def _choose_picture(self, place: int) -> None:
        """Guess the picture on offer in this place, for whoever is to guess."""
        self.act(self.session.sight().speaker, do.Choose(place))

    def _press_animal(self, seat: int) -> None:
        """Pick this challenger, or raise or lower their hand. Failing that, the animal hops."""
        sight, player = self.session.sight(), self.player(seat)
        is_idle = player.is_computer or sight.step is Step.COVER or sight.step.revealed
        # The active player may still challenge an earlier pass.
        is_own_turn = seat == sight.table.turn and sight.hand_objections[seat]
        if sight.step is Step.PICK and seat in sight.next_up:
            self.act(sight.speaker, do.Pick(seat))
        elif not sight.step.revealed and sight.table.windows_to_wait(seat):
            show_toast(self, wording.wait(sight.table, seat, player.name))
        elif is_idle or sight.table.options.junior or is_own_turn:
            self.board.players.plates[seat].animal.hop()
            self.top_bar.repeat()
        else:
            self.act(seat, do.Hand(seat not in sight.hands))

    def _deal_first_card(self) -> None:
        """Deal if the cover card is still in."""
        if self.session.sight().step is Step.COVER:
            self.act(None, do.Deal())

    def _roll(self) -> None:
        """Roll if a person is to, and otherwise show the top line again."""
        sight = self.session.sight()
        if sight.step is Step.ROLL and sight.awaits_person:
            self.act(sight.speaker, do.Roll())
        else:
            show_toast(self, self.prompt.text())


TABLE = MacroscopeTable
