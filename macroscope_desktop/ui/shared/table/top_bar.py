"""The strip over every table: the way out, what happens next, the voice, the sound, the rules."""

from collections.abc import Iterable, Iterator
from functools import partial

from PySide6.QtCore import QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QWidget

from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.announcements import Audience, announce
from macroscope_desktop.ui.kit.buttons import Button, Kind
from macroscope_desktop.ui.kit.layouts import Row
from macroscope_desktop.ui.kit.panels import Box, Label, Picture, Policy
from macroscope_desktop.ui.kit.screen import Shell
from macroscope_desktop.ui.shared.read_aloud import ReadAloudButton
from macroscope_desktop.words import tr

_MARGIN, _WHO = 10, 58


def _height() -> int:
    """Return the bar's height in pixels. It is fixed, or the table under it would be redrawn."""
    return theme.px(_WHO) + 2 * theme.px(_MARGIN)


def room_below(screen: QWidget) -> QSizeF:
    """Return the room, in design units, that the bar leaves of a screen for the table."""
    return QSizeF(screen.width(), screen.height() - _height()) * (1 / theme.display.scale)


class _Prompt(Label):
    """The top line, which reports being pressed."""

    pressed = Signal()

    def __init__(self) -> None:
        super().__init__(size=theme.TITLE, bold=True)
        self.setObjectName("prompt")
        self.setSizePolicy(Policy.Ignored, Policy.Ignored)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() is Qt.MouseButton.LeftButton:
            self.pressed.emit()


class TopBar(Box):
    """Shows and announces the top line. Pressing that line, or F2, says it again.

    Give it to a screen's layout before calling `say`. `row` takes further widgets.
    """

    repeat_wanted = Signal()

    def __init__(self, shell: Shell, leave: Button) -> None:
        self.row = Row(margin=_MARGIN)
        super().__init__(self.row)
        self._shell = shell
        self._aloud: str | None = None
        self._who = Picture(None, _WHO)
        self.prompt = _Prompt()
        self.prompt.pressed.connect(self.repeat_wanted)
        self._mute = Button("sound", "", None, kind=Kind.BARE)
        rules = Button("rules", tr("Rules"), "help", shell.router.open_rules, Kind.BARE)
        voice = ReadAloudButton(shell, self.repeat_wanted.emit)
        self.row.add(leave, self._who, (self.prompt, 1), voice, self._mute, rules)
        self._follow_sound()
        shell.household.settings_changed.connect(self._follow_sound)

    def rescale(self) -> None:
        self.setFixedHeight(_height())

    def say(self, text: str, who: art.Icon | None = None, *, aloud: str | None = None) -> None:
        """Put what happens next on the top line, and announce it to everybody if it is new.

        `aloud` is the voice's wording, where the line's would sound wrong.
        """
        is_new, self._aloud = text != self.prompt.text(), aloud
        self.prompt.setText(text)
        self._who.show_icon(who)
        self._who.setVisible(who is not None)
        if is_new:
            if self.isVisible():
                self._shell.toast.hide()  # it was about what came before
            self.repeat()

    def warm(self, icons: Iterable[art.Icon]) -> Iterator[None]:
        """Cache these icons, which may come to stand beside the top line."""
        side = theme.px(_WHO) / theme.display.scale
        for icon in icons:
            art.warm(
                QRectF(0, 0, side, side), self.devicePixelRatioF(), partial(art.draw, icon=icon)
            )
            yield

    def repeat(self) -> None:
        """Announce the top line."""
        announce(self, self.prompt.text(), Audience.PUBLIC, aloud=self._aloud)

    def _follow_sound(self) -> None:
        """Have the sound button offer the opposite of the setting."""
        household = self._shell.household
        self._mute.action = partial(household.change_settings, sound=not household.settings.sound)
        if household.settings.sound:
            self._mute.relabel(tr("Turn the sound off"), "sound")
        else:
            self._mute.relabel(tr("Turn the sound on"), "mute")
