"""What lies around the grid: the players' plates, the probes, the worth and the wrong guesses."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from macroscope_desktop.rules.probe import BONUS, GUESSES, PROBE_COST, PROBES, View
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.paint import LEFT, RIGHT, inset, rounded_rect, square, write
from macroscope_desktop.ui.kit.stage import Gauge
from macroscope_desktop.ui.screens.probe import drawing, wording
from macroscope_desktop.ui.shared.table.board import PlayerPlate
from macroscope_desktop.words import tr


class Plate(PlayerPlate[tuple[int, bool]]):
    """A player's points, and whether the picture is theirs."""

    def draw_value(self, painter: QPainter, box: QRectF, value: tuple[int, bool]) -> None:
        points, active = value
        room, ink = self.draw_base(painter, box, active=active)
        name, total, size = self._places(room.adjusted(2, 0, -4, 0))
        write(painter, name, self.player.name, size, ink, weight=theme.BOLD, align=LEFT, elide=True)
        align = LEFT if total.left() == name.left() else RIGHT
        write(painter, total, str(points), theme.TITLE, ink, weight=theme.BOLD, align=align)

    def _places(self, room: QRectF) -> tuple[QRectF, QRectF, int]:
        """For the name and the points: side by side, or on a narrow plate one over the other."""
        if room.width() > 200:
            total = QRectF(room.right() - 92, room.top(), 78, room.height())
            return room.adjusted(4, 0, -96, 0), total, theme.LARGE
        name = QRectF(room.left(), room.top() + 3, room.width(), 22)
        return name, room.adjusted(0, 23, 0, -2), theme.SMALL


class Probes(Gauge[View]):
    def draw_value(self, painter: QPainter, box: QRectF, value: View) -> None:
        rounded_rect(painter, box, theme.DEEP, corner=box.height() / 2)
        left = QRectF(box.left() + 22, box.top() + 3, 168, 29)
        text = wording.probes_left(value)
        write(painter, left, text, colour=theme.CREAM, weight=theme.BOLD, align=LEFT)
        price = QRectF(left.left(), left.bottom() - 2, left.width(), 21)
        text = tr("Each costs {points}", points=PROBE_COST)
        write(painter, price, text, theme.SMALL, theme.MIST, align=LEFT)
        pitch = (box.right() - left.right() - 18) / PROBES
        for number in range(PROBES):
            peg = square(left.right() + 4 + (number + 0.5) * pitch, 0, min(34, pitch - 2))
            drawing.peg(painter, peg, spent=number >= value.probes_left)


class Worth(Gauge[tuple[int, bool]]):
    """What a right guess wins or, once the picture has ended, what it has won."""

    @property
    def star(self) -> QRectF:
        return square(self.box.left() + 40, 0, 60)

    def draw_value(self, painter: QPainter, box: QRectF, value: tuple[int, bool]) -> None:
        points, ended = value
        rounded_rect(painter, box, theme.DEEP, corner=22)
        art.draw(painter, self.star, drawing.STAR)
        number = QRectF(box.center().x() - 20, box.top(), 84, box.height())
        write(painter, number, str(points), theme.HUGE, theme.AMBER, weight=theme.BOLD)
        words = box.adjusted(76, 2, number.left() - box.right() - 4, -2)
        text = tr("Points won") if ended else tr("A right guess wins")
        write(painter, words, text, colour=theme.CREAM, align=RIGHT)
        if not ended:
            bonus = box.adjusted(number.right() - box.left() + 4, 2, -14, -2)
            text = tr("{worth} + {bonus} bonus", worth=points - BONUS, bonus=BONUS)
            write(painter, bonus, text, colour=theme.MIST, align=LEFT)


class Misses(Gauge[tuple[tuple[str, ...], tuple[int | None, ...]]]):
    """The wrong guesses, and the fines for those to come. Given the height, in two rows."""

    def draw_value(
        self, painter: QPainter, box: QRectF, value: tuple[tuple[str, ...], tuple[int | None, ...]]
    ) -> None:
        wrong, fines = value
        rounded_rect(painter, box, theme.DEEP, corner=18)
        title = QRectF(box.left() + 14, box.top(), 104, box.height())
        write(painter, title, tr("Wrong guesses"), theme.SMALL, theme.CREAM, align=LEFT)
        room = box.adjusted(122, 3, -3, -3)
        slots = [
            inset(cell, 3) for cell in cells(room, GUESSES, 2 if box.height() > 90 else GUESSES)
        ]
        for slot, text in zip(slots, wrong, strict=False):
            drawing.wrong_guess(painter, slot, text)
        for number, fine in enumerate(fines):
            drawing.price(painter, slots[len(wrong) + number], fine, due=not number)


def cells(area: QRectF, count: int, columns: int) -> list[QRectF]:
    """Equal parts, row by row."""
    width, height = area.width() / columns, area.height() / -(-count // columns)
    places = (divmod(number, columns) for number in range(count))
    return [QRectF(area.x() + x * width, area.y() + y * height, width, height) for y, x in places]
