"""A rack to look at, and the screen that hides one."""

from collections.abc import Mapping, Sequence
from functools import partial

from PySide6.QtCore import QEvent, QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QPainter, QPaintEvent, QTouchEvent
from PySide6.QtWidgets import QLabel

from macroscope_desktop.rules.break_the_code.phrases import tile_names
from macroscope_desktop.rules.break_the_code.tiles import LETTERS, Rack, Tile
from macroscope_desktop.sessions.break_the_code import wording
from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.system.timers import one_shot
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.buttons import PRESS_KEYS, Action, Pressable
from macroscope_desktop.ui.kit.paint import disc, inset, painting, rounded_rect, square, write
from macroscope_desktop.ui.kit.panels import Policy
from macroscope_desktop.ui.screens.break_the_code import drawing
from macroscope_desktop.ui.shared.table.guard import is_trackpad_touch
from macroscope_desktop.ui.theme import px
from macroscope_desktop.words import tr, trn

BEAT = 600  # milliseconds for each number of the count-down, in which the others look away
_BEATS = 3
_LEDGE = 18
_KEY_REPEAT_GAP = 25  # milliseconds between the release and the press of a key that repeats


def _paint_rack(
    painter: QPainter, box: QRectF, rack: Sequence[Tile | None], numbers: Mapping[int, int] = {}
) -> None:
    """Paint tiles on a ledge that has the letters of their positions."""
    room = box.adjusted(4, 0, -4, -_LEDGE)
    places = drawing.places(room, len(rack))
    drawing.rack(painter, room, rack)
    for at, number in numbers.items():
        rounded_rect(painter, places[at], theme.LID, corner=places[at].height() * 0.13)
        drawing.glyph(painter, places[at], str(number), places[at].height() * 0.62, theme.INK)
    ledge = QRectF(places[0].bottomLeft(), places[-1].bottomRight()).adjusted(-4, 0, 4, _LEDGE)
    rounded_rect(painter, ledge, theme.BRASS, corner=6)
    for letter, place in zip(LETTERS, places, strict=False):
        below = square(place.center().x(), ledge.center().y(), 18)
        drawing.glyph(painter, below, letter, 16, theme.INK)


class RackView(QLabel):
    """A rack to look at. To a screen reader it is a text with its `label` and its tiles."""

    def __init__(self, height: float, label: str, rack: Sequence[Tile | None] = ()) -> None:
        super().__init__()
        self._height, self._label = height, label
        self._rack: Sequence[Tile | None] = ()
        self._numbers: Mapping[int, int] = {}
        self.setSizePolicy(Policy.Expanding, Policy.Fixed)
        self.show_rack(rack)

    def show_rack(self, rack: Sequence[Tile | None], numbers: Mapping[int, int] = {}) -> None:
        """Show these tiles, with None face down, and by position the `numbers` without a colour."""
        self.setAccessibleName(f"{self._label}: {tile_names(rack) or '?'}")
        if (rack, numbers) != (self._rack, self._numbers):
            self._rack, self._numbers = rack, numbers
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(px(self._height * 3), px(self._height))

    def minimumSizeHint(self) -> QSize:
        return QSize(0, px(self._height / 2))

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._rack:
            with painting(self) as (painter, box):
                _paint_rack(painter, box, self._rack, self._numbers)


