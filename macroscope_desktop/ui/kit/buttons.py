"""Everything that is pressed."""

from collections.abc import Callable
from enum import Enum

from PySide6 import QtGui
from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art, paint
from macroscope_desktop.ui.kit.paint import CENTRE, LEFT, inset, square, text_size, write
from macroscope_desktop.ui.kit.panels import Policy, ink_for, on_cream
from macroscope_desktop.ui.kit.toast import show_toast
from macroscope_desktop.ui.theme import display, px

Action = Callable[[], object]

PRESS_KEYS = (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter)
PICTURE_SHARE = 0.7  # of a button's height, which a picture on it takes


class Pressable(QAbstractButton):
    """A button whose subclasses `draw` it. `name` is for tests, and `label` for people.

    The second half of a double click, and a held key, do nothing: they would press whatever
    has taken the first one's place. With `rapid`, as on a counter, they count.
    """

    corner: float = theme.CORNER  # of its focus ring
    is_secret = False  # whether the voice must not tell that it has been reached or pressed

    def __init__(self, name: str, label: str, action: Action | None, *, rapid: bool = False):
        super().__init__()
        self.action = action
        self.objection = ""
        self._rapid = rapid
        self._is_setting_state = False
        self.setObjectName(name)
        self.setAccessibleName(label)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(self._act)

    def refuse(self, objection: str | None) -> None:
        """Make the button look spent and say `objection` when pressed. None makes it work again."""
        if self.objection != (objection or ""):
            self.objection = objection or ""
            self.setAccessibleDescription(self.objection)
            self.update()

    @property
    def shows_focus(self) -> bool:
        """Whether to draw the focus ring: it has the focus, and the keyboard is in use."""
        return display.keyboard and self.hasFocus()

    def draw(self, painter: QPainter, box: QRectF) -> None:
        """Draw its look into `box`, in design units."""

    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.painting(self) as (painter, box):
            self.draw(painter, box)
            if self.shows_focus:
                paint.focus_ring(painter, box, self.corner)

    def _act(self) -> None:
        """Run the action, or show the objection if there is one."""
        if self.objection:
            show_toast(self, self.objection)
        elif self.action:
            self.action()

    def _click_if_toggled_from_outside(self, checked: bool) -> None:
        """Turn a screen reader's "toggle", which only flips the tick, into a real press."""
        if not self._is_setting_state:
            self.setChecked(not checked)
            self.click()

    def setCheckable(self, checkable: bool) -> None:
        if checkable and not self.isCheckable():
            self.toggled.connect(self._click_if_toggled_from_outside)
        super().setCheckable(checkable)

    def setChecked(self, checked: bool) -> None:
        self._is_setting_state = True
        super().setChecked(checked)
        self._is_setting_state = False

    def nextCheckState(self) -> None:
        if not self.objection:
            self.setChecked(not self.isChecked())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        """Click as Qt would, but without first painting a frame of the risen button."""
        is_click = self.isDown() and self.hitButton(event.position().toPoint())
        if not is_click or event.button() is not Qt.MouseButton.LeftButton:
            super().mouseReleaseEvent(event)
            return
        self.setDown(False)
        super().mouseReleaseEvent(event)
        event.accept()
        self.released.emit()
        self.nextCheckState()
        self.clicked.emit()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self._rapid:
            self.mousePressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in PRESS_KEYS:
            event.ignore()
        elif self._rapid or not event.isAutoRepeat():
            self.click()

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        event.ignore()


class Kind(Enum):
    """How prominent a button is."""

    MAIN = "main"  # one at a time
    PLAIN = "plain"
    QUIET = "quiet"
    BARE = "bare"  # quiet, with its icon alone


