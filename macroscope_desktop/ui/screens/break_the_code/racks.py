"""A rack to look at, and the screen that hides one."""

from collections.abc import Callable, Sequence
from enum import Enum
from functools import partial

from PySide6.QtCore import QEvent, QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QFocusEvent, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from macroscope_desktop.rules.break_the_code.tiles import Rack, Tile
from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.buttons import PRESS_KEYS, Action, Pressable
from macroscope_desktop.ui.kit.paint import (
    disc,
    focus_ring,
    inset,
    painting,
    rounded_rect,
    square,
    write,
)
from macroscope_desktop.ui.kit.panels import Policy
from macroscope_desktop.ui.screens.break_the_code import drawing, wording
from macroscope_desktop.ui.screens.break_the_code.questions import LETTERS, tile_names
from macroscope_desktop.ui.theme import px
from macroscope_desktop.words import tr

BEAT = 600  # milliseconds for each number of the count-down, in which the others look away
_BEATS = 3
_LEDGE = 18


def _paint_rack(painter: QPainter, box: QRectF, rack: Sequence[Tile | None]) -> None:
    """On a ledge that letters the positions."""
    room = box.adjusted(4, 0, -4, -_LEDGE)
    places = drawing.places(room, len(rack))
    drawing.rack(painter, room, rack)
    ledge = QRectF(places[0].bottomLeft(), places[-1].bottomRight()).adjusted(-4, 0, 4, _LEDGE)
    rounded_rect(painter, ledge, theme.BRASS, corner=6)
    for letter, place in zip(LETTERS, places, strict=False):
        drawing.glyph(
            painter, square(place.center().x(), ledge.center().y(), 18), letter, 16, theme.INK
        )


class RackView(QWidget):
    def __init__(self, *, height: float) -> None:
        super().__init__()
        self._height = height
        self._rack: Sequence[Tile | None] = ()
        self.setSizePolicy(Policy.Expanding, Policy.Fixed)

    def show_rack(self, label: str, rack: Sequence[Tile | None]) -> None:
        self._rack = rack
        self.setAccessibleName(f"{label}: {tile_names(filter(None, rack)) or '?'}")
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(px(self._height * 3), px(self._height))

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._rack:
            with painting(self) as (painter, box):
                _paint_rack(painter, box, self._rack)


class Grip(Enum):
    NONE = "none"
    PRESSED = "pressed"
    HELD = "held"


class PlayerScreen(Pressable):
    """Under a mouse, a finger or a key it counts down, and reports each change of the grip.

    Letting go before the count-down ends is a tap, however slow.
    """

    def __init__(
        self, seat: int, player: Player, size: int, tapped: Action, held: Callable[[Grip], object]
    ) -> None:
        super().__init__(f"screen-{seat}", "", self._clicked)
        self._player, self._size, self._tapped, self._held = player, size, tapped, held
        self._rack: Rack | None = None
        self._grip, self._was_held = Grip.NONE, False
        self._beats = _BEATS
        self._timer = QTimer(self, interval=BEAT)
        self._timer.timeout.connect(self._count)
        self._key_up = QTimer(self, singleShot=True, interval=25)
        self._key_up.timeout.connect(lambda: self._push(False))
        self.pressed.connect(self._press)
        self.released.connect(self._release)
        self.setAttribute(Qt.WidgetAttribute.WA_AcceptTouchEvents)
        self.setSizePolicy(Policy.Expanding, Policy.Expanding)

    def show_rack(self, rack: Rack | None) -> None:
        """None puts the screen up."""
        self._rack = rack
        label = tr("{name}'s screen", name=self._player.name)
        self.setAccessibleName(f"{label}: {tile_names(rack)}" if rack else label)
        self.update()

    def let_go(self) -> None:
        """Without a tap."""
        self.setDown(False)
        self._release()

    def minimumSizeHint(self) -> QSize:
        return QSize(px(120), px(theme.CONTROL))

    def _press(self) -> None:
        self._was_held, self._beats = False, _BEATS
        if not self.objection:
            self._timer.start()
            self._report(Grip.PRESSED)

    def _count(self) -> None:
        self._beats -= 1
        self.update()
        if not self._beats:
            self._timer.stop()
            self._was_held = True
            self._report(Grip.HELD)

    def _release(self) -> None:
        self._timer.stop()
        self._report(Grip.NONE)

    def _report(self, grip: Grip) -> None:
        if grip is not self._grip:
            self._grip = grip
            self._held(grip)

    def _clicked(self) -> None:
        if not self._was_held:
            self._tapped()

    def _push(self, down: bool) -> None:
        if down:
            self.setDown(True)
            self._press()
        elif self.isDown():
            self.let_go()
            self._act()

    def event(self, event: QEvent) -> bool:
        """Touches are taken as they come: some systems turn a long one into a right click."""
        kind = event.type()
        if kind in (QEvent.Type.TouchBegin, QEvent.Type.TouchEnd):
            self._push(kind == QEvent.Type.TouchBegin)
        elif kind == QEvent.Type.TouchCancel:
            self.let_go()
        elif kind != QEvent.Type.TouchUpdate:
            return super().event(event)
        event.accept()
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in PRESS_KEYS:
            event.ignore()
        elif event.isAutoRepeat():
            self._key_up.stop()
        else:
            self._push(True)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        """It counts once no repeat has followed: on X11 the two can look alike."""
        if event.key() in PRESS_KEYS and not event.isAutoRepeat():
            self._key_up.start()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.let_go()
        super().focusOutEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as (painter, box):
            if self._rack:
                _paint_rack(painter, inset(box, 0, 2), self._rack)
            elif self._grip is Grip.PRESSED:
                self._paint_warning(painter, box)
            else:
                key = ("screen", self._player, self._size, self._caption)
                art.sprite(painter, box.translated(0, 3 * self.isDown()), key, self._paint_screen)
            if self.shows_focus:
                focus_ring(painter, box)

    @property
    def _caption(self) -> str:
        return "" if self.objection else tr("Hold to peek, tap to open")

    def _paint_warning(self, painter: QPainter, box: QRectF) -> None:
        rounded_rect(painter, box, theme.BAD, corner=14, edge=theme.CREAM, width=3)
        room = inset(box, 8, 6)
        top = QRectF(room.left(), room.top(), room.width(), room.height() * 0.55)
        side = min(top.height(), top.width() * 0.3)
        number = square(top.left() + side / 2, top.center().y(), side)
        disc(painter, number, theme.CREAM)
        drawing.glyph(painter, number, str(self._beats), side * 0.75, theme.BAD)
        say = partial(write, painter, colour=theme.CREAM, weight=theme.BOLD)
        say(top.adjusted(side + 4, 0, 0, 0), tr("Look away!"), theme.TITLE)
        say(room.adjusted(0, top.height(), 0, 0), wording.only(self._player), elide=True)

    def _paint_screen(self, painter: QPainter, box: QRectF) -> None:
        colour, face = theme.player_colour(self._player.colour), box.adjusted(0, 0, 0, -4)
        rounded_rect(painter, face, colour, corner=14, edge=colour.darker(140), width=3, lift=4)
        room = inset(face, 8, 6)
        if self._caption:
            words = QRectF(room.left(), room.bottom() - 40, room.width(), 40)
            write(painter, words, self._caption, theme.SMALL, weight=theme.BOLD)
            room.setBottom(words.top())
        for place in drawing.places(inset(room, 0, 2), self._size):
            rounded_rect(painter, place, colour.darker(118), corner=6)
            drawing.glyph(painter, place, "?", place.height() * 0.55, theme.INK)
