"""The big card that opens a day's pictures, or one level's daily puzzle."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter

from macroscope_desktop.sessions.every_day import PICTURES
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.buttons import Action, Pressable
from macroscope_desktop.ui.kit.paint import disc, inset, rounded_rect, square, write
from macroscope_desktop.ui.kit.panels import Policy
from macroscope_desktop.ui.screens.break_the_code import drawing
from macroscope_desktop.ui.screens.break_the_code.puzzles import pictures, wording
from macroscope_desktop.ui.theme import px
from macroscope_desktop.words import tr


class LevelCard(Pressable):
    """Shows a level's sign and name, and the stars earned, or else what is hidden."""

    corner = 24

    def __init__(self, level: int, stars: int, action: Action, *, begun: bool) -> None:
        self._level, self.stars = level, stars
        self._state = wording.stars(stars) if stars else tr("Continue") if begun else tr("Play")
        super().__init__(f"daily-{level}", f"{wording.level_name(level)}: {self._state}", action)
        self.setSizePolicy(Policy.Ignored, Policy.Expanding)

    def minimumSizeHint(self) -> QSize:
        return QSize(px(130), px(220))

    def draw(self, painter: QPainter, box: QRectF) -> None:
        colour = pictures.LEVEL_COLOURS[self._level]
        face = box.adjusted(2, 2, -2, -8).translated(0, 4 * self.isDown())
        rounded_rect(painter, box.adjusted(2, 8, -2, -1), colour.darker(150), corner=24)
        rounded_rect(painter, face, colour.lighter(107 if self.underMouse() else 100), corner=24)
        self._paint_face(painter, inset(face, 14))
        if self.stars:
            art.badge(painter, face.right() - 26, face.top() + 26, 36, right=True)

    def _paint_face(self, painter: QPainter, box: QRectF) -> None:
        box = inset(box, 0, max(0, box.height() - 2.6 * box.width()) / 2)  # in a tall window

        def band(top: float, height: float) -> QRectF:
            return box.adjusted(0, top * box.height(), 0, (top + height - 1) * box.height())

        sign = band(0, 0.42)
        side = min(sign.height(), sign.width()) * (0.64 + 0.12 * (self._level or 2))
        place = square(sign.center().x(), sign.bottom() - side / 2, side)
        art.draw(painter, place, pictures.LEVEL_SIGNS[self._level])
        name = wording.level_name(self._level)
        write(painter, band(0.42, 0.17), name, theme.TITLE, weight=theme.BOLD)
        if self.stars:
            rounded_rect(painter, band(0.64, 0.36), theme.CREAM)
            pictures.draw_stars(painter, inset(band(0.64, 0.36), 8), self.stars)
            return
        if self._level == PICTURES:
            for place in pictures.in_a_row(band(0.61, 0.18), 5):
                disc(painter, place, theme.LID, theme.BRASS, place.width() * 0.13)
        else:
            drawing.rack(painter, band(0.61, 0.18), (None,) * 5)
        rounded_rect(painter, band(0.83, 0.17), theme.AMBER, edge=theme.BRASS)
        write(painter, inset(band(0.83, 0.17), 6, 0), self._state, theme.LARGE, weight=theme.BOLD)