class PlayerScreen(Pressable):
    """The screen before a rack. It counts down while a mouse, a finger or a key holds it.

    Letting go before the countdown ends is a tap, however slow.
    """

    countdown_started = Signal()
    countdown_ended = Signal()
    grip_ended = Signal()

    def __init__(self, seat: int, player: Player, size: int, tapped: Action) -> None:
        super().__init__(f"screen-{seat}", "", self._clicked)
        self._player, self._size, self._tapped = player, size, tapped
        self._rack: Rack | None = None
        self._counting = self._gripped = self._was_held = False
        self._beats, self._looks = _BEATS, 0
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._count_one_down)
        self._key_up = one_shot(self, lambda: self._push(False), _KEY_REPEAT_GAP)
        self.pressed.connect(self._start_grip)
        self.released.connect(self._end_grip)
        self.setAttribute(Qt.WidgetAttribute.WA_AcceptTouchEvents)
        self.setSizePolicy(Policy.Expanding, Policy.Expanding)

    def show_rack(self, rack: Rack | None, looks: int, *, counting: bool) -> None:
        """Show a rack, or for None the screen, or while `counting` the warning to look away.

        `looks` is how often the rack has been shown since its player's last move.
        """
        label = tr("{name}'s screen", name=self._player.name)
        told = trn(
            "Opened {n} time since this player's last move",
            "Opened {n} times since this player's last move",
            looks,
        )
        detail = tile_names(rack) if rack else told if looks else ""
        self.setAccessibleName(f"{label}: {detail}" if detail else label)
        self.setToolTip(told if looks else "")
        if (rack, looks, counting) != (self._rack, self._looks, self._counting):
            self._rack, self._looks, self._counting = rack, looks, counting
            self.update()

    def let_go(self) -> None:
        """End the grip without counting it as a tap."""
        self.setDown(False)
        self._end_grip()

    def minimumSizeHint(self) -> QSize:
        return QSize(px(120), px(theme.CONTROL))

    def _start_grip(self) -> None:
        """Start the countdown, unless this screen may not be opened."""
        self._was_held, self._beats = False, _BEATS
        if not self.objection:
            self._gripped = True
            self._timer.start(BEAT)
            self.countdown_started.emit()

    def _count_one_down(self) -> None:
        self._beats -= 1
        self.update()
        if not self._beats:
            self._timer.stop()
            self._was_held = True
            self.countdown_ended.emit()

    def _end_grip(self) -> None:
        """Stop the countdown, and report that the screen was let go."""
        self._timer.stop()
        if self._gripped:
            self._gripped = False
            self.grip_ended.emit()

    def _clicked(self) -> None:
        """Treat a release as a tap, unless the countdown had ended."""
        if not self._was_held:
            self._tapped()

    def _push(self, down: bool) -> None:
        """Act as if the mouse had been pressed or released, for a finger or a key."""
        if down:
            self.setDown(True)
            self._start_grip()
        elif self.isDown():
            self.let_go()
            self._act()

    def event(self, event: QEvent) -> bool:
        """Handle touches directly, since some systems turn a long one into a right click."""
        kind = event.type()
        if not isinstance(event, QTouchEvent):
            return super().event(event)
        if is_trackpad_touch(event):
            pass  # accepted all the same, or Qt would make a click of it
        elif kind == QEvent.Type.TouchCancel:
            self.let_go()
        elif kind != QEvent.Type.TouchUpdate:
            self._push(kind == QEvent.Type.TouchBegin)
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
        """Let go once no repeat has followed: on X11 a held key sends releases too."""
        if event.key() in PRESS_KEYS and not event.isAutoRepeat():
            self._key_up.start()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.let_go()
        super().focusOutEvent(event)

    def draw(self, painter: QPainter, box: QRectF) -> None:
        if self._rack:
            _paint_rack(painter, inset(box, 0, 2), self._rack)
        elif self._counting:
            self._paint_warning(painter, box)
        else:
            key = ("screen", self._player, self._size, self._caption)
            art.sprite(painter, box.translated(0, 3 * self.isDown()), key, self._paint_screen)
            if self._looks:
                self._paint_looks(painter, box)

    @property
    def _caption(self) -> str:
        return "" if self.objection else tr("Hold to peek, press to open")

    def _paint_looks(self, painter: QPainter, box: QRectF) -> None:
        """Paint an eye with the number of looks, in the screen's corner."""
        badge = QRectF(box.right() - 50, 0, 50, 26)
        rounded_rect(painter, badge, theme.CREAM, corner=13, edge=theme.INK, width=2)
        art.draw(painter, square(badge.left() + 16, 13, 20), "eye", theme.INK)
        drawing.glyph(painter, square(badge.right() - 14, 13, 22), str(self._looks), 18, theme.INK)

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
        say(room.adjusted(0, top.height(), 0, 0), wording.only_may_look(self._player), elide=True)

    def _paint_screen(self, painter: QPainter, box: QRectF) -> None:
        colour, face = theme.player_colour(self._player.colour), box.adjusted(0, 0, 0, -4)
        rounded_rect(painter, face, colour, corner=14, edge=colour.darker(140), width=3, lift=4)
        room = inset(face, 8, 6)
        if self._caption:
            height = 22 if room.width() > 260 else 36
            words = QRectF(room.left(), room.bottom() - height, room.width(), height)
            write(painter, words, self._caption, theme.TINY, weight=theme.BOLD)
            room.setBottom(words.top())
        for place in drawing.places(inset(room, 0, 2), self._size):
            rounded_rect(painter, place, colour.darker(118), corner=6)
            drawing.glyph(painter, place, "?", place.height() * 0.55, theme.INK)
