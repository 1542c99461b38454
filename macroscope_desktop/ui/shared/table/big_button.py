"""The table's buttons: large ones that a child tells apart by sight, and small captioned ones."""

from functools import partial
from typing import Any

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QColor, QPainter

from macroscope_desktop.sessions.commands import Command
from macroscope_desktop.sessions.recorder import Mode
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art, paint
from macroscope_desktop.ui.kit.buttons import Action, Button, Kind
from macroscope_desktop.ui.kit.panels import Policy
from macroscope_desktop.ui.shared import lid_examples
from macroscope_desktop.ui.shared.table.podium import TROPHY
from macroscope_desktop.ui.shared.table.screen import TableScreen
from macroscope_desktop.words import tr

PASS_BLUE = QColor("#8fd3ff")
RIGHT_GREEN = QColor("#9fe08b")
WRONG_RED = QColor("#ffb0a0")

EYES = art.Emoji("1F440")
_ICON = 72  # at most


class BigButton(Button):
    """A button of its own colour that fills its room, with a row of pictures and a label."""

    def __init__(
        self,
        name: str,
        label: str,
        pictures: tuple[art.Icon, ...],
        action: Action,
        kind: Kind = Kind.MAIN,
        fill: QColor = theme.AMBER,
    ) -> None:
        super().__init__(name, label, None, action, kind, height=theme.BIG_CONTROL)
        self._pictures, self._fill = pictures, fill
        self.setSizePolicy(Policy.Ignored, Policy.Expanding)

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.px(theme.CONTROL), theme.px(theme.CONTROL))

    def _colours(self) -> tuple[QColor, QColor]:
        return super()._colours() if self.objection else (self._fill, theme.INK)

    def _paint_content(self, painter: QPainter, face: QRectF, ink: QColor) -> None:
        corner = min(face.height() / 2, 32) if self.kind is Kind.MAIN else theme.CORNER
        if self.objection:
            paint.rounded_rect(painter, face, theme.faint(self._fill, 70), corner=corner)
        elif self.kind is Kind.MAIN:
            paint.rounded_rect(painter, face, None, corner=corner, edge=theme.WHITE, width=4)
        pictures, words = self._divide(paint.inset(face, 12, 5))
        side = pictures.height()
        with paint.saved_state(painter):
            painter.setOpacity(0.55 if self.objection else 1)
            for index, picture in enumerate(self._pictures):
                box = QRectF(pictures.left() + index * side, pictures.top(), side, side)
                art.draw(
                    painter, paint.inset(box, side * 0.14 * (type(picture) is str)), picture, ink
                )
        paint.write(painter, words, self.label, theme.TITLE, ink, weight=theme.BOLD)

    def _divide(self, room: QRectF) -> tuple[QRectF, QRectF]:
        """Return the areas of the pictures and the label: side by side if they fit, or stacked."""
        count, side = len(self._pictures), min(_ICON, room.height())
        text = paint.text_size(self.label, theme.TITLE, theme.BOLD).width() + 12
        spare = room.width() - count * side - text
        if spare >= 0 or room.height() < 76:
            left = room.left() + max(0, spare) / 2
            pictures = QRectF(left, room.center().y() - side / 2, count * side, side)
            return pictures, room.adjusted(pictures.right() - room.left(), 0, -max(0, spare) / 2, 0)
        side = min(_ICON, room.height() * 0.62, room.width() / count)
        pictures = QRectF(room.center().x() - count * side / 2, room.top(), count * side, side)
        return pictures, room.adjusted(0, side, 0, 0)


class SmallButton(Button):
    """A quiet, nearly square button, with its icon over a caption of one word."""

    def __init__(
        self, name: str, label: str, icon: art.Icon, action: Action, *, rapid: bool = False
    ) -> None:
        height = theme.BIG_CONTROL
        super().__init__(name, label, icon, action, Kind.QUIET, height=height, rapid=rapid)
        self._line_icon = icon
        self.setSizePolicy(Policy.Fixed, Policy.Fixed)

    @property
    def needed_width(self) -> float:
        """The width that the caption needs at its smallest, in design units."""
        caption = paint.text_size(self.label, theme.TINY, theme.BOLD).width() / theme.display.text
        return max(theme.BIG_CONTROL, caption + 12)

    def sizeHint(self) -> QSize:
        return QSize(theme.px(self.needed_width), theme.px(theme.BIG_CONTROL))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def _paint_content(self, painter: QPainter, face: QRectF, ink: QColor) -> None:
        art.draw(
            painter, paint.square(face.center().x(), face.top() + 22, 28), self._line_icon, ink
        )
        caption = face.adjusted(3, 36, -3, -3)
        paint.write(painter, caption, self.label, theme.SMALL, ink, weight=theme.BOLD)


def verdict_button(
    right: bool, action: Action, kind: Kind = Kind.PLAIN, of: art.Icon | None = None
) -> BigButton:
    """Make Right or Wrong, perhaps with the animal `of` whoever is judged."""

    def badge(painter: QPainter, box: QRectF) -> None:
        art.badge(painter, box.center().x(), box.center().y(), box.width() * 0.86, right=right)

    pictures = (of, badge) if of else (badge,)
    if right:
        return BigButton("right", tr("Right"), pictures, action, kind, RIGHT_GREEN)
    return BigButton("wrong", tr("Wrong"), pictures, action, kind, WRONG_RED)


def end_of_card_button(table: TableScreen[Any], deal: Command, *, has_winner: bool) -> BigButton:
    """Make the button that deals the next card, or that leaves a finished game."""
    if not table.session.record.over:
        pictures = (draw_closed_lid, "play")
        return BigButton("deal", tr("Next card"), pictures, partial(table.act, None, deal))
    if table.session.record.mode is Mode.LESSON:
        return BigButton("finish", tr("Now play for real"), ("play",), table.conclude)
    label = tr("See who won") if has_winner else tr("See your score")
    return BigButton("finish", label, (TROPHY,), table.conclude)


def draw_closed_lid(painter: QPainter, box: QRectF) -> None:
    """Draw the device with every token on, as a button's picture."""
    lid_examples.device(painter, box, (), blank=True)