class Button(Pressable):
    """A button with an icon and a label."""

    def __init__(
        self,
        name: str,
        label: str,
        icon: art.Icon | None,
        action: Action | None = None,
        kind: Kind = Kind.PLAIN,
        *,
        height: float = 0,
        rapid: bool = False,
    ) -> None:
        super().__init__(name, label, action, rapid=rapid)
        self.kind = kind
        self._height = height or (theme.BIG_CONTROL if kind is Kind.MAIN else theme.CONTROL)
        self._text_size = theme.LARGE if self._height >= theme.BIG_CONTROL else theme.BODY
        self.setSizePolicy(Policy.Fixed if kind is Kind.BARE else Policy.Preferred, Policy.Fixed)
        self.relabel(label, icon)

    def relabel(self, label: str, icon: art.Icon | None) -> None:
        """Change the label and the icon."""
        self.label, self._icon = label, icon  # not `setText`, which reads "&" as a shortcut
        self.setAccessibleName(label)
        if self.kind is Kind.BARE:
            self.setToolTip(QtGui.Qt.convertFromPlainText(label, Qt.WhiteSpaceMode.WhiteSpacePre))
        self.updateGeometry()
        self.update()

    @property
    def _icon_side(self) -> float:
        """The icon's size, which is larger for a picture than for a line icon."""
        if self._icon is None:
            return 0
        is_line_icon = type(self._icon) is str and "/" not in self._icon
        return self._height * (0.46 if is_line_icon else PICTURE_SHARE)

    def _around_text(self) -> float:
        """Return the width that the margins and the icon take beside the label."""
        return 24 + (self._icon_side + 8 if self._icon is not None else 0)

    def sizeHint(self) -> QSize:
        if self.kind is Kind.BARE:
            return QSize(px(self._height), px(self._height))
        text = text_size(self.label, self._text_size, theme.BOLD).width()
        return QSize(px(text + self._around_text() + 22), px(self._height))

    def minimumSizeHint(self) -> QSize:
        if self.kind is Kind.BARE:
            return self.sizeHint()
        words = (text_size(word, theme.TINY, theme.BOLD) for word in self.label.split())
        longest = max((word.width() / display.text for word in words), default=0)
        width = max(theme.CONTROL, min(longest, 130) + self._around_text() + 4)
        return QSize(px(width), px(self._height))

    def _colours(self) -> tuple[QColor, QColor]:
        """Return the fill and the ink for the button's state and background."""
        cream, top = on_cream(self), display.table_top
        if self.objection:
            return top.ground, ink_for(self, quiet=True)
        if self.isChecked():
            return (theme.RAISED if cream else theme.GOOD), theme.CREAM
        if self.kind is Kind.MAIN:
            return theme.AMBER, theme.INK
        if cream:
            return theme.LID, theme.INK
        return (theme.CREAM, theme.INK) if self.kind is Kind.PLAIN else (top.raised, theme.CREAM)

    def draw(self, painter: QPainter, box: QRectF) -> None:
        fill, ink = self._colours()
        face = box.adjusted(1, 1, -1, -5)
        self.corner = min(face.height() / 2, 32) if self.kind is Kind.MAIN else theme.CORNER
        if self.objection:
            paint.rounded_rect(painter, face, None, corner=self.corner, edge=theme.faint(ink, 90))
        else:
            sunk = 4 if self.isDown() else 0
            face.translate(0, sunk)
            lit = fill.lighter(107) if self.underMouse() else fill
            paint.raised_rect(painter, face, lit, corner=self.corner, depth=5 - sunk)
        self._paint_content(painter, face, ink)
        if self.isChecked():
            art.badge(painter, box.right() - 11, box.top() + 11, 21, right=True)

    def _paint_content(self, painter: QPainter, face: QRectF, ink: QColor) -> None:
        """Draw the icon and the label on the button's face."""
        side, middle = self._icon_side, face.center()
        if self.kind is Kind.BARE and self._icon is not None:
            art.draw(painter, square(middle.x(), middle.y(), side), self._icon, ink)
            return
        room = inset(face, 10, 3)
        if self._icon is not None:
            wanted = text_size(self.label, self._text_size, theme.BOLD).width() + side + 10
            room = inset(room, max(0, room.width() - wanted) / 2, 0)
            art.draw(painter, square(room.left() + side / 2, middle.y(), side), self._icon, ink)
            room.setLeft(room.left() + side + 8)
        align = CENTRE if self._icon is None else LEFT
        size, named = self._text_size, isinstance(self._icon, Player)  # a name may be any width
        write(painter, room, self.label, size, ink, weight=theme.BOLD, align=align, elide=named)


class Toggle(Button):
    """A button that is on or off. On shows a tick, so that colour is not the only sign."""

    def __init__(
        self,
        name: str,
        label: str,
        icon: art.Icon | None,
        on: bool,
        changed: Callable[[bool], object],
        kind: Kind = Kind.PLAIN,
        *,
        height: float = 0,
    ) -> None:
        super().__init__(name, label, icon, None, kind, height=height)
        self._changed = changed
        self.setCheckable(True)
        self.setChecked(on)

    def _act(self) -> None:
        super()._act()
        if not self.objection:
            self._changed(self.isChecked())


class TickBox(Toggle):
    """A toggle that shows an empty box, where nothing else says that it wants a tick."""

    def _paint_content(self, painter: QPainter, face: QRectF, ink: QColor) -> None:
        box = square(face.left() + 26, face.center().y(), 32)
        art.draw(painter, box, "tick" if self.isChecked() else "box", ink)
        super()._paint_content(painter, face.adjusted(36, 0, 0, 0), ink)


def main_button(within: QWidget) -> Button | None:
    """Find the visible main button inside a widget."""
    buttons = within.findChildren(Button)
    return next((b for b in buttons if b.kind is Kind.MAIN and b.isVisibleTo(within)), None)
