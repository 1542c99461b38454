"""The Probe table."""

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from macroscope_desktop.rules.probe import SQUARES
from macroscope_desktop.sessions.probe import Probe, wording
from macroscope_desktop.sessions.probe.commands import Uncover
from macroscope_desktop.sessions.recorder import Mode
from macroscope_desktop.ui.kit import focus
from macroscope_desktop.ui.kit.buttons import main_button
from macroscope_desktop.ui.kit.layouts import Column
from macroscope_desktop.ui.kit.panels import Box
from macroscope_desktop.ui.kit.screen import Shell
from macroscope_desktop.ui.screens.probe.actions import Actions
from macroscope_desktop.ui.screens.probe.board import Board
from macroscope_desktop.ui.shared.table.picture_table import PictureTable


class ProbeTable(PictureTable[Probe]):
    """The screen on which Probe is played, learnt or reviewed."""

    def __init__(self, shell: Shell, session: Probe) -> None:
        super().__init__(shell, session, session.dealing, session.picture_check)
        playing, corner = session.record.mode is not Mode.REVIEW, Column()
        self._actions = Actions(self, lambda: self.board.grid_area()) if playing else None
        probe = self._probe if playing else None
        self.board: Board = Board(
            session.seats, session.picture, Box(corner), probe, shell.sound.play
        )
        if self._actions:
            self.board.offers.chosen.connect(self._actions.confirm_picture)
            corner.add(self._actions)
        self.add_board(self.board, corner)

    def refresh(self) -> None:
        sight, focused = self.session.sight(), self.focused_name()
        player = self.player(sight.player)
        if self._actions:
            self.drop_focus()
        self.board.show_sight(sight)
        self.show_round(sight.on_card.round, sight.table.options.pictures)
        if not self._actions:
            self.say(wording.commentary(sight, player.name), player)
            return
        self._actions.show_sight(sight)
        name = player.name
        self.say(wording.prompt(sight, name), player, aloud=wording.spoken_prompt(sight, name))
        if self.session.record.mode is Mode.LESSON:
            self.show_lesson_hint(wording.hint(sight))
        if focused == "text" and sight.missed and sight.table.probes_left:  # a letter leads back
            focused = f"square-{(SQUARES // 2, *sight.table.probed)[-1]}"
        stays = not sight.result and focused.startswith(("square-", "offer-", "text"))
        self.refocus(focused if stays else "")

    def first_control(self) -> QWidget | None:
        """Return the control to focus: Next, the middle square, or the way to guess."""
        offered = {control.objectName(): control for control in focus.controls(self.board)}
        table, middle = self.session.sight().table, f"square-{SQUARES // 2}"
        preferred = ("onward", *([middle] if table.probes_left else []), "text", "offer-0")
        return next((offered[name] for name in preferred if name in offered), main_button(self))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Send a typed letter to the guess field, wherever the focus is."""
        field = self._actions.field if self._actions else None
        if field and field.isVisible() and not field.hasFocus() and event.text().isalnum():
            field.setFocus()
            field.insert(event.text())
        else:
            event.ignore()

    def help_topic(self) -> tuple[str, str]:
        sight = self.session.sight()
        if sight.result:
            return "probe", "end" if sight.table.over else "guess"
        if sight.wrong or not sight.table.probes_left or self.shell.sheets:
            return "probe", "guess"
        return "probe", "probe" if sight.table.probed or sight.dealt > 1 else "aim"

    def _probe(self, square: int) -> None:
        """Uncover a square, or say why it cannot be."""
        self.act(self.session.sight().player, Uncover(square))


TABLE = ProbeTable
