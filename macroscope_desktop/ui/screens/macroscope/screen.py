"""The Macroscope table."""

from functools import partial

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from macroscope_desktop.controllers.macroscope import Macroscope, Step
from macroscope_desktop.controllers.session import Mode
from macroscope_desktop.ui.kit import focus
from macroscope_desktop.ui.kit.buttons import Pressable, main_button
from macroscope_desktop.ui.kit.inputs import Field
from macroscope_desktop.ui.kit.layouts import STRETCH
from macroscope_desktop.ui.kit.screen import Shell
from macroscope_desktop.ui.kit.stage import Hotspot
from macroscope_desktop.ui.kit.toast import show_toast
from macroscope_desktop.ui.screens.macroscope import wording
from macroscope_desktop.ui.screens.macroscope.actions import Actions
from macroscope_desktop.ui.screens.macroscope.board import Board
from macroscope_desktop.ui.shared.table.review import ReviewBar
from macroscope_desktop.ui.shared.table.screen import TableScreen

_TOPICS = {
    Step.COVER: "aim",
    Step.ROLL: "turn",
    Step.TURN: "turn",
    Step.LIFT: "score",
    Step.JUDGE: "score",
    Step.SCORED: "score",
    Step.VOID: "all-open",
}


class MacroscopeTable(TableScreen[Macroscope]):
    def __init__(self, shell: Shell, session: Macroscope) -> None:
        super().__init__(shell, session)
        self._dealt = 0
        self._actions = Actions(self)
        self.board = Board(session.seats, session, self._actions, self._open, shell.sound.play)
        self.body.add(self.board)
        session.picture_drawn.connect(self.board.show_new_pixels)
        self.board.device.pizza.on_click(partial(self._press, "deal"))
        for die in self.board.dice:
            die.on_click(partial(self._press, "roll"))
        if session.mode is Mode.REVIEW:
            self._actions.column.add(STRETCH, ReviewBar(session))
        else:
            if session.judged_by_app and session.mode is Mode.PLAY:
                session.warm_up()
            self.refresh()

    def refresh(self) -> None:
        session, sight, focused = self.session, self.session.sight(), self.focused_name()
        if sight.dealt != self._dealt:
            self._dealt = sight.dealt
            self.shell.scene_changed()
        self.board.show_sight(sight, mine=self._actions.is_mine(sight))
        who = None if sight.step.revealed or sight.step is Step.WAIT else self.player(sight.speaker)
        if session.mode is Mode.REVIEW:
            self.say(wording.commentary(sight, session.seats), who)
            return
        self._actions.offer(sight)
        typing = self._actions.typing or (session.typed and sight.step is Step.SAY)
        self.say(wording.prompt(sight, session.seats, typing=typing), who)
        if session.mode is Mode.LESSON:
            self.coach(wording.hint(sight, session.seats))
        self.refocus(focused if focused.startswith(("hand-", "tick-")) else "")

    def first_control(self) -> QWidget | None:
        """The field, a glowing token, or the main button. Never one that leaves the table."""
        offered = list(focus.controls(self.board))
        live = [c for c in offered if isinstance(c, Pressable) and not c.objection]
        fields = (c for c in offered if isinstance(c, Field))
        tokens = (c for c in live if isinstance(c, Hotspot))
        main = (c for c in live if c is main_button(self))
        safest = (c for c in live if c.objectName() in ("pass", "right"))
        others = (c for c in live if c.objectName() not in ("undo", "turn"))
        return next(iter((*fields, *tokens, *main, *safest, *others)), None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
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
        return "macroscope", _TOPICS.get(self.session.sight().step, "challenge")

    def _open(self, window: int) -> None:
        self._actions.typing = False
        self.attempt(partial(self.session.open, window))

    def _press(self, name: str) -> None:
        """A piece stands in for its button."""
        buttons = (c for c in focus.controls(self._actions) if isinstance(c, Pressable))
        if button := next((b for b in buttons if b.objectName() == name), None):
            button.click()
        else:
            show_toast(self, self.prompt.text())
