"""The curtain before a player's screen, and the guard that lets nothing slip through it."""

import shiboken6
from PySide6.QtCore import QEvent, QObject, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QInputEvent, QKeyEvent, QPainter, QPaintEvent, QPointerEvent
from PySide6.QtWidgets import QWidget

from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.buttons import PRESS_KEYS, Action, Button, Kind
from macroscope_desktop.ui.kit.layouts import STRETCH, Column, Row
from macroscope_desktop.ui.kit.paint import CENTRE, painting, rounded_rect
from macroscope_desktop.ui.kit.panels import Box, Label, Panel, Picture, Policy
from macroscope_desktop.ui.screens.break_the_code.cells import grid
from macroscope_desktop.ui.theme import px
from macroscope_desktop.words import tr

BLINK = 500  # milliseconds within which a second press is a repeat
_NEAR = 60
_PRESSES = (
    QEvent.Type.MouseButtonPress,
    QEvent.Type.MouseButtonDblClick,
    QEvent.Type.KeyPress,
    QEvent.Type.TouchBegin,
)


class Curtain(Box):
    """Its buttons lie over the list of answers, where a stray click opens and asks nothing."""

    def __init__(self, player: Player, show: Action, back: Action) -> None:
        self._colour = theme.player_colour(player.colour)
        who = Column(
            Row(STRETCH, Picture(player, 170), STRETCH),
            Label(player.name, theme.HUGE, bold=True, elide=True, align=CENTRE),
            Label(tr("Everybody else, look away!"), theme.TITLE, bold=True, align=CENTRE),
        )
        buttons = Column(
            STRETCH,
            Button("show", tr("Show my tiles"), "eye", show, Kind.MAIN, height=110),
            Button("not-now", tr("Back"), "back", back, height=theme.BIG_CONTROL),
            STRETCH,
        )
        left, right = Box(who), Box(buttons)
        for side in (left, right):
            side.setSizePolicy(Policy.Ignored, Policy.Preferred)
        panel = Panel(Row((left, 2), (right, 1)), margin=26)
        super().__init__(Column(STRETCH, panel, STRETCH, margin=80))

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as (painter, box):
            art.sprite(painter, box, ("curtain", self._colour.rgb()), self._drapes)

    def _drapes(self, painter: QPainter, box: QRectF) -> None:
        for at, fold in enumerate(grid(box, 17, 1)):
            colour = self._colour.darker(112 if at % 2 else 100)
            rounded_rect(
                painter, fold.adjusted(-0.5, -40, 0.5, -10), colour, corner=fold.width() / 2
            )
        painter.fillRect(QRectF(0, 0, box.width(), 14), theme.BRASS)


class Guard(QObject):
    """Once armed, it swallows the run of repeats that follows a press, however long it goes on.

    It also says when the window has lost the focus or has been minimised.
    """

    away = Signal()

    def __init__(self, screen: QWidget) -> None:
        super().__init__(screen)
        self._window = screen.window()
        self._armed = False
        self._last: tuple[int, int | QPointF] = (0, 0)  # when, and which key or where
        self._first: int | None = None
        self._window.installEventFilter(self)

    def watch_input(self) -> None:
        if native := self._window.windowHandle():
            native.installEventFilter(self)

    def arm(self) -> None:
        self._armed = True

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if not shiboken6.isValid(self._window):  # it is being destroyed
            return False
        if watched.isWidgetType():
            minimised = kind == QEvent.Type.WindowStateChange and self._window.isMinimized()
            put_away = kind == QEvent.Type.Hide and event.spontaneous()
            if minimised or put_away or kind == QEvent.Type.WindowDeactivate:
                self.away.emit()
        elif kind in _PRESSES and isinstance(event, QInputEvent):
            repeats = self._repeats(event)
            self._armed = repeats and (self._armed or self._came_in_with(event))
            return self._armed
        return False

    def _came_in_with(self, event: QInputEvent) -> bool:
        """The second half of a double click that began on the screen before this one."""
        return event.type() == QEvent.Type.MouseButtonDblClick and event.timestamp() == self._first

    def _repeats(self, event: QInputEvent) -> bool:
        (then, before), now = self._last, _what(event)
        self._last = (event.timestamp(), now)
        if self._first is None:
            self._first = event.timestamp()
        if isinstance(event, QKeyEvent) and now not in (*PRESS_KEYS, Qt.Key.Key_Escape):
            return False
        if isinstance(now, QPointF) and isinstance(before, QPointF):
            same = (now - before).manhattanLength() < px(_NEAR)
        else:
            same = now == before
        return same and 0 <= event.timestamp() - then < BLINK


def _what(event: QInputEvent) -> int | QPointF:
    if isinstance(event, QPointerEvent) and event.pointCount():
        return event.point(0).position()
    return event.key() if isinstance(event, QKeyEvent) else 0
