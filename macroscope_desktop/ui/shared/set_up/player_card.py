"""The parts of the player picker: a player's card, and the buttons that add a player."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QWidget

from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.buttons import Action, Pressable
from macroscope_desktop.ui.kit.layouts import Column, Row
from macroscope_desktop.ui.kit.motion import Curve, animate
from macroscope_desktop.ui.kit.paint import (
    disc,
    inset,
    rounded_rect,
    square,
    square_in,
    text_size,
    write,
)
from macroscope_desktop.ui.kit.panels import Panel, Picture, Policy
from macroscope_desktop.ui.shared.phone_button import phone_state
from macroscope_desktop.ui.theme import px
from macroscope_desktop.words import tr

_ANIMAL_HEIGHT = 98
_NARROWEST, _WIDEST = 64, 280


class AnimalToggle(Pressable):
    """A player's animal, which is large and ticked while they have a seat."""

    def __init__(self, name: str, player: Player, seated: bool, action: Action) -> None:
        super().__init__(name, player.name, action)
        self._player, self._growth = player, 1.0
        self._phone: QColor | None = None
        self.setCheckable(True)
        self.setChecked(seated)
        self.setSizePolicy(Policy.Ignored, Policy.MinimumExpanding)

    def sizeHint(self) -> QSize:
        return QSize(px(_ANIMAL_HEIGHT), px(_ANIMAL_HEIGHT))

    def show_phone(self, connected: bool) -> None:
        """Mark the player as being on a phone."""
        self._phone = theme.GOOD if connected else theme.BAD
        self.setAccessibleDescription(phone_state(connected))

    def pop(self) -> None:
        """Let the animal spring to its full size."""
        animate(self, self._grow, theme.QUICK, Curve.OutBack)

    def _grow(self, progress: float) -> None:
        """Show the animal at this share of its spring to full size."""
        self._growth = 0.7 + 0.3 * progress
        self.update()

    def draw(self, painter: QPainter, box: QRectF) -> None:
        face = square_in(box.adjusted(2, box.height() * 0.07, -2, 0))
        middle = face.center()
        if self.isChecked():
            painter.translate(middle)
            painter.scale(self._growth, self._growth)
            painter.translate(-middle)
        else:
            face = inset(face, face.width() * 0.1)
            painter.setOpacity(1 if self.underMouse() else 0.85)
        art.draw(painter, face, self._player)
        painter.setOpacity(1)
        if self.isChecked():
            side = face.width() * 0.3
            art.badge(painter, face.right() - side / 2, face.top() + side / 2, side, right=True)
        elif not self.objection:
            _draw_plus(painter, face)
        if self._phone:
            side = max(38, face.width() * 0.32)
            sign = QRectF(face.left() - 4, face.bottom() - side, side, side)
            disc(painter, sign, self._phone, theme.CREAM)
            art.draw(painter, inset(sign, side * 0.2), "phone", theme.CREAM)


class NameTag(Pressable):
    """A player's name, with a pen to show that pressing it changes them."""

    def __init__(self, name: str, player: Player, seated: bool, action: Action) -> None:
        label = tr("Change the name and the look of {name}", name=player.name)
        super().__init__(name, label, action)
        self._name, self._ink = player.name, theme.INK if seated else theme.MIST
        self.setSizePolicy(Policy.Ignored, Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(px(theme.CONTROL), px(theme.CONTROL))

    def draw(self, painter: QPainter, box: QRectF) -> None:
        if self.underMouse():
            rounded_rect(painter, inset(box, 4), theme.faint(self._ink, 30), corner=12)
        wanted = text_size(self._name, theme.LARGE, theme.BOLD).width() + 2
        width = min(wanted, box.width() - 26)
        room = QRectF(box.center().x() - width / 2 - 9, 6, width, box.height() - 12)
        write(painter, room, self._name, theme.LARGE, self._ink, weight=theme.BOLD, elide=True)
        art.draw(painter, square(room.right() + 11, room.center().y(), 15), "pen", self._ink)


class PlayerCard(Panel):
    """A player's animal and name, and perhaps a control. It is a hollow while they have no seat."""

    def __init__(
        self, animal: AnimalToggle, tag: NameTag, control: QWidget | None, *, has_room: bool
    ) -> None:
        """Stack the parts. With `has_room`, leave space for a control even if there is none."""
        super().__init__((animal, 1), tag, sunk=not animal.isChecked(), gap=0, margin=0)
        if control:
            control.setSizePolicy(Policy.Ignored, Policy.Fixed)
            self.column.add(Column(Row(control), margin=5))
        elif has_room:
            self.column.add(Column(Picture(None, 1, theme.CONTROL), margin=5))

    def rescale(self) -> None:
        self.setMinimumWidth(px(_NARROWEST))
        self.setMaximumWidth(px(_WIDEST))


class AddButton(Pressable):
    """A round picture with a plus, for adding a person or a computer."""

    def __init__(self, name: str, label: str, icon: str, action: Action) -> None:
        super().__init__(name, label, action)
        self._icon = icon
        self.setSizePolicy(Policy.Fixed, Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(px(104), px(104))

    def draw(self, painter: QPainter, box: QRectF) -> None:
        face = square(box.center().x(), 32 + 2 * self.isDown(), 60)
        painter.setOpacity(0.45 if self.objection else 1)
        fill = theme.display.table_top.raised.lighter(120 if self.underMouse() else 100)
        disc(painter, face, fill, theme.MIST, 2)
        art.draw(painter, inset(face, 6 if "/" in self._icon else 14), self._icon, theme.CREAM)
        _draw_plus(painter, face)
        write(painter, box.adjusted(0, 63, 0, 0), self.accessibleName(), theme.TINY, theme.CREAM)
        painter.setOpacity(1)


def _draw_plus(painter: QPainter, face: QRectF) -> None:
    """Draw a plus at the lower right of a round picture."""
    side = max(27, face.width() * 0.28)
    plus = square(face.right() - side * 0.3, face.bottom() - side * 0.45, side)
    disc(painter, plus, theme.AMBER)
    art.draw(painter, inset(plus, side * 0.18), "plus")
